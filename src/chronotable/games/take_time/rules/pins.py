"""What the team pins on the dial during the discussion. It binds nobody."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.view_types import Pin
from chronotable.kernel.errors import MalformedMove, quoted

LONGEST_NOTE: Final = 40
HIGHEST_TARGET: Final = 99


@mypyc_attr(serializable=True)
class Pins:
    """Never changed in place, so clones of a state share one."""

    def __init__(self, targets: list[int], notes: list[str]) -> None:
        self.targets = targets
        self.notes = notes

    def with_target(self, segment: i64, text: str) -> "Pins":
        targets = self.targets.copy()
        targets[segment] = number_in(text, "A target", 0, HIGHEST_TARGET) if text else NONE
        return Pins(targets, self.notes)

    def with_note(self, segment: i64, text: str) -> "Pins":
        if len(text) > LONGEST_NOTE:
            raise MalformedMove(f"A note has at most {LONGEST_NOTE} characters.")
        notes = self.notes.copy()
        notes[segment] = text
        return Pins(self.targets, notes)

    def to_json(self) -> list[Pin]:
        return [
            {"target": None if target == NONE else target, "note": self.notes[segment]}
            for segment, target in enumerate(self.targets)
        ]


NO_PLAN: Final = Pins([NONE] * SEGMENTS, [""] * SEGMENTS)


def number_in(text: str, what: str, low: int, high: int) -> int:
    if not (text.isdecimal() and len(text) < 4 and low <= int(text) <= high):
        raise MalformedMove(f"{what} is a number from {low} to {high}, not {quoted(text)}.")
    return int(text)
