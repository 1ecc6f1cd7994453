"""The latest lines of a table's log, each with the version that added it."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable

from chronotable.kernel.events import includes
from chronotable.kernel.templates import Line, Told
from chronotable.tables.json_list import JsonList

LOG_LINES = 300


class Log:
    def __init__(self) -> None:
        self._lines = JsonList()
        self._versions = array("Q")

    def add(self, version: int, lines: Iterable[Told]) -> None:
        for line in lines:
            self._lines.append(line)
            self._versions.append(version)
        if (excess := len(self._versions) - LOG_LINES) > 0:
            self._lines.drop_first(excess)
            del self._versions[:excess]

    def read(self, viewer: int, after: int) -> list[tuple[int, Line]]:
        """The lines that came after a version, of those that a seat or SPECTATOR may read."""
        start = bisect_right(self._versions, after)
        lines = self._lines.between(start, len(self._versions))
        dated = zip(self._versions[start:], lines, strict=True)
        return [each for each in dated if includes(each[1].pop("audience"), viewer)]
