"""A choice whose effects fall on one companion, whom its taker names."""

import pytest

from chronotable import ChronotableError, IllegalMove
from chronotable.games.time_stories.tools.paper.wording import Wording
from tests.games.time_stories.positions import Table


def choice(effects, more=""):
    return f"choices: {{label: Tend, limit: none, {more} do: {{for: chosen, do: '{effects}'}}}}"


def lp(table):
    return [agent["lp"] for agent in table.view()["agents"]]


@pytest.mark.parametrize(("holder", "verb"), [("b", "choose"), ("bo", "use")])
def test_the_effects_fall_on_the_named_agent_alone(holder, verb):
    table = Table(players=4, **{holder: choice("lp -1")}).enter("BBBC")
    ways = [move for move in table.moves(1) if move.startswith(verb)]
    assert ways == [f"{verb} bo 1 ada", f"{verb} bo 1 cy"]
    assert table.state.label(1, table.state.parse(1, ways[0])) == "Bo: Tend, for Ada"
    assert lp(table.play(ways[0])) == [2, 3, 3, 3]
    assert "Bo chooses, for Ada: Tend." in table.log


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("choose ada 1", "name one"),
        ("choose ada 1 ada", "name one"),
        ("choose ada 1 cy", "name one"),
        ("choose ada 2", "no choice 2"),
    ],
)
def test_the_companion_is_another_agent_on_the_space(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        Table(b=choice("lp -1")).enter("BBC").play(move)


def test_an_agent_alone_is_told_what_it_lacks():
    (shown,) = Table(b=choice("lp +1")).enter("BCC").card("B")["choices"]
    assert shown["needs"]["words"] == "another agent here"


def test_a_timer_remembers_who_was_chosen():
    later = "choices: {label: Curse, do: {after: 1, do: {for: chosen, do: lp -1}}}"
    table = Table(b=later).enter("BBB").play("choose ada 1 cy")
    assert lp(table.spend("go cy C")) == [3, 3, 2]


def test_outside_a_choice_nobody_could_choose():
    with pytest.raises(ChronotableError, match="works only in a choice"):
        Table(b="read: {for: chosen, do: lp -1}")


def test_the_printed_card_says_who_chooses():
    mission = Table(b=choice("lp +2")).state.mission
    (rule,) = Wording(mission).face(mission.cards[0])
    assert "[for one other agent here, whom you choose: +2 LP]" in rule


@pytest.mark.parametrize(("effects", "named"), [("lp +1", "cy"), ("lp -1", "bo")])
def test_a_bot_heals_the_weakest_and_wounds_the_strongest(effects, named):
    table = Table(b=choice(effects), bo="lp: 6", options={"puzzles": "typed"}).enter("BBB")
    table.play("choose ada 1 bo").state.command(1, "suggest B 1")
    move = table.game.bot("strong", 1).choose(table.state, 0)
    assert table.state.notation(0, move) == f"choose ada 1 {named}"


def test_a_bot_uses_a_known_remedy_on_a_companion_at_its_last_lp():
    table = Table(ada=choice("lp +1"), c="read: lp -2", options={"puzzles": "typed"})
    table.enter("BBB").play("use ada 1 bo").spend("go cy C", "go ada C")
    table.state.play(0, "share c")
    move = table.game.bot("strong", 1).choose(table.state, 0)
    assert table.state.notation(0, move) == "use ada 1 cy"
