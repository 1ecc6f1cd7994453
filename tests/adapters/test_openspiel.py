import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

from chronotable import BadOption, IllegalMove, catalogue
from chronotable.adapters import openspiel, pettingzoo

SHORT_GAMES = [
    "chronotable_take_time",
    "chronotable_take_time(players=2,clock=M-1)",
    "chronotable_take_time(players=4,clock=VII-3,bonus=1)",
    "chronotable_futory(max_turns=12)",
    "chronotable_futory(players=4,max_turns=8)",
]


def after(text, moves, seed=1):
    state, luck = pyspiel.load_game(text).new_initial_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(luck.choice(state.legal_actions()))
    for _ in range(moves):
        state.apply_action(luck.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    "text", [*SHORT_GAMES, "chronotable_futory", "chronotable_time_stories(max_runs=1)"]
)
def test_the_librarys_random_sim_test_passes(text):
    pyspiel.random_sim_test(pyspiel.load_game(text), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("text", SHORT_GAMES)
def test_the_librarys_ismcts_bot_plays_a_game_beside_ours(text):
    game, luck = pyspiel.load_game(text), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 1, 8, random_state=luck)
    bots = [searcher] + [openspiel.Bot(game, "easy", 1) for _ in range(1, game.num_players())]
    state = after(text, 0)
    while not state.is_terminal():
        state.apply_action_with_legality_check(bots[state.current_player()].step(state))
    assert state.recall.state.is_over
    assert state.returns() == state.recall.state.returns


def test_our_bot_wins_in_the_librarys_own_match_runner():
    game = pyspiel.load_game("chronotable_futory")
    bots = [pyspiel.make_uniform_random_bot(0, 1), openspiel.Bot(game, "easy", 1)]
    luck = np.random.RandomState(1)
    assert evaluate_bots.evaluate_bots(game.new_initial_state(), bots, luck) == [0, 1]


@pytest.mark.parametrize("text", SHORT_GAMES)
def test_a_resample_keeps_the_information_state_and_nothing_of_the_secrets(text):
    state = after(text, 9)
    player = state.current_player()
    worlds = [state.resample_from_infostate(player, random.Random(n).random) for n in range(6)]
    for world in worlds:
        assert world.information_state_string(player) == state.information_state_string(player)
        assert world.legal_actions() == state.legal_actions()
        assert world.history() == []
        again = world.resample_from_infostate(player, random.Random(0).random)
        for seat in range(state.num_players()):
            assert again.information_state_string(seat) == worlds[0].information_state_string(seat)
    assert len({str(world) for world in worlds}) > 3


def test_an_information_state_recalls_a_players_own_draws_and_moves_alone():
    state = after("chronotable_futory", 0)
    player, end = state.current_player(), state.string_to_action("end")
    state.apply_action(end)
    own, other = (state.information_state_string(seat) for seat in (player, 1 - player))
    assert f"Your move: {end}." in own
    assert "Your move" not in other
    assert f"Player {player} draws 2 cards." in other
    assert f"Player {player} draws 2 cards." not in own


def test_a_history_replays():
    state = after("chronotable_futory", 40)
    again = state.get_game().new_initial_state()
    for action in state.history():
        again.apply_action(action)
    assert str(again) == str(state)


def test_the_tensor_is_the_documented_observation():
    state = after("chronotable_take_time", 0)
    table = pettingzoo.env("take-time")
    table.reset(seed=int.from_bytes(bytes(state.history())))
    while not state.is_terminal():
        assert state.observation_tensor() == list(table.last()[0]["observation"])
        table.step(state.legal_actions()[0])
        state.apply_action(state.legal_actions()[0])


def test_the_librarys_learning_environment_runs():
    table = rl_environment.Environment("chronotable_take_time", players=2)
    step, moves = table.reset(), 0
    while not step.last():
        step = table.step([step.observations["legal_actions"][step.current_player()][0]])
        moves += 1
    assert (moves, step.rewards) == (15, [0, 0])


def test_a_game_and_a_state_pickle():
    state = after("chronotable_futory(players=3)", 20)
    assert pickle.loads(pickle.dumps(state.get_game())).new_initial_state().num_players() == 3
    twin = pickle.loads(pickle.dumps(state))
    for each in (state, twin):
        each.apply_action(each.legal_actions()[0])
    assert (str(twin), twin.history()) == (str(state), state.history())


def test_a_list_is_written_with_plus_signs():
    box = catalogue.box("take-time")
    tokens = sorted(box.content(box.open_pack(None)).tokens)[:2]
    game = pyspiel.load_game(f"chronotable_take_time(tokens={'+'.join(tokens)})")
    assert game.ours.options["tokens"] == tokens


def test_bad_options_and_illegal_actions_give_their_reasons():
    with pytest.raises(BadOption, match="no clock 'XI-1'"):
        pyspiel.load_game("chronotable_take_time(clock=XI-1)")
    state = after("chronotable_take_time", 0)
    before = state.history()
    with pytest.raises(IllegalMove, match="look at your cards"):
        state.apply_action(0)
    assert state.history() == before


def test_a_program_that_registers_the_games_ends_cleanly():
    program = (
        "import chronotable.adapters.openspiel, pyspiel; pyspiel.load_game('chronotable_futory')"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
