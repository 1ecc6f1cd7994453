"""What a bot notices about a place, a card, and a card at a place."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    VALUES,
    clockwise,
    colour_of,
    distance,
    excess,
    highest,
    lowest,
    value_of,
    values_in,
)
from chronotable.games.take_time.rules.resolution import (
    Equal,
    Extreme,
    FirstCards,
    Spread,
)
from chronotable.games.take_time.search.reading import Reading, turned
from chronotable.games.take_time.search.weight_layout import (
    ABOVE,
    ABOVE_WHEN,
    ALLOWANCES,
    BASES,
    BELOW,
    BELOW_WHEN,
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
    HIGHEST_KEPT,
    KEPT,
    LINK,
    LOWEST_KEPT,
    MARGINS,
    OFF_GHOST,
    OFFSETS,
    ONTO,
    ORDER,
    PASSED_OVER,
    PATTERN,
    PLACES,
    RANKS,
    ROOM,
    SHOW_FIT,
    SHOW_LATE,
    SHOW_OFF_GHOST,
    SHOW_SURPRISE,
    SHOW_WHEN,
    SIZES,
    SKIPS,
    SLACK,
    SPREAD,
    STAGES,
    STANDING,
    STANDINGS,
    SURPRISES,
    TOTAL,
    TOTAL_WHEN,
    TOTALS,
    WHEN,
)
from chronotable.games.take_time.search.weight_sums import WeightSums, clip, zeros


class _Ends:
    """The highest and the lowest of every set of values."""

    def __init__(self) -> None:
        self.highs: Final = vec[i64]([highest(values) for values in range(1 << VALUES)])
        self.lows: Final = vec[i64]([lowest(values) for values in range(1 << VALUES)])


_ENDS: Final = _Ends()


def card_rows(stage: i64, value: i64, values: i64, twice: i64) -> tuple[i64, i64, i64, i64]:
    """The weights for playing a value from a hand with these values. Bit 0 is value 1."""
    own: i64 = 1 << value - 1
    standing = 3 * _few(values >> value, twice >> value) + _few(values & own - 1, twice & own - 1)
    kept, rank = values & ~own | twice, stage * RANKS + value - 1
    return (
        ORDER + rank,
        STANDING + stage * STANDINGS + standing,
        HIGHEST_KEPT + rank * KEPT + _ENDS.highs[kept],
        LOWEST_KEPT + rank * KEPT + _ENDS.lows[kept],
    )


def _few(values: i64, twice: i64) -> i64:
    return i64(values != 0) + i64(values & values - 1 | twice != 0)


class Features:
    """Each `of_` method adds one term to the sums. Tables for absent rules are skipped."""

    def __init__(self, reading: Reading, sums: WeightSums) -> None:
        self.reading: Final = reading
        self.playout: Final = reading.playout
        self.sums: Final = sums
        clock = reading.playout.clock
        self.dial_turns: Final = clock.dial_turns()
        self.has_spread = False
        self.has_links = False
        self.first_start: i64 = NONE
        self.links: Final = zeros(PLACES)  # one more than the column that must equal each
        self.extremes: Final[list[Extreme]] = []
        for rule in clock.rules:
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
        # The hand that is being chosen from: its cards, its values, and those that it has twice.
        self._cards: i64 = 0
        self._values: i64 = 0
        self._twice: i64 = 0
        self._stage: i64 = 0
        self._pattern: i64 = 0
        self._slack: i64 = 0
        self._shift: i64 = 0  # from a place to the column that lies there
        self._first_ghost: i64 = 0
        self._best: Final = zeros(EXTREME_RULES)
        self._best_is_marked: Final = zeros(EXTREME_RULES)
        # For each place: 0, 1 or 2 for more cards, and where its rows of three tables begin.
        self._fullness: Final = zeros(PLACES)
        self._fits: Final = zeros(PLACES)
        self._whens: Final = zeros(PLACES)
        self._offs: Final = zeros(PLACES)
        self._bars: Final = zeros(PLACES)

    def survey(self, seat: i64) -> None:
        """Reads the table and the seat's hand, and works out what all options share."""
        reading, playout = self.reading, self.playout
        reading.read(seat)
        cards: i64 = 0
        if seat < playout.players:
            for at in range(seat * CARDS, seat * CARDS + playout.held[seat]):
                cards |= 1 << playout.hands[at]
        self._cards, self._values, self._twice = cards, values_in(cards), cards & cards >> VALUES
        self._stage = reading.stage()
        pattern: i64 = 0
        slack = playout.dealt - playout.turn
        for place in range(i64(PLACES)):
            fullness = self._fullness[place] = min(reading.counts[place], i64(2))
            pattern = pattern * 3 + fullness
            slack -= i64(fullness == 0)
        self._pattern, self._slack = pattern, clip(slack, 0, PLACES - 1)
        self._shift = playout.face.column_at(reading.hand) if self.dial_turns else reading.hand
        if reading.has_ghosts:
            self._first_ghost = lowest(playout.spots.live) - 1
        for index in range(i64(len(self.extremes))):
            self._find_best(index)

    def _find_best(self, index: i64) -> None:
        reading, rule = self.reading, self.extremes[index]
        best: i64 = 0
        is_marked: i64 = 0
        for turn in range(self.playout.turn):
            merit = rule.merit(colour_of(self.playout.cards[turn]), reading.values[turn])
            marked = rule.columns >> self._column(reading.places[turn]) & 1
            if merit + marked > best:
                best, is_marked = merit, marked
        self._best[index], self._best_is_marked[index] = best, is_marked

    def of_place(self, place: i64) -> i64:
        """It must come before any pair at that place."""
        sums, size, stage = self.sums, self.reading.size(place), self._stage
        self._fits[place] = FIT + (place * SIZES + size) * RANKS - 1
        self._whens[place] = WHEN + (place * STAGES + stage) * RANKS - 1
        sums.add_three(
            ROOM + (place * SIZES + size) * STAGES + stage,
            PATTERN + self._pattern * PLACES + place,
            SLACK + size * PLACES + self._slack,
        )
        face = self.playout.face
        if face.bird != NONE:
            needed = clip(face.clock.crossings_needed - face.crossings, 0, 2)
            bird = (needed * PLACES + self.reading.place(face.bird)) * PLACES + place
            sums.add(BIRD_WHEN + bird * STAGES + stage)
            sums.add(BIRD_ROOM + bird * SIZES + size)
        if self.dial_turns:
            dial = clockwise(face.dial, 0) * PLACES + place
            sums.add(DIAL_WHEN + dial * STAGES + stage)
            sums.add(DIAL_ROOM + dial * SIZES + size)
        if self.reading.has_ghosts:
            spots, segment = self.playout.spots, self.reading.segment(place)
            ghost, skips = spots.next[segment], i64(SKIPS - 1)
            if ghost != NONE:
                skips = min(ghost - self._first_ghost, skips - 1)
            sums.add(PASSED_OVER + stage * SKIPS + skips)
            self._offs[place] = OFF_GHOST + stage * OFFSETS + VALUES - 1 - spots.wants[segment]
            self._bars[place] = spots.bars[segment]
        return sums.close()

    def of_card(self, value: i64) -> i64:
        order, standing, high, low = card_rows(self._stage, value, self._values, self._twice)
        self.sums.add(order)
        self.sums.add_three(standing, high, low)
        return self.sums.close()

    def at_a_glance(self, card: i64, place: i64) -> float:
        """The part of a pair's term that is quick to find."""
        value, weights = value_of(card), self.sums.weights
        score = weights[self._fits[place] + value] + weights[self._whens[place] + value]
        return score + weights[self._off_ghost(card, place)] if self.reading.has_ghosts else score

    def _off_ghost(self, card: i64, place: i64) -> i64:
        if self._bars[place] >> card & 1:
            return OFF_GHOST + (self._stage + 1) * OFFSETS - 1
        return self._offs[place] + value_of(card)

    def of_pair(self, card: i64, place: i64) -> i64:
        reading, sums = self.reading, self.sums
        value, count, solars = value_of(card), reading.counts[place], reading.solars[place]
        pile = place * SIZES + reading.size(place)
        colours = (place * 3 + min(solars, i64(2))) * 3 + min(count - solars, i64(2))
        total = rank = reading.total_with(place, value)
        sums.add_three(
            self._fits[place] + value,
            self._whens[place] + value,
            COLOUR + colours * 2 + colour_of(card),
        )
        if reading.by_difference:
            rank = reading.difference_with(place, value)
            sums.add(DIFFERENCE + pile * RANKS + rank)
        below, above = turned(place, PLACES - 1), turned(place, 1)
        over, under = rank - reading.ranks[below], rank - reading.ranks[above]
        capped, when = clip(total, 0, TOTALS - 1), place * STAGES + self._stage
        sums.add_three(
            TOTAL + pile * TOTALS + capped,
            BELOW + self._gap(place, below, over),
            ABOVE + self._gap(place, above, under),
        )
        sums.add_three(
            TOTAL_WHEN + when * TOTALS + capped,
            BELOW_WHEN + when * GAPS + _centred(over, GAPS),
            ABOVE_WHEN + when * GAPS + _centred(under, GAPS),
        )
        base = clip(reading.sums[place], 0, BASES - 1)
        sums.add(ONTO + (place * BASES + base) * RANKS + value - 1)
        self._add_disorder(place, rank)
        if reading.has_ghosts:
            sums.add(self._off_ghost(card, place))
        if count == 0 and self.first_start != NONE:
            position = turned(self._column(place), PLACES - self.first_start)
            self._add_first(0, place, value, position)
            self._add_first(1, place, value, PLACES - 1 - position)
        for index in range(i64(len(self.extremes))):
            self._add_extreme(index, card, place)
        if self.has_links and (link := self.links[self._column(place)]):
            other = turned(link - 1, PLACES - self._shift)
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
        self.sums.add(DISORDER + self._stage * GAPS + _centred(change, GAPS))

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
        others = values_in(self._cards & ~(1 << card), rule.colour)
        rivals = others >> merit - 1 if rule.high else others & (1 << VALUES + 1 - merit) - 1
        standing = i64(2) if rivals else self._best_is_marked[index]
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

    def of_showing(self, card: i64, place: i64) -> i64:
        reading, sums, allowance = self.reading, self.sums, self.playout.allowance
        value, size, stage = value_of(card), reading.size(place), self._stage
        expected = reading.expected(place, colour_of(card))
        sums.add(SHOW_WHEN + clip(allowance - 1, 0, ALLOWANCES - 1) * STAGES + stage)
        sums.add(SHOW_SURPRISE + size * SURPRISES + _centred(value - expected, SURPRISES))
        sums.add(SHOW_LATE + stage * SURPRISES + distance(value, expected))
        sums.add(SHOW_FIT + (place * SIZES + size) * RANKS + value - 1)
        if reading.has_ghosts:
            sums.add(SHOW_OFF_GHOST + distance(value, reading.wanted(place)))
        return sums.close()

    def _column(self, place: i64) -> i64:
        return turned(place, self._shift)

    def _gap(self, place: i64, other: i64, gap: i64) -> i64:
        piles = (place * 3 + self._fullness[place]) * 3 + self._fullness[other]
        return piles * GAPS + _centred(gap, GAPS)


def _centred(number: i64, width: i64) -> i64:
    return clip(number + (width >> 1), 0, width - 1)
