"""Looks into JSON without parsing it, and parses its long lists an item at a time.

Parsed whole, a text of tiny values takes thirty times its size, even if it is then refused.
"""

import re
from array import array
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")
Span = tuple[int, int]

_TEXT = rb'"(?:[^"\\]++|\\.)*+"'
_TO_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|%b)*+[\[\]{}]' % _TEXT, re.DOTALL)
_TO_VALUE = re.compile(rb'(?:[^"\[{,]++|%b)*+[\[{,]' % _TEXT, re.DOTALL)
_KEY = re.compile(rb'"(\w+)"\s*:\s*$')
_KEY_BYTES = 100  # with the space after it
_SPACE = re.compile(rb"\s*")
_COMMA = re.compile(rb"\s*,\s*")


class Lazy(Sequence[T]):
    """Makes each item anew when it is asked for, and keeps none."""

    def __init__(self, make: Callable[[int], T], places: range) -> None:
        self._make = make
        self._places = places

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self._places)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> "Lazy[T]": ...
    def __getitem__(self, index: int | slice) -> "T | Lazy[T]":
        if isinstance(index, slice):
            return Lazy(self._make, self._places[index])
        return self._make(self._places[index])


def mapped(make: Callable[[Any], T], items: Sequence[Any]) -> Sequence[T]:
    """Lazy if the items are."""
    if not isinstance(items, Lazy):
        return list(map(make, items))
    return Lazy(lambda place: make(items[place]), range(len(items)))


def has_more_values(raw: bytes, most: int) -> bool:
    """Counts the commas and opening brackets that are not in a text."""
    if len(raw) <= most or sum(map(raw.count, b",[{")) <= most:
        return False
    at = 0
    for _ in range(most + 1):
        if not (found := _TO_VALUE.match(raw, at)):
            return False
        at = found.end()
    return True


def members(raw: bytes, start: int, keys: Collection[bytes]) -> dict[bytes, Span]:
    """Where these keys' lists or objects lie, in the object that opens at `start`."""
    found: dict[bytes, Span] = {}
    before = start
    for begin, end in _nested(raw, start):
        key = _KEY.search(raw, max(before, begin - _KEY_BYTES), begin)
        if key and key[1] in keys:
            found[key[1]] = begin, end
        before = end
    return found


def objects_in(raw: bytes, span: Span, most: int) -> Lazy[bytes] | None:
    """The JSON of each object of a list, or None if it is no list of at most so many objects."""
    begins, ends = array("Q"), array("Q")
    at, between = span[0] + 1, _SPACE
    for begin, end in _nested(raw, span[0]):
        if len(begins) == most or raw[begin] != ord("{") or not between.fullmatch(raw, at, begin):
            return None
        begins.append(begin)
        ends.append(end)
        at, between = end, _COMMA
    if (raw[span[0]], raw[span[1] - 1]) != (*b"[]",) or not _SPACE.fullmatch(raw, at, span[1] - 1):
        return None
    return Lazy(lambda place: raw[begins[place] : ends[place]], range(len(begins)))


def emptied(raw: bytes, lists: Collection[Span]) -> bytes:
    bounds = [0, *(bound for span in sorted(lists) for bound in span), len(raw)]
    whole = memoryview(raw)
    return b"[]".join(whole[a:b] for a, b in zip(bounds[::2], bounds[1::2], strict=True))


def _nested(raw: bytes, start: int) -> Iterator[Span]:
    """The lists and objects that lie directly in the one that opens at `start`."""
    depth, begin, at = 0, 0, start + 1
    while depth >= 0 and (found := _TO_BRACKET.match(raw, at)):
        at = found.end()
        if raw[at - 1] in b"[{":
            begin = begin if depth else at - 1
            depth += 1
        elif (depth := depth - 1) == 0:
            yield begin, at
