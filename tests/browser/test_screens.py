"""Every board on every screen: readable text, and the choice and its button in sight together."""

from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chronotable
from chronotable.kernel import steps
from tests.browser.driving import button, settled
from tests.games.futory.wars import F, G, L, seat
from tests.games.time_stories.test_review import recorded
from tests.server.positions import luck, table_at

SCREENS = {
    "phone": (360, 640),
    "phone on its side": (640, 360),
    "laptop at 200%": (640, 400),
    "tablet": (768, 1024),
    "laptop": (1280, 800),
    "desktop": (1920, 1080),
}
# A loose icon stands beside its own words.
UNREADABLE = """() => [...document.querySelectorAll('.board *:not(.unseen, .loose-icon *)')]
  .filter((it) => [...it.childNodes].some((node) => node.data?.trim()))
  .filter((it) => it.getBoundingClientRect().width > 1)
  .filter((it) => {
    const { fontSize, overflow } = getComputedStyle(it);
    const { a = 1, b = 0 } = it.getScreenCTM?.() ?? {};
    const spills = it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2;
    const card = it.closest(".face")?.getBoundingClientRect();
    return parseFloat(fontSize) * Math.hypot(a, b) < 11.9
      || (overflow === "hidden" && spills)
      || (it.matches(".ability") && it.getBoundingClientRect().bottom > card.bottom);
  })
  .map((it) => it.textContent)"""


# Digits end at their baseline, well above the foot of their box.
TAGS_CLEAR = """(cards) => cards.map((card) => {
  const value = card.querySelector(".card text").getBoundingClientRect();
  const tag = card.querySelector(".owner rect").getBoundingClientRect();
  return tag.top > value.bottom - value.height / 5;
})"""
ON_TOP = """(all) => all.map((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def show_on(page, screen):
    width, height = SCREENS[screen]
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    return page


def war_of_four(server):
    built = ["pandorama", "clone-factory"]
    ada = seat(hand=[F, F, G, L, "dark-matter"], creature="vulcanem", landmarks=built)
    rivals = [seat(creature="ichor", landmarks=built), seat(time=9), seat(creature="cravus")]
    return server.table("futory", ["human"] * 4, {"position": {"players": [ada, *rivals]}})


def duel(server):
    position = {"players": [seat(hand=[F, F, G], creature="ichor"), seat()]}
    return server.table("futory", ["human"] * 2, {"position": position})


def clock_to_place_on(server):
    table = server.table("take-time", ["human"] * 3, {"clock": "VIII-4"}, seed=1)
    for number in range(3):
        table.move(number, "look")
    table.move(0, "start")
    return table


def crowded_clock(server):
    table = server.table("take-time", ["human"] * 3, {"clock": "X-4"}, seed=1)
    table.play_on(luck(), 14)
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
        (duel, ['[data-key="end"]', ".pile", '[data-pile="confiscation"]']),
        (crowded_clock, [".clock"]),
        (clock_to_place_on, [".clock", ".held", ".controls"]),
        (mission_at_a_test, ['[data-key="whole-tu"]', '[data-key="travel"]', ".track"]),
    ],
)
def test_a_board_fits_every_screen(visit, server, lay, needed):
    page = settled(visit(lay(server).link(0)))
    for screen, scheme in product(SCREENS, ("light", "dark")):
        page.emulate_media(color_scheme=scheme)
        show_on(page, screen)
        assert page.evaluate(UNREADABLE) == [], screen
        assert page.locator(".board").evaluate("it => it.scrollWidth <= it.clientWidth"), screen
        for part in needed:
            expect(page.locator(part).first, screen).to_be_in_viewport(ratio=0.95)


@pytest.mark.slow
def test_four_players_leave_every_screen_the_whole_bazaar(visit, server):
    page = settled(visit(war_of_four(server).link(0)))
    for screen in SCREENS:
        bazaar = show_on(page, screen).locator(".bazaar")
        assert bazaar.evaluate("it => it.scrollHeight - it.clientHeight") <= 1, screen


@pytest.mark.slow
def test_a_near_empty_log_takes_less_than_a_fifth_of_a_wide_screen(visit, server):
    page = settled(visit(duel(server).link(0)))
    for screen in ("laptop", "desktop"):
        assert (
            show_on(page, screen).locator(".log").bounding_box()["width"] < SCREENS[screen][0] / 5
        )


@pytest.mark.slow
def test_undo_appears_without_moving_the_other_tools(visit, server):
    table = duel(server)
    page = settled(visit(table.link(0)))
    for screen in ("phone", "phone on its side"):
        rules = button(show_on(page, screen), "Rules")
        before = rules.bounding_box()
        table.move(0, "buy ichor")
        expect(button(page, "Undo")).to_be_visible()
        assert rules.bounding_box() == before, screen
        button(page, "Undo").click()
        expect(button(page, "Undo")).to_have_count(0)


@pytest.mark.slow
def test_on_a_crowded_clock_nothing_hides_a_value_or_an_icon(visit, server):
    page = show_on(settled(visit(crowded_clock(server).link(0))), "phone on its side")
    assert set(page.locator(".pile [data-turn]:has(.card text)").evaluate_all(TAGS_CLEAR)) == {True}
    # It is turned to each segment, and so across each icon.
    for degrees in range(30, 210, 60):
        page.locator(".second-hand").evaluate("(it, by) => it.style.rotate = `${by}deg`", degrees)
        assert set(page.locator(".dial > [role=img]").evaluate_all(ON_TOP)) == {True}


@pytest.mark.slow
def test_only_a_browser_that_lacks_what_the_page_needs_is_told_so(visit, server):
    page = visit(server.url)
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_attached()
    expect(notice).to_be_hidden()

    # To this browser, a function by another name is what the real one is to an old browser.
    def rename(route):
        route.fulfill(
            content_type="text/css", body=route.fetch().text().replace("light-dark(", "unknown(")
        )

    page.route("**/base.css", rename)
    page.reload()
    expect(notice).to_be_in_viewport(ratio=1)


def test_user_select_always_has_the_prefix_that_safari_needs():
    for sheet in Path(chronotable.__file__).parent.rglob("*.css"):
        text = sheet.read_text(encoding="utf-8")
        assert text.count(" user-select:") == text.count("-webkit-user-select:"), sheet


def apart(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return any(
        a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_new_creatures_mark_leaves_its_hp_clear_and_a_table_may_forbid_counting(visit, server):
    options = {"position": {"players": [seat(hand=["ichor"]), seat()]}, "count_cards": False}
    table = server.table("futory", ["human"] * 2, options)
    table.move(0, "summon ichor")
    page = settled(visit(table.link(1)))
    page.set_viewport_size({"width": 1280, "height": 800})
    zone = page.locator(".rivals .zone")
    assert apart(zone.get_by_text("waits"), zone.locator(".hp"))
    page.locator(".rivals .stacked").first.click()
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".rivals .stacked.history").click()
    expect(page.locator("dialog")).to_be_visible()


def test_the_mission_board_is_dark_at_night_and_a_death_has_its_moment(visit, server):
    game, log = recorded("tutorial-all-dead")
    told = [step["events"] for _, step in steps.retell(game, log)]
    fatal = next(n for n, events in enumerate(told) if any(e["kind"] == "death" for e in events))
    table = table_at(server, game, log[:fatal])
    page = settled(visit(table.link(log[fatal]["seat"]), phone=True))
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".dock")).to_have_css("background-color", "rgb(24, 37, 47)")
    table.move(log[fatal]["seat"], log[fatal]["move"])
    expect(page.locator(".moment.death")).to_be_in_viewport(ratio=1)
