"""A list of values that is kept as their JSON, in one buffer.

A table's steps and log lines would otherwise be thousands of objects, which take ten times the
memory, and which the garbage collector must walk while all play waits.
"""

from array import array
from itertools import pairwise
from typing import Any

import orjson


class JsonList:
    def __init__(self) -> None:
        self._text = bytearray()  # each value is followed by a comma
        self._bounds = array("Q", [0])  # counted from the first value that was ever here

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def append(self, value: object) -> None:
        self._text += orjson.dumps(value)
        self._text += b","
        self._bounds.append(self._bounds[0] + len(self._text))

    def between(self, start: int, stop: int) -> list[Any]:
        """New copies of the values."""
        text = self._text[self._offset(start) : self._offset(stop)]
        values: list[Any] = orjson.loads(b"[" + text[:-1] + b"]")
        return values

    def texts_from(self, start: int) -> list[bytes]:
        """The JSON of each value."""
        bounds = self._bounds[start:]
        text, first = bytes(self._text[self._offset(start) :]), bounds[0]
        return [text[begin - first : end - first - 1] for begin, end in pairwise(bounds)]

    def keep_first(self, count: int) -> None:
        del self._text[self._offset(count) :]
        del self._bounds[count + 1 :]

    def drop_first(self, count: int) -> None:
        del self._text[: self._offset(count)]
        del self._bounds[:count]

    def _offset(self, index: int) -> int:
        return self._bounds[index] - self._bounds[0]
