"""Whether the database has room for something new. What is left is kept for running tables."""

import asyncio
import logging
import shutil
import time

import sqlalchemy as sa

from chronotable.tables.errors import TooMany
from chronotable.tables.storage.store import Store

_RESERVE_BYTES = 1_000_000_000
_RESERVE_SHARE = 0.05  # of a disk on which that is less
_FRESH_SECONDS = 5
_PAGES = (
    "SELECT page_count * page_size, freelist_count * page_size "
    "FROM pragma_page_count, pragma_page_size, pragma_freelist_count"
)

_log = logging.getLogger(__name__)


class Space:
    def __init__(self, store: Store, most_bytes: int) -> None:
        self._store = store
        self._most_bytes = most_bytes
        self._left = 0
        self._measured_until = 0.0

    async def take(self, size: int) -> None:
        """Refuses, unless so many more bytes fit. A size of 0 asks before any work is done."""
        if time.monotonic() >= self._measured_until:
            self._left = await self._measure()
            self._measured_until = time.monotonic() + _FRESH_SECONDS
            if self._left < 0:
                _log.warning("storage is nearly full", extra={"bytes_short": -self._left})
        if size > self._left:
            raise TooMany(
                "This server is nearly out of space, so it takes no new tables or packs. "
                "Games that have begun go on. Its host can make room."
            )
        self._left -= size

    async def _measure(self) -> int:
        if self._store.is_shared:  # whose disk is out of our sight
            query = sa.select(sa.func.pg_database_size(sa.func.current_database()))
            return self._most_bytes - int((await self._store.read(query))[0][0])
        [(size, reusable)] = await self._store.read(sa.text(_PAGES))
        disk = await asyncio.to_thread(shutil.disk_usage, str(self._store.engine.url.database))
        reserve = min(_RESERVE_BYTES, _RESERVE_SHARE * disk.total)
        return int(min(self._most_bytes - size, disk.free - reserve) + reusable)
