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
    highest,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.resolution import FirstCards
from chronotable.games.take_time.search.ghosts import Ghosts, Spots
from chronotable.games.take_time.search.habits import Habits
from chronotable.games.take_time.search.weight_sums import zeros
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
    """Fill `cards` and `held` with what may be played, and then `choose`."""

    def __init__(self, clock: Clock, ghosts: Ghosts) -> None:
        self.ghosts: Final = ghosts
        self.spots: Final = Spots(clock, ghosts)
        self.cards: Final = zeros(CARDS)
        self.held: i64 = 0
        # What `choose` chose.
        self.card: i64 = NONE
        self.segment: i64 = NONE
        self._least = 0.0
        self._whims: Final = _NOISE.whims
        self._hand_over: Final = clock.hand_over
        self._chart_has_firsts: Final = clock.by_difference or any(
            isinstance(rule, FirstCards) for rule in clock.rules
        )

    def choose(self, habits: Habits, segments: i64, mood: i64) -> None:
        """`segments` are the open ones, one bit each. The same mood gives the same whims."""
        self._least = _NO_MOVE
        live = self.spots.live
        ghost: i64 = 0
        while live >> ghost:
            if live >> ghost & 1:
                if habits.late_ghost * float(ghost) - _GREATEST_WHIM > self._least:
                    break
                if segments >> self.ghosts.segments[ghost] & 1:
                    self._weigh(habits, self.ghosts.segments[ghost], mood)
            ghost += 1
        if habits.beyond_ghosts - _GREATEST_WHIM < self._least:
            for segment in range(i64(SEGMENTS)):
                if self.spots.next[segment] == NONE and segments >> segment & 1:
                    self._weigh(habits, segment, mood)

    def _weigh(self, habits: Habits, segment: i64, mood: i64) -> None:
        base, wanted = self.base_cost(habits, segment), self.wanted(habits, segment)
        bars = self.spots.bars[segment]
        for index in range(self.held):
            card = self.cards[index]
            cost = base + self.card_cost(habits, card, wanted, bars)
            cost -= self._whims[mood + segment * CARDS + card & WHIMS - 1]
            if cost < self._least:
                self._least, self.card, self.segment = cost, card, segment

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

    def first_open(self, segments: i64) -> i64:
        """Of these segments, the one with the earliest ghost."""
        for ghost in range(self.ghosts.count):
            if self.spots.live >> ghost & segments >> self.ghosts.segments[ghost] & 1:
                return self.ghosts.segments[ghost]
        return highest(segments) - 1

    def shows(self, habits: Habits, card: i64, segment: i64, segments: i64) -> bool:
        """With Hand-over, a face-down card is taken to be for the earliest ghost."""
        if self._hand_over:
            return segment != self.first_open(segments)
        off = distance(value_of(card), self.spots.wants[segment])
        return off >= self.ghosts.show_from + habits.shows_late
