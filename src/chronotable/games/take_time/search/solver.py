"""Finds a way to pass with every card known, or proves that there is none.

It settles the size of each pile, then the cards of each, and then an order of play. The bounds
only skip what must fail, and the engine itself plays and judges every answer.
"""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    clockwise,
    value_of,
)
from chronotable.games.take_time.rules.clock import LEFTMOST_FIRST
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import CAP, Cap, Count, Filled, FirstCards
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.card_counts import CardCounts
from chronotable.games.take_time.search.weight_sums import zeros

_NO_LIMIT: Final = 1000
_SHORT_TRY: Final = 5_000
_A_PLAY: Final = 20  # steps: making a move takes as long as trying that many cards in piles


class Solver:
    """`openings` are the same attempt, in placement, with each seat that might be to play."""

    def __init__(self, openings: list[TakeTimeState], steps: i64) -> None:
        self.openings = openings
        self.steps = steps  # left to spend; below 0, it has given up
        self.answer: TakeTimeState | None = None
        self.state: Final = openings[0]
        self.clock: Final = openings[0].face.clock
        self.routes = CardCounts(self.state.face, self.state.dealt)
        self.is_capped = any(isinstance(rule, Cap) for rule in self.clock.rules)
        self.firsts_matter = any(isinstance(rule, FirstCards) for rule in self.clock.rules)
        # The try in hand.
        self.dealt: i64 = 0
        self.whole: i64 = 0  # the sum of the values of the cards dealt
        self._stop_at: i64 = 0
        self.free: vec[i64] = zeros(0)  # slots still to be placed, by rising value
        self.sizes: list[int] = []
        self.dial: i64 = 0
        self.start: i64 = 0
        self.layout = Layout(False, 0)
        self.homes: Final = zeros(CARDS)  # for each slot, its segment
        self.openers: Final = zeros(SEGMENTS)  # the slot that must be laid first there, or NONE
        self._most: Final = zeros(SEGMENTS)  # by position from the start
        self._room: Final = zeros(SEGMENTS + 1)  # the sum of that, from each position on
        self._dead_ends: set[tuple[int, ...]] = set()

    def solve(self) -> TakeTimeState | None:
        """The attempt, played to a pass. With None, `steps` tells a proof from giving up."""
        state = self.state
        least = tuple(int(segment not in state.segments) for segment in range(SEGMENTS))
        # Some sizes take long to rule out, while others pass at once. So each gets a short try
        # first, and those that it leaves open get longer and longer ones.
        left_open: list[list[int]] = []
        for dealt in range(state.dealt, (CARDS if self.clock.draws else state.dealt) + 1):
            if self._take_cards(dealt) and self.answer is None and self.steps >= 0:
                shares = _shares(dealt - state.face.turn, least)
                possible = [sizes for sizes in shares if self.routes.may_draw(sizes, dealt)]
                left_open += self._try_each(possible, _SHORT_TRY)
        allowance: i64 = _SHORT_TRY
        while left_open and self.answer is None and self.steps >= 0:
            allowance *= 8
            left_open = self._try_each(left_open, allowance)
        return self.answer

    def _take_cards(self, dealt: i64) -> bool:
        """Sets the cards to be laid. False if they are more than the clock can hold."""
        if dealt != self.dealt:
            state, self.dealt = self.state, dealt
            free = [slot for slot in range(dealt) if slot not in state.slots]
            self.free = vec[i64](sorted(free, key=lambda slot: value_of(state.deck[slot])))
            self.whole = sum(value_of(card) for card in state.deck[:dealt])
        return not self.is_capped or self.clock.shrinking_highs or self.whole <= CAP * SEGMENTS

    def _try_each(self, shares: list[list[int]], allowance: i64) -> list[list[int]]:
        """Returns those that the allowance was too small to settle."""
        left_open = []
        for sizes in shares:
            self._take_cards(self.state.face.turn + sum(sizes))
            self._stop_at = max(self.steps - allowance, 0)
            if self._try_sizes(sizes, self.whole) or self.steps < 0:
                break
            if self.steps < self._stop_at:
                left_open.append(sizes)
        return left_open

    def _try_sizes(self, sizes: list[int], whole: i64) -> bool:
        face = self.state.face
        self.sizes = sizes
        self.steps -= 1
        for dial in range(i64(SEGMENTS if self.routes.dial_turns else 1)):
            self.dial = dial
            if not self._sizes_suit() or not self.routes.final_dials(sizes) >> dial & 1:
                continue
            self._lay_out_the_table()
            if self._is_lost(0):
                continue
            hand = face.hand if self.clock.loose_hand else clockwise(face.hand, dial - face.dial)
            for steps in range(i64(SEGMENTS if self.clock.hand_moves_at_resolution() else 1)):
                self.start = clockwise(hand, steps)
                if self._measure_room(whole) and self._begin_pile(0, 0, 0, whole, 0):
                    return True
        return False

    def _column(self, segment: i64) -> i64:
        return clockwise(segment, -self.dial)

    def _sizes_suit(self) -> bool:
        counted = Layout(False, 0)
        for segment in range(i64(SEGMENTS)):
            count = self.sizes[segment] + self.state.segments.count(segment)
            counted.counts[self._column(segment)] = count
        rules = self.clock.rules
        return not any(isinstance(rule, (Count, Filled)) and rule.miss(counted) for rule in rules)

    def _lay_out_the_table(self) -> None:
        state = self.state
        self.layout = Layout(self.clock.shrinking_highs, self.routes.crossings)
        for turn, slot in enumerate(state.slots):
            self.layout.add(state.deck[slot], self._column(state.segments[turn]))
        for free in self.free:
            self.layout.played |= 1 << i64(state.deck[free])

    def _is_lost(self, done: i64) -> bool:
        for rule in self.clock.rules:  # noqa: SIM110 - compiled, this beats `any`
            if rule.is_lost(self.layout, done):
                return True
        return False

    def _begin_pile(self, position: i64, used: i64, before: i64, left: i64, done: i64) -> bool:
        """Piles are made clockwise from the start. `left` is the sum of the values to come."""
        if position == SEGMENTS:
            return self._find_order()
        segment = clockwise(self.start, position)
        column, size = self._column(segment), i64(self.sizes[segment])
        self.openers[segment] = NONE
        if not self.firsts_matter or self.layout.counts[column]:
            return self._fill(position, 0, size, used, before, left, done)
        for index in range(len(self.free)):
            if not used >> index & 1:
                self.openers[segment] = slot = self.free[index]
                self.homes[slot] = segment
                self.layout.add(self.state.deck[slot], column)
                if self._fill(position, 0, size - 1, used | 1 << index, before, left, done):
                    return True
                self.layout.take_back(self.state.deck[slot], column)
        return False

    def _fill(
        self, position: i64, first: i64, wanted: i64, used: i64, before: i64, left: i64, done: i64
    ) -> bool:
        self.steps -= 1
        if self.steps < self._stop_at:
            return False
        segment, layout = clockwise(self.start, position), self.layout
        column = self._column(segment)
        total, most = layout.total(column), self._most[position]
        if not self.clock.by_difference:
            most = min(most, left // (SEGMENTS - position))
        if wanted == 0:
            rank = layout.difference(column) if self.clock.by_difference else total
            done |= 1 << column
            if rank < before or total > most or self._overflows(position + 1, left - total):
                return False
            if self._is_lost(done):
                return False
            return self._begin_pile(position + 1, used, rank, left - total, done)
        for index in range(first, len(self.free)):
            if not used >> index & 1:
                slot = self.free[index]
                card: i64 = self.state.deck[slot]
                if not layout.shrinking_highs and total + wanted * value_of(card) > most:
                    break
                self.homes[slot] = segment
                layout.add(card, column)
                if self._fill(
                    position, index + 1, wanted - 1, used | 1 << index, before, left, done
                ):
                    return True
                layout.take_back(card, column)
        return False

    def _measure_room(self, whole: i64) -> bool:
        """Works out the highest total for each pile, and says whether they can hold the cards."""
        most: i64 = CAP if self.is_capped else _NO_LIMIT
        for position in range(i64(SEGMENTS - 1), i64(-1), -1):
            segment = clockwise(self.start, position)
            reach = self.layout.total(self._column(segment))
            for index in range(len(self.free) - i64(self.sizes[segment]), len(self.free)):
                reach += value_of(self.state.deck[self.free[index]])
            self._most[position] = min(most, reach)
            if not self.clock.by_difference:
                most = self._most[position]  # no earlier pile may be higher
            self._room[position] = self._room[position + 1] + self._most[position]
        return not self._overflows(0, whole)

    def _overflows(self, position: i64, left: i64) -> bool:
        return left > self._room[position] and not self.clock.shrinking_highs

    def _find_order(self) -> bool:
        self._dead_ends.clear()
        return self._draws_lead_on() and any(self._play_on(opening) for opening in self.openings)

    def _draws_lead_on(self) -> bool:
        """Whether the cards that are to draw can all be reached, since some must be drawn first."""
        state = self.state
        if self.routes.dial_turns:
            return True
        reached = state.dealt
        for slot in range(self.dealt):
            if slot == reached:
                return False
            if slot not in state.slots and state.face.draws_at(self.homes[slot]):
                reached += 1
        return True

    def _play_on(self, state: TakeTimeState) -> bool:
        if state.is_over:
            self.answer = state if state.winners else None
            return state.winners != 0
        key = _position(state)
        if state.dealt > self.dealt or self.steps < self._stop_at or key in self._dead_ends:
            return False
        slots: i64 = state.playable(state.current) if state.given == NONE else 1 << state.given
        segments = state.open_segments()
        for slot in range(state.dealt):
            home = self.homes[slot]
            if slots >> slot & segments >> home & 1 and self._may_lay(state, slot, home):
                self.steps -= _A_PLAY
                after = state.fork()
                if after.given == NONE:
                    after.choose(slot, False)
                after.place(home)
                if self._play_on(after):
                    return True
        self._dead_ends.add(key)
        return False

    def _may_lay(self, state: TakeTimeState, slot: i64, home: i64) -> bool:
        opener = self.openers[home]
        return opener in (NONE, slot) or opener in state.slots


def _position(state: TakeTimeState) -> tuple[int, ...]:
    hands = [state.hand_of(seat) for seat in range(state.players)]
    in_order = (
        state.left_to_right(state.held) if state.face.clock.play_order == LEFTMOST_FIRST else []
    )
    return (state.face.turn, state.dealt, state.current, state.face.key(), *hands, *in_order)


@lru_cache(maxsize=32)
def _shares(cards: int, least: tuple[int, ...]) -> list[list[int]]:
    """Every way to share some cards among the segments, the most even first."""
    ways: list[list[int]] = [[]]
    for segment in range(SEGMENTS - 1):
        room = cards - sum(least[segment + 1 :])
        ways = [[*way, size] for way in ways for size in range(least[segment], room - sum(way) + 1)]
    return sorted([[*way, cards - sum(way)] for way in ways], key=_unevenness)


def _unevenness(sizes: list[int]) -> int:
    return sum(size * size for size in sizes)
