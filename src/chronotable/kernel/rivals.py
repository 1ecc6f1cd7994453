"""Named opponents, each with a style of its own and a strength that can be set."""

from collections.abc import Mapping
from dataclasses import dataclass

from chronotable.kernel.errors import BadOption, quoted

STRENGTHS = range(1, 11)
"""One scale for all of a game's rivals, from its `easy` bot to its strongest."""


@dataclass(frozen=True)
class Rival:
    name: str
    style: str
    """In a word or two."""
    about: str
    strengths: range
    """Those that its style allows. Asked for another, it plays at the nearest."""

    def nearest(self, strength: int) -> int:
        return min(max(strength, self.strengths[0]), self.strengths[-1])


def read_rival(level: str, rivals: Mapping[str, Rival]) -> tuple[str, int] | None:
    """The key and strength in `KEY-STRENGTH`. A key alone is that rival at its best."""
    key, dash, number = str(level).partition("-")
    if key not in rivals:
        return None
    if dash and number not in map(str, STRENGTHS):
        span = f"{STRENGTHS[0]} to {STRENGTHS[-1]}"
        raise BadOption(f"a rival's strength is from {span}, not {quoted(number)}")
    return key, int(number) if dash else STRENGTHS[-1]
