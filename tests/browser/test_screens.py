"""Every board on every screen: readable text, and the choice and its button in sight together."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settled
from tests.games.futory.wars import F, G, L, seat

SCREENS = {
    "phone": (360, 640),
    "phone on its side": (640, 360),
    "laptop at 200%": (640, 400),
    "tablet": (768, 1024),
    "laptop": (1280, 800),
    "desktop": (1920, 1080),
}
# Outside the pieces that are drawn in SVG. A pile's ability may be cut, since its tip has it whole.
UNREADABLE = """() => [...document.querySelectorAll('.board *:not(svg *, .unseen)')]
  .filter((it) => [...it.childNodes].some((node) => node.data?.trim()) && it.offsetWidth > 1)
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 12
    || (it.matches('.face .name') && it.scrollWidth > it.clientWidth))
  .map((it) => it.textContent)"""


def war_of_four(server):
    built = ["pandorama", "clone-factory"]
    ada = seat(hand=[F, F, G, L, "dark-matter"], creature="vulcanem", landmarks=built)
    rivals = [seat(creature="ichor", landmarks=built), seat(time=9), seat(creature="cravus")]
    return server.table("futory", ["human"] * 4, {"position": {"players": [ada, *rivals]}})


def clock_to_place_on(server):
    table = server.table("take-time", ["human"] * 3, {"clock": "VIII-4"}, seed=1)
    for number in range(3):
        table.move(number, "look")
    table.move(0, "start")
    return table


def mission_at_a_test(server):
    table = server.table("time-stories", ["human"], {"receptacles": 3}, seed=1)
    steps = ["go inga D", "go pell B", "go tam C"]
    for move in ("take inga", "take pell", "take tam", "enter", *steps):
        table.move(0, move)
    return table


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lay", "needed"),
    [
        (
            war_of_four,
            [".hand .face", '[data-key="end"]', '.move:visible:has-text("Attack")', ".pile"],
        ),
        (clock_to_place_on, [".clock", ".held", ".controls"]),
        (mission_at_a_test, ['[data-key="whole-tu"]', '[data-key="travel"]', ".track"]),
    ],
)
def test_a_board_fits_every_screen(visit, server, lay, needed):
    page = settled(visit(lay(server).link(0)))
    for screen, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(UNREADABLE) == [], screen
        assert page.locator(".board").evaluate("it => it.scrollWidth <= it.clientWidth"), screen
        for part in needed:
            expect(page.locator(part).first, screen).to_be_in_viewport(ratio=0.95)
