"""What a host does to a database, also while it is being served."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from chronotable.kernel.errors import BadOption
from chronotable.tables.errors import StorageDown
from chronotable.tables.storage.connect import cause_of
from chronotable.tables.storage.schema import entries, packs, secrets

_DAY = 86_400


def copy(source: sa.Engine, target: sa.Engine) -> int:
    """Copies everything into an empty database, and returns the number of tables."""
    with _failing_clearly(), source.connect() as reading, target.begin() as writing:
        if writing.execute(sa.select(entries.c.version).limit(1)).first():
            raise BadOption(f"{target.url} already holds tables; a copy never overwrites")
        # One query sees one moment, and a pack is stored before any entry that names it.
        for table in (entries, packs, secrets):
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
            connection.execute(entries.insert().from_select(list(row), idle))
            pruned = sa.select(row.table_id).where(row.kind == "pruned")
            connection.execute(
                entries.delete().where(row.table_id.in_(pruned), row.kind != "pruned")
            )
        return found


@contextmanager
def _failing_clearly() -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise StorageDown(f"the database failed: {cause_of(error)}") from None
