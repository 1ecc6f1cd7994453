"""A PostgreSQL that freezes, or dies and is replaced by its standby."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.postgres import Postgres
from tests.server.positions import first_prompt, luck
from tests.server.test_guards import measured
from tests.serving import Server, eventually, refused

pytestmark = pytest.mark.slow


def errors(server):
    lines = map(json.loads, server.log.read_text().splitlines())
    return [line["event"] for line in lines if line["level"] == "error"]


def test_a_frozen_database_is_reported_and_keeps_no_request_or_stop_waiting(tmp_path):
    with Postgres() as postgres, Server(tmp_path, db=postgres.url) as server:
        table = server.table("take-time", ["human", "human"])
        seat, request = first_prompt(table)
        assert server.is_ready()
        with table.socket(None) as watching:
            watching.receive()
            with postgres.frozen(), ThreadPoolExecutor(8) as pool:
                for response in pool.map(lambda _: table.post(seat, "moves", **request), range(8)):
                    assert "cannot be reached" in refused(response, 503, "storage_down")
                refused(server.http.get("/api/ready"), 503, "storage_down")
                assert server.http.get("/api/health").is_success
                assert errors(server) == ["database does not answer"]
                assert measured(server, "chronotable_storage_failures_total") >= 9
            eventually(server.is_ready)
            assert table.post(seat, "moves", **request).json()["version"] == 2
            assert watching.receive()["version"] == 2
        with postgres.frozen():
            server.stop()
        assert "Traceback" not in server.log.read_text()


def test_when_the_primary_dies_its_promoted_standby_has_every_acknowledged_move(tmp_path):
    acknowledged, moved, is_done = set(), threading.Semaphore(0), threading.Event()

    def keep_moving(table, chance):
        while not is_done.wait(0.01):
            seen = [table.get(seat) for seat in (0, 1)]
            assert {each.status_code for each in seen} <= {200, 503}
            for seat, shown in enumerate(each.json() for each in seen):
                if shown.get("over"):
                    table.post(seat, "next", round=shown["round"])
                elif prompt := shown.get("prompt"):
                    move = chance.choice(prompt["moves"])["move"]
                    answer = table.post(seat, "moves", prompt=prompt["id"], move=move)
                    # With 409, a move that was refused with 503 has been stored after all.
                    assert answer.status_code in (200, 409, 503)
                    if answer.is_success:
                        acknowledged.add((table.id, answer.json()["version"], move))
                        moved.release()

    def await_moves(count):
        while moved.acquire(blocking=False):
            pass
        assert all(moved.acquire(timeout=60) for _ in range(count))

    with Postgres() as primary, Postgres(standby_of=primary) as standby:
        primary.ask("ALTER SYSTEM SET synchronous_standby_names = '*'")
        primary.ask("SELECT pg_reload_conf()")
        eventually(lambda: primary.ask("SELECT sync_state FROM pg_stat_replication") == ["sync"])
        hosts = "&".join(f"host=127.0.0.1:{each.port}" for each in (primary, standby))
        both = f"postgresql://tables@/postgres?{hosts}&target_session_attrs=read-write"
        with Server(tmp_path, "--no-rate-limit", db=both) as server, ThreadPoolExecutor(4) as pool:
            held, *tables = (server.table("futory", ["human", "human"]) for _ in range(5))

            # No move is acknowledged that the standby lacks.
            seat, request = first_prompt(held)
            with standby.frozen():
                refused(held.post(seat, "moves", **request), 503, "storage_down")
            assert held.post(seat, "moves", **request).json()["version"] == 2

            players = [pool.submit(keep_moving, table, luck(n)) for n, table in enumerate(tables)]
            try:
                await_moves(40)
                primary.stop()
                standby.promote()
                await_moves(40)
            finally:
                is_done.set()
            for player in players:
                player.result()
            stored = {
                (table.id, version, entry["step"].get("move"))
                for table in tables
                for version, entry in table.stored().items()
                if entry["kind"] == "step"
            }
            assert acknowledged <= stored
