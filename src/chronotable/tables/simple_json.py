"""Keeps a client's JSON small enough to check: each fault found costs far more than its value."""

from typing import Any

import orjson

from chronotable.kernel.events import Json
from chronotable.tables.errors import TooLarge

NESTING = 16
MOST_VALUES = 5_000
MOST_BYTES = 128_000


def require_simple(data: Json, what: str) -> None:
    level: list[Any] = [data]
    count = 0
    for _ in range(NESTING):
        if (count := count + sum(map(len, level))) > MOST_VALUES:
            raise TooLarge(f"{what} may hold {MOST_VALUES:,} values.")
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inner for value in values if isinstance(value, dict | list)]
        if not level:
            return
    raise TooLarge(f"{what} may be nested {NESTING} deep.")


def require_short(data: Json, what: str) -> None:
    """Of what a game reads, and a record could make far longer than a request can."""
    require_simple(data, what)
    if len(orjson.dumps(data)) > MOST_BYTES:
        raise TooLarge(f"{what} may hold {MOST_BYTES:,} bytes.")
