"""What a finished attempt is worth to a bot. To learn, it must prefer a near miss to a wide one."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, distance, excess
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import (
    Banned,
    Colours,
    Count,
    Filled,
    MustCross,
)

_STUCK: Final = 30
_A_WHOLE_CARD: Final = 3  # a miss that counts cards or crossings, against one that counts points
_FLATTENING: Final = 0.03
_PIN_COST: Final = 0.25  # for each point by which the totals miss their pins, on average
_FURTHEST_PIN: Final = 8


class Reward:
    """1 for a pass, less `grade` for each point of a miss. `pins` are targets by segment."""

    def __init__(self, hand: i64, pins: list[int], grade: float) -> None:
        self.hand = hand
        self.pins = pins if max(pins) != NONE else []
        self.grade = grade
        self._pin_cost = _PIN_COST / max(1, SEGMENTS - pins.count(NONE))
        self.passed = False  # whether the attempt that was last judged did
        self._is_in_order = False

    def of_stuck(self, cards_left: i64) -> float:
        self.passed = False
        return self._graded(_STUCK + cards_left)

    def of_layout(self, face: Face, layout: Layout) -> float:
        falls, broken = self._falls(face, layout), _broken(face, layout)
        self.passed = self._is_in_order and not broken
        worth = self._graded(falls + i64(falls > 0) + broken) + (1.0 if self.passed else 0.0)
        for segment in range(i64(len(self.pins))):
            pin: i64 = self.pins[segment]
            if pin != NONE:
                off = distance(layout.total(face.column_at(segment)), pin)
                worth -= self._pin_cost * float(min(excess(off, 1), _FURTHEST_PIN))
        return worth

    def _graded(self, miss: i64) -> float:
        return -self.grade * float(miss) / (1.0 + _FLATTENING * float(miss))

    def _falls(self, face: Face, layout: Layout) -> i64:
        """Counted from the plan's own Hand, so that a plan keeps to the start that it announces."""
        column = face.column_at(self.hand if face.clock.loose_hand else face.hand)
        first = before = _rank(face, layout, column)
        falls: i64 = 0
        count: i64 = 0
        for _ in range(i64(SEGMENTS - 1)):
            column = column + 1 if column < SEGMENTS - 1 else i64(0)
            rank = _rank(face, layout, column)
            falls += excess(before, rank)
            count += i64(before > rank)
            before = rank
        is_turned = count == 1 and before <= first and face.clock.hand_moves_at_resolution()
        self._is_in_order = count == 0 or is_turned
        return falls


def _rank(face: Face, layout: Layout, column: i64) -> i64:
    return layout.difference(column) if face.clock.by_difference else layout.total(column)


def _broken(face: Face, layout: Layout) -> i64:
    whole: i64 = 0
    for rule in face.clock.rules:
        if miss := rule.miss(layout):
            in_cards = isinstance(rule, (Banned, Colours, Count, Filled, MustCross))
            whole += 1 + (miss * _A_WHOLE_CARD if in_cards else miss)
    return whole
