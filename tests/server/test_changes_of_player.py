"""People come and go: the past keeps its own, and everyone finds their seat again."""

import pytest

from chronotable.kernel.templates import sentence
from tests.server.positions import luck
from tests.serving import Table, refused


def told(table):
    shown = table.look()
    return [sentence(line, [seat["name"] for seat in shown["seats"]]) for line in shown["log"]]


def names(table):
    return [seat["name"] for seat in table.look()["seats"]]


def invite(table, seat=None):
    given = table.get("host", "/invite").json()
    return given["invite"] if seat is None else given["seats"][seat]


def sit(table, invite, name="", **more):
    given = table.post(None, "join", invite=invite, name=name, **more).raise_for_status().json()
    table.tokens[given["seat"]] = given["token"]
    return given["seat"]


def test_words_and_wins_stay_with_whoever_sat_there(server):
    table = server.table("futory", ["human", "human"], names=["Ada", "Bo"])
    table.post(1, "chat", chat="Good luck")
    table.post(0, "commands", command="concede")
    assert table.get(1, "/results").json()["sat"] == [1]
    table.tokens[1] = table.post("host", "seats/1", to="human", name="Cy").json()["token"]
    table.post(0, "next")
    assert "Bo: Good luck" in told(table)
    assert table.get(1, "/results").json()["sat"] == [None]
    assert table.get(None, "/reviews").json()["reviews"][0]["names"] == ["Ada", "Bo"]
    assert table.get(None, "/record", round=1).json()["names"] == ["Ada", "Bo"]


def test_a_review_gives_each_move_to_whoever_made_it(server):
    table = server.table("take-time", ["human", "human"], names=["Ada", "Bo"])
    table.move(1, "look")
    table.post("host", "seats/1", to="bot:easy")
    table.post(0, "commands", command="concede")
    story = table.get(None, "/reviews/1").json()
    assert story["moves"][1]["names"] == ["Ada", "Bo"]
    assert story["seats"][1] == {"name": "Tock", "kind": "bot", "level": "easy"}


def test_a_note_stays_with_whoever_wrote_it_in_play_and_in_review(server):
    table = server.table("time-stories", ["human", "human"], names=["Ada", "Bo"])
    table.post(1, "commands", command="Note  Try the   cellar")
    table.tokens[1] = table.post("host", "seats/1", to="human", name="Cy").json()["token"]
    table.post(1, "commands", command="note Or the attic")
    assert table.look(0)["signatures"] == ["Bo", "Cy"]
    table.post(0, "commands", command="concede")
    assert table.get(None, "/reviews/1/moves/2", spoilers=True).json()["signatures"] == ["Bo", "Cy"]


def test_two_people_with_one_name_are_told_apart(server):
    table = server.table("take-time", ["human", "open", "human"], names=["Sam", "", "x" * 30])
    sit(table, invite(table), "sam\u200b")
    table.post(0, "name", name="X" * 30)
    assert names(table) == ["X" * 26 + " (2)", "sam\u200b (2)", "x" * 30]


def test_a_returning_player_gets_their_own_seat(server):
    table = server.table("futory", ["human"] * 4, names=["Ada", "Bo", "Cy", "Di"])
    hand, old = table.look(3)["view"], table.tokens[3]
    for seat in (1, 2, 3):
        table.post("host", f"seats/{seat}", to="open")
    assert sit(table, invite(table), old_tokens=[old]) == 3
    assert (table.look(3)["view"], names(table)[3]) == (hand, "Di")
    assert sit(table, invite(table), "Cy") == 2


def test_an_invite_for_one_seat_takes_that_seat_once_and_can_be_withdrawn(server):
    table = server.table("take-time", ["human", "open", "open"])
    first = invite(table, 2)
    assert invite(table, 2) == first
    refused(table.post(0, "invite/withdraw", seat=2), 403, "forbidden")
    second = table.post("host", "invite/withdraw", seat=2).json()["seats"][2]
    assert "withdrawn" in refused(table.post(None, "join", invite=first), 401, "bad_token")
    refused(table.post(None, "join", invite=second, seat=1), 409, "not_now")
    refused(table.post(None, "join", invite="2" + second[1:]), 401, "bad_token")
    assert sit(table, second) == 2
    assert "seat 3" in refused(table.post(None, "join", invite=second), 409, "not_now")


@pytest.mark.parametrize("seat", [None, 1])
def test_removing_a_player_withdraws_the_invite_that_they_came_by(server, seat):
    table = server.table("take-time", ["human", "open"])
    used = invite(table, seat)
    sit(table, used)
    table.post("host", "seats/1", to="open")
    refused(table.post(None, "join", invite=used), 401, "bad_token")
    refused(table.post(1, "return"), 401, "bad_token")
    assert sit(table, invite(table, seat)) == 1


