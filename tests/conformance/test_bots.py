"""What every game's bots promise."""

import pytest

import chronotable
from chronotable import BadOption, catalogue
from tests.conformance.setups import positions, random_play


@pytest.mark.parametrize("name", catalogue.names())
def test_the_strongest_bot_takes_a_fraction_as_its_effort(name):
    game = chronotable.load(name)
    state, bot = game.start(1), game.bot(list(game.bots)[-1], 1)
    bot.effort = 0.05
    for _ in range(10):
        state.apply(seat := state.to_act[0], bot.choose(state, seat))
    assert state.moves_made == 10
    with pytest.raises(BadOption, match="needs the game"):
        chronotable.bot(name, "easy")


@pytest.mark.parametrize("name", catalogue.names())
def test_a_bot_refuses_the_state_of_another_game_or_table_size(name):
    bot = chronotable.load(name, 3).bot("normal", 1)
    others = [chronotable.load(other, 2 if other == name else 3) for other in catalogue.names()]
    for state in [*(game.start(1) for game in others), None]:
        with pytest.raises(BadOption, match=f"this bot plays {name} for 3"):
            bot.choose(state, 0)


@pytest.mark.parametrize("name", catalogue.names())
def test_a_bot_can_forfeit_at_any_decision_by_conceding(name):
    for state in positions(chronotable.load(name, 3), 1, 5):
        state.command(loser := state.to_act[0], "concede")
        assert all(seat != loser for seat, _ in random_play(state, 1))
        assert state.returns[loser] == 0
