"""Resolution: whether a finished layout passes, and if not, why."""

from mypy_extensions import i64

from chronotable.games.take_time import view_types
from chronotable.games.take_time.rules.cards import SEGMENTS, clockwise, excess
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import WHOLE_CLOCK, Cap, Filled, fall
from chronotable.kernel.events import Json, phrase
from chronotable.kernel.templates import in_english


class _Check:
    """A rule as a phrase, and if it is broken, what the layout has instead."""

    def __init__(self, rule: Json, segments: list[int], finding: Json | None) -> None:
        self.rule = rule
        self.segments = segments
        self.finding = finding

    def shown(self) -> view_types.Check:
        return {
            "rule": in_english(self.rule),
            "segments": self.segments,
            "holds": self.finding is None,
            "finding": "" if self.finding is None else in_english(self.finding),
        }

    def sentence(self) -> Json:
        where = self.segments
        data = {"rule": self.rule, "finding": self.finding, "segments": where, "n": len(where)}
        if where:
            return phrase("{n:Segment/Segments} {segments}: {rule}, but {finding}.", data)
        return phrase("{rule}, but {finding}.", data)


class Verdict:
    """Judges cards, in the order played, at their segments of a face that has stopped moving."""

    def __init__(self, face: Face, cards: list[int], segments: list[int]) -> None:
        self.face = face
        self.layout = Layout(face.clock.shrinking_highs, face.crossings)
        for turn in range(i64(len(segments))):
            self.layout.add(cards[turn], face.column_at(segments[turn]))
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

    def report(self) -> view_types.Verdict:
        everywhere = range(SEGMENTS)
        return {
            "passed": self.passes(),
            "in_order": self.disorder == 0,
            "start": self.start + 1,
            "totals": [self.layout.total(self.face.column_at(at)) for at in everywhere],
            "ranks": [self.rank(at) for at in everywhere],
            "checks": [check.shown() for check in self._checks()],
        }

    def faults(self) -> list[Json]:
        """A sentence for each broken rule."""
        return [check.sentence() for check in self._checks() if check.finding is not None]

    def _checks(self) -> list[_Check]:
        """The clock's own rules, kept or not, and each general rule that is broken."""
        clock, layout = self.face.clock, self.layout
        order = "Differences must never fall" if clock.by_difference else "Totals must never fall"
        checks = []
        for steps in range(1, SEGMENTS):
            before, here = clockwise(self.start, steps - 1), clockwise(self.start, steps)
            if self.rank(here) < self.rank(before):
                finding = fall(self.rank(before), self.rank(here))
                checks.append(_Check(phrase(order), [before + 1, here + 1], finding))
        for rule in clock.rules:
            if rule.miss(layout):
                where = self._segments(rule.blame(layout))
                checks.append(_Check(rule.demand(), where, rule.finding(layout)))
            elif not isinstance(rule, Filled) and not isinstance(rule, Cap):
                where = [] if rule.columns == WHOLE_CLOCK else self._segments(rule.columns)
                checks.append(_Check(rule.demand(), where, None))
        return sorted(checks, key=self._when_seen)

    def _segments(self, columns: i64) -> list[int]:
        return [at + 1 for at in range(SEGMENTS) if columns >> self.face.column_at(at) & 1]

    def _when_seen(self, check: _Check) -> int:
        """How far round from the Hand the last of a check's segments lies."""
        steps = [clockwise(segment - 1, -self.start) for segment in check.segments]
        return max(steps) if steps else SEGMENTS


def paragraph(sentences: list[Json]) -> Json:
    """One phrase for one sentence or more. A list in a template would put commas between them."""
    whole = sentences[-1]
    for sentence in sentences[-2::-1]:
        whole = phrase("{first} {rest}", {"first": sentence, "rest": whole})
    return whole
