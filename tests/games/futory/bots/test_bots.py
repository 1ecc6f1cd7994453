"""The bots' judgement in small positions, and in short seeded matches."""

import pytest

import chronotable
from chronotable.games.futory.bots.learned import SHIPPED, learned_for
from chronotable.lab.batch import Batch, play_out
from tests.games.futory.wars import F, G, L, War, seat

LEVELS = ["easy", "normal", "strong", "mirra-1", "dash", "sage-7"]


def choice(war, level):
    (index,) = war.state.to_act
    return war.state.notation(index, war.game.bot(level, 1).choose(war.state, index))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_blocks_a_fatal_attack(level):
    war = War(seat(creature="ichor"), seat(time=2, creature="vulcanem")).play("attack bo")
    assert choice(war, level) == "block"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_finishes_off_an_opponent(level):
    war = War(seat(creature="vulcanem"), seat(time=5))
    while war.active == 0 and not war.state.is_over:
        war.play(choice(war, level))
    assert war.state.returns == [1, 0]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_buy_a_last_card_with_its_last_time_point(level):
    war = War(seat(time=1, hand=[G, G, F, F]), bazaar={"cravus": 1, "ichor": 1, F: 1})
    while war.active == 0 and not war.state.is_over:
        war.play(choice(war, level))
    assert war.ada.time >= 1


def test_normal_answers_an_attack_and_uses_its_landmarks():
    war = War(seat(creature="vulcanem"), seat(hand=["talisman"])).play("attack bo")
    assert choice(war, "normal") == "play talisman"
    war = War(seat(hand=[L], landmarks=["laser-catalyst"])).play("end")
    assert choice(war, "normal") == "use laser-catalyst"
    assert choice(war.play("use laser-catalyst"), "normal") == "target 1"


def test_strong_finds_a_win_that_takes_several_moves():
    ada = seat(time=9, hand=[G], creature="ichor", landmarks=["lethargos-temple"])
    war = War(ada, seat(time=5, hand=["vulcanem"]))
    while war.active == 0 and not war.state.is_over:
        war.play(choice(war, "strong"))
    assert war.state.returns == [1, 0]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_table_of_bots_finishes_its_wars(level, players):
    game = chronotable.load("futory", players)
    for seed in range(5):
        assert sum(play_out(game.start(seed), [game.bot(level, seed)] * players).returns) == 1


@pytest.mark.parametrize(("levels", "least"), [(["easy", "random"], 36), (["normal", "easy"], 26)])
def test_a_level_beats_the_one_below(levels, least):
    tally = Batch(chronotable.load("futory"), levels, 1).tally(range(40))
    assert tally.wins[0] >= least


@pytest.mark.compiled
@pytest.mark.slow
def test_strong_finishes_a_war_of_four():
    game = chronotable.load("futory", 4)
    assert sum(play_out(game.start(1), [game.bot("strong", 1)] * 4).returns) == 1


def test_win_chances_favour_the_leader_and_do_not_peek():
    war = War({"time": 20}, {"time": 4}, {"time": 9})
    chances = war.game.win_chances(war.state)
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > chances[2] > chances[1]
    assert war.game.win_chances(war.state.resample(0, 5)) == chances
    war.state.command(0, "concede")
    assert war.game.win_chances(war.state)[0] == 0


def test_the_shipped_learned_was_learned_on_todays_cards():
    game = chronotable.load("futory")
    assert learned_for(game.digest).digest == game.digest, f"rebuild {SHIPPED}: see docs/cards.md"
