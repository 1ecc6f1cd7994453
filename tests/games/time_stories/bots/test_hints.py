"""What Hint tells a person at a mission's table."""

import pytest

from benchmarks.mission_hints import play
from chronotable.kernel.bot import advise
from tests.games.time_stories.positions import Table, row

PEOPLE = {"puzzles": "typed"}


def puzzle(answer="me", hints="[A nudge]"):
    return f"puzzle: {{question: Who, answers: {answer}, clues: c, hints: {hints}}}"


def hint(table):
    move, reason, instead = advise(table.game.bot("strong", 1), table.state, 0)
    return table.state.notation(0, move), reason, instead


@pytest.mark.parametrize("spaces", ["BCD", "DCB"])
def test_with_the_clues_read_it_says_to_answer_whoever_stands_there(spaces):
    *_, instead = hint(Table(b=puzzle(), options=PEOPLE).enter(spaces))
    assert instead.startswith("Answer the puzzle on card B.")
    assert "its own hints" in instead


def test_it_promises_no_hints_where_the_puzzle_has_none():
    *_, instead = hint(Table(b=puzzle(hints="[]"), options=PEOPLE).enter("BCD"))
    assert instead == "Answer the puzzle on card B. The team has seen all its clues."


def test_with_a_clue_unread_it_does_not_say_to_answer():
    table = Table(b=puzzle(), options=PEOPLE, players=1).enter("BBDD")
    move, _, instead = hint(table)
    assert (move, instead) == ("spend", "")


def test_it_leads_back_to_a_puzzle_that_was_left():
    table = Table(b=puzzle(), options=PEOPLE, players=1).enter("BCDD")
    move, reason, _ = hint(table.agree("travel yard").enter("BBBB"))
    assert move == "travel hall"
    assert "a puzzle whose clues the team has seen" in reason


def test_it_does_not_depend_on_the_answer():
    one, other = (Table(b=puzzle(word), options=PEOPLE).enter("BCD") for word in ("me", "you"))
    assert hint(one) == hint(other)


def test_it_says_to_ask_for_a_choice_that_a_companion_stands_at():
    lever = "choices: {label: Pull, needs: has key, do: set flag}"
    table = Table(c=f"{{read: give key, {lever}}}", options={**PEOPLE, "open_cards": True})
    *_, instead = hint(table.enter("BCD"))
    assert instead.startswith("Ask the agent on card C to choose: Pull.")


def test_late_in_a_run_it_stays_with_a_test_that_may_open_a_seal():
    cards = {"b": row({"normal": 4}), "d": "sealed: flag and has key"}
    table = Table("time: {four: 4}", players=1, options=PEOPLE, **cards).enter("BBCC")
    assert hint(table)[0] == "spend"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_following_it_wins_the_tutorial_and_no_companion_rolls_for_nothing(players):
    state, rolls_by_needlessness = play("tutorial", players, seed=players - 1)
    assert (state.returns[0], len(state.past), rolls_by_needlessness[True]) == (1, 1, 0)
