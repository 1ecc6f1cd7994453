"""Futory Cards, played through its page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import press, settled
from tests.games.futory.wars import F, G, L, seat

pytestmark = pytest.mark.browser


def key(page, name):
    return page.locator(f'.board [data-key="{name}"], dialog [data-key="{name}"]').last


def war(server, seats, *players, **table):
    return server.table("futory", seats, {"position": {"players": players, **table}})


def fits(page):
    return page.evaluate("document.querySelector('.board').scrollWidth <= innerWidth")


@pytest.mark.slow
def test_a_three_seat_war_with_a_response_and_a_destiny_card(server, visit):
    table = war(
        server,
        ["human", "human", "bot:easy"],
        seat(time=5, hand=[G, G], creature="vulcanem"),
        seat(time=3, hand=["reflector", L], future=[], history=[G] * 9),
        seat(time=5, hand=["ichor"]),
        destiny=["healing-tree"],
    )
    ada, bo = (
        visit(table.link(0), viewport={"width": 1600, "height": 900}),
        visit(table.link(1), phone=True),
    )
    watcher = visit(table.link())

    key(ada, "buy cravus").click()
    expect(key(ada, "attack 1")).to_contain_text("3 → 0 TP, out of time")
    key(ada, "attack 1").click()
    for page in (bo, watcher):
        expect(page.locator(".scene")).to_contain_text("Vulcanem")
    key(bo, "play reflector").tap()
    expect(watcher.locator(".scene .chain")).to_contain_text("Reflector")
    key(bo, "target 2").tap()
    expect(ada.locator('[data-seat="2"] .total')).to_have_text("0TP")

    key(ada, "summon cravus").click()
    expect(key(ada, "attack 1")).to_contain_text("for 2")
    key(ada, "attack 1").click()
    expect(bo.locator('[data-seat="1"] .total')).to_have_text("1TP")
    key(ada, "end").click()

    for page in (ada, bo):
        expect(page.locator(".scene")).to_contain_text("Healing Tree")
    key(bo, f"pick {L}").tap()
    key(ada, "pass").click()
    expect(bo.locator('[data-seat="1"] .total')).to_have_text("2TP")
    assert fits(bo)

    key(bo, f"pile {F}").tap()
    key(bo, f"buy {F}").tap()
    expect(bo.locator(".hand .face")).to_have_count(1)
    key(bo, "end").tap()
    key(ada, "buy ichor").click()
    key(ada, "summon ichor").click()
    expect(key(ada, "creature 0")).to_contain_text("waits")
    key(ada, "end").click()
    key(bo, "skip").tap()
    key(bo, f"discard {F}").tap()
    key(ada, "attack 1").click()
    while not (shown := table.until(lambda now: now["over"] or now["to_act"] == [1]))["over"]:
        key(bo, "pass").tap()
        table.until(lambda now, before=shown: now["version"] > before["version"])

    expect(ada.locator(".ending")).to_contain_text("You win the 24-Hour War")
    expect(bo.locator(".ending")).to_contain_text("wins the 24-Hour War")
    key(ada, "Rematch").click()
    bo.get_by_role("button", name="Go to it").tap()
    expect(bo.locator('[data-seat="2"] .total')).to_have_text("5TP")


# For the way to a move, a player sees where the focus and the control are, and presses a key.
NEXT_KEY = """(name) => {
  const [at, goal] = [document.activeElement, document.querySelector(`[data-key="${name}"]`)];
  if (at === goal) return 'Enter';
  const [from, to] = [at, goal].map((it) => it.closest('.pile, .heap'));
  const isAhead = at.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!from || !to || from === to) return isAhead ? 'Tab' : 'Shift+Tab';
  const rise = to.getBoundingClientRect().y - from.getBoundingClientRect().y;
  if (Math.abs(rise) > 20) return rise > 0 ? 'ArrowDown' : 'ArrowUp';
  return isAhead ? 'ArrowRight' : 'ArrowLeft';
}"""
MOST_PRESSES = 15
LIKED = ["attack", "block", "buy cravus", "buy ichor", "summon", f"buy {G}", f"buy {F}", "end"]


def by_keyboard(page, move):
    pressed = []
    while "Enter" not in pressed:
        pressed.append(page.evaluate(NEXT_KEY, move))
        page.keyboard.press(pressed[-1])
        assert len(pressed) <= MOST_PRESSES, (move, pressed)
    if page.get_by_role("dialog").count():  # the last card of a pile shows its price first
        press(page, key(page, move))


def by_touch(page, move):
    if move.startswith("buy "):
        page.locator(".dock .status").tap()  # puts away the scene of the last attack
        key(page, move.replace("buy", "pile")).tap()
    key(page, move).tap()


@pytest.mark.slow
@pytest.mark.parametrize("use", [by_keyboard, by_touch])
def test_a_whole_war_can_be_finished(server, visit, use):
    table = server.table("futory", ["human", "bot:normal"], seed=3, pace=0)
    page = settled(visit(table.link(0), phone=use is by_touch))
    while (shown := table.until(lambda now: now["prompt"] or now["over"], 0))["prompt"]:
        moves = [each["move"] for each in shown["prompt"]["moves"]]
        move = next((m for liked in LIKED for m in moves if m.startswith(liked)), moves[0])
        expect(page.locator(f'.board[data-version="{shown["version"]}"]')).to_be_attached()
        use(page, move)
        table.until(lambda now, before=shown: now["version"] > before["version"])
    expect(page.locator(".ending")).to_contain_text("the 24-Hour War")


def test_reading_paying_undoing_and_browsing_by_keys_alone(server, visit):
    ada = seat(hand=[F, F, L], history=["smoke"])
    page = visit(war(server, ["human", "human"], ada, seat(time=13), bazaar={"smoke": 1}).link(0))
    sheet = page.locator("dialog")

    key(page, "pile vulcanem").press("Enter")
    expect(sheet).to_contain_text("Vulcanem costs F F L L")
    page.keyboard.press("Escape")
    key(page, "buy smoke").press("Enter")
    expect(sheet).to_contain_text("13 → 12 TP, Day Die lost")
    page.keyboard.press("Escape")
    expect(page.locator(".hand .face")).to_have_count(3)

    key(page, "pile pandorama").press("Enter")
    key(page, "pay-for pandorama").press("Enter")
    key(page, "pay laser").press("Enter")
    expect(page.locator(".hand .name")).to_have_text(["FireSteam"])
    key(page, "History 0").press("Enter")
    expect(sheet.locator(".name")).to_have_text(["Smoke", "FireSteam", "LaserSteam"])
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.locator(".hand .face")).to_have_count(3)
    key(page, "pay fire").press("Enter")
    expect(page.locator(".dock .status .pip")).to_have_count(1)
    key(page, "pay fire").press("Enter")
    expect(page.locator(".hand .name")).to_have_text(["LaserSteam"])


def test_a_spark_is_told_under_its_own_picture_and_a_fatal_choice_is_marked(server, visit):
    ada = seat(time=2, hand=["dark-matter", F, G, L], landmarks=["pandorama"])
    table = war(server, ["human", "human"], ada, seat(time=13))
    page = visit(table.link(0))
    key(page, "play dark-matter").click()
    key(page, "target 1").click()
    expect(page.locator('[data-seat="1"] .total')).to_have_text("11TP")
    key(page, "buy threat").press("Enter")
    expect(page.locator(".scene strong")).to_have_text("Threat")
    expect(page.locator(".scene li").first).to_contain_text("You buy Threat for F, G, L")
    expect(page.locator(".move.fatal")).to_contain_text("You: 2 → 0 TP, out of time")


def test_a_payment_marks_its_steam_and_can_be_cancelled(server, visit):
    page = visit(war(server, ["human", "human"], seat(hand=[F, F, L]), seat()).link(0))
    for name in ("pile pandorama", "pay-for pandorama", "pay fire"):
        key(page, name).click()
    expect(page.locator(".hand .paying .name")).to_have_text(["FireSteam"])
    key(page, "cancel-payment").click()
    expect(key(page, "end")).to_be_visible()
    expect(page.locator(".hand .face:not(.paying)")).to_have_count(3)


def test_a_pile_is_picked_in_the_bazaar_with_nothing_over_it(server, visit):
    fate = {"phase": "start", "destiny": ["contermination"]}
    table = war(server, ["human", "human"], seat(future=[]), seat(), **fate)
    page = visit(table.link(0), phone=True)
    key(page, "pile meridius").tap()
    key(page, "pick meridius").tap()
    table.until(lambda now: now["view"]["closed"] == ["meridius"])


def test_the_log_heads_each_turn_and_counts_repeats_and_sounds_have_a_switch(server, visit):
    ada = seat(hand=[F, G, F, F], landmarks=["planetarium"])
    table = war(server, ["human", "human"], ada, seat())
    picks = [f"pick {card}" for card in (F, G, F, F)]
    for move in ("use planetarium", *picks, "end", f"discard {F}"):
        table.move(0, move)
    page = settled(visit(table.link(1)))
    expect(page.locator(".lines li", has_text="goes to History")).to_have_text(
        [re.compile("FireSteam.* \N{MULTIPLICATION SIGN}3"), re.compile("GoldSteam")]
    )
    expect(page.locator(".lines .heading").last).to_contain_text("Turn 2")

    page.evaluate("window.notes = 0; OscillatorNode.prototype.stop = () => notes++; null")
    key(page, f"buy {F}").click()
    for name in ("Menu", "Preferences"):
        page.get_by_role("button", name=name).click()
    assert page.evaluate("notes") == 0
    page.get_by_label("Sounds for cards").check()
    assert page.evaluate("notes") == 1


def test_a_phone_chooses_among_several_attacks_in_a_list(server, visit):
    table = war(server, ["human"] * 3, seat(creature="vulcanem"), seat(), seat(time=13))
    page = visit(table.link(0), phone=True)
    key(page, "attacks").tap()
    expect(key(page, "attack 2")).to_contain_text("13 → 7 TP, Day Die lost")
    key(page, "attack 2").tap()
    expect(page.locator('[data-seat="2"] .total')).to_have_text("7TP")
    expect(page.locator("dialog")).to_have_count(0)
