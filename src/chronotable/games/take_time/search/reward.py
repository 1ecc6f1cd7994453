"""What a finished attempt is worth to a bot. To learn, it must prefer a near miss to a wide one."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, clockwise, distance, excess
from chronotable.games.take_time.rules.resolution import (
    Banned,
    Colours,
    Count,
    Filled,
    MustCross,
)
from chronotable.games.take_time.rules.verdict import Verdict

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

    def of(self, attempt: Attempt) -> float:
        if attempt.held:
            return self._graded(_STUCK + attempt.dealt - attempt.face.turn)
        if attempt.winners and not self.pins and not attempt.face.clock.loose_hand:
            return 1.0
        verdict = attempt.verdict()
        miss = self._disorder(verdict)
        if not attempt.winners:
            miss += _broken(verdict)
        worth = self._graded(miss) + (1.0 if attempt.winners else 0.0)
        for segment in range(i64(len(self.pins))):
            pin: i64 = self.pins[segment]
            if pin != NONE:
                off = distance(verdict.layout.total(attempt.face.column_at(segment)), pin)
                worth -= self._pin_cost * float(min(excess(off, 1), _FURTHEST_PIN))
        return worth

    def _graded(self, miss: i64) -> float:
        return -self.grade * float(miss) / (1.0 + _FLATTENING * float(miss))

    def _disorder(self, verdict: Verdict) -> i64:
        """Counted from the plan's own Hand, so that a plan keeps to the start that it announces."""
        falls = verdict.disorder
        if verdict.face.clock.loose_hand and verdict.start != self.hand:
            falls = 0
            for steps in range(i64(1), i64(SEGMENTS)):
                before = verdict.rank(clockwise(self.hand, steps - 1))
                falls += excess(before, verdict.rank(clockwise(self.hand, steps)))
        return falls + i64(falls > 0)


def _broken(verdict: Verdict) -> i64:
    whole: i64 = 0
    for rule in verdict.face.clock.rules:
        if miss := rule.miss(verdict.layout):
            in_cards = isinstance(rule, (Banned, Colours, Count, Filled, MustCross))
            whole += 1 + (miss * _A_WHOLE_CARD if in_cards else miss)
    return whole
