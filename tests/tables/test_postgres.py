"""A PostgreSQL that is set up wrongly, or that falls silent."""

import os
import queue
import signal

import pytest

from chronotable.tables.errors import StorageDown
from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.notices import Listener, announce
from tests.postgres import Postgres

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("ill postgres")]


@pytest.fixture(scope="module")
def engine():
    with Postgres() as postgres:
        opened = connect(postgres.url)
        yield opened
        opened.dispose()


def run(engine, statement):
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        result = connection.exec_driver_sql(statement)
        return result.scalars().all() if result.returns_rows else None


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_by_name(engine, encoding):
    run(engine, f"CREATE DATABASE {encoding} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    with pytest.raises(StorageDown, match=f"encoding is {encoding}"):
        connect(str(engine.url.set(database=encoding.lower())))


def test_a_listener_keeps_an_idle_connection_and_replaces_a_silent_one(engine):
    heard = queue.Queue()
    listener = Listener(engine, heard.put, lambda: heard.put("silent"))
    listener.start()
    assert heard.get(timeout=30) is None
    (backend,) = run(engine, "SELECT pid FROM pg_stat_activity WHERE query ~ '^LISTEN'")
    with pytest.raises(queue.Empty):
        heard.get(timeout=5)
    os.kill(backend, signal.SIGSTOP)  # its socket stays open, and nothing more comes from it
    try:
        assert [heard.get(timeout=60), heard.get(timeout=60)] == ["silent", None]
        with engine.begin() as connection:
            announce(connection, ["a table"])
        assert heard.get(timeout=30) == "a table"
    finally:
        os.kill(backend, signal.SIGCONT)
        listener.stop()
        listener.join()
