"""A printed scenario is a table like any other, but that it has no turns and no bots."""

import pytest

from tests.games.time_stories.printed.evening import NAME, Evening
from tests.server.positions import table_at
from tests.serving import Browser, Table, refused


def two_phones(server):
    table = server.table(NAME, ["human", "human"])
    table.post(1, "commands", command="location new plain Hall").raise_for_status()
    table.move(0, "start"), table.move(1, "travel 1")
    return table


def test_two_phones_that_spend_together_spend_one_tu_and_both_their_actions_count(server):
    table = two_phones(server)

    def together(*moves):
        ids = [table.look(seat)["prompt"]["id"] for seat in (0, 1)]
        return [table.post(n, "moves", prompt=ids[n], move=moves[n]).status_code for n in (0, 1)]

    assert together("spend", "spend") == [200, 409]
    assert together("go 1 B", "go 2 C") == [200, 200]
    view = table.look()["view"]
    assert (view["tu"], [agent["space"] for agent in view["agents"][:2]]) == (29, ["B", "C"])


def test_a_failed_run_is_undone_and_a_finished_scenario_is_a_record(server):
    evening = Evening().do("token gain red dots").fights("normal=5", "hit hit skull")
    table = table_at(server, evening.game, evening.log)
    before = table.look(0)["view"]
    assert table.move(0, "fail")["view"]["tokens"] == []
    assert table.post(0, "undo").json()["view"] == before
    table.move(0, "win"), table.move(0, "close")
    again = server.http.post("/api/records", content=table.get(0, "/record").content).json()
    shown = Table(server, again).look()
    assert (shown["returns"], shown["view"]) == ([1], table.look()["view"])


def test_it_is_nobodys_turn_and_no_bot_plays_for_anybody(server):
    table, ada = two_phones(server), Browser(server)
    ada.keep(table, 0)
    [row] = ada.get("/tables").json()["tables"]
    assert (row["caption"], row["is_my_turn"]) == ("A printed scenario, run 1", False)
    proposed = table.post(0, "proposal", what="replace", seat=1)
    assert "no bots" in refused(proposed, 400, "bad_request")


@pytest.mark.parametrize("wish", [{"hints": True}, {"turn_seconds": 30}, {"seats": ["bot:random"]}])
def test_what_needs_a_bot_is_refused(server, wish):
    response = server.http.post("/api/tables", json={"game": NAME, "seats": ["human"], **wish})
    assert (response.status_code, "bot" in response.json()["reason"]) == (400, True)
