import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import chronotable
from chronotable import BadOption, IllegalMove, catalogue
from chronotable.adapters.pettingzoo import env

EVERY_TABLE = [
    (name, n) for name in catalogue.having("observer") for n in catalogue.box(name).player_counts
]


def finish(table, level="random"):
    """Each agent's last reward, termination and truncation."""
    bot, ends = table.game.bot(level, 0), {}
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated)
            table.step(None)
        else:
            table.step(bot.choose(table.game_state, table.possible_agents.index(agent)))
    return ends


# The test says so of the mask of an agent that has finished, which rightly has no legal action.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros", "error")
@pytest.mark.parametrize(("name", "players"), EVERY_TABLE)
def test_the_librarys_own_tests_pass(name, players):
    api_test(env(name, players=players), num_cycles=60)
    seed_test(lambda: env(name, players=players), num_cycles=20)


@pytest.mark.parametrize("name", catalogue.having("observer"))
def test_the_librarys_render_test_passes(name):
    render_test(lambda render_mode: env(name, render_mode=render_mode))


def test_options_survive_every_kind_of_reset():
    table = env("take-time", players=4, clock="III-2", bonus=2)
    for reset in ({}, {"seed": 5}, {}, {"seed": np.int64(6), "options": {"unheard_of": 1}}):
        table.reset(**reset)
        view = table.game_state.view(None)
        assert (view["clock"]["id"], view["allowance"], len(table.agents)) == ("III-2", 6, 4)
    with pytest.raises(BadOption, match="reset cannot change 'clock'"):
        table.reset(options={"clock": "I-1"})


def test_a_seed_fixes_the_deal_and_the_deals_after_it():
    def deals(table):
        table.reset(seed=7)
        first = table.game_state.secrets()
        table.reset()
        return first, table.game_state.secrets()

    first, second = deals(env("futory"))
    assert (first, second) == deals(env("futory"))
    assert first == chronotable.load("futory").start(7).secrets() != second


def test_only_the_agent_to_act_has_a_mask_and_it_is_the_legal_moves():
    table = env("take-time")
    table.reset(seed=1)
    masks = [table.observe(agent)["action_mask"] for agent in table.agents]
    assert list(np.flatnonzero(masks[0])) == sorted(table.game_state.legal_moves(0))
    assert not masks[1].any()


def test_the_winner_alone_is_rewarded():
    table = env("futory")
    table.reset(seed=2)
    ends = finish(table, "easy")
    assert sorted(ends.values()) == [(0, True, False), (1, True, False)]
    assert [ends[agent][0] for agent in table.possible_agents] == table.game_state.returns


@pytest.mark.parametrize(
    ("name", "limit"), [("futory", {"max_turns": 2}), ("time-stories", {"max_runs": 1})]
)
def test_reaching_a_limit_truncates_and_does_not_terminate(name, limit):
    table = env(name, **limit)
    table.reset(seed=2)
    assert set(finish(table).values()) == {(0, False, True)}


@pytest.mark.parametrize(
    ("action", "reason"),
    [(0, "look at your cards"), (10**6, "not one of your moves"), (None, "whole numbers")],
)
def test_an_illegal_action_gives_its_reason_and_changes_nothing(action, reason):
    table = env("take-time")
    table.reset(seed=1)
    with pytest.raises(IllegalMove, match=reason):
        table.step(action)
    assert (table.agent_selection, table.game_state.moves_made) == ("player_0", 0)


def test_calls_out_of_order_say_what_to_do():
    table = env("take-time")
    for call in (table.last, table.render, lambda: table.step(0), table.agent_iter):
        with pytest.raises(IllegalMove, match=r"reset\(\)"):
            call()
    table.reset(seed=1)
    with pytest.raises(BadOption, match="render_mode"):
        table.render()
    finish(table)
    with pytest.raises(IllegalMove, match=r"reset\(\)"):
        table.step(None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"clok": "I-1"}, "did you mean 'clock'"),
        ({"players": 9}, "2 to 4 players"),
        ({"render_mode": "rgb_array"}, "ansi, human"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(BadOption, match=cause):
        env("take-time", **options)


def test_text_shows_the_agents_own_cards_and_its_moves():
    table = env("take-time", render_mode="ansi")
    table.reset(seed=1)
    for move in ("look", "look", "look"):
        table.step(table.game_state.parse(0, move))
    lines = dict(line.split(": ", 1) for line in table.render().splitlines())
    hand = table.game_state.view(0)["seats"][0]["hand"]
    assert set(lines["hand"].split()) == {f"{card['colour']}{card['value']}" for card in hand}
    assert lines["moves"] == "342 (start), 343 (wait)"


@pytest.mark.parametrize("name", catalogue.having("observer"))
def test_an_environment_can_be_copied_and_sent_to_another_process(name):
    table = env(name)
    table.reset(seed=1)
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert np.array_equal(twin.last()[0]["observation"], table.last()[0]["observation"])
