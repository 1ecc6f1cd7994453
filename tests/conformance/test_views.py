"""A view has the fields that its type declares, and no others."""

import pytest

from chronotable import catalogue
from tests.conformance.setups import SETUPS, positions, random_play
from tests.shapes import assert_fits


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_every_view_fits_its_type(setup):
    box = catalogue.box(setup.name)
    for seed, game in enumerate(setup.few_games(4)):
        end = game.start(seed)
        list(random_play(end, seed))
        for state in [*positions(game, seed, 15), end]:
            assert_fits(box.view_type, box.reviewer().open_view(state))
            for seat in [None, *range(setup.players)]:
                assert_fits(box.view_type, state.view(seat))
