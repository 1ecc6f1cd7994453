"""Opens a database by its URL, and brings it to today's format."""

import os
import sqlite3
from contextlib import ExitStack
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from chronotable.kernel.errors import BadOption
from chronotable.tables.errors import StorageDown

_MIGRATION_LOCK = 0x6368726F6E6F
_PATIENCE = 5  # seconds


def connect(address: str | None, *, create: bool = True) -> sa.Engine:
    """With no address, the database is a file in the user's data folder."""
    folder = platformdirs.user_data_path("chronotable", appauthor=False)
    try:
        url = sa.make_url(address or sa.URL.create("sqlite", database=str(folder / "tables.db")))
    except (sa.exc.ArgumentError, ValueError):
        raise BadOption(
            "the database should be a URL, such as sqlite:///tables.db or postgresql://host/name"
        ) from None
    engine = _sqlite(url, create) if url.get_backend_name() == "sqlite" else _postgresql(url)
    try:
        _migrate(engine)
    except sa.exc.DBAPIError as error:
        raise StorageDown(f"cannot open the database {url}: {cause_of(error)}") from None
    return engine


def serve_alone(engine: sa.Engine) -> ExitStack:
    """Keeps other servers off a SQLite file, through which they could not hear of changes."""
    held = ExitStack()
    if engine.name == "sqlite":
        # SQLite's own lock works on every system, and ends with the process however that ends.
        lock = sqlite3.connect(f"{Path(str(engine.url.database)).resolve()}-server", timeout=0)
        held.callback(lock.close)
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            held.close()
            raise StorageDown(
                f"another server is using {engine.url.database}. "
                "Stop it, or choose another file with --db. Only PostgreSQL can be shared"
            ) from None
    return held


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement, whose parameters hold secrets."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _sqlite(url: sa.URL, create: bool) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        raise BadOption("tables are kept in a file: name one, as in sqlite:///tables.db")
    path = Path(os.path.expanduser(str(url.database)))  # noqa: PTH111 - Path raises for ~nobody
    url = url.set(database=str(path))
    if not create and not path.exists():
        raise BadOption(f"there is no database at {path}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():  # it holds every hand, so only its owner may read it
            path.touch(mode=0o600)
        if not os.access(path, os.W_OK):
            raise PermissionError(0, "it is read-only")
    except OSError as error:
        raise StorageDown(
            f"cannot write the database {path}: {error.strerror}. Choose another with --db"
        ) from None
    engine = sa.create_engine(url, connect_args={"timeout": _PATIENCE}, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # on macOS, fsync stops at the drive's cache
        # Moves wait for each checkpoint, and by default one in a hundred would meet one.
        connection.execute("PRAGMA wal_autocheckpoint=4000")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadOption(f"the database is SQLite or PostgreSQL, not {url.get_backend_name()}")
    timeouts = {"connect_timeout": _PATIENCE, "tcp_user_timeout": _PATIENCE * 2000}
    timeouts |= {"keepalives_idle": _PATIENCE, "keepalives_interval": 1}
    try:
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={**timeouts, "client_encoding": "utf8"},
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        raise BadOption(
            'PostgreSQL needs its driver. In the project\'s folder: pip install ".[postgres]"'
        ) from None


def _require_utf8(connection: sa.Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding != "UTF8":
        raise StorageDown(
            f"the database's encoding is {encoding}, which cannot hold every name. "
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        )


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", f"{__package__}:migrations")
    scripts = ScriptDirectory.from_config(config)
    with engine.begin() as connection:
        # One server migrates at a time, and wholly or not at all.
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            _require_utf8(connection)
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in {each.revision for each in scripts.walk_revisions()}:
            raise StorageDown(
                f"database format {found} needs a newer Chronotable; "
                f"this one reads up to {scripts.get_current_head()}"
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
