"""The table as one seat reads it: a card that it has not seen counts as the plan's usual one."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, SOLAR, VALUES, colour_of, value_of
from chronotable.games.take_time.rules.layout import SHRINKS_FROM
from chronotable.games.take_time.rules.resolution import Extreme, FirstCards
from chronotable.games.take_time.search.playout import Playout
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
_MIDDLE: Final = 6.5
_GUESS_STEP: Final = 0.004


class Reading:
    """`note` each card just before it is placed, and `read` before each choice."""

    def __init__(self, playout: Playout, hand: i64, weights: vec[float]) -> None:
        clock = playout.clock
        self.playout: Final = playout
        self.hand: Final = hand
        self.weights: Final = weights
        self.learning = False
        self.has_ghosts: Final = playout.spots.ghosts.count > 0
        self.by_difference: Final = clock.by_difference
        self._shrinks: Final = clock.shrinking_highs
        self._reads_cards: Final = (
            clock.by_difference
            or clock.shrinking_highs
            or any(isinstance(rule, (Extreme, FirstCards)) for rule in clock.rules)
        )
        # Public, for each turn and then for each place.
        self.places: Final = zeros(CARDS)
        self._guesses: Final = zeros(CARDS)
        self.counts: Final = zeros(PLACES + 1)
        self.solars: Final = zeros(PLACES)
        self._public: Final = zeros(PLACES + 1)
        # For each seat and place: how far the seat knows the public guesses to be off.
        self._private: Final = zeros((playout.players + 1) * PLACES)
        # What `read` found. It leaves single cards out on a clock where only totals count.
        self.sums: Final = zeros(PLACES)
        self.ranks: Final = zeros(PLACES)
        self.values: Final = zeros(CARDS)
        self.firsts: Final = zeros(PLACES)
        self._highs: Final = zeros(PLACES)
        self._lows: Final = zeros(PLACES)
        self._shrinkage: Final = zeros(PLACES)

    def clear(self) -> None:
        for place in range(i64(PLACES)):
            self.counts[place] = self.solars[place] = self._public[place] = 0
        for at in range(self.playout.players * PLACES):
            self._private[at] = 0

    def segment(self, place: i64) -> i64:
        return turned(place, self.hand)

    def place(self, segment: i64) -> i64:
        return turned(segment, PLACES - self.hand)

    def stage(self) -> i64:
        return clip(self.playout.dealt - self.playout.turn - 1, 0, STAGES - 1)

    def size(self, place: i64) -> i64:
        return min(self.counts[place], i64(SIZES - 1))

    def note(self, segment: i64) -> None:
        playout, place = self.playout, self.place(segment)
        fine = guess = value_of(playout.given) * _FINE
        if not playout.is_up:
            guess = self.study(place)
        self.places[playout.turn] = place
        self._guesses[playout.turn] = guess
        self.counts[place] += 1
        self.solars[place] += i64(colour_of(playout.given) == SOLAR)
        self._public[place] += guess
        self._private[playout.seat * PLACES + place] += fine - guess

    def study(self, place: i64) -> i64:
        """A guess at the face-down card, from its colour. In rehearsal it learns from the value."""
        card = self.playout.given
        guess = self._guess(place, colour_of(card), 0.0)
        if self.learning:
            self._guess(place, colour_of(card), _GUESS_STEP * (float(value_of(card)) - guess))
        return _in_sixteenths(guess)

    def expected(self, place: i64, colour: i64) -> i64:
        """The value that the others would take a face-down card at this place to have."""
        return _whole(_in_sixteenths(self._guess(place, colour, 0.0)))

    def read(self, seat: i64) -> None:
        """With the seat after the last, it reads as a spectator does."""
        for place in range(i64(PLACES)):
            total = _whole(self._public[place] + self._private[seat * PLACES + place])
            self.sums[place] = self.ranks[place] = total
        if self._reads_cards:
            self._read_cards(seat)

    def _read_cards(self, seat: i64) -> None:
        playout = self.playout
        for turn in range(playout.turn - 1, -1, -1):
            is_own = playout.owners[turn] == seat
            value = value_of(playout.cards[turn]) if is_own else _whole(self._guesses[turn])
            self.values[turn] = self.firsts[self.places[turn]] = value
        if not (self.by_difference or self._shrinks):
            return
        for place in range(i64(PLACES)):
            self._highs[place] = self._lows[place] = self.firsts[place]
            self._shrinkage[place] = 0
        for turn in range(playout.turn):
            place, value = self.places[turn], self.values[turn]
            self._highs[place] = max(self._highs[place], value)
            self._lows[place] = min(self._lows[place], value)
            if self._shrinks and value >= SHRINKS_FROM:
                self._shrinkage[place] += SHRINKS_FROM
        for place in range(i64(PLACES)):
            self.ranks[place] = self.total(place)
            if self.by_difference:
                self.ranks[place] = self.difference_with(place, self.firsts[place])

    def total(self, place: i64) -> i64:
        return self.sums[place] - self._shrinkage[place] * i64(self.counts[place] > 1)

    def total_with(self, place: i64, value: i64) -> i64:
        if not self._shrinks or self.counts[place] == 0:
            return self.sums[place] + value
        counted = value - SHRINKS_FROM if value >= SHRINKS_FROM else value
        return self.sums[place] - self._shrinkage[place] + counted

    def difference_with(self, place: i64, value: i64) -> i64:
        if self.counts[place] == 0:
            return 0
        return max(value, self._highs[place]) - min(value, self._lows[place])

    def _guess(self, place: i64, colour: i64, correction: float) -> float:
        turn = self.playout.turn
        before = _whole(self._guesses[turn - 1]) - 1 if turn else i64(0)
        fit = GUESS_FIT + (place * SIZES + self.size(place)) * 2 + colour
        when = GUESS_WHEN + place * STAGES + self.stage()
        total = GUESS_TOTAL + place * TOTALS + clip(_whole(self._public[place]), 0, TOTALS - 1)
        after = GUESS_AFTER + place * RANKS + before
        weights = self.weights
        if correction != 0.0:
            weights[fit] += correction
            weights[when] += correction
            weights[total] += correction
            weights[after] += correction
        usual = float(self.wanted(place)) if self.has_ghosts else _MIDDLE
        return usual + weights[fit] + weights[when] + weights[total] + weights[after]

    def wanted(self, place: i64) -> i64:
        """By the ghost that a card at this place would cover."""
        spots = self.playout.spots
        is_handed = place == HANDED
        return spots.wants[
            spots.first_open(self.playout.open) if is_handed else self.segment(place)
        ]


def turned(place: i64, steps: i64) -> i64:
    """As `clockwise`, for up to one turn of the dial, and with no division."""
    return place + steps - PLACES * i64(place + steps >= PLACES)


def _whole(fine: i64) -> i64:
    return (fine + _FINE // 2) >> 4


def _in_sixteenths(guess: float) -> i64:
    return clip(i64(guess * float(_FINE)), _FINE, VALUES * _FINE)
