"""Weights for what any player would do before practice: follow the ghosts, or heed the icons."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import clockwise, distance, excess
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.resolution import (
    Banned,
    Between,
    Colours,
    Count,
    Extreme,
    FirstCards,
    Rule,
)
from chronotable.games.take_time.search.habits import EXACT
from chronotable.games.take_time.search.weight_layout import (
    COLOUR,
    DIFFERENCE,
    FIT,
    GUESS_FIT,
    OFF_GHOST,
    OFFSETS,
    ORDER,
    PASSED_OVER,
    PLACES,
    RANKS,
    SHOW_OFF_GHOST,
    SIZES,
    SKIPS,
    SLACK,
    STAGES,
    TOTAL,
    TOTALS,
    WEIGHTS_WITH_GHOSTS,
)
from chronotable.games.take_time.search.weight_sums import blanks

_NEVER: Final = 6.0
_A_POINT: Final = 1.5  # off a ghost


def following(show_from: i64) -> vec[float]:
    """The weights of a bot that follows the ghosts, and has practised nothing."""
    weights = blanks(WEIGHTS_WITH_GHOSTS)
    a_ghost = _A_POINT * EXACT.late_ghost / EXACT.off_value
    for stage in range(i64(STAGES)):
        for skips in range(i64(SKIPS)):
            weights[PASSED_OVER + stage * SKIPS + skips] = -a_ghost * float(skips)
        for at in range(i64(OFFSETS)):
            weights[OFF_GHOST + stage * OFFSETS + at] = -_A_POINT * float(distance(at, RANKS - 1))
    for off in range(i64(RANKS)):
        weights[SHOW_OFF_GHOST + off] = 2.0 if off >= show_from else -2.0
    return weights


class Priors:
    """Each method adds to the weights."""

    def __init__(self, clock: Clock, hand: i64, weights: vec[float]) -> None:
        self.clock = clock
        self.hand = hand
        self.weights = weights

    def take_habit(self, order: i64) -> None:
        """Two cards a segment in rising order; with 1 high cards first, and with -1 low ones."""
        for stage in range(i64(STAGES)):
            for rank in range(i64(RANKS)):
                self.weights[ORDER + stage * RANKS + rank] += 0.3 * float(order * rank)
        for place in range(i64(PLACES)):
            for size in range(i64(SIZES)):
                pile = place * SIZES + size
                for rank in range(i64(RANKS)):
                    off = 0.2 * float(distance(2 * rank, 4 * place + 1))
                    if self.clock.by_difference:
                        self.weights[DIFFERENCE + pile * RANKS + rank] -= off * float(size == 1)
                    else:
                        self.weights[FIT + pile * RANKS + rank] -= off + 1.5 * float(size > 1)
                if not self.clock.by_difference:
                    for colour in range(i64(2)):
                        self.weights[GUESS_FIT + pile * 2 + colour] += float(2 * place - 5)

    def heed_icons(self) -> None:
        for size in range(i64(1), i64(SIZES)):
            self.weights[SLACK + size * PLACES] -= _NEVER / 2.0  # the rest must fill empty segments
        if self.clock.dial_turns():
            return  # only practice can tell where the icons will end
        for place in range(i64(PLACES)):
            column = clockwise(place, self.hand)
            for rule in self.clock.rules:
                if rule.columns >> column & 1:
                    self._heed(rule, place)

    def _heed(self, rule: Rule, place: i64) -> None:
        for size in range(i64(SIZES)):
            pile = place * SIZES + size
            for rank in range(i64(RANKS)):
                self.weights[FIT + pile * RANKS + rank] += self._liking(rule, place, size, rank + 1)
            if isinstance(rule, Between):
                for total in range(rule.high + 1, i64(TOTALS)):
                    self.weights[TOTAL + pile * TOTALS + total] -= _NEVER / 2.0
        if isinstance(rule, Colours):
            for solars in range(i64(3)):
                for lunars in range(i64(3)):
                    at = COLOUR + ((place * 3 + solars) * 3 + lunars) * 2
                    self.weights[at] -= _NEVER * float(solars >= rule.solar)
                    self.weights[at + 1] -= _NEVER * float(lunars >= rule.lunar)

    def _liking(self, rule: Rule, place: i64, size: i64, value: i64) -> float:
        if isinstance(rule, Banned) and rule.low <= value <= rule.high:
            return -_NEVER
        if isinstance(rule, Count):
            return -_NEVER if size >= rule.count else 0.0
        if isinstance(rule, Extreme):
            return float(excess(rule.merit(rule.colour, value), RANKS - 3))
        if isinstance(rule, FirstCards) and size == 0:
            position = clockwise(place + self.hand, -rule.start)
            return -0.5 * float(distance(2 * value, 3 + 3 * position))
        return 0.0
