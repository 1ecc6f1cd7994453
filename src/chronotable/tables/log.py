"""The latest lines of a table's log, each with the version that added it."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable

from chronotable.kernel.templates import Line, Told
from chronotable.tables.json_list import JsonList

LOG_LINES = 300

Logged = tuple[int, int, Line]
"""A line, after its version and its audience."""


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

    def since(self, version: int) -> list[Logged]:
        start = bisect_right(self._versions, version)
        lines = self._lines.between(start, len(self._versions))
        dated = zip(self._versions[start:], lines, strict=True)
        return [(added, line.pop("audience"), line) for added, line in dated]
