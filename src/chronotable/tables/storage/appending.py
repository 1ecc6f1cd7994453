"""The transaction that stores new entries, sets their tables' alarms and tells other servers.

Every move waits for it, so it is plain SQL with many rows to a statement. With one row to each,
the thread would queue for the interpreter's lock three times a row, behind a busy server.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from chronotable.tables.storage.notices import announce

QUIET_SECONDS = 3  # from a table's last entry to its alarm
_ROWS_AT_ONCE = 150  # an older SQLite takes 999 values
_ENTRIES = "INSERT INTO entries (table_id, version, kind, written, body, compressed) VALUES {}"
_ALARMS = (
    "INSERT INTO alarms (table_id, version, due) VALUES {} "
    "ON CONFLICT (table_id) DO UPDATE SET version = excluded.version, due = excluded.due"
)

_Values = tuple[object, ...]
NewRow = tuple[str, int, str, int, str, bytes | None]
"""An entry's columns, in the order above."""


class Overtaken(Exception):
    """Another process wrote this version of the table first."""


class Appender:
    """For the one thread that writes."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._kept: sa.PoolProxiedConnection | None = None

    def insert(self, rows: list[NewRow]) -> None:
        # In one order everywhere, so that two processes' groups cannot deadlock.
        rows = sorted(rows, key=itemgetter(0))
        try:
            (self._into_sqlite if self._engine.name == "sqlite" else self._into_postgresql)(rows)
        except (sa.exc.IntegrityError, sqlite3.IntegrityError):
            raise Overtaken from None

    def close(self) -> None:
        if self._kept:
            self._kept.close()

    def _into_sqlite(self, rows: list[NewRow]) -> None:
        """Through the driver itself, since SQLAlchemy's part would take longer than SQLite's."""
        self._kept = self._kept or self._engine.raw_connection()
        connection: Any = self._kept.driver_connection
        with connection:
            for statement in _statements(rows, "?"):
                connection.execute(*statement)

    def _into_postgresql(self, rows: list[NewRow]) -> None:
        with self._engine.begin() as connection:
            for statement in _statements(rows, "%s"):
                connection.exec_driver_sql(*statement)
            announce(connection, {table for table, *_ in rows})


def _statements(entries: list[NewRow], mark: str) -> Iterator[tuple[str, _Values]]:
    due = int(time.time()) + QUIET_SECONDS
    alarms = {table: (table, version, due) for table, version, *_ in entries}
    yield from _filled(_ENTRIES, entries, mark)
    yield from _filled(_ALARMS, list(alarms.values()), mark)


def _filled(statement: str, rows: Sequence[_Values], mark: str) -> Iterator[tuple[str, _Values]]:
    marks = f"({', '.join([mark] * len(rows[0]))})"
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        yield statement.format(", ".join([marks] * len(some))), tuple(chain.from_iterable(some))
