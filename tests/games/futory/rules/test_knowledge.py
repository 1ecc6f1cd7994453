"""Who knows which cards, for views and resampling alike."""

import random
from collections import Counter

import pytest

import chronotable
from tests.conformance.setups import random_play
from tests.games.futory.wars import F, G, L, War, seat


def hands_imagined(war, viewer, owner, count):
    worlds = (war.state.resample(viewer, seed) for seed in range(count))
    return Counter(tuple(world.view(owner)["players"][owner]["hand"]) for world in worlds)


def test_samples_match_the_odds():
    found = hands_imagined(War(seat(), seat(hand=[L], future=[F, F, G])), 0, 1, 2000)
    for hand, odds in {(F,): 0.5, (G,): 0.25, (L,): 0.25}.items():
        assert found[hand] / 2000 == pytest.approx(odds, abs=0.04)


def test_a_bought_card_is_known_until_it_leaves():
    war = War(seat(hand=[G, G, L])).play("buy cravus")
    assert war.players[0]["hand"] == ["cravus"]
    assert all("cravus" in hand for hand in hands_imagined(war, 1, 0, 20))
    assert war.play("summon cravus").players[0]["hand"] == []


def test_an_empty_future_gives_the_hand_away():
    war = War(seat(hand=[L], future=[G], history=[F, F])).play("end")
    assert war.players[0]["hand"] == [G, L]


@pytest.mark.parametrize("players", [2, 4])
def test_what_a_seat_is_told_of_a_hand_is_always_true(players):
    for seed in range(4):
        state = chronotable.load("futory", players).start(seed)
        for number, _ in enumerate(random_play(state, seed)):
            viewer, owner = number % players, number // players % players
            hand = Counter(card.key for card in state.seats[owner].hand)
            told = state.seats[owner].known_to(state.cards, viewer)
            assert Counter(card.key for card in told) <= hand


def test_anyone_may_concede_at_any_moment():
    game = chronotable.load("futory", 4)
    for seed in range(25):
        state, luck = game.start(seed), random.Random(seed)
        components = Counter(state.components())
        while not state.is_over:
            if len(state.stack) > 1 and luck.random() < 0.1:
                state.command(luck.choice(state.clockwise()).seat, "concede")
                assert state.view(None)["asked"] or state.is_over
            else:
                (index,) = state.to_act
                assert state.seats[index].time > 0
                state.apply(index, luck.choice(state.legal_moves(index)))
        assert (Counter(state.components()), sum(state.returns)) == (components, 1)


def test_a_look_at_a_hand_does_not_show_the_order_it_was_drawn_in():
    wars = [War(seat(hand=[G, G, L, L]), seat(hand=hand)) for hand in ([F, L], [L, F])]
    first, second = (war.play("buy confiscation").state.legal_moves(0) for war in wars)
    assert first == second
