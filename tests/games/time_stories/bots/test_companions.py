"""How companions behave at a table, and that they cannot peek."""

import pytest

import chronotable
from chronotable import Knowledge
from tests.games.time_stories.positions import BLANK, BOX, Table, pack_of, row

LEVELS = ["easy", "normal", "strong"]
PEOPLE = {"puzzles": "typed"}
PUZZLE = "puzzle: {question: Who, answers: me, clues: well, success: end won-it}"


def choice_of(table, seat, level="easy"):
    state = table.state
    return state.notation(seat, table.game.bot(level, 1).choose(state, seat))


def play_out(game, level, seed):
    """Yields the state before each move, and the move."""
    state, bot = game.start(seed), game.bot(level, seed)
    while not state.is_over:
        seat = state.to_act[0]
        move = bot.choose(state, seat)
        yield state, seat, move
        state.apply(seat, move)


def test_a_companion_tells_its_gist_before_people_decide_and_then_follows_their_vote():
    table = Table(options=PEOPLE).enter("BCD")
    assert (table.state.is_urgent(1), choice_of(table, 1)) == (True, "share c")
    table.state.play(1, "share c")
    assert not table.state.is_urgent(1)
    assert choice_of(table.play("abandon"), 1) == "abandon"


def test_a_companion_goes_where_nobody_has_read():
    table = Table(options=PEOPLE).agree("enter").play("go ada B", "go cy C")
    assert choice_of(table, 1) == "go bo D"


def test_a_companion_comes_to_help_in_a_test():
    table = Table(b=row({"normal": 9}), options={**PEOPLE, "open_cards": True}).enter("BCD")
    assert choice_of(table.agree("spend").play("roll ada 1", dice=[BLANK] * 3), 1) == "go bo B"


def test_a_companion_leaves_a_choice_to_people_until_they_suggest_it():
    table = Table(c="choices: {label: Pull}", options={**PEOPLE, "open_cards": True}).enter("BCD")
    assert choice_of(table, 1) != "choose bo 1"
    table.state.command(0, "suggest C 1")
    assert (table.state.is_urgent(1), choice_of(table, 1)) == (True, "choose bo 1")


@pytest.mark.parametrize("level", LEVELS)
def test_bots_answer_a_puzzle_only_after_its_clues_and_never_for_people(level):
    *_, (state, seat, move) = play_out(BOX.load(pack_of(b=PUZZLE), 3, {}), level, 1)
    assert state.notation(seat, move) == "solve"
    assert "well" in [page["name"] for page in state.view(0)["journal"]]
    *_, (state, _, _) = play_out(
        BOX.load(pack_of(b=PUZZLE), 3, {**PEOPLE, "max_runs": 1}), level, 1
    )
    assert state.is_truncated


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_planner_goes_back_for_what_it_found_in_an_earlier_run(level):
    more = "locations: {yard: {cards: {well: {read: set flag}}}}"
    table = (
        Table(more, players=1, b="sealed: flag").enter("CCDD").agree("travel yard").enter("BBBB")
    )
    table.agree("abandon").pick()
    assert choice_of(table, 0, level) == "travel yard"
    bot, state = table.game.bot(level, 1), table.state
    reason = bot.reason(Knowledge(state, 0, 1), state.parse(0, "travel yard"))
    assert reason == "It leads to an unread card (Hall: Back of b), about 3 TU away."


@pytest.mark.parametrize("level", LEVELS)
def test_changing_unrevealed_cards_changes_no_choice_until_one_is_read(level):
    """One sealed card wins and the other kills, and their backs do not tell which."""
    wins, kills = "read: [{say: Yes.}, end won-it]", "read: [lp -9, noise +1, give key]"
    more = "locations: {yard: {cards: {well: {read: set flag}}}}"
    games = [
        BOX.load(pack_of(more, c=f"{{sealed: flag, {c}}}", d=f"{{sealed: flag, {d}}}"), 3, {})
        for c, d in [(wins, kills), (kills, wins)]
    ]
    for seed in range(4):
        played = [[], []]
        for moves, game in zip(played, games, strict=True):
            for state, seat, move in play_out(game, level, seed):
                spaces = (state.view(None)["location"] or {"spaces": []})["spaces"]
                if any(space["card"]["read"] for space in spaces[1:]):
                    break
                moves.append(state.notation(seat, move))
        assert played[0] == played[1]
        assert any(move.endswith(" C") for move in played[0])


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_the_tutorial_and_have_a_reason_for_every_move(level):
    game = chronotable.load("time-stories", 2)
    for state, seat, move in play_out(game, level, 3):
        assert game.bot(level, 3).reason(Knowledge(state, seat, 3), move).endswith(".")
    assert state.returns == [1, 1]


@pytest.mark.parametrize("blast", ["end out-of-time", "noise +4"])
def test_a_companion_does_not_repeat_what_ended_a_run_even_to_get_at_something_new(blast):
    more = "triggers: {on: threshold, if: noise >= 4, do: end out-of-time}"
    lever = f"choices: {{label: Pull, do: [set flag, {blast}]}}"
    table = Table(more, players=1, b=lever, c="sealed: flag").enter("BBBB").play("choose ada 1")
    table.pick().enter("BBDD").agree("travel yard").enter("BBBB").agree("travel hall").enter("BBBB")
    assert choice_of(table, 0, "normal") != "choose ada 1"


@pytest.mark.parametrize("move", ["choose ada 1", "use ada 1"])
def test_advice_to_take_a_choice_owns_that_it_is_blind_until_the_team_has_tried_it(move):
    lever = "choices: {label: Pull, do: noise +1}"
    table = Table(players=1, b=lever, ada=lever).enter("BBBB")

    def reason():
        known = Knowledge(table.state, 0, 1)
        return table.game.bot("strong", 1).reason(known, table.state.parse(0, move))

    assert "I do not know what this does" in reason()
    assert "Read the card first" in reason()
    table.play(move).agree("abandon").pick().enter("BBBB")
    assert "I do not know" not in reason()


def test_a_companion_leaves_its_own_test_to_help_a_held_agent():
    fight = "{padlock: true, tests: {skill: force, shields: {skull: 9}}}"
    table = Table(b=fight, c=row({"normal": 1}), options={"open_cards": True}).enter("BCD")
    assert choice_of(table.agree("spend"), 1) == "go bo B"
