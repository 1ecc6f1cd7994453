"""What every game's bots promise."""

import pytest

import chronotable
from chronotable import BadOption, catalogue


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
