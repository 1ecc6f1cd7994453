"""Ratings from the results of pairings, with intervals that hold even after a clean sweep."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

Pair = tuple[int, int]
Scores = Sequence[tuple[float, float]]
"""For each pair, the games won and lost: by its first bot, or as a team."""

MEAN_ELO = 1500
_DRAWS = 1_000
_PRIOR = 0.5  # Jeffreys': half a game won and half a game lost, for each pair
_MOST_ROUNDS = 200
_SETTLED = 1e-6


@dataclass(frozen=True)
class Rating:
    value: float
    low: float
    high: float


def elo(pairs: Sequence[Pair], scores: Scores) -> list[float]:
    """Bradley-Terry strengths on Elo's scale, by Newman's iteration."""
    count = 1 + max(map(max, pairs))
    met: list[list[tuple[int, float, float]]] = [[] for _ in range(count)]
    for (one, other), (won, lost) in zip(pairs, scores, strict=True):
        met[one].append((other, won, lost))
        met[other].append((one, lost, won))
    power = [1.0] * count
    for _ in range(_MOST_ROUNDS):
        change = 0.0
        for bot, results in enumerate(met):
            own = power[bot]
            gains = sum(won * power[foe] / (own + power[foe]) for foe, won, _ in results)
            power[bot] = gains / sum(lost / (own + power[foe]) for foe, _, lost in results)
            change = max(change, abs(power[bot] / own - 1))
        if change < _SETTLED:
            break
    points = [400 * math.log10(each) for each in power]
    return [MEAN_ELO + each - sum(points) / count for each in points]


def team_percent(pairs: Sequence[Pair], scores: Scores) -> list[float]:
    """Each bot's win rate, averaged over its partners, itself among them."""
    count = 1 + max(map(max, pairs))
    rates = [100 * won / (won + lost) for won, lost in scores]
    return [
        sum(rate for pair, rate in zip(pairs, rates, strict=True) if bot in pair) / count
        for bot in range(count)
    ]


def rate(
    scale: Callable[[Sequence[Pair], Scores], list[float]],
    pairs: Sequence[Pair],
    blocks: Sequence[Scores],
) -> list[Rating]:
    """95% intervals by a Bayesian bootstrap. It weighs whole blocks of deals, since all the
    games of one deal share their luck."""
    luck = random.Random(0)
    columns = [list(zip(*scores, strict=True)) for scores in zip(*blocks, strict=True)]

    def rated(weights: list[float], prior: Callable[[], float]) -> list[float]:
        def total(games: Sequence[float]) -> float:
            return prior() + sum(map(float.__mul__, weights, games))

        return scale(pairs, [(total(won), total(lost)) for won, lost in columns])

    def drawn_prior() -> float:
        return max(luck.gammavariate(_PRIOR, 1), 1e-9)

    values = rated([1.0] * len(blocks), lambda: _PRIOR)
    draws = [rated([luck.expovariate(1) for _ in blocks], drawn_prior) for _ in range(_DRAWS)]
    tail = _DRAWS // 40
    spreads = (sorted(each) for each in zip(*draws, strict=True))
    return [
        Rating(value, drawn[tail], drawn[-1 - tail])
        for value, drawn in zip(values, spreads, strict=True)
    ]
