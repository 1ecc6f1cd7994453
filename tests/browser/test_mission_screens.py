"""What the mission board keeps in sight, on small missions made for each case."""

import pytest
from playwright.sync_api import expect

from chronotable.kernel import steps
from tests.browser.driving import button, settled
from tests.browser.test_screens import apart, show_on
from tests.games.time_stories.positions import BOX, pack_of
from tests.server.positions import table_at

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PHONES = ("phone", "phone on its side")
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><circle r="99"/></svg>'


def entered(server, spaces, more="", **parts):
    """A solo table with ada, bo and cy on these spaces."""
    pack = pack_of(more, **parts)
    game = BOX.load(pack, 1, {"receptacles": 3, "puzzles": "typed"})
    table = table_at(server, game, [steps.set_up(game, 1)[1]], pack)
    team = ("ada", "bo", "cy")
    for move in (*map("take {}".format, team), "enter", *map("go {} {}".format, team, spaces)):
        table.move(0, move)
    return table


def test_a_picture_leaves_a_phone_the_words_and_the_test_and_can_be_enlarged(visit, server):
    card = "{art: ram, description: A ram, tests: {skill: force, shields: {normal: 3}}}"
    page = settled(visit(entered(server, "BBB", art={"ram": PICTURE}, b=card).link(0)))
    for screen in PHONES:
        show_on(page, screen).reload()
        for part in (".face > p", ".face .shields"):
            shown = settled(page).locator(part).first
            expect(shown, screen).to_be_in_viewport(ratio=1)
            assert apart(shown, page.locator(".dock")), screen
    small = page.get_by_alt_text("A ram").bounding_box()
    button(page, "Enlarge").click()
    large = page.locator("dialog").get_by_alt_text("A ram")
    expect(large).to_be_in_viewport(ratio=1)
    assert large.bounding_box()["height"] > 2 * small["height"]


def test_the_cost_of_travel_is_in_sight_with_the_plan(visit, server):
    page = settled(visit(entered(server, "BCD").link(0)))
    button(page, "Travel").click()
    for screen in PHONES:
        expect(show_on(page, screen).get_by_text("Travel from here")).to_be_in_viewport(ratio=1)
        expect(page.locator("dialog .chart")).to_be_in_viewport(ratio=1)


def test_a_near_miss_can_be_checked_and_its_message_covers_no_button(visit, server):
    table = entered(
        server, "BBB", b="puzzle: {question: Which flower, answers: marigold, clues: c}"
    )
    page = show_on(settled(visit(table.link(0))), "phone on its side")
    page.get_by_label("Your answer").fill("marygold")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("very close")
    assert apart(page.locator(".toast"), page.locator(".dock"))
    expect(page.locator(".puzzle")).to_contain_text("Your last answer: marygold")


def test_ten_tokens_take_no_room_from_the_cards(visit, server):
    names = [f"flag-{letter}" for letter in "abcdefghij"]
    tokens = {name: {"label": f"The porter has been told about {name}"} for name in names}
    page = visit("about:blank")
    panes = []
    for held in (names[:1], names):
        table = entered(server, "BCD", f"tokens: {tokens}", b=f"step: {[f'set {n}' for n in held]}")
        page.goto(table.link(0))
        expect(settled(page).locator(".tokens li", has_text="porter")).to_have_count(len(held))
        panes.append(show_on(page, "laptop").locator(".reading").bounding_box())
    assert panes[0] == panes[1]


def test_the_panorama_shows_the_test_on_offer(visit, server):
    tests = """tests:
      - {label: Unlock, skill: wits, who: team has key, shields: {normal: 1}}
      - {label: Break in, skill: force, who: not team has key, shields: {normal: 4}}"""
    page = settled(visit(entered(server, "BCD", b=tests).link(0)))
    expect(button(page, "Card B").locator(".shield")).to_have_count(4)


