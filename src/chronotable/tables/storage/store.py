"""Reads and appends entries without blocking the server. One thread writes, in groups."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

import orjson
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from chronotable.kernel.events import Json
from chronotable.packs.pack import Pack
from chronotable.tables.entries import Entry
from chronotable.tables.storage import compression, queries
from chronotable.tables.storage.appending import Appender, NewRow, Overtaken
from chronotable.tables.storage.schema import alarms, entries, packs, secrets
from chronotable.tables.storage.threads import Threads

T = TypeVar("T")
_ALARMS_AT_ONCE = 500
_HOUR = 3_600
_MOVE_SECONDS = 5  # that a move waits for PostgreSQL, whose standby may be away
_ROWS_A_SECOND = 2_000  # at the least, for a record that is brought in


class Row(NamedTuple):
    version: int
    body: str
    written: int


class Alarm(NamedTuple):
    table: str
    version: int
    due: int | None


Stored = list[Row]
"""A table's entries, in order."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"
        self._threads = Threads(engine)
        self._appender = Appender(engine)
        self._waiting: list[tuple[list[NewRow], asyncio.Future[None]]] = []
        self._flush: asyncio.Task[None] | None = None

    def upsert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can be told what to do if its key is taken."""
        return postgresql.insert(table) if self.is_shared else sqlite.insert(table)

    def listen(self, changed: Callable[[str | None], object]) -> None:
        """Calls back with each table that another server changes, or with None if any may have."""
        self._threads.listen(changed)

    async def require_ready(self) -> None:
        await self.read(sa.select(entries.c.version).limit(1))

    async def append(self, table: str, version: int, new: Sequence[Entry]) -> int:
        """Stores the entries, the first with this version, and gives the time that they bear."""
        now = int(time.time())
        rows = [self._row(table, n, entry, now) for n, entry in enumerate(new, start=version)]
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((rows, stored))
        if self._flush is None:
            self._flush = asyncio.create_task(self._flush_all())
        await stored
        return now

    async def current(self, table: str) -> Stored:
        """What reopening needs: of earlier games' moves, only the last of each."""
        return await self._entries(queries.CURRENT, table=table)

    async def since(self, table: str, version: int) -> Stored:
        return await self._entries(queries.SINCE, table=table, after=version)

    async def through_round(self, table: str, number: int) -> Stored:
        """The entries of one game of a series, and the `begin` of the next if there is one."""
        begins = await self._entries(queries.BEGINS, table=table)
        bounds = [row.version for row in begins[number - 1 : number + 1]]
        if not bounds:
            return []
        until = queries.SINCE.where(entries.c.version <= bounds[1]) if bounds[1:] else queries.SINCE
        return await self._entries(until, table=table, after=bounds[0] - 1)

    async def latest_tables(self, most: int) -> list[tuple[str, int]]:
        """Their ids, and when each was last written to."""
        written = sa.func.max(entries.c.written)
        query = sa.select(entries.c.table_id, written).group_by(entries.c.table_id)
        unpruned = query.having(sa.func.min(entries.c.version) == 0)
        return await self.read(unpruned.order_by(written.desc()).limit(most))

    async def latest_questions(self, tables: Sequence[str]) -> dict[str, tuple[int, str]]:
        """By table, the time and body of its last entry that says who is asked something."""
        found = await self._with_bodies(queries.LATEST_QUESTIONS, tables=tables)
        return {name: (written, body) for name, body, written in found}

    async def due_alarms(self) -> list[Alarm]:
        due = alarms.select().where(alarms.c.due <= int(time.time())).order_by(alarms.c.due)
        return [Alarm(*row) for row in await self.read(due.limit(_ALARMS_AT_ONCE))]

    async def reset_alarms(self, reset: Sequence[Alarm]) -> None:
        """An alarm that a later entry has set stays as it is."""
        own = alarms.c.table_id == sa.bindparam("name"), alarms.c.version <= sa.bindparam("seen")
        clear = alarms.delete().where(*own)
        move = alarms.update().where(*own).values(due=sa.bindparam("then"))

        def update(connection: sa.Connection) -> None:
            # In runs of one statement, and in the order that keeps two servers from deadlock.
            for is_cleared, run in groupby(sorted(reset), key=lambda alarm: alarm.due is None):
                rows = [{"name": name, "seen": seen, "then": due} for name, seen, due in run]
                connection.execute(clear if is_cleared else move, rows)

        await self.write(update)

    async def count_tables(self) -> int:
        query = sa.select(sa.func.count()).select_from(entries).where(entries.c.version == 0)
        return int((await self.read(query))[0][0])

    async def pack(self, digest: str) -> Pack | None:
        rows = await self.read(sa.select(packs.c.layers).where(packs.c.hash == digest))
        return Pack(orjson.loads(rows[0][0])) if rows else None

    async def renew_pack(self, digest: str) -> bool:
        """Whether a pack is stored. If so, it is safe from `prune`, which spares a day's packs."""
        own, now = packs.c.hash == digest, int(time.time())
        rows = await self.read(sa.select(packs.c.used).where(own))
        if not rows or rows[0][0] > now - _HOUR:
            return bool(rows)
        renew = packs.update().where(own).values(used=now)
        return await self.write(lambda connection: connection.execute(renew).rowcount > 0)

    async def add_pack(self, pack: Pack) -> None:
        layers = orjson.dumps(pack.layers)
        row = {"hash": pack.hash, "size": len(layers), "used": int(time.time())}
        await self._keep(packs, {**row, "layers": layers.decode()})

    async def pack_bytes(self) -> int:
        return int((await self.read(sa.select(sa.func.sum(packs.c.size))))[0][0] or 0)

    async def secret(self, name: str, if_new: str) -> str:
        query = sa.select(secrets.c.value).where(secrets.c.name == name)
        while not (rows := await self.read(query)):
            await self._keep(secrets, {"name": name, "value": if_new})
        return str(rows[0][0])

    async def close(self) -> None:
        if self._flush:
            await self._flush
        await self._threads.close()
        self._appender.close()
        self.engine.dispose()

    async def _keep(self, table: sa.Table, row: Json) -> None:
        """Inserts a row, unless its key is already there."""

        def insert() -> None:
            with suppress(sa.exc.IntegrityError), self.engine.begin() as connection:
                connection.execute(table.insert(), row)

        await self._threads.write(insert)

    def _row(self, table: str, version: int, entry: Entry, now: int) -> NewRow:
        kind, text = entry["kind"], orjson.dumps(entry)
        if kind == "step":
            return table, version, kind, now, "", compression.compress(text)
        return table, version, kind, now, text.decode(), None

    async def _entries(self, query: sa.Executable, **values: object) -> Stored:
        return list(map(Row._make, await self._with_bodies(query, **values)))

    async def _with_bodies(
        self, query: sa.Executable, **values: object
    ) -> list[tuple[Any, str, int]]:
        def fetch() -> list[tuple[Any, str, int]]:
            with self.engine.connect() as connection:
                rows = connection.execute(query, values).all()
            return [
                (key, body or compression.decompress(compressed), written)
                for key, written, body, compressed in rows
            ]

        return await self._threads.read(fetch)

    async def change(self, *statements: sa.Executable) -> None:
        await self.write(lambda connection: [connection.execute(s).rowcount for s in statements])

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Does some work in one transaction."""

        def transact() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        return await self._threads.write(transact)

    async def read(self, query: sa.Executable) -> list[Any]:
        def fetch() -> list[Any]:
            with self.engine.connect() as connection:
                return list(connection.execute(query))

        return await self._threads.read(fetch)

    async def _flush_all(self) -> None:
        """Whatever arrives during one commit shares the next, and its wait for the disk."""
        while self._waiting:
            group, self._waiting = self._waiting, []
            failure = await self._try([row for rows, _ in group for row in rows])
            is_shared = isinstance(failure, Overtaken) and len(group) > 1
            for rows, stored in group:
                own = await self._try(rows) if is_shared else failure
                if not stored.done():
                    stored.set_exception(own) if own else stored.set_result(None)
        self._flush = None

    async def _try(self, rows: list[NewRow]) -> Exception | None:
        patience = _MOVE_SECONDS + len(rows) / _ROWS_A_SECOND
        try:
            await self._threads.write(partial(self._appender.insert, rows), patience)
        except Exception as error:
            return error
        return None
