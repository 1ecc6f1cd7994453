"""What every game promises about hidden facts."""

import json
import random
from collections import Counter

import pytest

from chronotable import IllegalMove, catalogue
from chronotable.kernel import samples
from tests.conformance.setups import SETUPS, positions, random_play, received, whole

pytestmark = pytest.mark.parametrize("setup", SETUPS, ids=str)


def refusal(state, seat, move):
    try:
        state.clone().apply(seat, move)
    except IllegalMove as error:
        return str(error)
    return None


def test_changing_what_a_seat_cannot_know_changes_no_byte_that_it_receives(setup):
    luck = random.Random(2)
    for seed, game in enumerate(setup.few_games(6)):
        for state in positions(game, seed, 12):
            for seat in range(setup.players):
                other = state.resample(seat, seed)
                assert json.dumps(received(other, seat)) == json.dumps(received(state, seat))
                assert json.dumps(other.view(None)) == json.dumps(state.view(None))
                for move in luck.choices(range(state.move_count()), k=5):
                    assert refusal(other, seat, move) == refusal(state, seat, move)


def test_a_resample_depends_only_on_knowledge_and_seed(setup):
    for seed, game in enumerate(setup.few_games(4)):
        for state in positions(game, seed, 8):
            for seat in range(setup.players):
                direct = state.resample(seat, 1)
                roundabout = state.resample(seat, 2).resample(seat, 1)
                assert whole(direct) == whole(roundabout)
                assert direct.chance.words() == roundabout.chance.words()


def test_the_sample_sent_to_a_seated_program_is_whole_and_holds_no_secret(setup):
    for seed, game in enumerate(setup.few_games(2)):
        for state in positions(game, seed, 3):
            seat = state.to_act[-1]
            sent, other = (samples.dump(each, seat) for each in (state, state.resample(seat, 5)))
            arrived = samples.load(game, sent)
            assert received(arrived, seat) == received(state, seat)
            assert whole(arrived) == whole(samples.load(game, other))


def test_a_resample_does_not_return_the_true_secrets(setup):
    sampled = changed = 0
    is_open = catalogue.box(setup.name).referees != ""  # its secrets are on the players' cards
    for seed, game in enumerate(setup.few_games(3)):
        for state in positions(game, seed, 8):
            other = state.resample(0, seed)
            assert other.chance.words() != state.chance.words()
            assert other.chance.words() != state.resample(0, seed + 1).chance.words()
            sampled += 1
            changed += other.secrets() != state.secrets() or is_open
    assert changed >= 0.75 * sampled


def test_a_resample_plays_to_its_end_with_all_its_components(setup):
    for seed, game in enumerate(setup.few_games(2)):
        for state in positions(game, seed, 3):
            other = state.resample(state.to_act[0], seed)
            components = Counter(other.components())
            assert components.total() == len(state.components())
            list(random_play(other, seed))
            assert Counter(other.components()) == components


def test_bots_choose_the_same_legal_move_whatever_the_secrets(setup):
    for seed, game in enumerate(setup.few_games(3)):
        for level in game.bots:
            for state in positions(game, seed, 8):
                seat = state.to_act[-1]
                move = game.bot(level, 4).choose(state, seat)
                assert move in state.legal_moves(seat)
                assert game.bot(level, 4).choose(state.resample(seat, seed), seat) == move
