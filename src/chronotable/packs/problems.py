"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from chronotable.kernel.errors import BadPack, advised, quoted

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a pack to one value."""
LONGEST_KEY = 1_000  # as far as keys are compared


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class Refused(BadPack):
    """A pack that is refused for problems at known places."""

    problems: Sequence[Problem] = ()


def refuse(problems: Iterable[Problem]) -> BadPack:
    ordered = sorted(set(problems))
    error = Refused("\n".join(map(str, ordered)))
    error.problems = ordered
    return error


def repeated(place: Place, key: str, where: str) -> Problem:
    cause = f"{quoted(key)} is repeated; it is also {where}"
    return Problem(place, advised(cause, "remove or rename one of them", is_obvious=True))


def fold(key: object) -> str:
    """A key as it is compared: without regard to case, spaces or hyphens."""
    return "_".join(str(key)[:LONGEST_KEY].casefold().replace("-", " ").replace("_", " ").split())
