"""The layout that the easy convention aims for: how many cards each segment takes, and how high."""

from dataclasses import dataclass
from math import ceil, floor

from chronotable.games.take_time.rules.cards import SEGMENTS, VALUES
from chronotable.games.take_time.rules.clock import DEALT
from chronotable.kernel.events import Json

_ONLY = {"only-solar": 1, "only-lunar": 1, "only-both": 2}


@dataclass
class SegmentTarget:
    """One segment's part in the layout."""

    icons: list[Json]
    count: int
    value: float = 0.0  # of its usual card

    def numbers(self, kind: str) -> list[list[int]]:
        return [icon["numbers"] for icon in self.icons if icon["kind"] == kind]

    def wanted_total(self) -> float | None:
        spans = self.numbers("near") + self.numbers("total")
        return sum(spans[0]) / len(spans[0]) if spans else None

    def charted(self, pin: int | None) -> Json:
        """Its entry in a briefing."""
        total = pin if pin is not None else self.wanted_total() or self.count * self.value
        middle, reach = total / self.count, (self.count - 1) / 2
        kinds = [icon["kind"] for icon in self.icons]
        return {
            "cards": self.count,
            "low": max(1, min(VALUES, floor(middle - reach))),
            "high": max(1, min(VALUES, ceil(middle + reach))),
            "total": round(total),
            "colour": next((each for each in ("solar", "lunar") if f"only-{each}" in kinds), None),
            "note": "",
        }


def aims(view: Json, hand: int) -> list[SegmentTarget]:
    """For each segment, with the Hand before segment `hand`, counted from 0."""
    icons = view["clock"]["icons"]
    by_segment = [
        [icon for icon in icons if icon["column"] == segment["column"]]
        for segment in view["segments"]
    ]
    fixed = [_count(own) for own in by_segment]
    result = [SegmentTarget(own, count or 2) for own, count in zip(by_segment, fixed, strict=True)]
    rising = [(hand + step) % SEGMENTS for step in range(SEGMENTS)]
    free = [result[at] for at in rising if not fixed[at]]
    spare = DEALT - sum(aim.count for aim in result)
    for aim in free[: abs(spare)]:  # low cards are the easiest to add or to do without
        aim.count += 1 if spare > 0 else -1
    # The k-th lowest of twelve cards is about k.
    below = 0
    for at in rising:
        result[at].value = min(VALUES, below + (result[at].count + 1) / 2)
        below += result[at].count
    return result


def awkwardness(view: Json, hand: int) -> float:
    """How badly a place for the Hand suits the icons."""
    cost = 0.0
    for aim in aims(view, hand):
        if (total := aim.wanted_total()) is not None:
            cost += abs(total - aim.count * aim.value)
        cost += 4 * max(0, aim.count - 2) * aim.value / VALUES + 4 * (aim.count == 1) * aim.value
        for icon in aim.icons:
            kind, numbers = icon["kind"], icon["numbers"]
            if kind.startswith("highest"):
                cost += 2 * (VALUES - aim.value)
            elif kind.startswith("lowest"):
                cost += 2 * aim.value
            elif kind in ("1st", "2nd", "3rd", "last"):
                cost += aim.value if (kind == "last") != plays_low_first(view) else -aim.value
            elif kind == "no":
                cost += 6 * (numbers[0] <= aim.value <= numbers[1])
    return cost


def plays_low_first(view: Json) -> bool:
    return any(icon["kind"] == "play-lowest" for icon in view["clock"]["icons"])


def _count(icons: list[Json]) -> int | None:
    for icon in icons:
        if icon["kind"] == "cards":
            return int(icon["numbers"][0])
        if icon["kind"] in _ONLY:
            return _ONLY[icon["kind"]]
    return None
