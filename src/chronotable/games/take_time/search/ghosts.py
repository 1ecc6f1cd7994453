"""A plan's ghost cards, and what has become of them."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    LUNAR,
    NONE,
    SEGMENTS,
    SOLAR,
    VALUES,
    colour_of,
    highest,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.resolution import Banned
from chronotable.games.take_time.search.weight_sums import clip, zeros

OTHER_COLOUR: Final = 2  # whichever colour the card below does not have
_SOLARS: Final = (1 << VALUES) - 1
_LUNARS: Final = _SOLARS << VALUES


class Ghosts:
    """In their order of play."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.segments: Final = zeros(CARDS)
        self.values: Final = zeros(CARDS)
        self.colours: Final = zeros(CARDS)
        self.shift: i64 = 0  # how a face-up card that is one too high moves the next ghost there
        self.show_from: i64 = 0
        self.openers: i64 = 0  # start with one of these values, one bit each
        # All below is worked out by `link`.
        self.following: Final = zeros(CARDS)  # the next ghost of the same segment, or NONE
        self.firsts: Final = zeros(SEGMENTS)
        self.cards: Final = zeros(SEGMENTS)
        self.totals: Final = zeros(SEGMENTS)
        self.trend: i64 = 0  # 1 if high cards clearly come first, and -1 if low cards do
        self.link()

    def add(self, segment: i64, value: i64, colour: i64) -> None:
        self.segments[self.count] = segment
        self.values[self.count] = value
        self.colours[self.count] = colour
        self.count += 1

    def take_after(self, other: "Ghosts") -> None:
        self.count = 0
        for ghost in range(other.count):
            self.add(other.segments[ghost], other.values[ghost], other.colours[ghost])
        self.shift, self.show_from, self.openers = other.shift, other.show_from, other.openers

    def link(self) -> None:
        """Call it after any change."""
        for at in range(i64(SEGMENTS)):
            self.firsts[at] = NONE
            self.cards[at] = self.totals[at] = 0
        falls: i64 = 0
        for ghost in range(self.count - 1, -1, -1):
            segment = self.segments[ghost]
            self.following[ghost] = self.firsts[segment]
            self.firsts[segment] = ghost
            self.cards[segment] += 1
            self.totals[segment] += self.values[ghost]
            for earlier in range(ghost):
                falls += clip(self.values[earlier] - self.values[ghost], -1, 1)
        pairs = self.count * (self.count - 1) // 2
        self.trend = i64(4 * falls > pairs) - i64(4 * falls < -pairs)


def banned_at(clock: Clock, segment: i64) -> i64:
    """Values, one bit each. A dial that turns takes its icons elsewhere, so none counts."""
    values: i64 = 0
    for rule in clock.rules:
        if isinstance(rule, Banned) and rule.column == segment and not clock.dial_turns():
            values |= rule.values
    return values


class Spots:
    """The table as the plan reads it. A card covers the first free ghost of its segment."""

    def __init__(self, clock: Clock, ghosts: Ghosts) -> None:
        self.ghosts: Final = ghosts
        self.live: i64 = 0  # each segment's first free ghost, one bit each
        # For each segment: that ghost or NONE, the value that it now wants, and the cards it bars.
        self.next: Final = zeros(SEGMENTS)
        self.wants: Final = zeros(SEGMENTS)
        self.bars: Final = zeros(SEGMENTS)
        self.counts: Final = zeros(SEGMENTS)
        self.sums: Final = zeros(SEGMENTS)  # a face-down card counts as its ghost
        self.strayed: i64 = 0  # the cards' squared distances from their ghosts. This is not public
        self._bans: Final = zeros(SEGMENTS)
        for segment in range(i64(SEGMENTS)):
            self._bans[segment] = banned_at(clock, segment) * (1 + (1 << VALUES))
        self.clear()

    def clear(self) -> None:
        self.live = self.strayed = 0
        for segment in range(i64(SEGMENTS)):
            self.counts[segment] = self.sums[segment] = 0
            self._uncover(segment, self.ghosts.firsts[segment], 0, NONE)

    def first_open(self, segments: i64) -> i64:
        """Of these segments, the one with the earliest ghost."""
        for ghost in range(self.ghosts.count):
            if self.live >> ghost & segments >> self.ghosts.segments[ghost] & 1:
                return self.ghosts.segments[ghost]
        return highest(segments) - 1

    def cover(self, card: i64, up: bool, segment: i64) -> None:
        ghost, wanted = self.next[segment], self.wants[segment]
        read = value_of(card) if up else wanted
        off = value_of(card) - wanted
        self.strayed += off * off
        self.counts[segment] += 1
        self.sums[segment] += read
        if ghost != NONE:
            self.live &= ~(1 << ghost)
            shift = self.ghosts.shift * (read - wanted)
            self._uncover(segment, self.ghosts.following[ghost], shift, colour_of(card))

    def _uncover(self, segment: i64, ghost: i64, shift: i64, below: i64) -> None:
        self.next[segment] = ghost
        self.bars[segment] = self._bans[segment]
        if ghost == NONE:
            self.wants[segment] = 1  # a card too many should be a low one
            return
        self.live |= 1 << ghost
        self.wants[segment] = clip(self.ghosts.values[ghost] + shift, 1, VALUES)
        colour = self.ghosts.colours[ghost]
        if colour == OTHER_COLOUR and below != NONE:
            colour = 1 - below
        if colour == SOLAR:
            self.bars[segment] |= _LUNARS
        elif colour == LUNAR:
            self.bars[segment] |= _SOLARS
