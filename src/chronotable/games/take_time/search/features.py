"""What a plan notices about a place, a card, and a card at a place."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    NONE,
    VALUES,
    clockwise,
    colour_of,
    distance,
    excess,
    highest,
    value_of,
)
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.resolution import (
    Equal,
    Extreme,
    FirstCards,
    Spread,
)
from chronotable.games.take_time.search.reading import Reading
from chronotable.games.take_time.search.weight_layout import (
    ABOVE,
    ALLOWANCES,
    BELOW,
    BIRD_ROOM,
    BIRD_WHEN,
    COLOUR,
    DIAL_ROOM,
    DIAL_WHEN,
    DIFFERENCE,
    DISORDER,
    EXTREME,
    EXTREME_RULES,
    FIRST,
    FIT,
    GAPS,
    LINK,
    MARGINS,
    ORDER,
    PATTERN,
    PLACES,
    RANKS,
    ROOM,
    SHOW_FIT,
    SHOW_LATE,
    SHOW_SURPRISE,
    SHOW_WHEN,
    SIZES,
    SLACK,
    SPREAD,
    STAGES,
    STANDING,
    SURPRISES,
    TOTAL,
    TOTALS,
    WHEN,
)
from chronotable.games.take_time.search.weight_sums import WeightSums, clip, zeros


class Features:
    """Each `of_` method adds one term to the sums. Tables for absent rules are skipped."""

    def __init__(self, reading: Reading, sums: WeightSums) -> None:
        self.reading: Final = reading
        self.sums: Final = sums
        self.dial_turns = reading.clock.dial_turns()
        self.crossings = reading.clock.crossings_needed
        self.has_spread = False
        self.has_links = False
        self.first_start: i64 = NONE
        self.links: Final = zeros(PLACES)  # one more than the column that must equal each
        self.extremes: list[Extreme] = []
        for rule in reading.clock.rules:
            if isinstance(rule, Spread):
                self.has_spread = True
            elif isinstance(rule, FirstCards):
                self.first_start = rule.start
            elif isinstance(rule, Equal):
                self.has_links = True
                self.links[rule.column] = highest(rule.columns)
                self.links[highest(rule.columns) - 1] = rule.column + 1
            elif isinstance(rule, Extreme) and len(self.extremes) < EXTREME_RULES:
                self.extremes.append(rule)
        # The hand that is being chosen from.
        self.held: i64 = 0
        self.cards: Final = zeros(VALUES)
        self._pattern: i64 = 0
        self._slack: i64 = 0
        self._shift: i64 = 0  # from a place to the column that lies there
        self._best: Final = zeros(EXTREME_RULES)
        self._best_is_marked: Final = zeros(EXTREME_RULES)

    def survey(self, attempt: Attempt, seat: i64) -> None:
        """Reads the table and the seat's hand, and works out what all options share."""
        reading = self.reading
        reading.read(attempt, seat)
        hand: i64 = 0 if seat == NONE else attempt.hand_of(seat)
        self.held = 0
        slot: i64 = 0
        while hand >> slot:
            if hand >> slot & 1:
                self.cards[self.held] = attempt.deck[slot]
                self.held += 1
            slot += 1
        self._pattern = 0
        slack = reading.left
        for place in range(i64(PLACES)):
            self._pattern = self._pattern * 3 + clip(reading.counts[place], 0, 2)
            if reading.counts[place] == 0:
                slack -= 1
        self._slack = clip(slack, 0, PLACES - 1)
        self._shift = attempt.face.column_at(reading.hand)
        for index in range(i64(len(self.extremes))):
            self._find_best(index)

    def _find_best(self, index: i64) -> None:
        reading, rule = self.reading, self.extremes[index]
        self._best[index] = self._best_is_marked[index] = 0
        for turn in range(reading.turn):
            merit = rule.merit(reading.colours[turn], reading.values[turn])
            marked = rule.columns >> clockwise(reading.places[turn], self._shift) & 1
            if merit + marked > self._best[index]:
                self._best[index] = merit
                self._best_is_marked[index] = marked

    def of_place(self, face: Face, place: i64) -> i64:
        sums, size, stage = self.sums, self.reading.size(place), self.reading.stage
        sums.add_three(
            ROOM + (place * SIZES + size) * STAGES + stage,
            PATTERN + self._pattern * PLACES + place,
            SLACK + size * PLACES + self._slack,
        )
        if face.bird != NONE:
            needed = clip(self.crossings - face.crossings, 0, 2)
            bird = (needed * PLACES + self.reading.place(face.bird)) * PLACES + place
            sums.add(BIRD_WHEN + bird * STAGES + stage)
            sums.add(BIRD_ROOM + bird * SIZES + size)
        if self.dial_turns:
            dial = clockwise(face.dial, 0) * PLACES + place
            sums.add(DIAL_WHEN + dial * STAGES + stage)
            sums.add(DIAL_ROOM + dial * SIZES + size)
        return sums.close()

    def of_card(self, value: i64) -> i64:
        higher: i64 = 0
        lower: i64 = 0
        for index in range(self.held):
            other = value_of(self.cards[index])
            if other > value:
                higher += 1
            elif other < value:
                lower += 1
        stage = self.reading.stage
        self.sums.add(ORDER + stage * RANKS + value - 1)
        self.sums.add(STANDING + (stage * 3 + clip(higher, 0, 2)) * 3 + clip(lower, 0, 2))
        return self.sums.close()

    def quick_score(self, card: i64, place: i64) -> float:
        """The part of a pair's term that is quick to find."""
        value, weights = value_of(card), self.sums.weights
        return weights[self._fit(value, place)] + weights[self._when(value, place)]

    def _fit(self, value: i64, place: i64) -> i64:
        return FIT + (place * SIZES + self.reading.size(place)) * RANKS + value - 1

    def _when(self, value: i64, place: i64) -> i64:
        return WHEN + (place * STAGES + self.reading.stage) * RANKS + value - 1

    def of_pair(self, card: i64, place: i64) -> i64:
        reading, sums = self.reading, self.sums
        value, count = value_of(card), reading.counts[place]
        pile = place * SIZES + clip(count, 0, SIZES - 1)
        solars = reading.solars[place]
        colours = (place * 3 + clip(solars, 0, 2)) * 3 + clip(count - solars, 0, 2)
        total = rank = reading.total_with(place, value)
        sums.add_three(
            self._fit(value, place),
            self._when(value, place),
            COLOUR + colours * 2 + colour_of(card),
        )
        if reading.clock.by_difference:
            rank = reading.difference_with(place, value)
            sums.add(DIFFERENCE + pile * RANKS + rank)
        below: i64 = place - 1 if place else PLACES - 1
        above: i64 = place + 1 if place < PLACES - 1 else 0
        sums.add_three(
            TOTAL + pile * TOTALS + clip(total, 0, TOTALS - 1),
            BELOW + self._gap(place, below, rank - reading.ranks[below]),
            ABOVE + self._gap(place, above, rank - reading.ranks[above]),
        )
        self._add_disorder(place, rank)
        if count == 0 and self.first_start != NONE:
            position = clockwise(self._column(place), -self.first_start)
            self._add_first(0, place, value, position)
            self._add_first(1, place, value, PLACES - 1 - position)
        for index in range(i64(len(self.extremes))):
            self._add_extreme(index, card, place)
        if self.has_links and (link := self.links[self._column(place)]):
            other = clockwise(link - 1, -self._shift)
            sums.add(LINK + self._gap(place, other, total - reading.total(other)))
        if self.has_spread:
            self._add_spread(place, total)
        return sums.close()

    def _add_disorder(self, place: i64, rank: i64) -> None:
        ranks = self.reading.ranks
        change: i64 = 0
        if place > 0:
            change += excess(ranks[place - 1], rank) - excess(ranks[place - 1], ranks[place])
        if place < PLACES - 1:
            change += excess(rank, ranks[place + 1]) - excess(ranks[place], ranks[place + 1])
        self.sums.add(DISORDER + self.reading.stage * GAPS + _centred(change, GAPS))

    def _add_first(self, later: i64, place: i64, value: i64, reach: i64) -> None:
        for steps in range(i64(1), reach + 1):
            other = clockwise(place, steps if later else -steps)
            if self.reading.counts[other]:
                margin = _centred(value - self.reading.firsts[other], MARGINS)
                self.sums.add(
                    FIRST + ((later * PLACES + place) * PLACES + steps) * MARGINS + margin
                )
                return

    def _add_extreme(self, index: i64, card: i64, place: i64) -> None:
        rule = self.extremes[index]
        merit = rule.merit(colour_of(card), value_of(card))
        if not merit:
            return
        rival: i64 = 0
        for at in range(self.held):
            other = self.cards[at]
            if other != card and rule.merit(colour_of(other), value_of(other)) >= merit:
                rival = 1
        standing: i64 = 2 if rival else self._best_is_marked[index]
        marked = rule.columns >> self._column(place) & 1
        case = ((index * 2 + marked) * 2 + i64(merit > VALUES - 3)) * 3 + standing
        self.sums.add(EXTREME + case * MARGINS + _centred(merit - self._best[index], MARGINS))

    def _add_spread(self, place: i64, total: i64) -> None:
        reading = self.reading
        most: i64 = 0
        least: i64 = 0
        for other in range(i64(PLACES)):
            if other != place and reading.counts[other] > 1:
                own = reading.total(other)
                most = own if own > most else most
                least = own if own < least or not least else least
        if most:
            size = reading.size(place)
            self.sums.add(SPREAD + size * GAPS + _centred(total - most, GAPS))
            self.sums.add(SPREAD + (SIZES + size) * GAPS + _centred(total - least, GAPS))

    def of_showing(self, card: i64, place: i64, allowance: i64) -> i64:
        reading, sums = self.reading, self.sums
        value, size, stage = value_of(card), reading.size(place), reading.stage
        expected = reading.expected(place, colour_of(card))
        sums.add(SHOW_WHEN + clip(allowance - 1, 0, ALLOWANCES - 1) * STAGES + stage)
        sums.add(SHOW_SURPRISE + size * SURPRISES + _centred(value - expected, SURPRISES))
        sums.add(SHOW_LATE + stage * SURPRISES + distance(value, expected))
        sums.add(SHOW_FIT + (place * SIZES + size) * RANKS + value - 1)
        return sums.close()

    def _column(self, place: i64) -> i64:
        column = place + self._shift
        return column if column < PLACES else column - PLACES

    def _gap(self, place: i64, other: i64, gap: i64) -> i64:
        counts = self.reading.counts
        piles = (place * 3 + clip(counts[place], 0, 2)) * 3 + clip(counts[other], 0, 2)
        return piles * GAPS + _centred(gap, GAPS)


def _centred(number: i64, width: i64) -> i64:
    return clip(number + (width >> 1), 0, width - 1)
