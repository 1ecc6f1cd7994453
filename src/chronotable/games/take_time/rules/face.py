"""The moving parts of the clock face, and the placement rules that say where a card may go."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, NONE, SEGMENTS, clockwise, opposite
from chronotable.games.take_time.rules.clock import FORCED_TURNS, Clock

OPEN: Final = 0
CLOSED: Final = 1
SECOND_HAND: Final = 2
FORCED_ELSEWHERE: Final = 3
LAST_ELSEWHERE: Final = 4
WOULD_CROSS: Final = 5

_EVERYWHERE: Final = (1 << SEGMENTS) - 1


class Face:
    """All of this is public. Segments are places on the table, and stay put as the dial turns."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.turn: i64 = 0  # cards placed so far
        self.dial: i64 = 0  # net steps clockwise
        self.hand: i64 = 0  # the segment just after the Hand
        self.second_hand: i64 = clock.second_hand_starts[0] if clock.second_hand_starts else NONE
        self.bird = clock.bird_start
        self.chosen_start: i64 = NONE  # of the bird
        self.crossings: i64 = 0

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.clock,)

    def copy(self) -> "Face":
        twin = Face(self.clock)
        twin.turn = self.turn
        twin.dial = self.dial
        twin.hand = self.hand
        twin.second_hand = self.second_hand
        twin.bird = self.bird
        twin.chosen_start = self.chosen_start
        twin.crossings = self.crossings
        return twin

    def rewound(self) -> "Face":
        """As it was before the first card."""
        start = Face(self.clock)
        start.move_hand(self.hand if self.clock.loose_hand else 0)
        start.put_bird(self.chosen_start)
        if self.second_hand != NONE:
            start.second_hand = clockwise(self.second_hand, -self.turn)
        return start

    def key(self) -> i64:
        """Equal for two faces of one attempt, at one turn, just when they have the same future."""
        return (self.crossings * (SEGMENTS + 1) + self.bird + 1) * SEGMENTS + self.dial % SEGMENTS

    def column_at(self, segment: i64) -> i64:
        return clockwise(segment, -self.dial)

    def segment_of(self, column: i64) -> i64:
        return clockwise(column, self.dial)

    def move_hand(self, segment: i64) -> None:
        self.hand = segment
        if self.clock.bird_starts_from_hand:
            self.bird = clockwise(segment, self.clock.bird_start)

    def put_bird(self, segment: i64) -> None:
        """With NONE, it stays where the clock has it."""
        if segment != NONE:
            self.bird = self.chosen_start = segment

    def draws_at(self, segment: i64) -> bool:
        return self.clock.draws >> self.column_at(segment) & 1 == 1

    def dealt_after(self, segment: i64, dealt: i64) -> i64:
        """For looking ahead: how many cards are dealt once one more has gone to this segment."""
        return dealt + i64(dealt < CARDS and self.draws_at(segment))

    def after(self, segment: i64) -> "Face":
        following = self.copy()
        following.advance(segment)
        return following

    def flight(self, segment: i64) -> i64:
        """The Sand Bird's net move for a card at this segment."""
        if self.bird == NONE:
            return 0
        steps: i64 = self.clock.bird_steps[self.column_at(segment)]
        return steps + 1 if segment == self.bird else steps

    def crosses(self, flight: i64) -> bool:
        landing = clockwise(self.bird, -self.hand) + flight
        return landing < 0 or landing >= SEGMENTS

    def is_under_second_hand(self, segment: i64) -> bool:
        return self._under_second_hand() >> segment & 1 == 1

    def obstacle(self, segment: i64, is_last: bool) -> i64:
        """What forbids the next card here, or OPEN. It never depends on the card."""
        here: i64 = 1 << segment
        if self._closed() & here:
            return CLOSED
        if self._under_second_hand() & here:
            return SECOND_HAND
        if self._not_forced() & here:
            return FORCED_ELSEWHERE
        if is_last and self._not_last() & here:
            return LAST_ELSEWHERE
        return WOULD_CROSS if self._crossing(here) else OPEN

    def open_segments(self, ends: i64) -> i64:
        """One bit each, as in `ends`: the segments at which the next card would be the last."""
        shut = self._closed() | self._under_second_hand() | self._not_forced()
        segments = _EVERYWHERE & ~(shut | ends & self._not_last())
        return segments & ~self._crossing(segments)

    # Each of these gives the segments that one rule shuts, one bit each.

    def _closed(self) -> i64:
        turned = self.clock.closed << self.segment_of(0)
        return turned | turned >> SEGMENTS

    def _under_second_hand(self) -> i64:
        at = self.second_hand
        return i64(0) if at == NONE else 1 << at | 1 << opposite(at)

    def _not_forced(self) -> i64:
        forced = self.clock.forced
        return self._all_but(forced[self.turn]) if self.turn < len(forced) else i64(0)

    def _not_last(self) -> i64:
        return self._all_but(self.clock.last)

    def _all_but(self, column: i64) -> i64:
        return i64(0) if column == NONE else ~(1 << self.segment_of(column))

    def _crossing(self, among: i64) -> i64:
        if self.clock.may_cross:
            return 0
        shut: i64 = 0
        for segment in range(i64(SEGMENTS)):
            if among >> segment & 1 and self.crosses(self.flight(segment)):
                shut |= 1 << segment
        return shut

    def explain(self, obstacle: i64, segment: i64) -> str:
        if obstacle == CLOSED:
            return f"Segment {segment + 1} is closed."
        if obstacle == SECOND_HAND:
            return f"The Second Hand closes segment {segment + 1} this turn."
        if obstacle == FORCED_ELSEWHERE:
            forced = self.segment_of(self.clock.forced[self.turn])
            return f"The {FORCED_TURNS[self.turn]} card must go to segment {forced + 1}."
        if obstacle == LAST_ELSEWHERE:
            return f"The last card must go to segment {self.segment_of(self.clock.last) + 1}."
        return f"A card at segment {segment + 1} would send the Sand Bird across the Hand."

    def advance(self, segment: i64) -> None:
        """Moves all that a card at this segment moves."""
        if flight := self.flight(segment):
            if self.crosses(flight):
                self.crossings += 1
            self.bird = clockwise(self.bird, flight)
        steps: i64 = self.clock.dial_steps[self.column_at(segment)]
        self.dial += steps
        if not self.clock.loose_hand:
            self.hand = clockwise(self.hand, steps)
        if self.second_hand != NONE:
            self.second_hand = clockwise(self.second_hand, 1)
        self.turn += 1
