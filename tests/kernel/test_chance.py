from collections import Counter
from itertools import permutations

import pytest

from chronotable import BadRecord
from chronotable.kernel.chance import Chance, seeded


def test_the_generator_is_xoshiro128_star_star():
    # The reference implementation's first outputs from the state 1, 2, 3, 4.
    chance = Chance(1, 2, 3, 4)
    words = [int(chance.fraction() * 2**32) for _ in range(5)]
    assert words == [11520, 0, 5927040, 70819200, 2031721883]


def test_every_bit_of_a_128_bit_seed_changes_the_first_draws():
    def draws(seed):
        chance = seeded(seed)
        return chance.below(1 << 30), chance.below(1 << 30)

    assert len({draws(0), *(draws(1 << bit) for bit in range(128))}) == 129


def test_shuffles_from_neighbouring_seeds_are_uniform():
    def shuffled(seed):
        cards = [0, 1, 2, 3]
        seeded(seed).shuffle(cards)
        return tuple(cards)

    seen = Counter(map(shuffled, range(12_000)))
    chi_square = sum((seen[order] - 500) ** 2 / 500 for order in permutations(range(4)))
    assert chi_square < 49.7  # 23 degrees of freedom, one in a thousand


def test_noted_outcomes_replay_without_the_seed():
    def play(chance):
        cards = list(range(10, 20))
        chance.shuffle(cards)
        return cards, chance.below(6)

    noting, reading = seeded(1), seeded(2)
    noting.noted = []
    first = play(noting)
    reading.script = noting.noted
    assert play(reading) == first == play(seeded(1))


@pytest.mark.parametrize("script", [[], [6], [-1], [[0, 1]]])
def test_a_script_that_does_not_fit_is_refused(script):
    chance = seeded(1)
    chance.script = script
    with pytest.raises(BadRecord):
        chance.below(6)
