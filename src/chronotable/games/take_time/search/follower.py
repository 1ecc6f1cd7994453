"""Plays a plan as a person might. It is told its own cards and the public table, and no more."""

from math import log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    VALUES,
    distance,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.resolution import FirstCards
from chronotable.games.take_time.search.ghosts import Spots
from chronotable.games.take_time.search.habits import Habits
from chronotable.kernel.chance import seeded

BARRED: Final = 12  # a card that a ghost bars counts as so much further off
WHIMS: Final = 2048
_GREATEST_WHIM: Final = 4.7
_NO_MOVE: Final = 1e9


class _Noise:
    """Gumbel noise, which turns the least cost into a softmax. A table spares a draw for each."""

    def __init__(self) -> None:
        chance = seeded(0)
        drawn = [-log(-log(0.001 + 0.99 * chance.fraction())) for _ in range(WHIMS)]
        self.whims: Final = vec[float](drawn)


_NOISE: Final = _Noise()


class Follower:
    def __init__(self, clock: Clock, spots: Spots) -> None:
        self.ghosts: Final = spots.ghosts
        self.spots: Final = spots
        # What `choose` chose.
        self.card: i64 = NONE
        self.segment: i64 = NONE
        self._whims: Final = _NOISE.whims
        self._hand_over: Final = clock.hand_over
        self._chart_has_firsts: Final = clock.by_difference or any(
            isinstance(rule, FirstCards) for rule in clock.rules
        )

    def choose(self, habits: Habits, cards: vec[i64], held: i64, segments: i64, mood: i64) -> None:
        """Among the first `held` cards and the open segments. A mood always has the same whims."""
        least, spots, whims = _NO_MOVE, self.spots, self._whims
        for segment in range(i64(SEGMENTS)):
            base = self.base_cost(habits, segment)
            if segments >> segment & 1 == 0 or base - _GREATEST_WHIM > least:
                continue
            wanted, bars = self.wanted(habits, segment), spots.bars[segment]
            for index in range(held):
                card = cards[index]
                cost = base + self.card_cost(habits, card, wanted, bars)
                cost -= whims[mood + segment * CARDS + card & WHIMS - 1]
                if cost < least:
                    least, self.card, self.segment = cost, card, segment

    def base_cost(self, habits: Habits, segment: i64) -> float:
        ghost = self.spots.next[segment]
        return habits.beyond_ghosts if ghost == NONE else habits.late_ghost * float(ghost)

    def wanted(self, habits: Habits, segment: i64) -> i64:
        ghosts, spots = self.ghosts, self.spots
        ghost = spots.next[segment]
        if ghost != NONE and habits.reads_chart and not self._chart_has_firsts:
            room = ghosts.cards[segment] - spots.counts[segment]
            return (2 * (ghosts.totals[segment] - spots.sums[segment]) + room) // (2 * room)
        return spots.wants[segment] if habits.shifts or ghost == NONE else ghosts.values[ghost]

    def card_cost(self, habits: Habits, card: i64, wanted: i64, bars: i64) -> float:
        value = value_of(card)
        cost = habits.off_value * float(distance(value, wanted) + BARRED * (bars >> card & 1))
        if habits.reads_chart and self.ghosts.trend:
            late = VALUES - value if self.ghosts.trend > 0 else value - 1
            cost += habits.against_trend * float(late)
        return cost

    def cost(self, habits: Habits, card: i64, segment: i64) -> float:
        fit = self.card_cost(habits, card, self.wanted(habits, segment), self.spots.bars[segment])
        return self.base_cost(habits, segment) + fit

    def shows(self, habits: Habits, card: i64, segment: i64, segments: i64) -> bool:
        """With Hand-over, a face-down card is taken to be for the earliest ghost."""
        if self._hand_over:
            return segment != self.spots.first_open(segments)
        off = distance(value_of(card), self.spots.wants[segment])
        return off >= self.ghosts.show_from + habits.shows_late
