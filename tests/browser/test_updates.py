"""What a player is in the middle of survives whatever the others do."""

import re

import pytest
from playwright.sync_api import expect

import chronotable
from tests.browser.driving import button, caught_up, settled
from tests.games.futory.wars import F, seat
from tests.games.time_stories.test_review import recorded
from tests.server.positions import every_game, table_at

# For each game: a control that makes a move, some words, and a part that scrolls in a low window.
PARTS = {
    "take-time": ("Look at my cards", ".notes h2", ".board"),
    "futory": ("Buy FireSteam", ".dock .status strong", ".bazaar"),
    "time-stories": ("Be Inga", ".briefing p", ".board"),
}
each_board = pytest.mark.parametrize("name", PARTS)


def chat(page, table):
    assert table.post(1, "chat", chat="Hello").is_success
    caught_up(page, table)


def at_the_puzzle(server):
    """Both seats are to vote, and the lock's answer must be typed."""
    _, log = recorded("tutorial-2-all")
    return table_at(server, chronotable.load("time-stories", 2, puzzles="typed"), log[:143])


def compose(page, text):
    keyboard = page.context.new_cdp_session(page)
    caret = {"selectionStart": len(text), "selectionEnd": len(text)}
    keyboard.send("Input.imeSetComposition", {"text": text, **caret})


def begin_press(page, control, way):
    """Returns what ends it."""
    if way == "Space":
        control.focus()
        page.keyboard.down(way)
        return lambda: page.keyboard.up(way)
    control.hover()
    if way == "mouse":
        page.mouse.down()
        return page.mouse.up
    box, screen = control.bounding_box(), page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    return lambda: screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_answer_is_typed_and_composed_while_a_friend_chats_and_votes(visit, server):
    table = at_the_puzzle(server)
    page = settled(visit(table.link(0)))
    box = page.get_by_label("Your answer")
    box.press_sequentially("em")
    chat(page, table)
    page.keyboard.type("ber")
    expect(box).to_have_value("ember")

    for _ in "er":
        page.keyboard.press("Shift+ArrowLeft")
    table.move(1, "spend")
    caught_up(page, table)
    compose(page, "ひ")
    chat(page, table)
    compose(page, "ひか")
    page.keyboard.insert_text("光")
    expect(box).to_have_value("emb光")


def test_a_dialog_keeps_its_typing_and_what_is_unfolded(visit, server):
    table = at_the_puzzle(server)
    page = settled(visit(table.link(0, "host")))
    for opener, label in (("Notes", "A new note"), ("Journal", "Search the journal")):
        button(page, opener).click()
        page.get_by_label(label).press_sequentially("boa")
        compose(page, "t")
        assert table.post(1, "commands", command=f"note {opener}").is_success
        caught_up(page, table).keyboard.insert_text("t")
        expect(page.get_by_label(label)).to_have_value("boat")
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")  # the first only empties a search box

    button(page, "Look closer").click()
    page.get_by_text("Enlarge (scrolls sideways)").click()
    page.locator(".closer").evaluate("part => part.scrollLeft = 40")
    chat(page, table)
    expect(page.locator(".closer")).to_have_js_property("scrollLeft", 40)
    page.keyboard.press("Escape")

    button(page, "Players").click()
    page.get_by_label("Give seat 2 to").click()
    table.post(1, "name", name="Cy")
    expect(page.locator(".seat-list")).to_contain_text("Cy")
    expect(page.locator("select:open")).to_have_count(1)


@every_game
def test_chat_changes_nothing_on_the_board(visit, server, name):
    table = server.table(name, ["human", "human"], seed=1)
    page = settled(visit(table.link(0)))
    page.evaluate("""() => {
      window.changes = [];
      const note = (found) => changes.push(...found.map((it) => it.attributeName ?? it.type));
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(note).observe(document.querySelector('.stage'), all);
    }""")
    page.get_by_label("Message").press_sequentially("em")
    chat(page, table)
    page.keyboard.type("ber")
    expect(page.get_by_label("Message")).to_have_value("ember")
    assert page.evaluate("changes") == ["data-version"]


@each_board
def test_selected_words_and_scrolling_outlast_news(visit, server, name):
    _, words, scroller = PARTS[name]
    table = server.table(name, ["human", "human"], seed=1)
    page = settled(visit(table.link(0), viewport={"width": 360, "height": 440}))
    page.locator(words).first.select_text()
    selected = page.evaluate("`${getSelection()}`")
    page.locator(scroller).evaluate("part => part.scrollTop = 20")
    chat(page, table)
    assert page.evaluate("`${getSelection()}`") == selected != ""
    expect(page.locator(scroller)).to_have_js_property("scrollTop", 20)


@each_board
def test_a_press_is_not_lost_to_news_that_comes_in_the_middle_of_it(visit, server, name):
    page = visit("about:blank", has_touch=True)
    for way in ("mouse", "Space", "touch"):
        table = server.table(name, ["human", "human"], seed=1)
        page.goto(table.link(table.look()["to_act"][0]))
        control = button(settled(page), re.compile(f"^{PARTS[name][0]}"))
        release = begin_press(page, control, way)
        chat(page, table)
        with page.expect_response("**/moves") as sent:
            release()
        assert sent.value.ok


def war_with_two_creatures(server):
    players = [seat(hand=["ichor", "cravus", F]), seat()]
    return server.table("futory", ["human"] * 2, {"position": {"players": players}})


def clock_before_the_start(server):
    table = server.table("take-time", ["human"] * 2)
    table.move(1, "look")
    return table


def mission_at_the_jetty(server):
    table = server.table("time-stories", ["human"] * 2)
    for number, body in ((0, "inga"), (0, "pell"), (1, "wick"), (1, "tam")):
        table.move(number, f"take {body}")
    for number in (0, 1):
        table.move(number, "enter")
    return table


@pytest.mark.parametrize(
    ("lay", "key", "move"),
    [
        (war_with_two_creatures, "summon ichor", "summon cravus"),
        (clock_before_the_start, "Look at my cards", "look"),
        (mission_at_the_jetty, "go-B", "go inga C"),
    ],
)
def test_a_press_whose_move_goes_away_makes_no_other(visit, server, lay, key, move):
    page = visit("about:blank", has_touch=True)
    sent = []
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    for way in ("mouse", "Space", "touch"):
        table = lay(server)
        page.goto(table.link(0))
        release = begin_press(page, settled(page).locator(f'[data-key="{key}"]'), way)
        table.move(0, move)  # as from the same player's other device
        caught_up(page, table)
        release()
        # A stray move would be sent before this request is.
        page.evaluate("new Promise(requestAnimationFrame).then(() => fetch('/api/health'))")
        assert sent == []
        assert not page.evaluate("document.activeElement.matches('body, button')") or way == "touch"
