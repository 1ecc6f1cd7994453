"""Authors' files: what is accepted, and what each mistake is told."""

import re
from pathlib import Path

import pytest

import chronotable
from chronotable import BadOption, BadPack
from tests.games.time_stories.positions import BOX, pack_of

MANUAL = Path(__file__).parents[4] / "docs" / "missions.md"


def example():
    return re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_manuals_example_can_be_won(tmp_path):
    (tmp_path / "ferry.yaml").write_text(example(), encoding="utf-8")
    game = chronotable.load("time-stories", 1, pack=tmp_path / "ferry.yaml")
    state, bot = game.start(1), game.bot("easy", 1)
    while not state.is_over:
        state.apply(0, bot.choose(state, 0))
    assert state.returns == [1]


def test_a_mistake_names_its_file_and_line(tmp_path):
    text = example().replace("give ticket", "give tiket")
    (tmp_path / "ferry.yaml").write_text(text, encoding="utf-8")
    line = text[: text.index("tiket")].count("\n") + 1
    with pytest.raises(BadPack, match=f"ferry.yaml:{line}: no item 'tiket'; did you mean 'ticket'"):
        chronotable.load("time-stories", pack=tmp_path / "ferry.yaml")


def test_packs_stack_into_one_deck(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "{format: 1, game: time-stories, name: more, title: More, extends: tutorial}"
    )
    (tmp_path / "cave.yaml").write_text(
        "locations: {cave: {title: Cave, cards: {drip: {title: Drip, read: give oil}}}}"
    )
    view = chronotable.load("time-stories", pack=tmp_path).start(0).view(0)
    assert [place["name"] for place in view["plan"]["places"]] == ["jetty", "inn", "kirk", "cave"]


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("read: frobnicate key", "no effect 'frobnicate'"),
        ("read: give flag", "'flag' is among the tokens, and no item"),
        ("read: tu = 3", "'tu' changes by + or -"),
        ("read: replace b with well", "another of the same location"),
        ("read: {say: Hello, do: set flag}", "start each one with a dash"),
        ("sealed: flag and", "stops short"),
        ("sealed: (flag", "bracket is not closed"),
        ("sealed: flag flag", "expected 'and' or 'or'"),
        ("sealed: noise", "needs a comparison"),
        ("sealed: " + "not " * 20 + "flag", "nested at most 12 deep"),
        ("seal: Locked", "'sealed' is missing"),
        ("tests: {skill: force}", "either 'shields', at least one, or 'hits'"),
        ("tests: {skill: farce, hits: 1}", "did you mean 'force'"),
        ("tests: {skill: force, shields: {special: 1}}", "special shields need"),
        ("choices: {label: X, cost: 2 gold}", "no counter 'gold'"),
        ("puzzle: {question: Q, answers: ' ', clues: c}", "at least 1 character"),
        ("puzzle: {question: Q, answers: a}", "'clues' is missing"),
        ("art: door", "needs a 'description'"),
        ("{art: door, description: A door}", "there is no file 'art/door.svg'"),
        ("padlok: true", "did you mean 'padlock'"),
    ],
)
def test_a_mistake_on_a_card(card, cause):
    with pytest.raises(BadPack, match=re.escape(cause)):
        BOX.content(pack_of(b=card))


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("items: {well: {title: W}}", "'well' is already the name of a"),
        ("tokens: {alone: {}}", "'alone' is a word of the format"),
        ("tokens: {" + ", ".join(f"t{n}: {{}}" for n in range(24)) + "}", "at most 24"),
        ("receptacles: {di: {hidden: true}}", "at least 4 receptacles"),
        ("endings: {won-it: {result: failure}}", "none is a success"),
        ("triggers: {on: threshold, do: set flag}", "a threshold needs an 'if'"),
        ("start: cellar", "no location 'cellar'"),
    ],
)
def test_a_mistake_in_the_mission(more, cause):
    with pytest.raises(BadPack, match=re.escape(cause)):
        BOX.content(pack_of(more))


def test_the_24_tokens_all_look_different():
    tokens = ", ".join(f"t{n}: {{}}" for n in range(22))
    content = BOX.content(pack_of(f"tokens: {{{tokens}, last: {{colour: red, pattern: plain}}}}"))
    looks = [counter.look for counter in content.assembly.mission.counters if counter.look]
    assert (len(set(looks)), looks[-1]) == (24, "red plain")


def test_a_table_with_people_types_its_answers_and_has_no_limit_on_runs():
    content = BOX.content(pack_of())
    live, bots = (BOX.table_options(content, [], {}, people) for people in (1, 0))
    assert (live["puzzles"], live["max_runs"]) == ("typed", 0)
    assert (bots["puzzles"], bots["max_runs"]) == ("clues", 10)


def test_an_unknown_start_is_refused():
    with pytest.raises(BadOption, match="did you mean 'inn'"):
        chronotable.load("time-stories", start_at="in")
