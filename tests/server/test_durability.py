"""What has been acknowledged is never lost."""

import json
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

import chronotable
from chronotable import catalogue
from tests.server.positions import each_kind_of_prompt, first_prompt, luck, table_at
from tests.serving import Server, refused


def database_of(server):
    return closing(sqlite3.connect(server.db.removeprefix("sqlite:///"), isolation_level=None))


def everyone_sees(table):
    return [table.look(seat) for seat in table.tokens]


@pytest.mark.slow
def test_a_kill_at_each_kind_of_prompt_changes_no_move_prompt_or_card(tmp_path):
    with Server(tmp_path, "--no-rate-limit") as server:
        tables, seeded = [], []
        for name in catalogue.names():
            tables += [table_at(server, game, log) for game, _, log in each_kind_of_prompt(name)]
            seeded.append(server.table(name, ["human", "human"], seed=3))
        repeats = [(table, *first_prompt(table)) for table in seeded]
        for table, seat, request in repeats:
            table.post(seat, "moves", **request)
        before = [everyone_sees(table) for table in tables + seeded]

        server.restart(kill=True)

        for table, seat, request in repeats:
            assert table.post(seat, "moves", **request).status_code == 200
        assert [everyone_sees(table) for table in tables + seeded] == before
        for table, seat, request in repeats:  # the dice to come are those it would have had
            shown, chance = table.look(), luck()
            state = chronotable.load(shown["game"], 2, **shown["options"]).start(3)
            state.play(seat, request["move"])
            while state.moves_made < 40 and not state.is_over:
                seat = state.to_act[0]
                move = state.notation(seat, chance.choice(state.legal_moves(seat)))
                state.play(seat, move)
                assert table.move(seat, move)["view"] == state.view(seat)


def test_a_campaign_is_where_it_was_left(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("take-time", ["human", "human"], {"campaign": True})
        for clock in ("I-1", "I-2", "I-2"):
            table.post(0, "commands", command="concede")
            table.post(0, "next", options={"campaign": True, "clock": clock})
        before = table.look(0)
        server.restart()
        assert table.look(0) == before
        standing = before["series"]["campaign"]["clocks"]
        assert [standing[f"I-{n}"] for n in (1, 2, 3, 4)] == ["sleeve", "failed", "next", "locked"]
        assert before["view"]["allowance"] == 3


@pytest.mark.slow
def test_twenty_kills_under_load_lose_no_acknowledged_move(tmp_path):
    acknowledged = {}
    chance = luck()

    def keep_moving(table, moved):
        with suppress(httpx.HTTPError):
            while True:
                shown = table.look()
                assert shown["version"] >= acknowledged.get(table.id, (0,))[0]
                if shown["over"]:
                    table.post(0, "next")
                    continue
                seat = shown["to_act"][0]
                prompt = table.look(seat)["prompt"]
                move = chance.choice(prompt["moves"])["move"]
                after = table.post(seat, "moves", prompt=prompt["id"], move=move).json()
                acknowledged[table.id] = (after["version"], move)
                moves.append((table.id, after["version"], move))
                moved.release()

    names = catalogue.names() * 4
    with Server(tmp_path, "--no-rate-limit") as server, ThreadPoolExecutor(len(names)) as pool:
        tables = [server.table(name, ["human", "human"]) for name in names]
        moves = []
        for _ in range(20):
            moved = threading.Semaphore(0)
            players = [pool.submit(keep_moving, table, moved) for table in tables]
            assert all(moved.acquire(timeout=60) for _ in range(chance.randrange(20, 50)))
            server.process.kill()
            for player in players:
                player.result()
            server.restart(kill=True)
        assert all(table.look()["version"] >= acknowledged[table.id][0] for table in tables)
        stored = {
            (table.id, version, entry["step"]["move"])
            for table in tables
            for version, entry in table.stored().items()
            if entry["kind"] == "step"
        }
        assert len(moves) >= 400
        assert set(moves) <= stored


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limits")
def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(tmp_path):
    import resource

    with Server(tmp_path) as server:
        table = server.table("take-time", ["human", "bot:easy"])
        before = table.look(0)
        request = {"prompt": before["prompt"]["id"], "move": "look"}
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, room[1]))
        assert "disk" in refused(table.post(0, "moves", **request), 503, "storage_down")
        assert table.look(0)["view"] == before["view"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert table.post(0, "moves", **request).status_code == 200
        assert table.play_on(luck())["over"]


def test_a_damaged_table_never_stops_the_others(tmp_path):
    damage = {
        "UPDATE entries SET body = 'rubbish' WHERE version = 2": "damaged",
        "UPDATE entries SET compressed = substr(compressed, 1, 30) WHERE version = 2": "damaged",
        "UPDATE entries SET compressed = NULL WHERE version = 2": "damaged",
        """UPDATE entries SET body = '{"kind": "step", "free": true, "asked": [], "step":
           {"seat": 0, "move": "start", "chance": [], "events": []}}'
           WHERE version = 2""": "damaged",
        "DELETE FROM entries WHERE version = 2": "damaged",
        """UPDATE entries SET body = replace(body, '"revision":1', '"revision":99')
           WHERE version = 1""": "revision 99",
    }
    with Server(tmp_path) as server:
        sound, *tables = (server.table("take-time", ["human"] * 3) for _ in range(len(damage) + 1))
        for table in [sound, *tables]:
            table.move(0, "look"), table.move(1, "look")
        with database_of(server) as database:
            for table, statement in zip(tables, damage, strict=True):
                database.execute(f"{statement} AND table_id = ?", [table.id])
        server.restart()
        for table, cause in zip(tables, damage.values(), strict=True):
            assert cause in refused(table.get(0), 409, "damaged_table")
        assert sound.play_on(luck())["over"]


@pytest.mark.slow
def test_a_backup_made_while_serving_can_be_served_and_only_prune_deletes(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "chronotable", *arguments, "--db", server.db, "--json"]
        return subprocess.run(command, capture_output=True, text=True)

    copy = tmp_path / "copy" / "tables.db"
    with Server(tmp_path, "--no-rate-limit") as server, ThreadPoolExecutor(1) as pool:
        old, busy = (server.table("futory", ["human", "human"]) for _ in range(2))
        copying = pool.submit(run, "backup", str(copy))
        while not copying.done():
            busy.post(0, "chat", chat="still here")
            time.sleep(0.02)
        assert json.loads(copying.result().stdout) == {"tables": 2}
        assert "never overwrites" in run("backup", str(copy)).stderr
        before = old.look(0)

        with database_of(server) as database:
            database.execute("UPDATE entries SET written = 0 WHERE table_id = ?", [old.id])
        assert json.loads(run("prune", "--idle-days", "30").stdout)["tables"] == 1
        assert json.loads(run("prune", "--idle-days", "30", "--delete").stdout)["tables"] == 1
        assert "deleted" in refused(old.get(0), 404, "not_found")
        assert "deleted" in refused(old.post(0, "chat", chat="anyone?"), 404, "not_found")
        with database_of(server) as database:
            database.execute("UPDATE entries SET written = 0 WHERE table_id = ?", [old.id])
        assert json.loads(run("prune", "--idle-days", "30").stdout)["tables"] == 0
        server.restart()
        assert (old.get(0).status_code, busy.get(0).status_code) == (404, 200)
    with Server(copy.parent) as restored:
        assert old.through(restored).look(0) == before
        assert busy.through(restored).play_on(luck(), 5)["version"] > 6
