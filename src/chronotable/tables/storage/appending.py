"""The transaction that stores new entries, sets their tables' alarms and tells other servers.

Every move waits for it, so it is plain SQL with many rows to a statement. With one row to each,
the thread would queue for the interpreter's lock three times a row, behind a busy server.
"""

import time
from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

import sqlalchemy as sa

from chronotable.tables.storage.notices import announce

QUIET_SECONDS = 3  # from a table's last entry to its alarm
_ROWS_AT_ONCE = 150  # an older SQLite takes 999 values
_ENTRIES = "INSERT INTO entries (table_id, version, kind, written, body, compressed) VALUES {}"
_ALARMS = (
    "INSERT INTO alarms (table_id, version, due) VALUES {} "
    "ON CONFLICT (table_id) DO UPDATE SET version = excluded.version, due = excluded.due"
)

NewRow = tuple[str, int, str, int, str, bytes | None]
"""An entry's columns, in the order above."""


class Overtaken(Exception):
    """Another process wrote this version of the table first."""


def insert_entries(engine: sa.Engine, rows: list[NewRow]) -> None:
    # In one order everywhere, so that two processes' groups cannot deadlock.
    rows = sorted(rows, key=itemgetter(0))
    due = int(time.time()) + QUIET_SECONDS
    alarms = {table: (table, version, due) for table, version, *_ in rows}
    try:
        with engine.begin() as connection:
            _insert(connection, _ENTRIES, rows)
            _insert(connection, _ALARMS, list(alarms.values()))
            if engine.name == "postgresql":
                announce(connection, alarms)
    except sa.exc.IntegrityError:
        raise Overtaken from None


def _insert(connection: sa.Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    marks = f"({', '.join([mark] * len(rows[0]))})"
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        values = tuple(chain.from_iterable(some))
        connection.exec_driver_sql(statement.format(", ".join([marks] * len(some))), values)
