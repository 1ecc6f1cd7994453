"""The guided first games, each followed to its end by doing only what the coach points at."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, serious_faults

# What the coach shows, once it points at something and waits for the learner.
ASKING = """() => {
  const [coach, pointed] = ['.coach', '[data-pointed]'].map((it) => document.querySelector(it));
  const button = coach?.querySelector('.replies button');
  return pointed && button && {
    lesson: coach.dataset.lesson,
    words: coach.querySelector('p').textContent,
    isToRead: button.dataset.key === 'next',
    pointed: `${pointed.dataset.key} ${pointed.ariaLabel}`,
    moves: window.movesSent,
  };
}"""
# Making a move leads to new words. A part of one, such as choosing a card, moves only the ring.
ASKING_ANEW = f"""(before) => {{
  const now = ({ASKING})();
  const isMoving = now?.moves !== before?.moves;
  const hasMovedOn = !isMoving && now?.pointed !== before?.pointed;
  return now && (now.words !== before?.words || hasMovedOn) && now;
}}"""
COUNT_MOVES = """window.movesSent = 0;
const send = fetch;
window.fetch = (path, request) => {
  window.movesSent += path.endsWith('/moves');
  return send(path, request);
};"""


def learn(visit, server, title, **device):
    page = visit(server.url, **device)
    page.add_init_script(COUNT_MOVES)
    # Bots that do not pause for a reader keep the test short.
    page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data={**route.request.post_data_json, "pace": 0}),
    )
    button(page.get_by_role("article", name=title), "Learn").click()
    return page


def follow(page, use):
    """Yields each lesson and its words once its step is taken. Each must point at something."""
    asked = None
    while not asked or asked["lesson"] != "end":
        asked = page.wait_for_function(ASKING_ANEW, arg=asked).json_value()
        assert "undefined" not in asked["words"]
        use(page.locator(".coach .replies button" if asked["isToRead"] else "[data-pointed]"))
        yield asked["lesson"], asked["words"]


def by_keyboard(control):
    """From the coach's own button, which is Next or leads to the thing to use."""
    control.page.locator(".coach .replies button").focus()
    if control.get_attribute("data-pointed") is not None:
        control.page.keyboard.press("Enter")
        expect(control).to_be_focused()
    control.page.keyboard.press("Space")


def by_touch(control):
    control.tap()


by_keyboard_and_by_touch = pytest.mark.parametrize("use", [by_keyboard, by_touch])


@pytest.mark.slow
@by_keyboard_and_by_touch
def test_take_time_is_learned_and_the_guide_survives_a_reload(visit, server, use):
    page = learn(visit, server, "Take Time", phone=use is by_touch)
    lessons = []
    for lesson, _ in follow(page, use):
        lessons.append(lesson)
        if lesson == "look":
            guided = urlsplit(page.url).path.rpartition("/")[2]
        if lesson == "bird":
            assert serious_faults(page) == []
            expect(page.get_by_text("chosen seed")).to_have_count(0)
            page.reload()
    read = ["aim", "order", "bird", "flights", "crossing", "otherRule", "plan"]
    read += ["hidden", "faceUp", "flown", "barred"]
    assert {lesson: lessons.count(lesson) for lesson in read} == dict.fromkeys(read, 1)
    assert {"look", "start", "place", "advice"} <= set(lessons)
    assert server.http.get(f"/api/tables/{guided}").json()["view"]["verdict"]["passed"]
    expect(page.locator(".mode")).to_have_text("Campaign")
    expect(page.get_by_role("heading", name="Take Time I-1")).to_be_visible()
    expect(page.locator(".coach")).to_have_count(0)


@pytest.mark.slow
@by_keyboard_and_by_touch
def test_futory_is_learned_and_won_with_every_lesson(visit, server, use):
    page = learn(visit, server, "Futory Cards", phone=use is by_touch)
    lessons, said = zip(*follow(page, use), strict=True)
    written = page.evaluate(
        """import('/games/futory/lessons.js').then(({guide}) =>
        Object.entries(guide.lessons).filter(([, each]) => !each.repeats).map(([name]) => name))"""
    )
    assert list(dict.fromkeys(lessons)) == written
    assert said[-1].startswith("You won!")
    # A whole war follows. The bot may begin it with an attack, so only its own 24 are certain.
    expect(page.get_by_role("img", name="24 Time Points").first).to_be_visible()
    war = server.http.get(f"/api/tables/{urlsplit(page.url).path.rpartition('/')[2]}").json()
    assert (war["options"]["position"], war["over"]) == (None, False)


def test_a_hint_is_the_move_that_the_guide_teaches_next(visit, server):
    page = learn(visit, server, "Futory Cards")
    hint = page.get_by_role("dialog", name="Hint")
    expect(page.get_by_role("region", name="Guide")).to_have_attribute("data-lesson", "aim")
    button(page, "Buy FireSteam").click()
    expect(page.get_by_role("log")).to_contain_text("You buy FireSteam")
    button(page, "Hint").click()
    expect(hint).to_contain_text("Buy PandoramaNow buy as many other cards as you can pay for.")
    button(hint, "Do that").click()
    expect(page.get_by_role("log")).to_contain_text("You buy Pandorama")


def test_a_learner_may_leave_the_script_and_close_the_guide(visit, server):
    page = learn(visit, server, "Futory Cards")
    coach = page.get_by_role("region", name="Guide")
    expect(coach).to_have_attribute("data-lesson", "aim")
    button(page, "Buy GoldSteam").click()
    for lesson in ("dayDie", "hand"):
        expect(coach).to_have_attribute("data-lesson", lesson)
        button(coach, "Next").click()
    expect(coach).to_contain_text("Try: ")
    expect(page.locator("[data-pointed]")).to_have_count(1)

    button(coach, "Close the guide").click()
    expect(page.locator("[data-pointed]")).to_have_count(0)
    page.reload()
    expect(button(page, "End turn")).to_be_visible()
    expect(coach).to_have_count(0)


def test_learning_time_stories_starts_the_tutorial_mission(visit, server):
    page = learn(visit, server, "T.I.M.E Stories", phone=True)
    expect(page.get_by_role("heading", name="The Dark Light", level=1)).to_be_visible()
    for name in ("Menu", "Concede"):
        button(page, name).tap()
    button(page.get_by_role("dialog", name="Concede?"), "Concede").tap()
    button(page, "Choose a mission").tap()
    expect(page.get_by_role("article", name="The Dark Light")).to_contain_text("Not won yet")
    mission = page.get_by_role("article", name="Sixty Summers")
    expect(mission.get_by_role("listitem")).to_have_text(["180 minutes", "Difficulty: hard"])
    expect(mission.locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert serious_faults(page) == []
    button(mission, "Set up a table").tap()
    expect(page.get_by_label("Play with")).to_have_value("sixty-summers")


@pytest.mark.slow
def test_a_move_that_is_taken_back_is_taught_again(visit, server):
    page = learn(visit, server, "Futory Cards")
    coach = page.get_by_role("region", name="Guide")
    for lesson, _ in follow(page, lambda control: control.click()):
        if lesson == "steam":
            break
    expect(coach).to_have_attribute("data-lesson", "landmark")
    button(page, "Undo").click()
    expect(coach).to_have_attribute("data-lesson", "steam")
