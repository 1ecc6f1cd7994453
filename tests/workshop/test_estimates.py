import random

import pytest

from chronotable.workshop.estimates import count_mean, mean, rate, shift


def test_estimates_read_as_a_person_would_write_them():
    assert str(rate(50, 100)) == "50.0% (40.4% to 59.6%)"
    assert str(mean([10, 12, 14, 16])) == "13.0 (8.9 to 17.1)"
    assert str(count_mean([11, 15])) == "13.0 (0.0 to 38.4)"
    assert str(mean([3])) == "not measured"
    assert str(shift([False] * 100, [True] * 20 + [False] * 80)) == "+20.0 points (+11.7 to +27.5)"


def test_games_that_never_differ_still_leave_some_doubt():
    unchanged = shift([True] * 50, [True] * 50)
    assert unchanged.low < unchanged.value == 0 < unchanged.high


def test_intervals_hold_the_truth_nineteen_times_in_twenty():
    luck = random.Random(1)

    def wins(share):
        return [luck.random() < share for _ in range(60)]

    means = sum(mean([luck.gauss(5, 2) for _ in range(6)]).excludes(5) for _ in range(1000))
    shifts = sum(shift(wins(0.5), wins(0.6)).excludes(0.1) for _ in range(1000))
    assert [means, shifts] == pytest.approx([50, 50], abs=18)