def test_an_agent_who_returns_has_a_moment_with_the_next_button_in_reach(visit, server):
    table = entered(server, "BCD", b="step: lp -9")
    while table.look(0)["view"]["phase"] != "returning":
        moves = [each["move"] for each in table.look(0)["prompt"]["moves"]]
        table.move(0, next(move for move in moves if move.split()[0] in ("spend", "rest")))
    page = settled(visit(table.link(0), phone=True))
    page.locator('[data-key="go-C"]').tap()
    expect(page.locator(".moment.return")).to_have_text("1Ada is reintegrated on C.")
    for screen in PHONES:
        for part in (".moment.return", '[data-key="travel"]'):
            expect(show_on(page, screen).locator(part), screen).to_be_in_viewport(ratio=1)


def test_a_journeys_moment_goes_once_its_count_of_tu_is_untrue(visit, server):
    table = entered(server, "BCD")
    page = settled(visit(table.link(0)))
    for place in ("yard", "hall"):
        table.move(0, f"travel {place}")
        left = table.look()["view"]["tu"]
        expect(page.locator(".moment.travel")).to_contain_text([f": {left} left"])
        expect(page.locator(".moment.travel")).to_have_count(1)


@pytest.mark.parametrize(("hits", "lit"), [(2, 1), (3, 0)])
def test_a_roll_is_lit_only_if_it_can_win(visit, server, hits, lit):
    card = f"""{{tests: {{skill: wits, hits: {hits}}}, choices: [
      {{label: Unlock it, needs: team has key and flag, do: tu +1}},
      {{label: Read it, needs: is reader and not noise > 0, do: tu +1}}]}}"""
    page = settled(visit(entered(server, "BCD", "tags: {reader: Can read}", b=card).link(0)))
    button(page, "Ada").first.wait_for()
    page.locator('[data-key="pick-ada"]').click()
    expect(page.locator('[data-key="whole-tu"], [data-key^="dock-roll"]')).to_have_count(2)
    expect(page.locator(".dock .primary")).to_have_count(2 * lit)
    expect(page.locator(".closed .need").first).to_have_text("Needs: Key and red plain token")


def test_my_dice_stay_in_the_dock_when_another_rolls(visit, server):
    pack = pack_of(b="tests: {skill: force, shields: {normal: 30}}")
    game = BOX.load(pack, 3, {})
    table = table_at(server, game, [steps.set_up(game, 1)[1]], pack)
    for move in ("take {}", "enter", "go {} B", "spend"):
        for seat, name in enumerate(("ada", "bo", "cy")):
            offered = table.look(seat)["prompt"] or {"moves": []}
            if move.format(name) in [each["move"] for each in offered["moves"]]:
                table.move(seat, move.format(name))
    page = settled(visit(table.link(0), phone=True))
    page.locator('[data-key^="dock-roll"]').tap()
    rolls = page.locator(".dock .roll")
    expect(rolls.locator(".die")).to_have_count(3)
    mine = rolls.inner_html()
    table.move(1, "roll bo 1")
    expect(rolls).to_have_count(2)
    assert rolls.first.inner_html() == mine
    for screen in PHONES:
        for roll in show_on(page, screen).locator(".dock .roll").all():
            expect(roll, screen).to_be_in_viewport(ratio=1)


def test_the_base_tells_of_the_journal_and_shortcuts_after_a_first_run(visit, server):
    page = settled(visit(entered(server, "BBB", b="step: end out-of-time").link(0)))
    expect(page.locator(".scene")).to_contain_text("Shortcuts can queue")


def test_a_sideways_phone_shows_the_shelfs_buttons_without_a_scroll(visit, server):
    page = show_on(visit(server.url, phone=True), "phone on its side")
    button(page, "Missions").tap()
    for mission in (page.locator(".packs article").nth(place) for place in range(2)):
        for name in ("Play now", "Set up a table"):
            expect(button(mission, name)).to_be_in_viewport(ratio=1)
