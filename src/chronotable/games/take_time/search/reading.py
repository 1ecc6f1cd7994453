"""The table as one seat reads it: a card that it has not seen counts as the plan's usual one."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SOLAR,
    VALUES,
    clockwise,
    colour_of,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.layout import SHRINKS_FROM
from chronotable.games.take_time.search.weight_layout import (
    GUESS_AFTER,
    GUESS_FIT,
    GUESS_TOTAL,
    GUESS_WHEN,
    PLACES,
    RANKS,
    SIZES,
    STAGES,
    TOTALS,
)
from chronotable.games.take_time.search.weight_sums import clip, zeros

HANDED: Final = PLACES  # the place of a card that waits for a neighbour to place it

_FINE: Final = 16  # guesses are kept in sixteenths, so that their sums round only once
MIDDLE: Final = 6.5
_GUESS_STEP: Final = 0.004


class Reading:
    """`note` each placement as it happens, and `read` before each choice."""

    def __init__(self, clock: Clock, hand: i64, weights: vec[float]) -> None:
        self.clock: Final = clock
        self.hand = hand
        self.weights: Final = weights
        self.learning = False
        # For each turn. All of this is public but `values`, which `read` fills.
        self.places: Final = zeros(CARDS)
        self.colours: Final = zeros(CARDS)
        self.guesses: Final = zeros(CARDS)
        self.values: Final = zeros(CARDS)
        # For each place.
        self.counts: Final = zeros(PLACES + 1)
        self.solars: Final = zeros(PLACES)
        self.sums: Final = zeros(PLACES)
        self.highs: Final = zeros(PLACES)
        self.lows: Final = zeros(PLACES)
        self.firsts: Final = zeros(PLACES)
        self.ranks: Final = zeros(PLACES)
        self._shrinkage: Final = zeros(PLACES)
        self._public: Final = zeros(PLACES + 1)
        self.turn: i64 = 0
        self.left: i64 = 0
        self.stage: i64 = 0

    def segment(self, place: i64) -> i64:
        return clockwise(place, self.hand)

    def place(self, segment: i64) -> i64:
        return clockwise(segment, -self.hand)

    def read(self, attempt: Attempt, seat: i64) -> None:
        """With NONE for a seat, it reads as a spectator does."""
        counts, sums = self.counts, self.sums
        for place in range(i64(PLACES)):
            counts[place] = sums[place] = self.solars[place] = 0
            self._public[place] = self._shrinkage[place] = 0
        self.turn = attempt.face.turn
        self.left = attempt.dealt - self.turn
        self.stage = clip(self.left - 1, 0, STAGES - 1)
        own: i64 = 0 if seat == NONE else attempt.owned[seat]
        for turn in range(self.turn):
            slot: i64 = attempt.slots[turn]
            fine, place = self.guesses[turn], self.places[turn]
            self._public[place] += fine
            if own >> slot & 1:
                fine = value_of(attempt.deck[slot]) * _FINE
            sums[place] += fine
            self._stack(turn, place, _whole(fine))
        for place in range(i64(PLACES)):
            sums[place] = _whole(sums[place])
            self.ranks[place] = self._rank(place)

    def _stack(self, turn: i64, place: i64, value: i64) -> None:
        self.values[turn] = value
        if self.counts[place] == 0:
            self.firsts[place] = self.highs[place] = self.lows[place] = value
        elif value > self.highs[place]:
            self.highs[place] = value
        elif value < self.lows[place]:
            self.lows[place] = value
        self.counts[place] += 1
        if self.colours[turn] == SOLAR:
            self.solars[place] += 1
        if value >= SHRINKS_FROM and self.clock.shrinking_highs:
            self._shrinkage[place] += SHRINKS_FROM

    def _rank(self, place: i64) -> i64:
        if self.counts[place] == 0:
            return 0
        if self.clock.by_difference:
            return self.highs[place] - self.lows[place]
        return self.total(place)

    def total(self, place: i64) -> i64:
        return self.sums[place] - self._shrinkage[place] * i64(self.counts[place] > 1)

    def total_with(self, place: i64, value: i64) -> i64:
        if not self.clock.shrinking_highs or self.counts[place] == 0:
            return self.sums[place] + value
        counted = value - SHRINKS_FROM if value >= SHRINKS_FROM else value
        return self.sums[place] - self._shrinkage[place] + counted

    def difference_with(self, place: i64, value: i64) -> i64:
        if self.counts[place] == 0:
            return 0
        high, low = self.highs[place], self.lows[place]
        return (value if value > high else high) - (value if value < low else low)

    def size(self, place: i64) -> i64:
        return clip(self.counts[place], 0, SIZES - 1)

    def expected(self, place: i64, colour: i64) -> i64:
        """The value that the others would take a face-down card at this place to have."""
        return _whole(_in_sixteenths(self._guess(place, colour, 0.0)))

    def note(self, card: i64, up: bool, place: i64) -> None:
        """Of a face-down card it keeps only the colour. In rehearsal it learns from the value."""
        colour = colour_of(card)
        guess = float(value_of(card)) if up else self._guess(place, colour, 0.0)
        if self.learning and not up:
            self._guess(place, colour, _GUESS_STEP * (float(value_of(card)) - guess))
        self.places[self.turn] = place
        self.colours[self.turn] = colour
        self.guesses[self.turn] = _in_sixteenths(guess)

    def _guess(self, place: i64, colour: i64, correction: float) -> float:
        before: i64 = _whole(self.guesses[self.turn - 1]) - 1 if self.turn else 0
        fit = GUESS_FIT + (place * SIZES + self.size(place)) * 2 + colour
        when = GUESS_WHEN + place * STAGES + self.stage
        total = GUESS_TOTAL + place * TOTALS + clip(_whole(self._public[place]), 0, TOTALS - 1)
        after = GUESS_AFTER + place * RANKS + before
        weights = self.weights
        if correction != 0.0:
            weights[fit] += correction
            weights[when] += correction
            weights[total] += correction
            weights[after] += correction
        return MIDDLE + weights[fit] + weights[when] + weights[total] + weights[after]


def _whole(fine: i64) -> i64:
    return (fine + _FINE // 2) >> 4


def _in_sixteenths(guess: float) -> i64:
    return clip(i64(guess * _FINE), _FINE, VALUES * _FINE)
