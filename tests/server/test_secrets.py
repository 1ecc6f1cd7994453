"""What a table sends holds nothing that its reader may not know."""

import json
import re
from itertools import islice

import pytest

import chronotable
from chronotable.kernel import steps
from chronotable.kernel.events import Event
from tests.server.positions import (
    every_game,
    every_table,
    finished,
    first_prompt,
    luck,
    moments,
    pack_of,
    table_at,
    with_other_secrets,
)
from tests.serving import Server, Table, refused


def without_ids(text):
    return re.sub(r'"id":"[0-9a-f]{16,}"', '"id":""', text)


def received(server, viewer, game, log, pack):
    """All that a viewer is sent around a log's last move, and can ask for after it."""
    *before, last = log
    table = table_at(server, game, before, pack)
    with table.socket(viewer) as socket:
        texts = {"before": table.get(viewer).text, "greeting": socket.connection.recv(60)}
        table.move(last["seat"], last["move"])
        texts["news"] = socket.connection.recv(60)
    with table.socket(viewer) as again:
        texts["after"] = again.connection.recv(60)
    prompt = table.look(viewer)["prompt"] or {"id": "none"}
    texts["refusal"] = table.post(viewer, "moves", prompt=prompt["id"], move="x").text
    pictures = [f"/art/{name}" for layer in pack.layers for name in layer if name.endswith(".svg")]
    texts |= {route: table.get(viewer, route).text for route in ["/record", "/about", *pictures]}
    # A pack's hash is public, and changes with any word in it.
    return {key: without_ids(text).replace(pack.hash, "") for key, text in texts.items()}


@every_game
@pytest.mark.parametrize("viewer", [0, None])
def test_games_that_differ_only_in_secrets_send_the_same_bytes(server, name, viewer):
    compared = 0
    early = islice(moments(name, seeds=9, most=60), 61)
    quiet = [(game, log) for game, _, log in early if not log[-1]["chance"]]
    for game, log in quiet[:: max(1, len(quiet) // 4)]:
        if other := with_other_secrets(game, log, viewer):
            first = received(server, viewer, game, log, pack_of(game))
            assert first == received(server, viewer, *other)
            compared += 1
    assert compared >= 3


def test_the_comparison_notices_a_spectator_who_is_sent_a_seats_text_and_art(server):
    game = chronotable.load("time-stories", 3)
    state, step = steps.set_up(game, 0)
    log = [step]
    moves = ["take inga", "take pell", "take tam", *["enter"] * 3]
    for number, move in enumerate([*moves, "go inga C", "go pell B", "go tam B"]):
        state, step = steps.make_move(state, number % 3, move)
        log.append(step)
    one = received(server, 0, game, log, pack_of(game))
    other = received(server, 0, *with_other_secrets(game, log, None))
    assert {key for key in one if one[key] != other[key]} == {"news", "after", "/art/art/boat.svg"}


def test_an_event_cannot_be_made_without_an_audience():
    with pytest.raises(TypeError, match="audience"):
        Event(kind="draw", template="Ada draws the 12.", data={})


@every_table
def test_each_reader_gets_just_the_events_meant_for_it(server, name):
    game, _, log = list(moments(name, seeds=1, most=40))[-1]
    table = table_at(server, game, log)
    events = [event for step in log for event in step["events"]]
    for viewer, bit in [(0, 0), (1, 1), (None, 62)]:
        meant = [event["text"] for event in events if event["audience"] >> bit & 1]
        assert [line["text"] for line in table.look(viewer)["log"]] == meant


@every_table
def test_no_payload_holds_the_seed_or_the_generator(server, name):
    seed = 81_985_529_216_486_895
    table = server.table(name, ["human", "human"], seed=seed)
    table.play_on(luck(), 4)
    refused(table.get(0, "/record"), 409, "not_now")
    sent = [table.get(seat).text for seat in (0, 1, "host", None)] + [table.get(0, "/about").text]
    for seat in (0, 1):
        table.post(seat, "commands", command="concede")
    sent.append(table.get(0, "/record", spoilers=True).raise_for_status().text)
    words = {word for entry in table.stored().values() for word in entry.get("generator", [])}
    assert len(words) >= 4
    assert not [secret for secret in {seed, *words} if str(secret) in "".join(sent)]


def test_tokens_reach_neither_the_database_nor_the_log(tmp_path):
    with Server(tmp_path, "--verbose") as server:
        table = server.table("take-time", ["human", "open"])
        guest = table.post(None, "join", invite=table.opened["invite"]).json()["token"]
        seat, request = first_prompt(table)
        with table.socket(seat) as socket:
            socket.send(**request)
            socket.until(lambda now: now["version"] == 3)
    written = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    for token in (guest, table.tokens[0], table.tokens["host"], table.opened["invite"]):
        assert token.encode() not in written
    events = [json.loads(line) for line in server.log.read_text().splitlines()]
    assert {"event": "table opened", "table": table.id}.items() <= events[0].items()
    assert any("/join" in each["event"] for each in events)


@every_game
def test_a_finished_game_goes_out_as_a_record_and_comes_back_the_same(server, name):
    table = table_at(server, *finished(name))
    record = table.get(None, "/record", spoilers=True).json()
    again = Table(server, server.http.post("/api/records", json=record).json())
    assert again.look(0)["over"]
    assert again.look(0)["view"] == table.look(0)["view"]
    table.post(0, "next")
    assert table.get(None, "/record", round=1, spoilers=True).json() == record
    refused(table.get(None, "/record", round=2), 409, "not_now")
    refused(table.get(None, "/record", round=3), 404, "not_found")
