"""Action dice against a row of shields, and the exact odds of a roll."""

from typing import Final

from mypy_extensions import mypyc_attr

from chronotable.games.time_stories.rules.mission import Power
from chronotable.games.time_stories.view_types import Face, Shield
from chronotable.kernel.chance import Chance

# In the order that they are re-rolled.
FACES: Final[tuple[Face, ...]] = ("skull", "blank", "hit", "double")
SKULL_FACE: Final = 0
BLANK_FACE: Final = 1
ACTION_DIE: Final[tuple[Face, ...]] = ("hit", "hit", "double", "blank", "skull", "skull")
CAPTAIN_DIE: Final[tuple[int, ...]] = (1, 2, 2, 2, 3, 3)
MOST_DICE: Final = 12
RIPOSTE_LP: Final = 1
REST_LP: Final = 1
HEART_LP: Final = 1
TIME_TU: Final = 1

# A row of shields is one number, with a few bits for the count of each kind.
SHIELDS: Final[tuple[Shield, ...]] = ("normal", "skull", "heart", "time", "special")
NORMAL: Final = 0
SKULL: Final = 1
HEART: Final = 2
TIME: Final = 3
SPECIAL: Final = 4
MOST_SHIELDS: Final = 31
_BITS: Final = 5


def action_die() -> list[int]:
    """The box's own, which a mission may replace."""
    return [FACES.index(face) for face in ACTION_DIE]


def shield(kind: int) -> int:
    return 1 << (kind * _BITS)


def count(row: int, kind: int) -> int:
    return (row >> (kind * _BITS)) & MOST_SHIELDS


def total(row: int) -> int:
    return sum(count(row, kind) for kind in range(SPECIAL + 1))


def hits_on(face: int) -> int:
    return max(0, face - BLANK_FACE)


def is_riposte(row: int, skulls: int, resistance: int) -> bool:
    """Judged on the row that is left after the hits."""
    return skulls > 0 and count(row, SKULL) > 0 and skulls + count(row, SKULL) > resistance


def rest_lp(row: int) -> int:
    """What it costs to do nothing in front of these shields."""
    return REST_LP if count(row, SKULL) > 0 else 0


def last_kinds(row: int) -> list[int]:
    """Those that stand behind the skull shields, among which the roller chooses."""
    return [kind for kind in range(HEART, SPECIAL + 1) if count(row, kind)]


def struck(row: int, hits: int) -> int:
    """The row after some hits, taken from the left."""
    for kind in range(SPECIAL + 1):
        broken = min(hits, count(row, kind))
        row -= broken * shield(kind)
        hits -= broken
    return row


@mypyc_attr(serializable=True)
class Hand:
    """An agent's dice for one roll, with all that changes them."""

    def __init__(self, dice: int, resistance: int) -> None:
        self.dice = dice
        self.resistance = resistance
        self.hits = 0
        self.skulls = 0
        self.reroll = 0

    def add(self, power: Power) -> None:
        self.dice += power.dice
        self.resistance += power.resistance
        self.hits += power.hits
        self.skulls += power.skulls
        self.reroll += power.reroll

    def size(self) -> int:
        return max(1, min(MOST_DICE, self.dice))

    def counted_hits(self, rolled: int) -> int:
        return max(0, rolled + self.hits) if rolled else 0

    def counted_skulls(self, rolled: int) -> int:
        return max(0, rolled + self.skulls) if rolled else 0

    def throw(self, die: list[int], chance: Chance) -> list[int]:
        faces: list[int] = [die[chance.below(len(die))] for _ in range(self.size())]
        if self.reroll:
            misses = [n for n, face in enumerate(faces) if face == SKULL_FACE]
            misses += [n for n, face in enumerate(faces) if face == BLANK_FACE]
            for index in misses[: self.reroll]:
                faces[index] = die[chance.below(len(die))]
        return faces


class Odds:
    def __init__(self) -> None:
        self.win = 0.0
        self.riposte = 0.0
        self.hits = 0.0  # the mean


def odds(hand: Hand, die: list[int], row: int, needed: int) -> Odds:
    """Against a row of shields, or a check that needs some hits."""
    found = Odds()
    needed = needed or total(row)
    for rolled_hits, rolled_skulls, chance in _throws(die, hand.size(), hand.reroll):
        hits = hand.counted_hits(rolled_hits)
        found.hits += hits * chance
        if hits >= needed:
            found.win += chance
        elif is_riposte(struck(row, hits), hand.counted_skulls(rolled_skulls), hand.resistance):
            found.riposte += chance
    return found


_THROWS: Final[dict[tuple[str, int, int], list[tuple[int, int, float]]]] = {}


def _throws(die: list[int], dice: int, reroll: int) -> list[tuple[int, int, float]]:
    """Every total of hits and skulls, with its chance."""
    key = (str(die), dice, min(reroll, dice))
    if key not in _THROWS:
        ends: dict[tuple[int, int], float] = {}
        for (hits, skulls, blanks), chance in _tallies(die, dice).items():
            kept = max(0, skulls - reroll)
            for (more, fresh, _), luck in _tallies(die, min(reroll, skulls + blanks)).items():
                end = (hits + more, kept + fresh)
                ends[end] = ends.get(end, 0.0) + chance * luck
        _THROWS[key] = [(hits, skulls, chance) for (hits, skulls), chance in ends.items()]
    return _THROWS[key]


def _tallies(die: list[int], dice: int) -> dict[tuple[int, int, int], float]:
    tallies = {(0, 0, 0): 1.0}
    for _ in range(dice):
        grown: dict[tuple[int, int, int], float] = {}
        for (hits, skulls, blanks), chance in tallies.items():
            for face in die:
                tally = (
                    hits + hits_on(face),
                    skulls + int(face == SKULL_FACE),
                    blanks + int(face == BLANK_FACE),
                )
                grown[tally] = grown.get(tally, 0.0) + chance / len(die)
        tallies = grown
    return tallies
