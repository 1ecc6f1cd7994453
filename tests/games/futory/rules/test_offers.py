"""What is kept from one move to the next never changes an answer."""

import pickle

import pytest

import chronotable
from chronotable.games.futory.rules.cards import bits
from chronotable.kernel import samples
from tests.conformance.setups import random_play
from tests.games.futory.wars import F, G, L, War, seat


@pytest.mark.parametrize(
    ("hand", "is_asked"),
    [([F, F, G], False), ([F, F, F, F], False), ([F, F, F, G], True), ([F, F, G, L], True)],
)
def test_a_buyer_may_choose_only_if_that_changes_what_is_left(hand, is_asked):
    moves = War(seat(hand=hand)).moves
    assert ("buy gold-steam" in moves, "pay-for gold-steam" in moves) == (True, is_asked)


def test_a_card_set_that_has_seen_many_wars_offers_what_a_new_one_does():
    game = chronotable.load("futory")
    for seed in range(6):
        state = game.start(seed)
        for number, (index, _) in enumerate(random_play(state, seed)):
            if number % 5 == 0:
                unused = pickle.loads(pickle.dumps(state))
                assert unused.legal_moves(index) == state.legal_moves(index)


def test_a_sample_does_not_tell_what_purses_have_been_priced():
    game = chronotable.load("futory")
    before = samples.dump(game.start(1), 0)
    list(random_play(game.start(2), 2))
    assert samples.dump(game.start(1), 0) == before


def test_a_players_sums_follow_the_cards():
    game = chronotable.load("futory", 3)
    for seed in range(4):
        state = game.start(seed)
        for index, _ in random_play(state, seed):
            for player in state.seats + state.resample(index, seed).seats:
                assert player.purse() == sum(card.coin for card in player.hand)
                assert player.built == bits(player.landmarks)
