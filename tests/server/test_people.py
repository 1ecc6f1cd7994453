"""A person's tables follow their code, and nobody else's."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.serving import Browser, Clock, Server, Table, eventually, refused


def code_of(browser, **more):
    return browser.post("/code", **more).json()["code"]


def listed(browser):
    return browser.get("/tables").json()["tables"]


def dump(server):
    with closing(sqlite3.connect(server.db.removeprefix("sqlite:///"))) as database:
        return str([database.execute(f"SELECT * FROM {t}").fetchall() for t in ("people", "keys")])


def test_a_code_brings_name_and_seats_to_a_new_browser_and_is_stored_nowhere(server):
    table, old, new = server.table("futory", ["human"] * 2), Browser(server), Browser(server)
    old.keep(table, 1, "host", name="Bo")
    cookie = old.get().headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=strict", "max-age=34560000"))
    assert new.keep(table)["all"] == []
    code = code_of(old)
    assert new.post("/recover", code=code.lower().replace("0", "o")).json()["me"]["name"] == "Bo"
    places = new.keep(table)
    assert (places["seats"], places["host"]) == ([None, table.tokens[1]], table.tokens["host"])
    stored = dump(server)
    assert not any(secret in stored for secret in (code.replace("-", ""), *places["all"]))


def test_the_cookie_plays_no_move_and_no_other_site_can_use_it(server):
    table, ada = server.table("take-time", ["human"] * 2), Browser(server)
    ada.keep(table, 0)
    refused(ada.send("POST", f"{table.path}/chat", json={"chat": "Hi"}), 403, "forbidden")
    elsewhere = {"origin": "http://other.example"}
    refused(ada.send("POST", "/api/me/forget", headers=elsewhere), 403, "forbidden")


def test_a_wrong_or_replaced_code_is_refused(server):
    table, ada, other = server.table("take-time", ["human"] * 2), Browser(server), Browser(server)
    ada.keep(table, 0)
    first = code_of(ada)
    other.post("/recover", code=first)
    assert "16 letters" in refused(other.post("/recover", code="ada"), 401, "bad_token")
    assert code_of(ada, new=True) != first
    assert other.get().json()["me"] is None
    assert "replaced" in refused(other.post("/recover", code=first), 401, "bad_token")
    assert ada.keep(table)["seats"][0] == table.tokens[0]


@pytest.mark.parametrize("merge", [True, False])
def test_tables_played_before_entering_the_code_are_brought_along_if_asked(server, merge):
    home, away = Browser(server), Browser(server)
    tables = [server.table("take-time", ["human"] * 2) for _ in range(2)]
    home.keep(tables[0], 0), away.keep(tables[1], 0)
    away.post("/recover", code=code_of(home), merge=merge)
    assert home.keep(tables[1])["all"] == [tables[1].tokens[0]] * merge


def test_a_person_who_is_forgotten_leaves_nothing_but_their_tables_logs(server):
    table, ada = server.table("take-time", ["human"] * 2), Browser(server)
    person, code = ada.keep(table, 0, name="Ada Forgotten")["me"]["id"], code_of(ada)
    ada.post("/forget")
    assert not ada.cookies
    assert person not in dump(server)
    refused(ada.post("/recover", code=code), 401, "bad_token")


def test_my_tables_lead_with_those_that_wait_and_say_what_each_is(server):
    ada = Browser(server)
    mission = server.table("time-stories", ["human"])
    ada.keep(mission, 0)
    for _ in range(9):
        campaign = server.table("take-time", ["human"] * 2, {"campaign": True, "clock": "I-1"})
        campaign.post(0, "commands", command="concede")
        ada.keep(campaign, 0)
    first, second, *_ = listed(ada)
    assert (first["id"], first["is_my_turn"]) == (mission.id, True)
    assert first["caption"] == f"{mission.get(None, '/about').json()['title']}, run 1"
    assert (second["caption"], second["goes_on"]) == ("Campaign, I-1 next", True)
    assert len(ada.get("/tables?skip=8").json()["tables"]) == 2
    ada.post(f"/tables/{campaign.id}/forget")
    assert ada.get("/results").json()["games"] == {"take-time": {"finished": 8, "won": 0}}


@pytest.mark.slow
def test_results_the_daily_deal_and_the_hosts_command_across_midnight_and_a_restart(tmp_path):
    def command(*words):
        program = [sys.executable, "-m", "chronotable", *words, "--db", server.db, "--json"]
        return json.loads(subprocess.run(program, capture_output=True, check=True).stdout)

    def daily():
        table = Table(
            server, bo.send("POST", "/api/tables/daily", json={"game": "take-time"}).json()
        )
        bo.keep(table, 0)
        return table.id, table.look()["settings"]["second_try"]

    clock = Clock(tmp_path)
    clock.advance(86_400 - clock.now() % 86_400 - 600)
    with Server(tmp_path, program=clock.program) as server:
        table, bo = server.table("futory", ["human"] * 2, names=["Ada", "Bo"]), Browser(server)
        bo.keep(table, 1)
        table.post(0, "commands", command="concede")
        table.post("host", "seats/1", to="open")
        table.post(0, "next")
        first, is_second = daily()
        assert (is_second, daily()[1]) == (False, True)
        assert bo.get("/daily/take-time").json() == {"table": first}
        clock.advance(600)
        server.restart()
        assert bo.get("/daily/take-time").json() == {"table": None}
        assert daily()[1] is False
        assert bo.get("/results").json()["games"] == {"futory": {"finished": 1, "won": 1}}

        assert table.id in [row["id"] for row in command("tables")["tables"]]
        table.tokens[1] = command("link", table.id, "--seat", "2")["link"].partition("=")[2]
        eventually(lambda: table.get(1).is_success)
        assert table.get(1, "/results").json()["sat"] == [1]
        table.tokens["new"] = command("link", table.id, "--host")["link"].partition("=")[2]
        eventually(lambda: table.get("new", "/invite").is_success)
        refused(table.get("host", "/invite"), 401, "bad_token")

        guesses = [Browser(server).post("/recover", code="A" * 16).status_code for _ in range(30)]
        assert (guesses[0], guesses[-1]) == (401, 429)
