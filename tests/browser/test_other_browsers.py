"""Each game from its start to its end in Firefox, and in WebKit, the engine of every iPhone."""

import math
import time

import pytest

from tests.browser.other_browsers import firefox, until, webkit
from tests.browser.test_screens import UNREADABLE

pytestmark = pytest.mark.slow
_DOUBLE_TAP = 0.4  # a second press in the same place counts only after this many seconds

# The middle of the last such control, once it is still and nothing covers it.
_AIM = """(selector) => {
  if (document.querySelector("body.is-sending, .board [aria-busy]")) return null;
  const all = [...document.querySelectorAll(selector)];
  const target = all.findLast((it) => it.getClientRects().length);
  target?.scrollIntoView({ block: "nearest" });
  const box = target?.getBoundingClientRect();
  const at = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const isStill = String(at) === window.aimed;
  window.aimed = String(at);
  return at && isStill && target.contains(document.elementFromPoint(...at)) ? at : null;
}"""
_NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""


class Player:
    """Seat 0 of a table, with a mouse and a keyboard."""

    def __init__(self, browser, table):
        self.browser, self.table, self.last = browser, table, (0, 0)
        browser.open(table.link(0))
        browser.run(_NOTE_FAULTS)

    def click(self, *selectors):
        for selector in selectors:
            x, y = until(lambda it=selector: self.browser.run(_AIM, it), selector)
            time.sleep(_DOUBLE_TAP * (math.dist((x, y), self.last) < 10))
            self.last = x, y
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            actions = [{"type": "pointerMove", "x": x, "y": y}, *press]
            self.browser.perform({"type": "pointer", "id": "mouse", "actions": actions})

    def move(self, *keys):
        """Presses buttons that each change the table, and waits for the turn to come back."""
        for key in keys:
            version = self.table.look()["version"]
            self.click(f'[data-key="{key}"]:enabled')
            self.table.until(lambda now, version=version: now["version"] > version)
            self.turn()

    def turn(self):
        """The table, once the page shows that it waits for this seat or is over."""
        self.table.until(lambda now: now["over"] or now["prompt"], 0)
        is_shown = """(version) => !document.querySelector("body.is-sending, [aria-busy]")
          && document.querySelector(".board")?.dataset.version == version"""
        until(
            lambda: self.browser.run(is_shown, self.table.look()["version"]), "the page is behind"
        )
        return self.table.look(0)

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": keys})

    def read(self, selector):
        assert self.browser.run("() => faults") == []
        assert self.browser.run(UNREADABLE) == []
        text = "(it) => document.querySelector(it)?.textContent"
        return until(lambda: self.browser.run(text, selector), selector)


@pytest.fixture(scope="module", params=[webkit, firefox])
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


def test_a_war_is_fought_to_its_end_and_its_emblems_have_their_size(other, server):
    ada = Player(other, server.table("futory", ["human", "bot:normal"], seed=1, pace=0))
    ada.turn()
    ada.read(".bazaar")
    height = "(it) => document.querySelector(it).getBoundingClientRect().height"
    assert other.run(height, "[data-pile=ichor] .emblem") == 52
    ada.move("buy ichor", "summon ichor", "end")
    liked = ["attack 1", "pass", "end"]  # and no defence, which keeps it short
    while not (now := ada.turn())["over"]:
        moves = [each["move"] for each in now["prompt"]["moves"]]
        ada.move(next((move for move in liked if move in moves), moves[0]))
    assert "wins" in ada.read(".ending h2")


def test_a_clock_is_played_to_its_verdict(other, server):
    ada = Player(other, server.table("take-time", ["human", *["bot:easy"] * 3], seed=1, pace=0))
    ada.click('[data-key="Look at my cards"]', """[data-key="I'll start"]""")
    for _ in range(3):
        ada.turn()
        ada.click(".held.is-playable", '.is-open[data-key="segment-2"]')
        ada.move("confirm")
    assert ada.read(".dock h2.breaks") == "The clock is failed"


def test_the_tutorial_mission_is_won(other, server):
    ada = Player(other, server.table("time-stories", ["human"], {"receptacles": 3}, seed=1))

    def beat(space):
        while ada.turn()["view"]["location"]["spaces"][space]["card"]["tests"]:
            ada.move("whole-tu")
        if ada.turn()["view"]["phase"] == "actions":  # a card is unread, so the spared are asked
            ada.move("whole-tu")

    def travel(place):
        ada.click('[data-key="travel"]')
        ada.move(f"travel {place}")

    ada.move("take inga", "take pell", "take tam", "all-D")
    beat(2)
    travel("inn")
    ada.move("all-B")
    beat(0)
    ada.move("all-D")
    travel("causeway")
    ada.move("all-B")
    beat(0)
    travel("lighthouse")
    ada.move("go-B", "all-C", "choose inga 1")
    beat(1)
    ada.move("all-D")
    ada.click(".puzzle input")
    ada.type("marigold")
    ada.move("answer")
    assert "Successful" in ada.read(".ending h2")