def test_a_seat_that_was_left_is_kept_until_another_person_takes_it(server):
    table = server.table("futory", ["human", "human"], names=["Ada", "Bo"])
    before = table.look(1)
    table.post(1, "leave", to="open")
    refused(table.get(1), 401, "bad_token")
    after = table.post(1, "return").json()
    assert (after["view"], after["seats"]) == (before["view"], before["seats"])
    table.post(1, "leave", to="open")
    table.post(None, "join", invite=invite(table, 1), name="Cy")
    refused(table.post(1, "return"), 401, "bad_token")


def test_coming_back_takes_the_puzzles_back_from_the_bots(server):
    def kinds(now):
        return [line["kind"] for line in now["log"]]

    table = server.table("time-stories", ["human", "bot:easy", "bot:easy"], seed=1, pace=0.3)
    table.post(0, "leave", to="bot:easy")
    table.until(lambda now: "delegate" in kinds(now))
    table.post(0, "return")
    table.until(lambda now: "reclaim" in kinds(now))
    assert table.post(0, "commands", command="delegate").status_code == 200
    table.post(0, "commands", command="concede")


def test_the_others_replace_an_absent_host_who_can_come_back_to_play(server):
    table = server.table("take-time", ["human"] * 3, names=["Ada", "Bo", "Cy"])
    with table.socket(0) as present:
        present.receive()
        assert "Ada" in refused(table.post(1, "proposal", what="replace", seat=0), 409, "not_now")
    table.until(lambda _: table.post(1, "proposal", what="replace", seat=0).is_success)
    assert table.look()["proposal_awaited"] == [2]
    assert table.post(2, "proposal/answer", agree=True).json()["seats"][0]["kind"] == "bot"
    table.post(1, "proposal", what="host")
    refused(table.get(1, "/invite"), 403, "forbidden")
    assert table.post(2, "proposal/answer", agree=True).json()["host_seat"] == 1
    refused(table.get("host", "/invite"), 401, "bad_token")
    assert table.post(0, "return").json()["seat"] == 0
    assert table.post(1, "host", seat=0).json()["host_seat"] == 0
    refused(table.post(1, "seats/2", to="open"), 403, "forbidden")


def test_a_cooperative_game_is_given_up_only_by_agreement(server):
    table = server.table("time-stories", ["human", "human"], end_by_agreement=True)
    assert not table.post(0, "commands", command="Concede").json()["over"]
    assert table.post(1, "proposal/answer", agree=False).json()["proposal"] is None
    table.post(0, "commands", command="concede")
    ended = table.post(1, "proposal/answer", agree=True).json()
    assert (ended["over"], ended["proposal"]) == (True, None)


def test_a_player_who_is_out_is_asked_for_nothing(server):
    table = server.table("futory", ["human"] * 4, seed=1)
    seat = table.look()["to_act"][0]
    table.move(seat, "end")
    out, *others = (other for other in range(4) if other != seat)
    table.post(out, "commands", command="concede")
    assert table.post(seat, "undo").json()["undo_awaited"] == others
    refused(table.post(out, "consent", agree=False), 409, "not_now")


def test_undo_leaves_a_friends_note(server):
    table = server.table("time-stories", ["human", "human"], seed=1)
    seat = table.look()["to_act"][0]
    before = table.look(seat)["prompt"]["moves"]
    table.move(seat, before[0]["move"])
    table.post(1 - seat, "commands", command="note The key is brass")
    table.post(seat, "undo"), table.post(1 - seat, "consent", agree=True)
    after = table.look(seat)
    assert after["prompt"]["moves"] == before
    assert "The key is brass" in str(after["view"])
    table.post(seat, "commands", command="concede")
    steps = table.get(None, "/record", spoilers=True).json()["steps"][1:]
    assert [step["command"] for step in steps] == ["note The key is brass", "concede"]


def test_a_saved_file_brings_back_the_campaign_the_bots_and_the_settings(server):
    seats, options = ["human", "human", "bot:easy"], {"campaign": True, "clock": "I-1"}
    table = server.table("take-time", seats, options, names=["Ada", "Bo"], hints=True, seed=1)
    table.play_on(luck(), 3), table.post(0, "commands", command="concede")
    table.post(0, "next", options=options | {"clock": "I-2"})
    table.post(0, "commands", command="concede")
    file = table.get(None, "/record", table=True, mine=1).json()
    again = Table(server, server.http.post("/api/records", json=file).json())
    shown = again.look(1)
    assert [seat["kind"] for seat in shown["seats"]] == ["open", "human", "bot"]
    assert (shown["series"], shown["settings"]["hints"]) == (table.look()["series"], True)
    assert again.get(1, "/results").json()["sat"] == [None]
    file["table"]["earlier"][0]["result"] = {}
    refused(server.http.post("/api/records", json=file), 400, "bad_record")


def test_a_mistyped_link_gets_a_page_and_a_mistyped_route_json(server):
    page = server.http.get("/tabel/1", headers={"accept": "text/html"})
    assert (page.status_code, "<title>" in page.text) == (404, True)
    refused(server.http.get("/api/tabel", headers={"accept": "text/html"}), 404, "not_found")
