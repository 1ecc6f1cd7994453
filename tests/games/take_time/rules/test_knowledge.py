"""In small cases, `resample` draws each world that fits about as often as any other."""

from collections import Counter
from itertools import permutations

import pytest

from chronotable import IllegalMove
from chronotable.games.take_time.rules.cards import CARDS, colour_of
from tests.games.take_time.positions import dealt, pack_of, play, start

DRAWS = 800


def replayed(clock, deck, cards_and_faces, **options):
    """The attempt in which this deck's slots were played in this order."""
    state = dealt(clock, **options)
    state.deck = list(deck)
    start(state)
    for slot, face in cards_and_faces:
        card = deck[slot]
        play(state, f"play {'SL'[colour_of(card)]}{card % 12 + 1} 1 {face}")
    return state


def worlds_that_fit(clock, deck, plays, hidden, **options):
    """By trying every card in every hidden slot, and replaying the attempt."""
    seen = replayed(clock, deck, plays, **options).view(0)
    unseen = [deck[slot] for slot in [*hidden, *range(12, CARDS)]]
    fits = set()
    for cards in permutations(unseen, len(hidden)):
        if all(
            colour_of(card) == colour_of(deck[at]) for card, at in zip(cards, hidden, strict=True)
        ):
            other = list(deck[:12]) + [card for card in unseen if card not in cards]
            for slot, card in zip(hidden, cards, strict=True):
                other[slot] = card
            try:
                assert replayed(clock, other, plays, **options).view(0) == seen
            except IllegalMove:
                continue
            fits.add(cards)
    return fits


def assert_even(counts, worlds):
    assert set(counts) == worlds
    mean = counts.total() / len(worlds)
    chi_squared = sum((count - mean) ** 2 / mean for count in counts.values())
    freedom = len(worlds) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("rule", "top", "worlds"),
    [
        ("no cap", "S12 S11 S10 S9 | L12 L9 L8 L4 | S8 S7 | S3 L3", 9 * 8),
        ("play highest first", "S12 S11 S10 S9 | L12 L9 L8 L4 | S8 S7 | S3 L3", 14),
        ("play lowest first", "S1 S2 S3 S4 | L1 L4 L5 L9 | S5 S6 | S10 L11", 14),
    ],
)
def test_two_face_down_cards(rule, top, worlds):
    # Two players, and the partner has shown four of six cards.
    clock, options = pack_of(rule), {"players": 2, "bonus": 2}
    deck = dealt(clock, top, **options).deck
    plays = [(slot, "down") for slot in (0, 1, 2, 3, 8)]
    hidden = [7, 11]
    partner = [(4, "up"), (5, "up"), (6, "up"), (7, "down"), (10, "up")]
    plays = [each for pair in zip(plays, partner, strict=True) for each in pair]
    fits = worlds_that_fit(clock, deck, plays, hidden, **options)
    state = replayed(clock, deck, plays, **options)
    samples = (state.resample(0, seed).deck for seed in range(DRAWS))
    assert len(fits) == worlds
    assert_even(Counter(tuple(deck[slot] for slot in hidden) for deck in samples), fits)


def test_the_next_card_to_be_drawn_keeps_its_colour_and_is_any_unseen_card_of_it():
    state = start(dealt("VII-1"))
    draws = Counter(state.resample(0, seed).deck[12] for seed in range(DRAWS))
    assert_even(draws, set(range(12, CARDS)))


def test_a_spectators_knowledge_is_all_that_a_seat_has_before_it_looks():
    state = dealt("I-1")
    assert_even(Counter(state.resample(0, seed).deck[0] for seed in range(DRAWS)), set(range(12)))
