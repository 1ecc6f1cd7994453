"""Tells the other processes on a PostgreSQL database which tables have changed."""

import logging
import selectors
import threading
import time
from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa

from chronotable.tables.storage.connect import cause_of

_CHANNEL = "chronotable"
_PULSE = 0.5  # seconds between looks at the stop flag, and between attempts to reconnect
_QUIET = 1  # seconds of silence after which the database is asked whether it is still there
_LOST = 3  # seconds without an answer after which it is given up
_ANNOUNCE = sa.text(f"SELECT pg_notify('{_CHANNEL}', id) FROM unnest(CAST(:ids AS text[])) AS id")

_log = logging.getLogger(__name__)


def announce(connection: sa.Connection, tables: Iterable[str]) -> None:
    """The notices go out when the transaction commits, and only then."""
    connection.execute(_ANNOUNCE, {"ids": list(tables)})


class Listener(threading.Thread):
    """Calls `changed` with a table's id, or with None when notices may have been missed.

    While the database has not answered for some seconds, it calls `silent` now and then.
    """

    def __init__(
        self,
        engine: sa.Engine,
        changed: Callable[[str | None], object],
        silent: Callable[[], object],
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._engine = engine
        self._changed = changed
        self._silent = silent
        self._stopped = threading.Event()
        self._heard = time.monotonic()
        self._cause = ""  # of the failure that was last logged

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except Exception as error:
                if not self._stopped.is_set():
                    self._report(cause_of(error))
                self._stopped.wait(_PULSE)

    def stop(self) -> None:
        self._stopped.set()

    def _report(self, cause: str) -> None:
        if cause != self._cause:
            _log.warning("not listening to the database", extra={"cause": cause})
        self._cause = cause
        if time.monotonic() - self._heard > _LOST:
            self._silent()

    def _listen(self) -> None:
        with self._engine.connect() as connection:
            try:
                driver: Any = connection.connection.driver_connection
                self._relay(driver.pgconn)
            finally:
                connection.invalidate()  # a listening connection must not go back to the pool

    def _relay(self, line: Any) -> None:
        """Uses the driver's calls that never block, since a dropped connection never answers."""
        line.send_query(f"LISTEN {_CHANNEL}".encode())
        asked, is_new = time.monotonic(), True
        with selectors.DefaultSelector() as arrivals:
            arrivals.register(line.socket, selectors.EVENT_READ)
            while not self._stopped.is_set():
                if arrivals.select(_PULSE):
                    line.consume_input()
                    self._heard = time.monotonic()
                elif line.is_busy() and time.monotonic() - max(asked, self._heard) > _LOST:
                    raise TimeoutError(f"it has not answered for {_LOST} s")
                while not line.is_busy() and (result := line.get_result()):
                    if result.error_message:  # such as from a standby, where nobody can listen
                        raise ConnectionError(result.error_message.decode())
                    if is_new:
                        is_new, self._cause = False, ""
                        self._changed(None)
                while notice := line.notifies():
                    self._changed(notice.extra.decode())
                if time.monotonic() - self._heard > _QUIET and not line.is_busy():
                    line.send_query(b"SELECT 1")
                    asked = time.monotonic()
