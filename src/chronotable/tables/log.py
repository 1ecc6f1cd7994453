"""The latest lines of a table's log, each with the version that added it."""

from array import array
from bisect import bisect_right

from chronotable.kernel.templates import Told
from chronotable.tables.json_list import JsonList

LOG_LINES = 300

Logged = tuple[int, int, bytes]
"""A line's JSON, after its version and its audience."""


class Log:
    def __init__(self) -> None:
        self._lines = JsonList()
        self._versions = array("Q")
        self._audiences = array("q")

    def add(self, version: int, told: Told, **more: int) -> None:
        line = {**told, **more}
        del line["audience"]
        self._lines.append(line)
        self._versions.append(version)
        self._audiences.append(told["audience"])
        if len(self._versions) > LOG_LINES:
            self._lines.drop_first(1)
            del self._versions[0], self._audiences[0]

    def since(self, version: int) -> list[Logged]:
        start = bisect_right(self._versions, version)
        lines = self._lines.texts_from(start)
        return list(zip(self._versions[start:], self._audiences[start:], lines, strict=True))
