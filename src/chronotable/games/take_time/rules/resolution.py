"""The rules that are judged once the cards are turned over.

Each reports how far off a layout is, and not only whether: bots learn from the size of a miss.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.take_time.rules.cards import (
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
from chronotable.kernel.events import Json, phrase
from chronotable.kernel.templates import in_english

CAP: Final = 24
WHOLE_CLOCK: Final = (1 << SEGMENTS) - 1

_EXTREMES: Final = (  # by colour; NONE, for either, is the last
    ("{n:lowest Solar card/# lowest Solar cards}", "{n:highest Solar card/# highest Solar cards}"),
    ("{n:lowest Lunar card/# lowest Lunar cards}", "{n:highest Lunar card/# highest Lunar cards}"),
    ("{n:lowest card/# lowest cards}", "{n:highest card/# highest cards}"),
)


def fall(before: i64, after: i64) -> Json:
    return phrase("{after} follows {before}", {"before": before, "after": after})


def _totals(template: str, layout: Layout, one: i64, other: i64) -> Json:
    return phrase(template, {"one": layout.total(one), "other": layout.total(other)})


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

    def demand(self) -> Json:
        """What the rule asks for, as a phrase."""
        raise NotImplementedError

    def text(self) -> str:
        return in_english(self.demand())

    def finding(self, layout: Layout) -> Json:
        """What a layout that breaks the rule has instead."""
        return phrase("its total is {total}", {"total": layout.total(self.column)})

    def blame(self, layout: Layout) -> i64:
        """The columns at fault in a layout that breaks the rule."""
        return self.columns


@mypyc_attr(serializable=True)
class Filled(Rule):
    def miss(self, layout: Layout) -> i64:
        return 0 if layout.counts[self.column] else 1

    def demand(self) -> Json:
        return phrase("Every segment needs a card")

    def finding(self, layout: Layout) -> Json:
        return phrase("this one is empty")


@mypyc_attr(serializable=True)
class Cap(Rule):
    def miss(self, layout: Layout) -> i64:
        return excess(layout.total(self.column), CAP)

    def is_lost(self, layout: Layout, done: i64) -> bool:
        return self.miss(layout) > 0

    def demand(self) -> Json:
        return phrase("No total may be over {cap}", {"cap": CAP})

    def finding(self, layout: Layout) -> Json:
        return phrase("this one is {total}", {"total": layout.total(self.column)})


@mypyc_attr(serializable=True)
class Count(Rule):
    def __init__(self, columns: i64, count: i64) -> None:
        super().__init__(columns)
        self.count = count

    def miss(self, layout: Layout) -> i64:
        return distance(layout.counts[self.column], self.count)

    def demand(self) -> Json:
        return phrase("Exactly {count:# card/# cards}", {"count": self.count})

    def finding(self, layout: Layout) -> Json:
        return phrase("it has {count}", {"count": layout.counts[self.column]})


@mypyc_attr(serializable=True)
class Colours(Rule):
    def __init__(self, columns: i64, solar: i64, lunar: i64) -> None:
        super().__init__(columns)
        self.solar = solar
        self.lunar = lunar

    def miss(self, layout: Layout) -> i64:
        solar, lunar = self._held(layout, SOLAR), self._held(layout, LUNAR)
        return distance(solar, self.solar) + distance(lunar, self.lunar)

    def demand(self) -> Json:
        wanted = {"solar": self.solar, "lunar": self.lunar}
        if self.solar and self.lunar:
            both = "Exactly {solar} Solar and {lunar:# Lunar card/# Lunar cards}, and no other"
            return phrase(both, wanted)
        if self.solar:
            return phrase("Exactly {solar:# Solar card/# Solar cards}, and no other", wanted)
        return phrase("Exactly {lunar:# Lunar card/# Lunar cards}, and no other", wanted)

    def finding(self, layout: Layout) -> Json:
        held = {"solar": self._held(layout, SOLAR), "lunar": self._held(layout, LUNAR)}
        return phrase("it has {solar} Solar and {lunar} Lunar", held)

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

    def demand(self) -> Json:
        return phrase("A total from {low} to {high}", {"low": self.low, "high": self.high})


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

    def demand(self) -> Json:
        return phrase("No other segment's total is nearer to {target}", {"target": self.target})

    def finding(self, layout: Layout) -> Json:
        nearest = self._nearest(layout, WHOLE_CLOCK)
        return _totals("{one} is nearer than {other}", layout, nearest, self.column)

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

    def demand(self) -> Json:
        if self.low == self.high:
            return phrase("No card of value {value}", {"value": self.low})
        return phrase("No card of value {low} to {high}", {"low": self.low, "high": self.high})

    def finding(self, layout: Layout) -> Json:
        value = lowest(values_in(layout.cards[self.column]) & self.values)
        return phrase("it holds the value {value}", {"value": value})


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

    def demand(self) -> Json:
        marks = size(self.columns)
        data = {"n": marks, "cards": phrase(_EXTREMES[self.colour][int(self.high)], {"n": marks})}
        if marks == 1:
            return phrase("Holds the {cards} played", data)
        return phrase("The {n} segments with this mark hold the {cards}, one each", data)

    def finding(self, layout: Layout) -> Json:
        best = self._best(layout.played)
        if best == NONE:
            return phrase("no such card was played")
        if size(self.columns) > 1:
            return phrase("one of those cards lies elsewhere")
        return phrase("the {value} lies elsewhere", {"value": value_of(best)})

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

    def demand(self) -> Json:
        return phrase("The two linked segments have equal totals")

    def finding(self, layout: Layout) -> Json:
        return _totals(
            "they have {one} and {other}", layout, self.column, highest(self.columns) - 1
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

    def demand(self) -> Json:
        template = "Neighbouring totals differ by {gap} or more, all the way round"
        return phrase(template, {"gap": self.gap})

    def finding(self, layout: Layout) -> Json:
        column = self.first_fault(layout)
        return _totals("{one} lies beside {other}", layout, column, clockwise(column, 1))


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

    def demand(self) -> Json:
        return phrase("Clockwise from the marked segment, the first cards laid never fall")

    def finding(self, layout: Layout) -> Json:
        column = self.first_fault(layout)
        return fall(layout.firsts[column], layout.firsts[clockwise(column, 1)])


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

    def demand(self) -> Json:
        return phrase("The highest total is at most {most} above the lowest", {"most": self.most})

    def finding(self, layout: Layout) -> Json:
        high, low = self._furthest(layout, 1), self._furthest(layout, -1)
        return _totals("they are {one} and {other}", layout, high, low)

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

    def demand(self) -> Json:
        template = "The Sand Bird crosses the Hand at least {times:# time/# times}"
        return phrase(template, {"times": self.times})

    def finding(self, layout: Layout) -> Json:
        return phrase("it crossed {times:# time/# times}", {"times": layout.crossings})

    def blame(self, layout: Layout) -> i64:
        return 0
