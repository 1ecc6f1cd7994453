"""What the single environments share for training at scale: draws, and a critic's state."""

import numpy as np
import pytest
from pettingzoo.test import api_test

import chronotable
from chronotable import BadOption
from chronotable.adapters import gymnasium, pettingzoo

CLOCKS = ["I-1", "II-3", "VII-3"]
both = pytest.mark.parametrize("env", [pettingzoo.env, gymnasium.env], ids=["pettingzoo", "gym"])


@both
def test_each_reset_draws_a_clock_by_its_seed_and_observes_that_clock(env):
    table, met = env("take-time", draw={"clock": CLOCKS, "bonus": [0, 2]}), []
    for seed in [*range(25), *range(25)]:
        table.reset(seed=seed)
        options = table.game.options
        plain = env("take-time", clock=options["clock"], bonus=options["bonus"])
        plain.reset(seed=seed)
        assert np.array_equal(table.state(), plain.state())
        assert table.game_state.secrets() == plain.game_state.secrets()
        met.append((options["clock"], options["bonus"]))
    assert met[:25] == met[25:]
    assert len(set(met)) == 6


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_test_passes_with_a_draw():
    api_test(pettingzoo.env("take-time", draw={"clock": CLOCKS}), num_cycles=30)


class Looker(chronotable.Bot):
    seats = set()  # noqa: RUF012 - the test reads it

    def decide(self, known):
        self.seats.add(known.seat)
        return known.moves[0]


def test_each_other_seat_draws_its_bot():
    table, teams = gymnasium.env("take-time", bots=["random", Looker], seat=2), set()
    for seed in range(16):
        Looker.seats.clear()
        table.reset(seed=seed)
        assert Looker.seats == {seat for seat, name in table.bots.items() if "Looker" in name}
        teams.add(frozenset(Looker.seats))
    assert len(teams) == 4


def test_the_state_holds_every_seats_observation():
    table = pettingzoo.env("futory", players=3)
    table.reset(seed=1)
    assert table.state_space.contains(table.state())
    for row, agent in zip(table.state().reshape(3, -1), table.agents, strict=True):
        assert np.array_equal(row, table.observe(agent)["observation"])


@both
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"draw": CLOCKS}, "maps options to lists"),
        ({"draw": {"clock": "I-1"}}, "from a list of values"),
        ({"draw": {"clock": []}}, "from a list of values"),
        ({"draw": {"clock": ["I-1", "I-9"]}}, "I-9"),
        ({"draw": {"clok": CLOCKS}}, "did you mean 'clock'"),
        ({"draw": {"players": [2, 3]}}, "cannot be drawn"),
        ({"draw": {"clock": CLOCKS}, "clock": "I-1"}, "both given and drawn"),
    ],
)
def test_a_bad_draw_is_named_at_once(env, options, cause):
    with pytest.raises(BadOption, match=cause):
        env("take-time", **options)


def test_games_with_different_layouts_cannot_be_drawn_together():
    with pytest.raises(BadOption, match="different layouts"):
        pettingzoo.env("time-stories", players=1, draw={"receptacles": [3, 4]})


def test_splitting_an_array_of_the_wrong_shape_is_refused():
    table = gymnasium.env("take-time")
    seen, _ = table.reset(seed=1)
    for wrong, cause in [(table.state(), r"\(2592,\)"), (seen, "pass its 'observation'")]:
        with pytest.raises(BadOption, match=rf"shape \(..., 864\), and this is .*{cause}"):
            table.split(wrong)
