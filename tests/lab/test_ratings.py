import random

import pytest

from chronotable.lab.ratings import elo, rate, team_percent

ROUND_ROBIN = [(0, 1), (0, 2), (1, 2)]


def odds(gap):
    return 1 / (1 + 10 ** (-gap / 400))


def test_elo_finds_the_ratings_that_gave_the_results():
    true = [1900, 1400, 1200]
    scores = [(odds(true[a] - true[b]), odds(true[b] - true[a])) for a, b in ROUND_ROBIN]
    assert elo(ROUND_ROBIN, scores) == pytest.approx(true, abs=0.01)


def test_a_partners_rating_is_its_mean_win_rate():
    assert team_percent([(0, 0), (0, 1), (1, 1)], [(8, 2), (8, 12), (0, 10)]) == [60, 20]


def test_an_interval_is_as_wide_as_the_ratings_spread():
    luck, chance, deals = random.Random(1), odds(200), 100

    def blocks():
        wins = [sum(luck.random() < chance for _ in range(2)) for _ in range(deals)]
        return [[(won, 2 - won)] for won in wins]

    def estimate(found):
        won = sum(block[0][0] for block in found)
        return elo([(0, 1)], [(won, 2 * deals - won)])[0]

    estimates = sorted(estimate(blocks()) for _ in range(400))
    rating = rate(elo, [(0, 1)], blocks())[0]
    assert rating.low < 1600 < rating.high
    assert rating.high - rating.low == pytest.approx(estimates[389] - estimates[10], rel=0.2)


def test_deals_that_luck_alone_decides_narrow_the_interval():
    def width(blocks):
        rating = rate(elo, [(0, 1)], blocks)[0]
        return rating.high - rating.low

    assert width([[(1, 1)]] * 40) < width([[(2, 0)], [(0, 2)]] * 20) / 4


def test_a_clean_sweep_has_a_finite_rating_and_an_honest_interval():
    best, _, worst = rate(elo, ROUND_ROBIN, [[(2, 0)] * 3] * 5)
    assert 1500 < best.low < best.value < best.high < 5000
    assert best.high - best.low > 300
    assert worst.high < 1500
