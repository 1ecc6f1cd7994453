"""What every game promises about moves, clones and records."""

import copy
import json
import pickle
import random
from collections import Counter

import numpy
import pytest

from chronotable import IllegalMove, MalformedMove
from chronotable.kernel import steps
from tests.conformance.setups import SETUPS, logged_play, positions, random_play, whole

pytestmark = pytest.mark.parametrize("setup", SETUPS, ids=str)


def test_random_play_ends_and_conserves_the_components(setup):
    for seed, game in enumerate(setup.games()):
        state = game.start(seed)
        components = Counter(state.components())
        assert components
        for number, _ in enumerate(random_play(state, seed)):
            assert all(state.legal_moves(seat) for seat in state.to_act)
            if number % 7 == 0:
                assert Counter(state.components()) == components
        assert Counter(state.components()) == components
        assert state.to_act == []
        assert len(state.returns) == setup.players
        assert set(state.returns) <= ({0} if state.is_truncated else {0, 1})
        assert json.loads(json.dumps(state.result())) == state.result()


def test_each_legal_move_applies_and_has_a_text_of_its_own(setup):
    for seed, game in enumerate(setup.few_games(4)):
        count = game.start(0).move_count()
        for state in positions(game, seed, 20):
            for seat in state.to_act:
                moves = state.legal_moves(seat)
                assert len(set(moves)) == len(moves)
                for move in moves:
                    assert 0 <= move < count
                    assert state.parse(seat, state.notation(seat, move)) == move
                    assert state.label(seat, move)
                    after = state.clone()
                    after.apply(seat, numpy.int64(move))
                    assert after.is_over or after.to_act


def test_exactly_the_legal_moves_pass_the_check(setup):
    for seed, game in enumerate(setup.few_games(4)):
        for state in positions(game, seed, 10):
            for seat in state.to_act:
                numbers = range(-1, state.move_count() + 1)
                passed = [move for move in numbers if state.is_listed(seat, move)]
                assert passed == sorted(state.legal_moves(seat))


def test_the_legal_moves_belong_to_their_caller(setup):
    for state in positions(setup.load({}), 5, 10):
        seat = state.to_act[0]
        moves = list(state.legal_moves(seat))
        state.legal_moves(seat)[:] = [state.move_count()]
        assert state.legal_moves(seat) == state.clone().legal_moves(seat) == moves
        state.apply(seat, moves[-1])


def test_a_refused_move_gives_a_reason_and_changes_nothing(setup):
    luck = random.Random(1)
    for seed, game in enumerate(setup.few_games(3)):
        for state in positions(game, seed, 10):
            before = whole(state), state.chance.words()
            count = state.move_count()
            for seat in range(setup.players):
                tried = {-1, count, 1 << 70, *luck.sample(range(count), min(count, 25))}
                if state.owes(seat) and state.takes_text(seat):
                    tried.remove(1 << 70)
                for move in tried - set(state.legal_moves(seat)):
                    with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                        state.apply(seat, move)
                with pytest.raises(MalformedMove):
                    state.label(seat, count)
                with pytest.raises(MalformedMove):
                    state.parse(seat, "flip the table")
                with pytest.raises(MalformedMove):
                    state.command(seat, "flip the table")
            with pytest.raises(IllegalMove, match="no seat"):
                state.apply(setup.players, 0)
            assert (whole(state), state.chance.words()) == before


@pytest.mark.parametrize(
    "duplicate",
    [lambda state: state.clone(), lambda state: pickle.loads(pickle.dumps(state)), copy.deepcopy],
    ids=["clone", "pickle", "deepcopy"],
)
def test_a_copy_is_independent_and_has_the_same_future(setup, duplicate):
    for seed, game in enumerate(setup.few_games(2)):
        for state in positions(game, seed, 4):
            before, twin = whole(state), duplicate(state)
            assert whole(twin) == before
            played = list(zip(range(150), random_play(twin, seed), strict=False))
            assert whole(state) == before
            assert list(zip(range(150), random_play(state, seed), strict=False)) == played
            assert whole(state) == whole(twin)


def test_a_view_is_json_and_belongs_to_its_caller(setup):
    def scribble(value):
        if isinstance(value, dict | list):
            for item in list(value.values() if isinstance(value, dict) else value):
                scribble(item)
            value.clear()

    for state in positions(setup.load({}), 5, 6):
        for seat in [None, *range(setup.players)]:
            sent = json.loads(json.dumps(state.view(seat)))
            assert sent == state.view(seat)
            scribble(state.view(seat))
            assert sent == state.view(seat)


def test_a_record_restores_at_every_decision(setup):
    for seed, game in enumerate(setup.few_games(2)):
        restored = None
        for state, step in logged_play(game, seed, most=250):
            stored = json.loads(json.dumps(step))
            if restored is None:
                restored = steps.replay(game, [stored])
            else:
                steps.redo(restored, stored)
            assert whole(restored) == whole(state)


def test_listening_does_not_change_the_game(setup):
    game = setup.load({})
    *_, (logged, _) = logged_play(game, 3)
    silent = game.start(3)
    list(random_play(silent, 3))
    assert whole(logged) == whole(silent)


def test_a_game_pickles_for_worker_processes(setup):
    game = setup.load({})
    assert whole(pickle.loads(pickle.dumps(game)).start(1)) == whole(game.start(1))
