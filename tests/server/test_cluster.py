"""Two server processes on one PostgreSQL."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.schema import entries, packs
from chronotable.tables.storage.upkeep import prune, prune_packs
from tests.postgres import Postgres
from tests.server.positions import every_game, first_prompt, luck
from tests.server.test_shelf import Author
from tests.server.test_workshop import follow, submit
from tests.serving import Browser, Server, eventually, refused, two_servers

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    with two_servers(tmp_path_factory, postgres.url, "--no-rate-limit") as servers:
        yield servers


@every_game
def test_any_process_serves_any_seat_and_updates_travel_between_them(pair, name):
    here = pair[0].table(name, ["human", "human"], seed=1)
    there = here.through(pair[1])
    with here.socket(0) as near, there.socket(0) as far:
        for turn in range(12):
            version = (here, there)[turn % 2].play_on(luck(turn), 1)["version"]
            seen = [each.until(lambda now, v=version: now["version"] == v) for each in (near, far)]
            assert (seen[0]["view"], seen[0]["prompt"]) == (seen[1]["view"], seen[1]["prompt"])
    for seat in (0, 1):
        here.post(seat, "commands", command="concede")
    assert there.post(0, "next").json() == here.look(0)


def test_of_two_answers_to_one_prompt_through_two_processes_one_counts(pair):
    for _ in range(10):
        here = pair[0].table("take-time", ["human", "human"], {"clock": "III-1"})
        tables = {"look hand 2": here, "look hand 5": here.through(pair[1])}
        (prompt,) = {table.look(0)["prompt"]["id"] for table in tables.values()}
        with ThreadPoolExecutor(2) as pool:
            sent = [
                pool.submit(t.post, 0, "moves", prompt=prompt, move=m) for m, t in tables.items()
            ]
        assert sorted(each.result().status_code for each in sent) == [200, 409]
        first, second = (table.look(0) for table in tables.values())
        assert (first["version"], first) == (2, second)


def test_writes_that_race_through_two_processes_all_count(pair):
    here = pair[0].table("futory", ["human", "human"])
    tables = [here, here.through(pair[1])]
    with ThreadPoolExecutor(8) as pool:
        sent = list(pool.map(lambda n: tables[n % 2].post(n % 2, "chat", chat=str(n)), range(60)))
    assert {each.status_code for each in sent} == {200}
    said = [line["data"]["message"] for line in here.look()["log"] if line["kind"] == "chat"]
    assert sorted(map(int, said)) == list(range(60))


def test_when_a_process_dies_its_players_and_bots_carry_on_through_another(pair):
    table = pair[0].table("take-time", ["human", "bot:easy", "bot:easy"], pace=0.05)
    table.play_on(luck(), 3)
    pair[0].stop(kill=True)
    assert table.through(pair[1]).play_on(luck())["over"]
    pair[0].start()
    assert table.look()["over"]


def test_a_lost_database_refuses_the_move_and_play_goes_on_once_it_is_back(pair, postgres):
    here = pair[0].table("take-time", ["human", "human"])
    seat, request = first_prompt(here)
    with here.through(pair[1]).socket(None) as far:
        far.receive()
        postgres.stop()
        reason = refused(here.post(seat, "moves", **request), 503, "storage_down")
        assert "database cannot be reached" in reason
        postgres.start()
        eventually(pair[0].is_ready)
        assert here.post(seat, "moves", **request).status_code == 200
        assert far.receive()["version"] == 2


def test_a_backup_of_postgresql_is_a_file_that_can_be_served(pair, postgres, tmp_path):
    table = pair[0].table("futory", ["human", "human"])
    table.play_on(luck(), 5)
    command = ["backup", tmp_path / "tables.db", "--db", postgres.url]
    subprocess.run([sys.executable, "-m", "chronotable", *command], check=True)
    with Server(tmp_path) as restored:
        assert table.through(restored).look(0) == table.look(0)


def test_a_table_that_is_pruned_takes_no_more_moves_through_any_process(pair, postgres):
    old, kept = (pair[0].table("futory", ["human", "human"]) for _ in range(2))
    watching = old.through(pair[1]).socket(0)
    watching.receive()
    engine = connect(postgres.url)
    with engine.begin() as connection:
        connection.execute(entries.update().where(entries.c.table_id == old.id).values(written=0))
        connection.execute(packs.update().values(used=0))
    assert prune(engine, 30, delete=True) == 1
    assert prune_packs(engine, 30, delete=True) == 0
    engine.dispose()
    with watching:
        assert watching.receive()["code"] == "not_found"
    for server in pair:
        refused(old.through(server).get(0), 404, "not_found")
        refused(old.through(server).post(0, "chat", chat="anyone?"), 404, "not_found")
    assert kept.post(0, "chat", chat="still here").status_code == 200


def test_a_person_and_a_deadline_are_shared_between_processes(pair):
    one, other = pair
    table = one.table("take-time", ["human", "human"], turn_seconds=1)
    here, there = Browser(one), Browser(other)
    here.keep(table, 0)
    there.post("/recover", code=here.post("/code", new=True).json()["code"])
    assert there.keep(table)["seats"][0] == table.tokens[0]
    assert [row["id"] for row in there.get("/tables").json()["tables"]] == [table.id]
    table.through(other).until(lambda now: now["version"] > 2)
    table.post(0, "commands", command="concede")
    late = [line["data"]["seat"] for line in table.look()["log"] if line["kind"] == "timer"]
    assert sorted(late[:2]) == [0, 1]


def test_any_process_follows_stops_and_serves_a_workshop_job(pair):
    one, other = pair
    endless = submit(one, "balance", game="futory", pack="unity", games=5000)
    path, _ = follow(other, endless, lambda status: status["state"] == "running")
    assert other.http.post(f"{path}/stop").json() == {"state": "failed", "reason": "Stopped."}
    path, status = follow(other, submit(one, "csv", game="futory", pack="unity"))
    assert status["state"] == "done"
    assert "Vulcanem" in other.http.get(f"{path}/file").text


def test_a_player_on_one_process_cannot_be_called_away_through_another(pair, postgres):
    here = pair[0].table("futory", ["human"] * 3)

    def present():
        return postgres.ask(f"SELECT seat FROM presence WHERE table_id = '{here.id}'")

    with here.through(pair[1]).socket(1):
        assert eventually(present) == [1]
        reason = refused(here.post(0, "proposal", what="replace", seat=1), 409, "not_now")
        assert "has the table open" in reason
    eventually(lambda: not present())
    assert here.post(0, "proposal", what="replace", seat=1).status_code == 200


def test_a_shelf_is_the_same_through_any_process(pair):
    here, there, name = Author(pair[0]), Author(pair[1]), "c" * 32
    here.save(name, "First")
    there.post("/recover", code=here.post("/code").json()["code"])
    there.do(f"/shelf/{name}/title", title="Renamed")
    assert here.save(name, "Edited meanwhile", base=1, version=2).json()["id"] != name
    assert there.upload()["shelved"] == here.upload()["shelved"]
    assert there.titles() == ["Trial", "Edited meanwhile", "Renamed"]
