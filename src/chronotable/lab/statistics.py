"""Intervals for what batches measure."""

import math

Z_95 = 1.96


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the normal one, it holds near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    rate, pull = hits / trials, Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z_95 * math.sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def percent(hits: int, trials: int) -> str:
    low, high = wilson(hits, trials)
    return f"{hits / max(trials, 1):.1%} ({low:.1%} to {high:.1%})"
