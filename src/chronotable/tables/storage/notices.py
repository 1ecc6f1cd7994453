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
_QUIET = 3  # seconds of silence after which the database is asked whether it is still there
_LOST = 8  # and after which the connection is given up
_ANNOUNCE = sa.text(f"SELECT pg_notify('{_CHANNEL}', id) FROM unnest(CAST(:ids AS text[])) AS id")

_log = logging.getLogger(__name__)


def announce(connection: sa.Connection, tables: Iterable[str]) -> None:
    """The notices go out when the transaction commits, and only then."""
    connection.execute(_ANNOUNCE, {"ids": list(tables)})


class Listener(threading.Thread):
    """Calls `changed` with a table's id, or with None when notices may have been missed."""

    def __init__(self, engine: sa.Engine, changed: Callable[[str | None], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self._engine = engine
        self._changed = changed
        self._stopped = threading.Event()

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except Exception as error:
                _log.warning("not listening to the database", extra={"cause": cause_of(error)})
                self._stopped.wait(_PULSE)

    def stop(self) -> None:
        self._stopped.set()
        self.join()

    def _listen(self) -> None:
        with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            try:
                connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
                self._changed(None)
                driver: Any = connection.connection.driver_connection
                self._relay(driver.pgconn)
            finally:
                connection.invalidate()  # a listening connection must not go back to the pool

    def _relay(self, line: Any) -> None:
        """Uses the driver's calls that never block, since a dropped connection never answers."""
        heard = time.monotonic()
        with selectors.DefaultSelector() as arrivals:
            arrivals.register(line.socket, selectors.EVENT_READ)
            while not self._stopped.is_set():
                if arrivals.select(_PULSE):
                    line.consume_input()
                    heard = time.monotonic()
                while not line.is_busy() and line.get_result():
                    pass
                while notice := line.notifies():
                    self._changed(notice.extra.decode())
                silence = time.monotonic() - heard
                if silence > _LOST:
                    raise TimeoutError(f"it has not answered for {_LOST} s")
                if silence > _QUIET and not line.is_busy():
                    line.send_query(b"SELECT 1")
