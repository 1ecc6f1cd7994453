"""The rules that are judged once the cards are turned over.

Each reports how far off a layout is, and not only whether: bots learn from the size of a miss.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.take_time.rules.cards import (
    COLOURS,
    LUNAR,
    NONE,
    SEGMENTS,
    SOLAR,
    VALUES,
    clockwise,
    distance,
    excess,
    highest,
    lowest,
    size,
    value_of,
    values_in,
)
from chronotable.games.take_time.rules.layout import Layout

CAP: Final = 24
WHOLE_CLOCK: Final = (1 << SEGMENTS) - 1


def counted(count: i64, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


@mypyc_attr(serializable=True)
class Rule:
    def __init__(self, columns: i64) -> None:
        self.columns = columns  # the columns that it reads, one bit each
        self.column = lowest(columns) - 1

    def miss(self, layout: Layout) -> i64:
        """0 when the rule holds."""
        raise NotImplementedError

    def is_lost(self, layout: Layout, done: i64) -> bool:
        """True only if no pass is left, when the columns in `done` will get no more cards."""
        return self.columns & ~done == 0 and self.miss(layout) > 0

    def text(self) -> str:
        raise NotImplementedError

    def finding(self, layout: Layout) -> str:
        """What a layout that breaks the rule has instead."""
        return f"its total is {layout.total(self.column)}"

    def blame(self, layout: Layout) -> i64:
        """The columns at fault in a layout that breaks the rule."""
        return self.columns


@mypyc_attr(serializable=True)
class Filled(Rule):
    def miss(self, layout: Layout) -> i64:
        return 0 if layout.counts[self.column] else 1

    def text(self) -> str:
        return "Every segment needs a card"

    def finding(self, layout: Layout) -> str:
        return "this one is empty"


@mypyc_attr(serializable=True)
class Cap(Rule):
    def miss(self, layout: Layout) -> i64:
        return excess(layout.total(self.column), CAP)

    def is_lost(self, layout: Layout, done: i64) -> bool:
        return self.miss(layout) > 0

    def text(self) -> str:
        return f"No total may be over {CAP}"

    def finding(self, layout: Layout) -> str:
        return f"this one is {layout.total(self.column)}"


@mypyc_attr(serializable=True)
class Count(Rule):
    def __init__(self, columns: i64, count: i64) -> None:
        super().__init__(columns)
        self.count = count

    def miss(self, layout: Layout) -> i64:
        return distance(layout.counts[self.column], self.count)

    def text(self) -> str:
        return f"Exactly {counted(self.count, 'card')}"

    def finding(self, layout: Layout) -> str:
        return f"it has {layout.counts[self.column]}"


@mypyc_attr(serializable=True)
class Colours(Rule):
    def __init__(self, columns: i64, solar: i64, lunar: i64) -> None:
        super().__init__(columns)
        self.solar = solar
        self.lunar = lunar

    def miss(self, layout: Layout) -> i64:
        solar, lunar = self._held(layout, SOLAR), self._held(layout, LUNAR)
        return distance(solar, self.solar) + distance(lunar, self.lunar)

    def text(self) -> str:
        wanted = [f"{n} {COLOURS[c]}" for c, n in enumerate([self.solar, self.lunar]) if n]
        return f"Exactly {' and '.join(wanted)} card, and no other"

    def finding(self, layout: Layout) -> str:
        return f"it has {self._held(layout, SOLAR)} Solar and {self._held(layout, LUNAR)} Lunar"

    def _held(self, layout: Layout, colour: i64) -> i64:
        return size(values_in(layout.cards[self.column], colour))


@mypyc_attr(serializable=True)
class Between(Rule):
    def __init__(self, columns: i64, low: i64, high: i64) -> None:
        super().__init__(columns)
        self.low = low
        self.high = high

    def miss(self, layout: Layout) -> i64:
        total = layout.total(self.column)
        return excess(self.low, total) + excess(total, self.high)

    def text(self) -> str:
        return f"A total from {self.low} to {self.high}"


@mypyc_attr(serializable=True)
class Near(Rule):
    def __init__(self, columns: i64, target: i64) -> None:
        super().__init__(columns)
        self.target = target

    def miss(self, layout: Layout) -> i64:
        return self._gap(layout, self.column) - self._gap(
            layout, self._nearest(layout, WHOLE_CLOCK)
        )

    def is_lost(self, layout: Layout, done: i64) -> bool:
        return done & self.columns != 0 and self._nearest(layout, done) != self.column

    def text(self) -> str:
        return f"No other segment's total is nearer to {self.target}"

    def finding(self, layout: Layout) -> str:
        nearest = self._nearest(layout, WHOLE_CLOCK)
        return f"{layout.total(nearest)} is nearer than {layout.total(self.column)}"

    def _gap(self, layout: Layout, column: i64) -> i64:
        return distance(layout.total(column), self.target)

    def _nearest(self, layout: Layout, among: i64) -> i64:
        nearest = self.column
        for column in range(i64(SEGMENTS)):
            if among >> column & 1 and self._gap(layout, column) < self._gap(layout, nearest):
                nearest = column
        return nearest


@mypyc_attr(serializable=True)
class Banned(Rule):
    def __init__(self, columns: i64, low: i64, high: i64) -> None:
        super().__init__(columns)
        self.low = low
        self.high = high
        self.values: i64 = (1 << high) - (1 << (low - 1))

    def miss(self, layout: Layout) -> i64:
        return size(layout.cards[self.column] & (self.values | self.values << VALUES))

    def is_lost(self, layout: Layout, done: i64) -> bool:
        return self.miss(layout) > 0

    def text(self) -> str:
        span = f"{self.low}" if self.low == self.high else f"{self.low} to {self.high}"
        return f"No card of value {span}"

    def finding(self, layout: Layout) -> str:
        return f"it holds the value {lowest(values_in(layout.cards[self.column]) & self.values)}"


@mypyc_attr(serializable=True)
class Extreme(Rule):
    """With several marks of one kind, each holds one of the most extreme cards played."""

    def __init__(self, columns: i64, high: bool, colour: i64) -> None:
        super().__init__(columns)
        self.high = high
        self.colour = colour

    def miss(self, layout: Layout) -> i64:
        # The marks' best cards are distinct, so they are the extreme ones just when the sums agree.
        held: i64 = 0
        wanted: i64 = 0
        left = layout.played
        for column in range(i64(SEGMENTS)):
            if self.columns >> column & 1:
                own = self._best(layout.cards[column])
                if own == NONE:
                    return VALUES
                best = self._best(left)
                left &= ~(1 << best)
                held += value_of(own)
                wanted += value_of(best)
        return distance(held, wanted)

    def is_lost(self, layout: Layout, done: i64) -> bool:
        if self.columns & ~done == 0:
            return self.miss(layout) > 0
        within_reach = layout.played
        for column in range(i64(SEGMENTS)):
            if not self.columns >> column & 1:
                within_reach &= ~i64(layout.cards[column])
        best = self._best(within_reach)
        return best == NONE or value_of(best) != value_of(self._best(layout.played))

    def text(self) -> str:
        which = "highest" if self.high else "lowest"
        card = "card" if self.colour == NONE else f"{COLOURS[self.colour]} card"
        marks = size(self.columns)
        if marks == 1:
            return f"Holds the {which} {card} played"
        return f"The {marks} segments with this mark hold the {marks} {which} {card}s, one each"

    def finding(self, layout: Layout) -> str:
        best = self._best(layout.played)
        if best == NONE:
            return "no such card was played"
        if size(self.columns) > 1:
            return "one of those cards lies elsewhere"
        return f"the {value_of(best)} lies elsewhere"

    def merit(self, colour: i64, value: i64) -> i64:
        """From 1 to 12, how extreme a card is; 0 if its colour does not count."""
        if self.colour != NONE and self.colour != colour:
            return 0
        return value if self.high else VALUES + 1 - value

    def _best(self, cards: i64) -> i64:
        values = values_in(cards, self.colour)
        if not values:
            return NONE
        solar = (highest(values) if self.high else lowest(values)) - 1
        return solar if self.colour != LUNAR and cards >> solar & 1 else solar + VALUES


@mypyc_attr(serializable=True)
class Equal(Rule):
    def miss(self, layout: Layout) -> i64:
        return distance(layout.total(self.column), layout.total(highest(self.columns) - 1))

    def text(self) -> str:
        return "The two linked segments have equal totals"

    def finding(self, layout: Layout) -> str:
        return (
            f"they have {layout.total(self.column)} and {layout.total(highest(self.columns) - 1)}"
        )


@mypyc_attr(serializable=True)
class Neighbourly(Rule):
    """A rule about each segment and the next one clockwise."""

    def shortfall(self, layout: Layout, column: i64, following: i64) -> i64:
        raise NotImplementedError

    def miss(self, layout: Layout) -> i64:
        miss: i64 = 0
        for column in range(i64(SEGMENTS)):
            miss += self.shortfall(layout, column, clockwise(column, 1))
        return miss

    def is_lost(self, layout: Layout, done: i64) -> bool:
        for column in range(i64(SEGMENTS)):
            following = clockwise(column, 1)
            if done >> column & done >> following & 1 and self.shortfall(layout, column, following):
                return True
        return False

    def blame(self, layout: Layout) -> i64:
        columns: i64 = 0
        for column in range(i64(SEGMENTS)):
            if self.shortfall(layout, column, clockwise(column, 1)):
                columns |= 1 << column | 1 << clockwise(column, 1)
        return columns

    def first_fault(self, layout: Layout) -> i64:
        column: i64 = 0
        while not self.shortfall(layout, column, clockwise(column, 1)):
            column += 1
        return column


@mypyc_attr(serializable=True)
class Apart(Neighbourly):
    def __init__(self, gap: i64) -> None:
        super().__init__(WHOLE_CLOCK)
        self.gap = gap

    def shortfall(self, layout: Layout, column: i64, following: i64) -> i64:
        return excess(self.gap, distance(layout.total(column), layout.total(following)))

    def text(self) -> str:
        return f"Neighbouring totals differ by {self.gap} or more, all the way round"

    def finding(self, layout: Layout) -> str:
        column = self.first_fault(layout)
        return f"{layout.total(column)} lies beside {layout.total(clockwise(column, 1))}"


@mypyc_attr(serializable=True)
class FirstCards(Neighbourly):
    def __init__(self, start: i64) -> None:
        super().__init__(WHOLE_CLOCK)
        self.start = start

    def shortfall(self, layout: Layout, column: i64, following: i64) -> i64:
        if following == self.start or not layout.counts[following]:
            return 0
        return excess(layout.firsts[column], layout.firsts[following])

    def is_lost(self, layout: Layout, done: i64) -> bool:
        # Each empty segment will need a first card: give it the lowest that keeps the order.
        spare = layout.played
        for column in range(i64(SEGMENTS)):
            spare &= ~i64(layout.cards[column])
        before: i64 = 1
        for steps in range(i64(SEGMENTS)):
            column = clockwise(self.start, steps)
            first: i64 = layout.firsts[column]
            if not layout.counts[column]:
                first = lowest(values_in(spare) >> before - 1 << before - 1)
                solar = first - 1
                spare &= ~(1 << (solar if first and spare >> solar & 1 else solar + VALUES))
            if first < before:
                return True
            before = first
        return False

    def text(self) -> str:
        return "Clockwise from the marked segment, the first cards laid never fall"

    def finding(self, layout: Layout) -> str:
        column = self.first_fault(layout)
        return f"{layout.firsts[clockwise(column, 1)]} follows {layout.firsts[column]}"


@mypyc_attr(serializable=True)
class Spread(Rule):
    def __init__(self, most: i64) -> None:
        super().__init__(WHOLE_CLOCK)
        self.most = most

    def miss(self, layout: Layout) -> i64:
        return excess(self._total(layout, 1) - self._total(layout, -1), self.most)

    def is_lost(self, layout: Layout, done: i64) -> bool:
        for one in range(i64(SEGMENTS)):
            for other in range(one):
                is_settled = done >> one & done >> other & 1
                if is_settled and distance(layout.total(one), layout.total(other)) > self.most:
                    return True
        return False

    def text(self) -> str:
        return f"The highest total is at most {self.most} above the lowest"

    def finding(self, layout: Layout) -> str:
        return f"they are {self._total(layout, 1)} and {self._total(layout, -1)}"

    def blame(self, layout: Layout) -> i64:
        return 1 << self._furthest(layout, 1) | 1 << self._furthest(layout, -1)

    def _total(self, layout: Layout, sign: i64) -> i64:
        return layout.total(self._furthest(layout, sign))

    def _furthest(self, layout: Layout, sign: i64) -> i64:
        furthest: i64 = 0
        for column in range(i64(SEGMENTS)):
            if sign * layout.total(column) > sign * layout.total(furthest):
                furthest = column
        return furthest


@mypyc_attr(serializable=True)
class MustCross(Rule):
    def __init__(self, times: i64) -> None:
        super().__init__(WHOLE_CLOCK)
        self.times = times

    def miss(self, layout: Layout) -> i64:
        return excess(self.times, layout.crossings)

    def text(self) -> str:
        return f"The Sand Bird crosses the Hand at least {counted(self.times, 'time')}"

    def finding(self, layout: Layout) -> str:
        return f"it crossed {counted(layout.crossings, 'time')}"

    def blame(self, layout: Layout) -> i64:
        return 0
