"""One gesture makes one move, whatever comes under the finger meanwhile."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, settled
from tests.browser.test_updates import mission_at_the_jetty
from tests.games.futory.wars import F, G, seat
from tests.games.time_stories.test_review import recorded
from tests.server.positions import table_at


class Finger:
    """Its taps carry their own times, so the page sees the same gaps on any machine."""

    def __init__(self, page):
        self.page, self.clock = page, time.time()
        self.screen = page.context.new_cdp_session(page)

    def aim(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return self

    def tap(self, after=0.2):
        self.clock += after
        for kind, points in (("touchStart", [self.point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self.clock}
            self.screen.send("Input.dispatchTouchEvent", touch)
        self.page.evaluate("new Promise(requestAnimationFrame).then(() => fetch('/api/health'))")


def war(server, **zones):
    position = {"players": [seat(**zones), seat()]}
    return server.table("futory", ["human"] * 2, {"position": position})


def in_planetarium(server):
    table = war(server, hand=[F], landmarks=["planetarium"])
    table.move(0, "use planetarium")
    return table


def between_tu(server):
    """Seat 0's vote is the last that a TU needs."""
    game, log = recorded("tutorial-2-all")
    table = table_at(server, game, log[:46])
    table.move(1, "spend")
    return table


def with_notes(server):
    table = mission_at_the_jetty(server)
    for note in "ab":
        table.post(0, "commands", command=f"note {note}")
    return table


def open_table(visit, table):
    page = settled(visit(table.link(0), has_touch=True, hasty=True))
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    return page, sent


def shows_version(page, version):
    expect(page.locator(f'body:not(.is-sending) .board[data-version="{version}"]')).to_be_attached()


@pytest.mark.parametrize(
    ("lay", "keys"),
    [
        (lambda server: war(server, hand=[F] * 5), ["end"]),
        (lambda server: war(server, hand=["cravus"]), ["summon cravus"]),
        (lambda server: war(server, hand=[F] * 4), ["buy ichor"]),
        (in_planetarium, ["pass"]),
        (between_tu, ["spend"]),
        (mission_at_the_jetty, ["go-B"]),
        (with_notes, ["notes", "erase-1"]),
    ],
)
def test_a_double_tap_makes_one_move(visit, server, lay, keys):
    table = lay(server)
    version = table.look()["version"]
    page, sent = open_table(visit, table)
    for key in keys[:-1]:
        page.locator(f'[data-key="{key}"]').press("Enter")
    finger = Finger(page).aim(page.locator(f'[data-key="{keys[-1]}"]'))
    finger.tap()
    shows_version(page, version + 1)
    finger.tap()
    assert len(sent) == 1


def test_a_quick_tap_elsewhere_counts_and_so_does_a_slower_one_in_the_same_place(visit, server):
    page, sent = open_table(visit, war(server, hand=[F, F, F, F, G, G]))
    finger = Finger(page)
    taps = [("cravus", 0), ("ichor", 0.1), ("ichor", 0.45)]
    for version, (card, gap) in enumerate(taps, 2):
        finger.aim(page.locator(f'[data-key="buy {card}"]')).tap(gap)
        shows_version(page, version)
    assert len(sent) == len(taps)


def test_a_held_key_makes_one_move(visit, server):
    page, sent = open_table(visit, war(server, hand=[F] * 4))
    page.locator('[data-key="buy ichor"]').focus()
    page.keyboard.down("Enter")
    shows_version(page, 2)
    page.keyboard.down("Enter")
    page.evaluate("fetch('/api/health')")
    assert len(sent) == 1


def test_a_double_tap_opens_one_dialog_and_leaves_it_open(visit, server):
    page = visit(server.url, has_touch=True, hasty=True)
    finger = Finger(page).aim(button(page, "Set up a table").first)
    finger.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    finger.tap()
    expect(page.get_by_role("dialog")).to_have_count(1)

    # On a slow line, a second press can come long before the first one's dialog.
    page.keyboard.press("Escape")
    page.evaluate("""() => {
      const show = HTMLDialogElement.prototype.showModal;
      window.opened = 0;
      HTMLDialogElement.prototype.showModal = function () { show.call(this); opened += 1; };
    }""")
    button(page, "Set up a table").first.evaluate("it => { it.click(); it.click(); }")
    page.wait_for_function("() => opened === 2")
    expect(page.locator("dialog")).to_have_count(1)
