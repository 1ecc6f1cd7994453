"""Which seats have their table open, on this server or on another that shares its database."""

import asyncio
import secrets
import time
from collections import Counter
from contextlib import suppress

import sqlalchemy as sa

from chronotable.tables.errors import StorageDown
from chronotable.tables.storage.schema import presence
from chronotable.tables.storage.store import Store

RENEWAL_SECONDS = 20
LASTING_SECONDS = 60  # so long do the players of a server that has died still seem to be there
_DAY = 86_400


class Presence:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._server = secrets.token_hex(8)
        self._sockets: Counter[tuple[str, int]] = Counter()
        self._unstored: set[tuple[str, int]] = set()  # the seats that have come or gone
        self._has_changed = asyncio.Event()

    def arrive(self, table: str, seat: int | None) -> None:
        if seat is not None:
            self._count((table, seat), 1)

    def leave(self, table: str, seat: int | None) -> None:
        if seat is not None:
            self._count((table, seat), -1)

    async def seats_at(self, table: str, players: int) -> set[int]:
        seats = {seat for seat in range(players) if (table, seat) in self._sockets}
        if self._store.is_shared:
            row = presence.c
            elsewhere = row.table_id == table, row.server != self._server, row.until > time.time()
            found = await self._store.read(sa.select(row.seat).where(*elsewhere))
            seats.update(seat for (seat,) in found)
        return seats

    async def share(self) -> None:
        """Keeps a shared database told, for as long as the server runs."""
        renewal = time.monotonic()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(renewal - time.monotonic()):
                    await self._has_changed.wait()
            self._has_changed.clear()
            changed, self._unstored = self._unstored, set()
            try:
                await self._store_changes(changed)
                if time.monotonic() >= renewal:
                    await self._renew()
                    renewal = time.monotonic() + RENEWAL_SECONDS
            except StorageDown:
                self._unstored |= changed
                renewal = time.monotonic() + 1

    def _count(self, place: tuple[str, int], change: int) -> None:
        self._sockets[place] += change
        if not self._sockets[place]:
            del self._sockets[place]
        if self._store.is_shared:
            self._unstored.add(place)
            self._has_changed.set()

    async def _store_changes(self, changed: set[tuple[str, int]]) -> None:
        row, own = presence.c, {"server": self._server, "until": _until()}
        here = [{"table_id": t, "seat": s, **own} for t, s in changed if (t, s) in self._sockets]
        gone = presence.delete().where(
            row.table_id == sa.bindparam("table"),
            row.seat == sa.bindparam("number"),
            row.server == self._server,
        )

        def replace(connection: sa.Connection) -> None:
            connection.execute(gone, [{"table": table, "number": seat} for table, seat in changed])
            if here:
                connection.execute(presence.insert(), here)

        if changed:
            await self._store.write(replace)

    async def _renew(self) -> None:
        await self._store.change(
            presence.update().where(presence.c.server == self._server).values(until=_until()),
            presence.delete().where(presence.c.until < int(time.time()) - _DAY),
        )


def _until() -> int:
    return int(time.time()) + LASTING_SECONDS
