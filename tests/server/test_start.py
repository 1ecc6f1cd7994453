"""What a server checks and arranges before it serves."""

import socket
import subprocess
import sys

import pytest

from chronotable.server import network
from chronotable.tables.storage.connect import connect
from tests.serving import Server


@pytest.mark.slow
def test_a_second_server_on_one_file_is_refused_and_a_killed_one_leaves_no_lock(tmp_path):
    with Server(tmp_path) as first:
        (tmp_path / "link.db").symlink_to("tables.db")
        flags = ["--no-browser", "--port", "0", "--db", f"sqlite:///{tmp_path}/link.db"]
        line = [sys.executable, "-m", "chronotable", *flags]
        second = subprocess.run(line, capture_output=True, text=True, timeout=60)
        assert second.returncode == 2
        assert "another server is using" in second.stderr
        table = first.table("example", ["human", "human"])
        first.restart(kill=True)
        assert table.look(0)["prompt"]


def test_sqlite_waits_for_the_drive_itself(tmp_path):
    with connect(f"sqlite:///{tmp_path}/tables.db").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar_one() == 1


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_the_address_for_all_of_ipv6_serves_ipv4_too():
    with network.listen("::", 0) as listening:
        socket.create_connection(("127.0.0.1", listening.getsockname()[1]), timeout=5).close()
        accepted, (client, *_) = listening.accept()
        accepted.close()
    assert network.is_loopback(client)


def test_every_series_is_there_from_the_start_and_a_stop_answers_those_who_wait(tmp_path):
    with Server(tmp_path) as server:
        series = server.http.get("/metrics").text.splitlines()
        for name in (
            'refusals_total{code="storage_down"}',
            'refusals_total{code="too_many"}',
            'entry_seconds_count{kind="step"}',
            'tables_opened_total{game="futory"}',
            "storage_failures_total",
            "bot_fallbacks_total",
        ):
            assert f"chronotable_{name} 0.0" in series
        table = server.table("futory", ["human", "human"])
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as waiting:
            waiting.sendall(
                f"GET {table.path}?after=1&wait=30 HTTP/1.1\r\nhost: x\r\n\r\n".encode()
            )
            assert server.is_ready()
            server.stop()
            answer = waiting.makefile().read()
    assert answer.startswith("HTTP/1.1 503")
    assert '"code":"stopping"' in answer
    assert "Traceback" not in server.log.read_text()
