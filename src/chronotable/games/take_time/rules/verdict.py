"""Resolution: whether a finished layout passes, and if not, why."""

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    SEGMENTS,
    clockwise,
    excess,
)
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import WHOLE_CLOCK, Cap, Filled
from chronotable.kernel.events import Json


class Verdict:
    """Judges cards, in the order played, at their segments of a face that has stopped moving."""

    def __init__(self, face: Face, cards: list[int], segments: list[int]) -> None:
        self.face = face
        self.layout = Layout(face.clock.shrinking_highs, face.crossings)
        for turn, segment in enumerate(segments):
            self.layout.add(cards[turn], face.column_at(segment))
        self.start = face.hand
        self.disorder: i64 = 0  # the sum of the falls, clockwise from the start
        self._follow_order()

    def _follow_order(self) -> None:
        """The one fall that is allowed is at the Hand, so a loose Hand goes to the steepest."""
        hand, may_move = self.face.hand, self.face.clock.hand_moves_at_resolution()
        before = self.rank(clockwise(hand, -1))
        at_start: i64 = 0
        for steps in range(i64(SEGMENTS)):
            rank = self.rank(clockwise(hand, steps))
            fall = excess(before, rank)
            if steps == 0 or (may_move and fall > at_start):
                self.start, at_start = clockwise(hand, steps), fall
            self.disorder += fall
            before = rank
        self.disorder -= at_start

    def passes(self) -> bool:
        if self.disorder:
            return False
        for rule in self.face.clock.rules:  # noqa: SIM110 - compiled, this beats `any`
            if rule.miss(self.layout):
                return False
        return True

    def rank(self, segment: i64) -> i64:
        """What must never fall: a segment's total, or its high card minus its low card."""
        column = self.face.column_at(segment)
        if self.face.clock.by_difference:
            return self.layout.difference(column)
        return self.layout.total(column)

    def report(self) -> Json:
        """The clock's own rules, kept or not, and each general rule that is broken."""
        everywhere = range(SEGMENTS)
        checks = self._order_faults() + self._rule_checks()
        checks.sort(key=self._when_seen)
        return {
            "passed": self.passes(),
            "start": self.start + 1,
            "totals": [self.layout.total(self.face.column_at(at)) for at in everywhere],
            "ranks": [self.rank(at) for at in everywhere],
            "checks": checks,
        }

    def _order_faults(self) -> list[Json]:
        what = "Differences" if self.face.clock.by_difference else "Totals"
        faults = []
        for steps in range(1, SEGMENTS):
            before, here = clockwise(self.start, steps - 1), clockwise(self.start, steps)
            if self.rank(here) < self.rank(before):
                finding = f"{self.rank(here)} follows {self.rank(before)}"
                faults.append(_check(f"{what} must never fall", [before + 1, here + 1], finding))
        return faults

    def _rule_checks(self) -> list[Json]:
        checks = []
        for rule in self.face.clock.rules:
            if rule.miss(self.layout):
                where = self._segments(rule.blame(self.layout))
                checks.append(_check(rule.text(), where, rule.finding(self.layout)))
            elif not isinstance(rule, Filled) and not isinstance(rule, Cap):
                where = [] if rule.columns == WHOLE_CLOCK else self._segments(rule.columns)
                checks.append(_check(rule.text(), where, ""))
        return checks

    def _segments(self, columns: i64) -> list[int]:
        return [at + 1 for at in range(SEGMENTS) if columns >> self.face.column_at(at) & 1]

    def _when_seen(self, check: Json) -> int:
        """How far round from the Hand the last of a check's segments lies."""
        steps = [clockwise(segment - 1, -self.start) for segment in check["segments"]]
        return max(steps) if steps else SEGMENTS


def describe(check: Json) -> str:
    """A broken rule as one sentence."""
    segments = [str(segment) for segment in check["segments"]]
    where = f"Segment{'s' if len(segments) > 1 else ''} {', '.join(segments)}: " if segments else ""
    return f"{where}{check['rule']}, but {check['finding']}."


def _check(rule: str, segments: list[int], finding: str) -> Json:
    return {"rule": rule, "segments": segments, "holds": not finding, "finding": finding}
