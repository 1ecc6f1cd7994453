"""Who wrote the words that a game keeps, such as a mission's notes. A state knows only the seat."""

from collections.abc import Iterable

from chronotable.kernel.steps import Step
from chronotable.tables.roster import Seats


class Signatures:
    def __init__(self) -> None:
        self._names: dict[tuple[int, str], str] = {}

    def add(self, step: Step, seats: Seats) -> None:
        if "command" in step:
            words = " ".join(step["command"].split()[1:])
            self._names[step["seat"], words] = seats[step["seat"]].name

    def under(self, writings: Iterable[tuple[int, str]]) -> list[str | None]:
        """None for words that no command wrote, such as those of a prepared position."""
        return [self._names.get(each) for each in writings]
