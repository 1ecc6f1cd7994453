import copy

import numpy as np
import pytest

from chronotable import BadOption, IllegalMove, catalogue
from chronotable.adapters import pettingzoo
from chronotable.adapters.batched import env


def any_legal(seen, luck):
    return (luck.uniform(1, 2, seen["action_mask"].shape) * seen["action_mask"]).argmax(axis=1)


@pytest.mark.parametrize("name", catalogue.having("observer"))
def test_each_row_is_what_the_single_environment_gives(name):
    tables, luck = env(name, count=2), np.random.default_rng(1)
    seen = tables.reset(seed=1)
    singles = [pettingzoo.env(name) for _ in range(2)]
    for single, state in zip(singles, tables.game_states, strict=True):
        single.reset()
        single._state = state.clone()
        single.agent_selection = single.agents[state.to_act[0]]
    for _ in range(15):
        actions = any_legal(seen, luck)
        for row, single in enumerate(singles):
            assert single.agent_selection == f"player_{seen['seat'][row]}"
            for key, array in single.last()[0].items():
                np.testing.assert_array_equal(seen[key][row], array, strict=True)
            np.testing.assert_array_equal(tables.state()[row], single.state(), strict=True)
            single.step(actions[row])
        seen, *_ = tables.step(actions)


def test_a_game_that_ends_is_rewarded_once_and_replaced_in_the_same_arrays():
    tables = env("futory", count=2)
    first = seen = tables.reset(seed=1)
    bot, ended = tables.games[0].bot("easy", 1), 0
    while ended < 3:
        before = list(tables.game_states)
        moves = list(map(bot.choose, before, seen["seat"]))
        seen, rewards, terminated, truncated = tables.step(moves)
        assert rewards.tolist() == [state.returns for state in before]
        assert terminated.tolist() == [state.is_over for state in before]
        assert terminated.tolist() == [state.moves_made == 0 for state in tables.game_states]
        assert not truncated.any()
        ended += rewards.sum()
    assert all(seen[key] is first[key] for key in first)


def test_a_copy_of_a_batch_plays_on_by_itself():
    tables, luck = env("futory", count=3), np.random.default_rng(1)
    seen = tables.reset(seed=1)
    twin = copy.deepcopy(tables)
    for _ in range(150):
        actions = any_legal(seen, luck)
        (seen, *_), (twins, *_) = tables.step(actions), twin.step(actions)
        np.testing.assert_equal(twins, seen)


def test_the_games_limit_truncates():
    tables = env("futory", count=2, max_turns=1)
    tables.reset(seed=1)
    _, rewards, terminated, truncated = tables.step([tables.game_states[0].parse(0, "end")] * 2)
    assert (rewards.any(), terminated.any(), truncated.all()) == (False, False, True)


def test_a_seed_fixes_the_deals_and_no_two_are_alike():
    def deals(tables, seed):
        tables.reset(seed)
        return [str(state.secrets()) for state in tables.game_states]

    one, other = env("take-time", count=4), env("take-time", count=4)
    first = deals(one, 1) + deals(one, None)
    assert first == deals(other, 1) + deals(copy.deepcopy(other), None)
    assert len({*first, *deals(other, 2)}) == 12


def test_each_row_observes_the_clock_that_it_drew():
    tables = env("take-time", count=12, draw={"clock": ["I-1", "VII-3"]})
    fields = tables.split(tables.reset(seed=1)["observation"])
    assert {game.options["clock"] for game in tables.games} == {"I-1", "VII-3"}
    for row, state in enumerate(tables.game_states):
        icons = state.view(None)["clock"]["icons"]
        assert fields["icons"][row].sum() + fields["rules"][row].sum() == len(icons)


def test_bad_actions_are_explained_and_change_no_game():
    tables = env("take-time", count=2)
    with pytest.raises(IllegalMove, match=r"reset\(\)"):
        tables.step([0, 0])
    look = tables.reset(seed=1)["action_mask"][0].argmax()
    for actions, cause in [
        ([look, 0], "Action 0 is illegal in row 1. .*look at your cards"),
        ([look, -1], "row 1. That is not one of your moves"),
        (np.array([look, 1 << 63], np.uint64), "row 1. That is not one of your moves"),
        ([look], r"shape \(2,\), not int\d+ of shape \(1,\)"),
        ([[look], [look]], r"of shape \(2, 1\)"),
        ([look + 0.5, look], "not float64"),
    ]:
        with pytest.raises(IllegalMove, match=cause):
            tables.step(actions)
    assert [state.moves_made for state in tables.game_states] == [0, 0]
    with pytest.raises(BadOption, match="1 or more"):
        env("take-time", count=0)
