"""What the players copy from their cards. None of it changes once it is made: it is replaced."""

from typing import Final

from mypy_extensions import mypyc_attr

from chronotable.games.time_stories.rules.mission import MOST_TESTS, SPACE_LETTERS

GROUP: Final = -1  # as the holder of an item or a resource
MOST_CHARACTERISTICS: Final = 6
BONUSES: Final = ("dice", "hits", "reroll", "skulls", "resistance")
# The names of the slots in which tests lie: B, and B2 and B3 for a card that offers a choice.
SLOTS: Final = [f"{s}{n + 1}" if n else s for s in SPACE_LETTERS for n in range(MOST_TESTS)]


def space_of(slot: int) -> int:
    return slot // MOST_TESTS


@mypyc_attr(serializable=True)
class Receptacle:
    def __init__(self, name: str, ratings: list[int], resistance: int) -> None:
        self.name = name
        self.ratings = ratings
        self.resistance = resistance


@mypyc_attr(serializable=True)
class Bonus:
    """What cards add to one agent's rolls of one characteristic."""

    def __init__(self, amounts: dict[str, int], is_kept: bool) -> None:
        self.amounts = amounts  # by the names in BONUSES
        self.is_kept = is_kept  # or else it is for the next roll only


@mypyc_attr(serializable=True)
class Test:
    """A row of shields or, with `needed` hits in one roll, a check."""

    def __init__(
        self, characteristics: list[int], row: int, needed: int, padlock: bool, is_attended: bool
    ) -> None:
        self.characteristics = characteristics
        self.row = row
        self.needed = needed
        self.padlock = padlock
        self.is_attended = is_attended  # the players have said who stands there

    def with_row(self, row: int) -> "Test":
        return Test(self.characteristics, row, self.needed, self.padlock, self.is_attended)


@mypyc_attr(serializable=True)
class Location:
    def __init__(self, name: str, is_red: bool) -> None:
        self.name = name
        self.is_red = is_red


@mypyc_attr(serializable=True)
class Item:
    def __init__(self, name: str, holder: int, has_logo: bool) -> None:
        self.name = name
        self.holder = holder
        self.has_logo = has_logo


@mypyc_attr(serializable=True)
class Note:
    """With a `tu`, it is a marker on the time track, and lasts only for the run."""

    def __init__(self, text: str, tu: int) -> None:
        self.text = text
        self.tu = tu
