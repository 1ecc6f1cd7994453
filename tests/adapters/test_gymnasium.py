import copy
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import chronotable
from chronotable import BadOption, ChronotableError, IllegalMove, catalogue
from chronotable.adapters.gymnasium import env
from tests.lab.commands import among_bots


class Clumsy(chronotable.Bot):
    def decide(self, known):
        raise KeyError("no plan")


def episode(table, level, seed):
    bot = table.game.bot(level, 0)
    table.reset(seed=seed)
    while True:
        move = bot.choose(table.game_state, table.seat)
        assert table.action_masks()[move]
        _, reward, terminated, truncated, _ = table.step(move)
        if terminated or truncated:
            return reward, terminated, truncated


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", catalogue.having("observer"))
def test_the_librarys_own_check_passes(name):
    check_env(env(name))
    check_env(env(name, players=4, bots="easy", seat=None, render_mode="ansi"))


def test_a_game_that_ends_before_the_learners_first_move_is_no_illegal_action():
    table = env("futory", max_turns=1, seat=1)
    table.reset(seed=1)
    assert table.step(0)[1:] == (0.0, False, True, {})


def test_a_good_learner_beats_random_bots_from_either_seat():
    table, seats, wins = env("futory", seat=None), set(), 0
    for seed in range(8):
        wins += episode(table, "easy", seed)[0]
        seats.add(table.seat)
    assert wins >= 7
    assert seats == {0, 1}


def test_the_games_limit_truncates():
    assert episode(env("futory", max_turns=2), "random", 1) == (0, False, True)


def test_options_survive_make_and_reset():
    table = gymnasium.make("chronotable/take-time-v0", players=4, clock="III-2", seat=2)
    for seed in (1, None):
        seen, _ = table.reset(seed=seed)
        assert table.unwrapped.game_state.view(None)["clock"]["id"] == "III-2"
        assert list(table.unwrapped.split(seen["observation"])["seat"]) == [0, 0, 1, 0]


def test_a_vector_of_environments_plays_on_from_game_to_game():
    tables = gymnasium.make_vec("chronotable/take-time-v0", 2, "sync", illegal="raise")
    seen, _ = tables.reset(seed=1)
    ended = 0
    for _ in range(20):
        seen, _, terminated, _, _ = tables.step(np.argmax(seen["action_mask"], axis=1))
        ended += terminated.sum()
    assert ended >= 4


def test_an_illegal_action_ends_the_episode_and_says_why(caplog):
    table = env("take-time")
    table.reset(seed=1)
    _, reward, terminated, truncated, info = table.step(0)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert "look at your cards" in info["illegal"]
    assert "look at your cards" in caplog.text
    with pytest.raises(IllegalMove, match=r"call reset\(\)"):
        table.step(0)


def test_an_illegal_action_can_be_an_error_that_changes_nothing():
    table = env("take-time", illegal="raise")
    table.reset(seed=1)
    with pytest.raises(IllegalMove, match="look at your cards"):
        table.step(0)
    assert table.step(table.game_state.parse(0, "look"))[1:4] == (0, False, False)


def test_a_crashing_bot_of_ones_own_is_named():
    with pytest.raises(ChronotableError, match=r"seat 0 .*Clumsy raised KeyError: 'no plan'"):
        env("take-time", bots=Clumsy, seat=1).reset(seed=1)


def test_a_copy_of_an_environment_shares_its_bots_module(tmp_path, monkeypatch):
    among_bots(tmp_path, monkeypatch)
    sys.path.append(str(tmp_path))
    table = env("take-time", bots="mine:First", seat=1)
    module = sys.modules["mine"]
    assert copy.deepcopy(table).reset(seed=1)[0]["action_mask"].any()
    assert sys.modules["mine"] is module


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": "eazy"}, "did you mean 'easy'"),
        ({"bots": 3}, "a Bot subclass"),
        ({"seat": 2}, "0 to 1 or None"),
        ({"illegal": "ignore"}, "lose, raise"),
        ({"max_trns": 3}, "did you mean 'max_turns'"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(BadOption, match=cause):
        env("futory", **options)
