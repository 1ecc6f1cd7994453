"""Timers, bots and notices go on with no page open. These tests watch the database, not a table."""

import sqlite3
from contextlib import closing

import pytest

from tests.push_service import PushService
from tests.serving import Browser, Clock, Server, eventually, refused

DAY = 86_400

pytestmark = pytest.mark.slow


def read(server, query, *given):
    with closing(sqlite3.connect(server.db.removeprefix("sqlite:///"))) as database:
        return [value for (value,) in database.execute(query, given)]


def steps(table):
    return [entry for entry in table.stored().values() if entry["kind"] == "step"]


def settle(server, clock):
    """Lets the tables fall quiet, and waits until the server has looked at them all."""
    clock.advance(5)
    eventually(lambda: not read(server, "SELECT due FROM alarms WHERE due < ?", clock.now() + 60))


def test_a_deadline_outlives_a_restart_and_covers_a_whole_turn_and_bots_resume(tmp_path):
    clock = Clock(tmp_path)
    with Server(tmp_path, program=clock.program) as server:
        war = server.table("futory", ["human", "human"], seed=1, turn_seconds=DAY)
        first = war.look()["to_act"][0]
        war.move(first, "end")
        war.post(first, "undo")
        clock.advance(DAY - 600)
        bots = server.table("take-time", ["bot:easy"] * 2, pace=0.1)
        server.restart(kill=True)
        settle(server, clock)
        assert not any(steps(bots)[-1]["asked"])
        assert len(steps(war)) == 1

        clock.advance(600)
        eventually(lambda: len(steps(war)) > 1 and "late" not in steps(war)[-1])
        shown = war.look()
        assert (shown["to_act"], shown["view"]["turn"]) == ([first], 3)
        assert shown["seconds_left"] > DAY - 600
        assert len(steps(war)) > 2
        [line] = [line for line in shown["log"] if line["kind"] == "timer"]
        assert "request to take back" in line["text"]


def test_those_who_are_left_can_replace_several_who_have_gone(tmp_path):
    clock = Clock(tmp_path)
    with Server(tmp_path, program=clock.program) as server:
        table = server.table("take-time", ["human"] * 4, names=["Ada", "Bo", "Cy", "Di"])
        table.post(2, "proposal", what="replace", seat=0)
        clock.advance(301)
        assert "a day" in refused(table.post(2, "proposal/go-ahead"), 409, "not_now")
        refused(table.post(3, "proposal/go-ahead"), 409, "not_now")
        table.post(3, "proposal/answer", agree=True)
        with table.socket(1) as present:
            present.receive()
            table.post(1, "chat", chat="One moment")
            assert "Bo" in refused(table.post(3, "proposal/go-ahead"), 409, "not_now")
        clock.advance(301)
        assert table.post(3, "proposal/go-ahead").json()["seats"][0]["kind"] == "bot"

        table.post(2, "proposal", what="replace", seat=1)
        clock.advance(DAY + 1)
        assert table.post(2, "proposal/go-ahead").json()["seats"][1]["kind"] == "bot"
        table.post(2, "proposal", what="host")
        clock.advance(2 * DAY)
        refused(table.post(2, "proposal/go-ahead"), 409, "not_now")


def test_a_person_is_told_once_of_a_decision_and_not_of_one_that_is_answered(tmp_path):
    clock = Clock(tmp_path)
    with (
        PushService() as service,
        Server(tmp_path, "--push-service", service.url, program=clock.program) as server,
    ):
        table = server.table("futory", ["human", "human"], seed=1)
        first = table.look()["to_act"][0]
        people = {"first": Browser(server), "second": Browser(server)}
        for (device, browser), seat in zip(people.items(), (first, 1 - first), strict=True):
            browser.keep(table, seat)
            browser.post("/push", **service.subscription(device)).raise_for_status()
        for device, status in {"gone": 410, "moved": 307, "busy": 503}.items():
            service.answers[device] = status
            people["first"].post("/push", **service.subscription(device))
        broken = service.subscription("broken") | {"keys": {"p256dh": "x", "auth": "y"}}
        refused(people["first"].post("/push", **broken), 400, "bad_request")
        key = people["first"].get("/push").json()["key"]
        table.post(first, "chat", chat="Ready")
        settle(server, clock)
        [notice] = eventually(lambda: service.told("first"))
        assert (notice["title"], notice["path"]) == ("Your turn", f"/t/{table.id}")
        assert set(notice) == {"title", "body", "path"}
        assert key in service.headers[0]["authorization"]
        eventually(lambda: len(read(server, "SELECT body FROM subscriptions")) == 4)
        eventually(lambda: len(service.told("busy")) == 2)

        server.restart()
        table.post(first, "chat", chat="Still thinking")
        settle(server, clock)
        table.move(first, "end")
        table.move(1 - first, "end")
        settle(server, clock)
        eventually(lambda: len(service.told("first")) > 1)
    assert (len(service.told("first")), service.told("second")) == (2, [])
    assert (len(service.told("gone")), service.told("redirected")) == (1, [])
