"""Invites, handing seats on, and undo."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from chronotable import catalogue
from chronotable.kernel import steps
from chronotable.kernel.templates import sentence
from tests.server.positions import (
    every_game,
    first_prompt,
    games_with_undo,
    luck,
    moments,
    table_at,
)
from tests.serving import refused


def test_an_invite_gives_each_open_seat_to_one_guest(server):
    table = server.table("take-time", ["human", "open", "open"])
    invite = table.get("host", "/invite").json()["invite"]
    refused(table.get(0, "/invite"), 403, "forbidden")
    refused(table.post(None, "join", invite="guess"), 401, "bad_token")
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda name: table.post(None, "join", invite=invite, name=name), "ABCD")
    seated = [answer.json() for answer in answers if answer.status_code == 200]
    assert sorted(guest["seat"] for guest in seated) == [1, 2]
    for guest in seated:
        table.tokens["guest"] = guest["token"]
        assert table.look("guest")["seat"] == guest["seat"]


@every_game
def test_the_host_hands_a_seat_to_another_person_in_mid_prompt(server, name):
    table = server.table(name, ["human", "human"], names=["Ada", "Bo"])
    seat, request = first_prompt(table)
    refused(table.post(1 - seat, f"seats/{seat}", to="human"), 403, "forbidden")
    with table.socket(seat) as old:
        before = old.receive()
        given = table.post("host", f"seats/{seat}", to="human", name="Cy").json()
        assert old.receive()["code"] == "bad_token"
    refused(table.post(seat, "moves", **request), 401, "bad_token")
    table.tokens[seat] = given["token"]
    after = table.look(seat)
    assert (after["view"], after["prompt"]) == (before["view"], before["prompt"])
    told = sentence(table.look(1 - seat)["log"][-1], [])
    assert told == f"The host hands {['Ada', 'Bo'][seat]}'s seat to Cy."


@every_game
def test_a_bot_that_is_handed_a_seat_answers_its_prompt(server, name):
    table = server.table(name, ["human", "human"], seed=1)
    while len(owing := table.look()["to_act"]) > 1:  # a bot lets people go first
        table.move(owing[-1], table.look(owing[-1])["prompt"]["moves"][0]["move"])
    [seat] = owing
    before = table.look()["version"]
    table.post("host", f"seats/{seat}", to="bot:easy")
    table.until(lambda now: now["version"] > before + 1)
    refused(table.get(seat), 401, "bad_token")


def test_bots_finish_a_mission_that_its_last_person_has_left(server):
    table = server.table("time-stories", ["human", "bot:normal", "bot:normal"], seed=1, pace=0)
    assert table.play_on(luck(), 3)["options"]["puzzles"] == "typed"
    table.post("host", "seats/0", to="bot:normal")
    assert table.until(lambda now: now["over"])["returns"] == [1, 1, 1]
    record = table.get(None, "/record", spoilers=True).content
    assert server.http.post("/api/records", content=record).status_code == 200


@pytest.mark.parametrize("name", sorted(set(catalogue.names()) - set(games_with_undo)))
def test_a_game_without_undo_refuses_it(server, name):
    table = server.table(name, ["human", "human"])
    seat, request = first_prompt(table)
    after = table.post(seat, "moves", **request).json()
    assert not after["may_undo"]
    assert not after["may_ask_undo"]
    assert "Nothing can be taken back" in refused(table.post(seat, "undo"), 409, "not_now")


def table_before(server, name, is_wanted):
    """A table, and a move there whose state and step pass a test."""
    for game, state, log in moments(name):
        seat = state.to_act[0]
        for move in (state.notation(seat, each) for each in state.legal_moves(seat)):
            if is_wanted(*steps.make_move(state, seat, move)):
                return table_at(server, game, log), seat, move
    raise AssertionError("no such move")


@pytest.mark.parametrize("name", games_with_undo)
def test_undo_is_free_while_nothing_is_learned_and_applies_once(server, name):
    table, seat, move = table_before(
        server, name, lambda s, step: not (s.revealed or step["chance"])
    )
    before = table.look(seat)
    after = table.move(seat, move)
    assert after["may_undo"]
    assert not table.look((seat + 1) % 3)["may_undo"]
    undone = table.post(seat, "undo", version=after["version"]).json()
    assert undone["view"] == before["view"]
    assert undone["prompt"]["id"] != before["prompt"]["id"]
    refused(table.post(seat, "undo", version=after["version"]), 409, "not_now")


@pytest.mark.parametrize("name", games_with_undo)
def test_after_chance_undo_needs_everyones_consent_and_brings_no_new_luck(server, name):
    table, seat, move = table_before(server, name, lambda s, step: step["chance"] and not s.is_over)
    second, third = (seat + 1) % 3, (seat + 2) % 3
    before = table.look(seat)["view"]
    after = table.move(seat, move)
    assert not after["may_undo"]

    table.post(seat, "undo")
    table.post(second, "consent", agree=True)
    assert table.post(third, "consent", agree=False).json()["undo_agreed"] == []
    assert table.look(seat)["view"] == after["view"]

    table.post(seat, "undo")
    assert table.post(second, "consent", agree=True).json()["undo_agreed"] == [seat, second]
    assert table.look(seat)["view"] == after["view"]
    table.post(third, "consent", agree=True)
    assert table.look(seat)["view"] == before
    assert table.move(seat, move)["view"] == after["view"]
