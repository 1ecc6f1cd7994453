# ruff: noqa: RUF001 - look-alike letters are the subject
from dataclasses import replace

import pytest

from chronotable.games.time_stories.rules.answers import NEAR, RIGHT, WRONG, judge
from tests.games.time_stories.positions import BOX, Table, pack_of

CASES = {
    RIGHT: "lodz|Łódź, coeur|cœur, STRASSE|Straße, soren|Søren, istanbul|İstanbul, ΟΔΟΣ|οδός, "
    "↑ ↑ ↓|↑↑↓, ↑↑↓.|↑↑↓, −5|-5, 1,5|1.5, .5|0.5, 1,000|1000, 9-6-0|960, 41.|41, ４１|41, "
    "ｶｷﾞ|カギ, forty one|forty-one, b52|B-52, 1/2|½, ...---...|... --- ..., ❤️|❤, "
    "a dunlin!|Dunlin, eel pole|The eel pole, theo|The O, “Friar’s”|friars",
    NEAR: "dunlim|Dunlin, dunln|Dunlin, dunlins|Dunlin, the dnulin|Dunlin, she is in jar|jar",
    WRONG: "5|-5, -5|5, 15|1.5, 1.5|15, 12|1/2, 130|1:30, 22|2², C|C#, O|O-, かき|かぎ, мои|мой, "
    "कल|काल, ↑↓↓|↑↑↓, =|≠, ..-|.--, 14107|14108, 1 2 960|960, b c|a b c, car|jar, ?|jar, "
    "dublim|Dunlin, cup pot urn bowl jar|jar",
}


@pytest.mark.parametrize("verdict", CASES)
def test_what_counts_in_an_answer(verdict):
    pairs = [case.split("|") for case in CASES[verdict].split(", ")]
    assert [pair for pair in pairs if judge(pair[0], pair[1:]) != verdict] == []


@pytest.mark.parametrize("typed", ["The Friar's Arch", "the dunlin", "the Wolf", "the big jar"])
def test_the_built_in_missions_take_fair_wordings(typed):
    missions = (BOX.content(BOX.open_pack(n)).assembly.mission for n in BOX.pack_index.names())
    puzzles = [card.puzzle for each in missions for card in each.cards if card.puzzle]
    assert [judge(typed, puzzle.answers) for puzzle in puzzles].count(RIGHT) == 1


def after(answers, typed, revision=BOX.revision):
    card = f"puzzle: {{question: Q, answers: {answers}, clues: c, wrong: tu -1, success: set flag}}"
    table = Table(b=card, options={"puzzles": "typed"})
    table.state = BOX.reload(pack_of(b=card), replace(table.game.terms, revision=revision)).start(0)
    table.pick().enter("BCD").state.play(0, f"answer {typed}")
    return table.tu, "flag" in table.amounts()


def test_a_near_miss_is_free_and_solves_nothing():
    assert [after("ember", typed) for typed in ("embre", "ashes")] == [(30, False), (29, False)]
    assert after("↑↑↓", "↑↑↓") == (30, True)


def test_a_game_of_the_first_revision_keeps_its_verdicts():
    assert after("'-5'", "5", revision=1) == (30, True)
    assert after("ember", "the ember", revision=1) == (29, False)
    assert after("ember", "embre", revision=1) == (29, False)
