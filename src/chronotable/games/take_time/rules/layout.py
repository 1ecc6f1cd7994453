"""The cards round the clock, summed up for the resolution rules."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    SEGMENTS,
    highest,
    lowest,
    size,
    value_of,
    values_in,
)

SHRINKS_FROM: Final = 10


class Layout:
    """Indexed by the dial's columns, so each pile sits under the icon that judges it."""

    def __init__(self, shrinking_highs: bool, crossings: i64) -> None:
        self.shrinking_highs = shrinking_highs
        self.crossings = crossings
        self.played: i64 = 0
        self.cards = vec[i64]([0] * SEGMENTS)  # sets of cards, one bit each
        self.counts = vec[i64]([0] * SEGMENTS)
        self.firsts = vec[i64]([0] * SEGMENTS)
        self._sums = vec[i64]([0] * SEGMENTS)

    def clear(self, crossings: i64) -> None:
        """For search, to which a new layout for each game would be a large cost."""
        self.crossings, self.played = crossings, 0
        for column in range(i64(SEGMENTS)):
            self.cards[column] = self.counts[column] = self.firsts[column] = self._sums[column] = 0

    def add(self, card: i64, column: i64) -> None:
        if self.counts[column] == 0:
            self.firsts[column] = value_of(card)
        self.played |= 1 << card
        self._change(card, column, 1)

    def take_back(self, card: i64, column: i64) -> None:
        """The card still counts as played: a solver will put it somewhere else."""
        self._change(card, column, -1)

    def _change(self, card: i64, column: i64, sign: i64) -> None:
        self.cards[column] ^= 1 << card
        self.counts[column] += sign
        self._sums[column] += sign * value_of(card)

    def difference(self, column: i64) -> i64:
        values = values_in(self.cards[column])
        return highest(values) - lowest(values)

    def total(self, column: i64) -> i64:
        total: i64 = self._sums[column]
        if self.shrinking_highs and self.counts[column] > 1:
            for colour in range(2):
                highs = values_in(self.cards[column], colour) >> (SHRINKS_FROM - 1)
                total -= SHRINKS_FROM * size(highs)
        return total
