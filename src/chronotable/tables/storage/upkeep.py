"""What a host does to a database, also while it is being served."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import sleep, time
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from chronotable.kernel.errors import BadOption
from chronotable.kernel.events import Json
from chronotable.tables.errors import StorageDown
from chronotable.tables.storage.connect import cause_of
from chronotable.tables.storage.notices import announce
from chronotable.tables.storage.schema import (
    alarms,
    entries,
    keys,
    metadata,
    notified,
    packs,
    shelves,
)

_DAY = 86_400
_TABLES_AT_ONCE = 100
_ROWS_AT_ONCE = 2_000
_PAUSE_SECONDS = 0.03
_HASH = re.compile(r"[0-9a-f]{64}")


def copy(source: sa.Engine, target: sa.Engine) -> int:
    """Copies everything into an empty database, and returns the number of tables."""
    with _failing_clearly(), source.connect() as reading, target.begin() as writing:
        if writing.execute(sa.select(entries.c.version).limit(1)).first():
            raise BadOption(f"{target.url} already holds tables; a copy never overwrites")
        # All is read as of one moment, so that no table is copied without its pack.
        is_sqlite = source.name == "sqlite"
        reading.exec_driver_sql(
            "BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        for table in metadata.sorted_tables:
            writing.execute(table.delete())
            rows = reading.execution_options(yield_per=500).execute(table.select())
            for part in rows.mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in part])
        opened = sa.select(sa.func.count()).select_from(entries).where(entries.c.version == 0)
        return writing.execute(opened).scalar_one()


def prune(engine: sa.Engine, idle_days: float, *, delete: bool) -> int:
    """Counts the tables that nobody has played at for so long, and deletes them if told to."""
    row = entries.c
    tables = sa.select(row.table_id, sa.func.max(row.version)).group_by(row.table_id)
    is_whole = sa.func.min(row.version) == 0
    is_idle = sa.func.max(row.written) < time() - idle_days * _DAY
    with _failing_clearly():
        with engine.connect() as connection:
            idle = connection.execute(tables.having(is_whole, is_idle).order_by(row.table_id)).all()
        if not delete:
            return len(idle)
        count = 0
        for start in range(0, len(idle), _TABLES_AT_ONCE):
            with _turn(engine) as connection:
                count += _close(connection, idle[start : start + _TABLES_AT_ONCE])
        _delete_closed(engine)
        return count


def _close(connection: sa.Connection, tables: Sequence[Sequence[Any]]) -> int:
    """Ends each table's log after the version given, unless somebody has moved meanwhile."""
    # A server may still hold the table. This entry takes the place that its next move would.
    last_word = {"kind": "pruned", "written": int(time()), "body": '{"kind": "pruned"}'}
    rows = [{"table_id": name, "version": last + 1, **last_word} for name, last in tables]
    is_shared = connection.dialect.name == "postgresql"
    insert = postgresql.insert(entries) if is_shared else sqlite.insert(entries)
    unless_taken = insert.values(rows).on_conflict_do_nothing().returning(entries.c.table_id)
    closed = connection.scalars(unless_taken).all()
    openings = entries.c.table_id.in_(closed), entries.c.version == 0
    connection.execute(entries.delete().where(*openings))
    for table in (alarms, keys, notified):
        connection.execute(table.delete().where(table.c.table_id.in_(closed)))
    if is_shared:
        announce(connection, closed)
    return len(closed)


def _delete_closed(engine: sa.Engine) -> None:
    """All but the last entry of each, also of those that an interrupted run left."""
    row = entries.c
    first, last = sa.func.min(row.version), sa.func.max(row.version)
    closed = row.table_id.in_(sa.select(row.table_id).where(row.kind == "pruned"))
    left = sa.select(row.table_id, first, last).where(closed).group_by(row.table_id)
    with engine.connect() as connection:
        spans = connection.execute(left.having(first < last)).all()
    before = row.table_id == sa.bindparam("name"), row.version < sa.bindparam("stop")
    for batch in _batches(spans):
        with _turn(engine) as connection:
            connection.execute(entries.delete().where(*before), batch)


def _batches(spans: Iterable[Sequence[Any]]) -> Iterator[list[Json]]:
    batch: list[Json] = []
    room = _ROWS_AT_ONCE
    for name, start, end in spans:
        while start < end:
            taken = min(room, end - start)
            start, room = start + taken, room - taken
            batch.append({"name": name, "stop": start})
            if not room:
                yield batch
                batch, room = [], _ROWS_AT_ONCE
    if batch:
        yield batch


def prune_shelves(engine: sa.Engine, idle_days: float, *, delete: bool) -> int:
    """As `prune`, for the shelves on which nothing has been put or saved for so long."""
    row, since = shelves.c, time() - idle_days * _DAY
    owners = sa.select(row.person_id).group_by(row.person_id)
    other = shelves.alias()
    is_used = sa.exists().where(other.c.person_id == row.person_id, other.c.written >= since)
    with _failing_clearly():
        with engine.connect() as connection:
            idle = connection.scalars(owners.having(sa.func.max(row.written) < since)).all()
            items = connection.scalars(sa.select(row.id).where(~is_used)).all()
        for item in items if delete else ():  # one at a time, since a report can be large
            with _turn(engine) as connection:
                # Its owner may have come back meanwhile.
                connection.execute(shelves.delete().where(row.id == item, ~is_used))
    return len(idle)


def prune_packs(engine: sa.Engine, idle_days: float, *, delete: bool) -> int:
    """As `prune`, for the packs that no table or shelf needs, unused for so long."""
    shelved = sa.select(shelves.c.digest).where(shelves.c.kind == "upload")
    is_idle = (packs.c.used < time() - idle_days * _DAY) & packs.c.hash.not_in(shelved)
    begins = sa.select(entries.c.body).where(entries.c.kind == "begin")
    with _failing_clearly():
        with engine.connect() as connection:
            idle = set(connection.scalars(sa.select(packs.c.hash).where(is_idle)))
            for body in connection.scalars(begins.execution_options(yield_per=500)):
                idle.difference_update(_HASH.findall(body))  # a damaged entry keeps its pack too
        for digest in idle if delete else ():
            with _turn(engine) as connection:
                # A game that began meanwhile has renewed its pack.
                connection.execute(packs.delete().where(packs.c.hash == digest, is_idle))
    return len(idle)


@contextmanager
def _turn(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A short transaction, and then a pause in which a server can take SQLite's one lock."""
    with engine.begin() as connection:
        yield connection
    sleep(_PAUSE_SECONDS)


@contextmanager
def _failing_clearly() -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise StorageDown(f"the database failed: {cause_of(error)}") from None
