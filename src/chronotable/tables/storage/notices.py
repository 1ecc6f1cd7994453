"""Tells the other processes on a PostgreSQL database which tables have changed."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa

from chronotable.tables.storage.connect import cause_of

_CHANNEL = "chronotable"
_PULSE = 0.5  # seconds between looks at the stop flag, and between attempts to reconnect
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
                while not self._stopped.is_set():
                    for notice in driver.notifies(timeout=_PULSE):
                        self._changed(notice.payload)
            finally:
                connection.invalidate()  # a listening connection must not go back to the pool
