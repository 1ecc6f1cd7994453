"""A seat that plays as a person might: from the chart, the icons and the cards that it has seen."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    NONE,
    SOLAR,
    VALUES,
    clockwise,
    colour_of,
    distance,
    excess,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.resolution import (
    CAP,
    Banned,
    Between,
    Cap,
    Colours,
    Count,
    Extreme,
    Filled,
    MustCross,
    Rule,
)
from chronotable.games.take_time.search.chart import Chart
from chronotable.games.take_time.search.weight_layout import PLACES
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import Chance

# Costs, in the unit of "one value outside the chart's range".
_BREAKS_AN_ICON: Final = 20.0
_OVERFILLS: Final = 10.0
_OPENS_A_PILE: Final = 5.0
_OFF_TOTAL: Final = 1.5
_OUT_OF_TURN: Final = 1.3
_UNDER_THE_MARK: Final = 1.0
_WORTH_SHOWING: Final = 1.5
_NOISE: Final = 1.0  # people differ, so a plan must not lean on one way to break ties


class Follower:
    """It takes a card that it has not seen to be its segment's usual one."""

    def __init__(self, clock: Clock, hand: i64, chart: Chart) -> None:
        self.clock: Final = clock
        self.hand = hand
        self.chart = chart
        self.icons: list[Rule] = [r for r in clock.rules if not isinstance(r, (Cap, Filled))]
        self.dial_turns = clock.dial_turns()
        self.is_capped = any(isinstance(rule, Cap) for rule in clock.rules)
        # What `decide` chose.
        self.slot: i64 = NONE
        self.place: i64 = NONE
        self.up = False
        self._counts: Final = zeros(PLACES)
        self._solars: Final = zeros(PLACES)
        self._sums: Final = blanks(PLACES)

    def starts(self, attempt: Attempt, seat: i64) -> bool:
        return attempt.values_held(seat) & self.chart.openers != 0

    def decide(self, attempt: Attempt, chance: Chance) -> None:
        """Chooses a card from the hand whose turn it is, with its place and its face."""
        self._read(attempt)
        playable, segments = attempt.playable(attempt.current), attempt.open_segments()
        self.slot = NONE
        least = 0.0
        for place in range(i64(PLACES)):
            if not segments >> clockwise(place, self.hand) & 1:
                continue
            there = self._place_cost(attempt, place)
            for slot in range(attempt.dealt):
                if playable >> slot & 1:
                    card: i64 = attempt.deck[slot]
                    cost = (
                        there + self._fit(value_of(card), place) + self._icons(attempt, card, place)
                    )
                    cost += _NOISE * chance.fraction()
                    cost -= _OUT_OF_TURN * float(self.chart.order * value_of(card))
                    if self.slot == NONE or cost < least:
                        self.slot, self.place, least = slot, place, cost
        surprise = abs(float(value_of(attempt.deck[self.slot])) - self._usual(self.place))
        is_spare = attempt.allowance * 2 >= attempt.dealt - attempt.face.turn
        self.up = attempt.allowance > 0 and (surprise >= _WORTH_SHOWING or is_spare)

    def _read(self, attempt: Attempt) -> None:
        for place in range(i64(PLACES)):
            self._counts[place] = self._solars[place] = 0
            self._sums[place] = 0.0
        seen = i64(attempt.owned[attempt.current]) | attempt.shown
        for turn in range(attempt.face.turn):
            slot: i64 = attempt.slots[turn]
            card: i64 = attempt.deck[slot]
            place = clockwise(attempt.segments[turn], -self.hand)
            if seen >> slot & 1:
                self._sums[place] += float(value_of(card))
            else:
                self._sums[place] += self._usual(place)
            self._counts[place] += 1
            self._solars[place] += i64(colour_of(card) == SOLAR)

    def _usual(self, place: i64) -> float:
        """The likely value of the next card there."""
        chart = self.chart
        if chart.firsts[place] == NONE:
            return float(chart.totals[place]) / float(chart.cards[place])
        if self._counts[place] == 0 or chart.cards[place] == 1:
            return float(chart.firsts[place])
        return float(chart.totals[place] - chart.firsts[place]) / float(chart.cards[place] - 1)

    def _place_cost(self, attempt: Attempt, place: i64) -> float:
        face, count = attempt.face, self._counts[place]
        segment, left = clockwise(place, self.hand), attempt.dealt - attempt.face.turn
        room = self.chart.cards[place] - count
        if self.clock.last == face.column_at(segment) and left > 1:
            room -= 1
        cost = _OVERFILLS * float(excess(1, room))
        empty: i64 = 0
        for other in range(i64(PLACES)):
            empty += i64(self._counts[other] == 0)
        if count == 0:
            cost -= _OPENS_A_PILE * float(empty) / float(left)
        elif left <= empty and not attempt.draws_at(segment):
            cost += _BREAKS_AN_ICON
        return cost

    def _fit(self, value: i64, place: i64) -> float:
        chart, count, so_far = self.chart, self._counts[place], self._sums[place]
        room = chart.cards[place] - count
        cost = float(excess(chart.lows[place], value) + excess(value, chart.highs[place]))
        if self.is_capped and so_far + float(value) > CAP and not self.clock.shrinking_highs:
            cost += _BREAKS_AN_ICON
        if count == 0 and chart.firsts[place] != NONE:
            return cost + float(distance(value, chart.firsts[place]))
        if self.clock.by_difference and count == 1:
            return cost + abs(abs(float(value) - so_far) - float(chart.ranks[place]))
        if self.clock.by_difference:
            return cost
        to_come = float(excess(room, 1)) * self._usual(place)
        total = so_far + float(value) + to_come
        if count == 0 and room > 1:
            total = float(value) + float(chart.totals[place]) - self._usual(place)
        return (
            cost + abs(total - float(chart.totals[place])) * (0.5 if room > 1 else 1.0) * _OFF_TOTAL
        )

    def _icons(self, attempt: Attempt, card: i64, place: i64) -> float:
        segment, wanted = clockwise(place, self.hand), self.chart.colours[place]
        column = attempt.face.column_at(segment)
        cost = _BREAKS_AN_ICON / 4.0 if wanted != NONE and wanted != colour_of(card) else 0.0
        for rule in self.icons:
            if isinstance(rule, Extreme):
                cost += self._extreme(rule, card, column)
            elif isinstance(rule, MustCross) and attempt.face.crossings < rule.times:
                flight = attempt.face.flight(segment)
                cost -= 6.0 if flight and attempt.face.crosses(flight) else 3.0 * float(flight > 0)
            elif rule.column == column and not self.dial_turns:
                cost += _BREAKS_AN_ICON * float(self._breaks(rule, card, place))
        return cost

    def _breaks(self, rule: Rule, card: i64, place: i64) -> bool:
        if isinstance(rule, Banned):
            return rule.low <= value_of(card) <= rule.high
        if isinstance(rule, Count):
            return self._counts[place] >= rule.count
        if isinstance(rule, Between):
            return self._sums[place] + float(value_of(card)) > float(rule.high)
        if isinstance(rule, Colours) and colour_of(card) == SOLAR:
            return self._solars[place] >= rule.solar
        if isinstance(rule, Colours):
            return self._counts[place] - self._solars[place] >= rule.lunar
        return False

    def _extreme(self, rule: Extreme, card: i64, column: i64) -> float:
        """A card that may well be the most extreme belongs under the mark."""
        merit = rule.merit(colour_of(card), value_of(card))
        if merit < VALUES - 2 or not rule.columns >> column & 1:
            return 0.0
        return -_UNDER_THE_MARK * float(merit - VALUES + 3)
