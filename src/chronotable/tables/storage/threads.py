"""The threads that talk to the database, and how long a request waits for them.

A frozen PostgreSQL keeps its connections open and answers nothing, so no timeout of the network's
ends the wait. SQLite gives up by itself when it is locked.
"""

import asyncio
import logging
import socket
import sqlite3
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import sqlalchemy as sa

from chronotable.tables import metrics
from chronotable.tables.errors import StorageDown
from chronotable.tables.storage.connect import cause_of
from chronotable.tables.storage.notices import Listener

T = TypeVar("T")
PATIENCE = 30  # seconds, for a database that is there but does not finish

_log = logging.getLogger(__name__)


class Threads:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(3, "reader")
        self._listener: Listener | None = None
        self._is_silent = False
        self._waits: set[asyncio.Timeout] = set()
        self._connections: weakref.WeakSet[Any] = weakref.WeakSet()
        self._connecting = threading.Lock()

    async def read(self, work: Callable[[], T], patience: float = PATIENCE) -> T:
        return await self._run(self._readers, work, patience)

    async def write(self, work: Callable[[], T], patience: float = PATIENCE) -> T:
        return await self._run(self._writer, work, patience)

    def listen(self, changed: Callable[[str | None], object]) -> None:
        """Reports PostgreSQL's changes as `Listener` does. From now on, no wait is endless."""
        soon = asyncio.get_running_loop().call_soon_threadsafe

        def heard(table: str | None) -> None:
            if self._is_silent:
                _log.warning("database answers again")
            self._is_silent = False
            changed(table)

        sa.event.listen(self._engine.pool, "connect", self._note, insert=True)
        self._engine.dispose()  # so that every connection is noted
        self._listener = Listener(
            self._engine, lambda table: soon(heard, table), lambda: soon(self._give_up)
        )
        self._listener.start()

    async def close(self) -> None:
        if self._listener:
            self._listener.stop()
            self._cut_connections()
            await asyncio.to_thread(self._listener.join)
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], T], patience: float) -> T:
        if self._is_silent:
            raise self._refusal()
        done = asyncio.get_running_loop().run_in_executor(threads, work)
        try:
            return await (self._within(patience, done) if self._listener else done)
        except (sa.exc.SQLAlchemyError, sqlite3.Error, TimeoutError) as error:
            cause = cause_of(error) or f"not done in {patience:.0f} s"
            if not self._is_silent:
                _log.error("database failed", extra={"cause": cause})
            raise self._refusal(cause) from None

    async def _within(self, patience: float, done: Awaitable[T]) -> T:
        async with asyncio.timeout(patience) as wait:
            self._waits.add(wait)
            try:
                return await done
            finally:
                self._waits.discard(wait)

    def _refusal(self, cause: str = "") -> StorageDown:
        metrics.STORAGE_FAILURES.inc()
        # PostgreSQL's messages name hosts and users, and it may commit after we stop waiting.
        what = (
            "cannot be reached, so this may not have been done"
            if self._engine.name == "postgresql"
            else f"failed ({cause}), so this was not done"
        )
        return StorageDown(
            f"The server's database {what}. Nothing earlier is lost: try again shortly."
        )

    def _give_up(self) -> None:
        if not self._is_silent:
            _log.error("database does not answer")
        self._is_silent = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)
        self._cut_connections()

    def _note(self, connection: object, _: object) -> None:
        with self._connecting:
            self._connections.add(connection)

    def _cut_connections(self) -> None:
        """Frees the threads that wait on them. The driver has no safe call for another thread."""
        with self._connecting:
            connections = list(self._connections)
        for connection in connections:
            with suppress(self._engine.dialect.loaded_dbapi.Error, OSError):
                twin = socket.socket(fileno=socket.dup(connection.fileno()))
                with twin:
                    twin.shutdown(socket.SHUT_RDWR)
