"""The command line's statuses and messages."""

import json
import shlex
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from chronotable.kernel.state import is_compiled
from tests.server.positions import every_game, finished, record_of
from tests.serving import Server
from tests.workshop.commands import command

PASSING = "S3 / L3 / L1 L4 / S4 S6 / S8 S5 L7 / S12 L9 L8"


def run(*arguments):
    line = [sys.executable, "-m", "chronotable", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, timeout=120)


@pytest.fixture
def ask(capsys):
    """As `run`, without the second that a new process takes to start."""
    return lambda *arguments: command(shlex.join(map(str, arguments)), capsys)


def bad_input(told):
    assert (told.status, told.out) == (2, "")
    return told.err


def complaint(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_the_version_says_whether_the_engine_is_compiled():
    assert run("--version").stdout.endswith("(compiled)\n" if is_compiled() else "(uncompiled)\n")


def test_judge_says_yes_no_or_bad_input():
    assert run("judge", "I-1", PASSING).returncode == 0
    failed = run("judge", "I-2", PASSING, "--json")
    assert (failed.returncode, json.loads(failed.stdout)["passed"]) == (1, False)
    assert "S13" in complaint("judge", "I-1", PASSING.replace("S12", "S13"))


def test_a_port_in_use_is_named_and_no_database_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = complaint("--port", port, "--db", f"sqlite:///{tmp_path}/tables.db")
    assert f"port {port}: it is already in use" in said
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("db", "cause"),
    [
        ("sqlite:///{}/file/tables.db", "cannot write the database"),
        ("sqlite:///{}/file", "not a database"),
        ("{}/tables.db", "should be a URL"),
        ("mysql://x/y", "SQLite or PostgreSQL"),
    ],
)
def test_a_database_that_cannot_be_used_is_named(tmp_path, db, cause):
    (tmp_path / "file").write_text("a shopping list, and no database" * 9)
    assert cause in complaint("serve", "--port", 0, "--db", db.format(tmp_path))
    assert (tmp_path / "file").read_text().startswith("a shopping list")


def test_a_newer_database_is_refused_by_name(tmp_path):
    Server(tmp_path).stop()
    with closing(sqlite3.connect(tmp_path / "tables.db", isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '99'")
    said = complaint("--port", 0, "--db", f"sqlite:///{tmp_path}/tables.db")
    assert "database format 99 needs a newer Chronotable" in said


@every_game
def test_replay_verifies_and_prints_a_record(ask, tmp_path, name):
    (tmp_path / "game.json").write_text(json.dumps(record_of(*finished(name))))
    done = ask("replay", tmp_path / "game.json")
    assert done.status == 0
    assert "Ada" in done.out
    assert done.out.endswith("Verified to its end.\n")


def test_replay_names_what_is_wrong_with_a_record(ask, tmp_path):
    record, file = record_of(*finished("take-time")), tmp_path / "game.json"
    assert "cannot read" in bad_input(ask("replay", file))
    file.write_text(json.dumps({**record, "format": 99}))
    assert "record format 99 needs a newer Chronotable" in bad_input(ask("replay", file))
    file.write_text(f"{json.dumps(record)}\n" * 2)
    assert "several records" in bad_input(ask("replay", file))
    file.write_text(json.dumps({**record, "returns": [1, 0]}))
    assert "claims the returns [1, 0]" in ask("replay", file).out
    del record["steps"][1]
    file.write_text(json.dumps(record))
    done = ask("replay", file, "--json")
    assert done.status == 1
    assert json.loads(done.out)["fault"].startswith("step 2: ")
