"""What a host does to a database, also while it is being served."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from chronotable.kernel.errors import BadOption
from chronotable.tables.errors import StorageDown
from chronotable.tables.storage.connect import cause_of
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
    now, row = int(time.time()), entries.c
    # A server may still hold the table. This entry takes the place that its next move would.
    last_word = map(sa.literal, ["pruned", now, '{"kind": "pruned"}'])
    idle = (
        sa.select(row.table_id, sa.func.max(row.version) + 1, *last_word)
        .group_by(row.table_id)
        .having(sa.func.min(row.version) == 0, sa.func.max(row.written) < now - idle_days * _DAY)
    )
    with _failing_clearly(), engine.begin() as connection:
        count = connection.execute(sa.select(sa.func.count()).select_from(idle.subquery()))
        found = count.scalar_one()
        if delete:
            connection.execute(entries.insert().from_select(list(row)[:5], idle))
            pruned = sa.select(row.table_id).where(row.kind == "pruned")
            connection.execute(
                entries.delete().where(row.table_id.in_(pruned), row.kind != "pruned")
            )
            for table in (alarms, keys, notified):
                connection.execute(table.delete().where(table.c.table_id.in_(pruned)))
        return found


def prune_packs(engine: sa.Engine, idle_days: float, *, delete: bool) -> int:
    """As `prune`, for the packs that no table or shelf needs, unused for so long."""
    shelved = sa.select(shelves.c.digest).where(shelves.c.kind == "upload")
    is_idle = (packs.c.used < time.time() - idle_days * _DAY) & packs.c.hash.not_in(shelved)
    begins = sa.select(entries.c.body).where(entries.c.kind == "begin")
    with _failing_clearly():
        with engine.connect() as connection:
            idle = set(connection.scalars(sa.select(packs.c.hash).where(is_idle)))
            for body in connection.scalars(begins.execution_options(yield_per=500)):
                idle.difference_update(_HASH.findall(body))  # a damaged entry keeps its pack too
        if delete and idle:
            with engine.begin() as connection:
                # A game that began meanwhile has renewed its pack.
                each = packs.delete().where(packs.c.hash == sa.bindparam("digest"), is_idle)
                connection.execute(each, [{"digest": digest} for digest in idle])
    return len(idle)


@contextmanager
def _failing_clearly() -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise StorageDown(f"the database failed: {cause_of(error)}") from None
