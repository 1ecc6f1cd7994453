"""What a plan usually does, boiled down to what a person can keep in mind."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    LUNAR,
    NONE,
    SOLAR,
    VALUES,
    clockwise,
    colour_of,
    distance,
    value_of,
)
from chronotable.games.take_time.rules.clock import DEALT, Clock
from chronotable.games.take_time.rules.resolution import FirstCards
from chronotable.games.take_time.search.weight_layout import PLACES, SIZES
from chronotable.games.take_time.search.weight_sums import blanks, clip, zeros

_USUAL: Final = 0.12  # the share of a pile's cards that may lie beyond each end of its range
_ONE_COLOUR: Final = 0.9
_CLEAR_START: Final = 0.05  # the share of hands that a rule for starting must explain
_LONGEST_RUN: Final = 4


class Chart:
    """For each place: how many cards, of what values, to what total."""

    def __init__(self) -> None:
        self.cards = zeros(PLACES)
        self.lows = zeros(PLACES)
        self.highs = zeros(PLACES)
        self.totals = zeros(PLACES)
        self.ranks = zeros(PLACES)
        self.colours = zeros(PLACES)
        self.firsts = vec[i64]([NONE] * PLACES)  # the usual first card, where that matters
        self.order: i64 = 0  # 1 for high cards first, -1 for low cards first
        self.openers: i64 = 0  # start if you hold one of these values; with none, anyone may

    def take_pins(self, pins: list[int], hand: i64) -> bool:
        """Moves totals to the pinned ones, and others out of their way. True if any moved far."""
        moved_far = False
        for place in range(i64(PLACES)):
            total = self.totals[place]
            for other in range(i64(PLACES)):
                pin: i64 = pins[clockwise(other, hand)]
                is_rising = self.ranks[place] == self.totals[place]  # not so by difference
                if pin != NONE and is_rising and (pin - total) * (place - other) > 0:
                    total = pin + place - other
            own: i64 = pins[clockwise(place, hand)]
            total = clip(total if own == NONE else own, 1, VALUES * SIZES)
            moved_far = moved_far or distance(total, self.totals[place]) > 1
            self._aim_at(place, total)
        return moved_far

    def _aim_at(self, place: i64, total: i64) -> None:
        if distance(total, self.totals[place]) > 1:
            self.cards[place] = clip(self.cards[place], (total + VALUES - 1) // VALUES, total)
            usual = total // self.cards[place]
            self.lows[place] = clip(usual - 2, 1, VALUES)
            self.highs[place] = clip(usual + 2, 1, min(total, VALUES))
        if self.ranks[place] == self.totals[place]:
            self.ranks[place] = total
        self.totals[place] = total


class ChartCounter:
    """Counts finished attempts."""

    def __init__(self, clock: Clock, hand: i64) -> None:
        self.firsts_matter = clock.by_difference or any(
            isinstance(rule, FirstCards) for rule in clock.rules
        )
        self.hand = hand
        self.games = 0.0
        self._values = blanks(PLACES * VALUES)
        self._counts = blanks(PLACES)
        self._solars = blanks(PLACES)
        self._totals = blanks(PLACES)
        self._ranks = blanks(PLACES)
        self._firsts = blanks(PLACES)
        self._hands: list[int] = []
        self._starts: list[bool] = []

    def add_start(self, attempt: Attempt, starts: bool) -> None:
        """Whether seat 0, asked first, starts with its hand."""
        self._hands.append(attempt.values_held(0))
        self._starts.append(starts)

    def add(self, attempt: Attempt, weight: float) -> None:
        self.games += weight
        for turn in range(attempt.face.turn):
            card: i64 = attempt.deck[attempt.slots[turn]]
            place = clockwise(attempt.segments[turn], -self.hand)
            self._values[place * VALUES + value_of(card) - 1] += weight
            self._counts[place] += weight
            if colour_of(card) == SOLAR:
                self._solars[place] += weight
        verdict = attempt.verdict()
        for place in range(i64(PLACES)):
            segment = clockwise(place, self.hand)
            total = verdict.layout.total(attempt.face.column_at(segment))
            self._totals[place] += weight * float(total)
            self._firsts[place] += weight * float(
                verdict.layout.firsts[attempt.face.column_at(segment)]
            )
            self._ranks[place] += weight * float(verdict.rank(segment))

    def chart(self) -> Chart:
        chart = Chart()
        for place in range(i64(PLACES)):
            count = self._counts[place]
            chart.lows[place] = self._quantile(place, _USUAL * count)
            chart.highs[place] = self._quantile(place, (1.0 - _USUAL) * count)
            chart.totals[place] = i64(self._totals[place] / self.games + 0.5)
            chart.ranks[place] = i64(self._ranks[place] / self.games + 0.5)
            if self.firsts_matter:
                chart.firsts[place] = max(1, i64(self._firsts[place] / self.games + 0.5))
            chart.colours[place] = NONE
            if self._solars[place] > _ONE_COLOUR * count:
                chart.colours[place] = SOLAR
            elif self._solars[place] < (1.0 - _ONE_COLOUR) * count:
                chart.colours[place] = LUNAR
        self._share_out(chart.cards)
        chart.openers = self._openers()
        return chart

    def _openers(self) -> i64:
        """The few lowest or highest values that best tell who starts."""
        starts = sum(self._starts)
        best: i64 = 0
        most = max(starts, len(self._starts) - starts) + _CLEAR_START * len(self._starts)
        for length in range(i64(1), i64(_LONGEST_RUN + 1)):
            run = (1 << length) - 1
            for values in [run, run << VALUES - length]:
                right = sum(
                    bool(hand & values) == self._starts[at] for at, hand in enumerate(self._hands)
                )
                if right > most:
                    best, most = values, float(right)
        return best

    def _quantile(self, place: i64, below: float) -> i64:
        for value in range(i64(1), i64(VALUES)):
            below -= self._values[place * VALUES + value - 1]
            if below < 0.0:
                return value
        return VALUES

    def _share_out(self, cards: vec[i64]) -> None:
        """Whole numbers of cards that add up, so that the chart has a home for every card."""
        played = 0.0
        for place in range(i64(PLACES)):
            cards[place] = 1
            played += self._counts[place] / self.games
        for _ in range(max(DEALT, int(played + 0.5)) - PLACES):
            neediest: i64 = 0
            for place in range(i64(PLACES)):
                if self._shortfall(cards, place) > self._shortfall(cards, neediest):
                    neediest = place
            cards[neediest] += 1

    def _shortfall(self, cards: vec[i64], place: i64) -> float:
        return self._counts[place] / self.games - float(cards[place])
