"""Moves, commands and chat over HTTP and sockets, in every game."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

import chronotable
from chronotable import catalogue
from chronotable.tables.snapshot_types import Hint, Snapshot
from tests.server.positions import every_game, first_prompt, luck, moments, table_at
from tests.serving import Server, Table, refused
from tests.shapes import assert_fits


@every_game
def test_snapshots_and_hints_have_the_fields_that_their_types_declare(server, name):
    table = server.table(name, ["human", "bot:easy"], seed=1, hints=True)
    table.post(0, "chat", chat="Hello").raise_for_status()
    shown = [table.until(lambda now: now["prompt"], 0), table.look("host")]
    assert_fits(Hint, table.post(0, "hint").json())
    table.play_on(luck(), 3)
    table.post(0, "commands", command="concede").raise_for_status()
    for snapshot in [*shown, table.look(0), table.look()]:
        assert_fits(catalogue.box(name).series_type, snapshot["series"])
        assert_fits(Snapshot, snapshot | {"series": {"offers": snapshot["series"]["offers"]}})


@every_game
def test_a_seeded_table_plays_the_librarys_game_and_says_that_it_is_seeded(server, name):
    table = server.table(name, ["human", "human"], seed=5)
    shown = table.look(0)
    state = chronotable.load(name, 2, **shown["options"]).start(5)
    chance = luck()
    while state.moves_made < 14 and not state.is_over:
        seat = state.to_act[0]
        move = state.notation(seat, chance.choice(state.legal_moves(seat)))
        state.play(seat, move)
        assert table.move(seat, move)["view"] == state.view(seat)
    assert shown["settings"]["seeded"]
    assert not server.table(name, ["human", "human"]).look()["settings"]["seeded"]


@every_game
def test_every_level_of_bot_takes_its_turns(server, name):
    for level in catalogue.box(name).game_class.bots:
        table = server.table(name, [f"bot:{level}", "human"], seed=2)
        assert table.opened["seats"][0]["token"] is None
        table.play_on(luck(), 6)
        shown = table.until(lambda now: now["over"] or 1 in now["to_act"])
        assert shown["version"] > 7 or shown["over"]


@every_game
def test_the_same_move_twice_applies_once_even_from_another_connection(server, name):
    table = server.table(name, ["human", "human"])
    seat, request = first_prompt(table)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: table.post(seat, "moves", **request), range(4)))
    assert [answer.status_code for answer in answers] == [200] * 4
    with table.socket(seat) as socket:
        assert socket.receive()["version"] == 2
        socket.send(**request)
        assert socket.receive()["version"] == 2
    refused(table.post(seat, "moves", **{**request, "move": "another"}), 409, "stale_prompt")


@every_game
def test_the_same_command_twice_applies_once(server, name):
    for more in ({}, {"id": "once"}):
        table = server.table(name, ["human", "human"])
        answers = [table.post(0, "commands", command="concede", **more) for _ in range(2)]
        assert [answer.json().get("version") for answer in answers] == [2, 2]


def answers_in_any_order(state):
    """A move for each seat that owes one, if none of them closes another's prompt."""
    moves = {seat: state.legal_moves(seat)[0] for seat in state.to_act}
    for order in permutations(moves):
        twin = state.clone()
        for seat in order:
            if moves[seat] not in twin.legal_moves(seat) or twin.topic(seat) != state.topic(seat):
                return {}
            twin.apply(seat, moves[seat])
    return {seat: state.notation(seat, move) for seat, move in moves.items()}


def test_answers_given_at_the_same_instant_all_count(server):
    tried = set()
    for name in catalogue.names():
        for game, state, log in moments(name, seeds=1):
            moves = answers_in_any_order(state)
            if len(moves) < 2 or (kind := (name, min(moves.values()).split()[0])) in tried:
                continue
            tried.add(kind)
            table = table_at(server, game, log)
            ids = {seat: table.look(seat)["prompt"]["id"] for seat in moves}
            with ThreadPoolExecutor(3) as pool:
                sent = [
                    pool.submit(table.post, s, "moves", prompt=ids[s], move=moves[s]) for s in ids
                ]
            assert all(each.result().status_code == 200 for each in sent)
            assert table.look()["version"] == len(log) + len(moves)
    assert ("take-time", "look") in tried


@every_game
def test_prompt_ids_are_never_reused(server, name):
    ids = []
    for _ in range(2):
        table = server.table(name, ["human", "human"], seed=1)
        for _ in range(8):
            seat, request = first_prompt(table)
            ids.append(request["prompt"])
            table.post(seat, "moves", **request)
    assert len(set(ids)) == 16


@every_game
def test_a_refusal_gives_its_reason_to_its_sender_alone(server, name):
    table = server.table(name, ["human", "human"])
    seat, request = first_prompt(table)
    with table.socket(seat) as mine, table.socket(1 - seat) as theirs:
        mine.receive(), theirs.receive()
        mine.send(prompt=request["prompt"], move="dance a jig")
        refusal = mine.receive()
        assert refusal["code"] == "malformed_move"
        assert "dance" in refusal["reason"]
        mine.send(**request)
        assert theirs.receive()["version"] == 2


@every_game
def test_two_tabs_on_one_seat_stay_in_step(server, name):
    table = server.table(name, ["human", "human"])
    seat, request = first_prompt(table)
    with table.socket(seat) as one, table.socket(seat) as other:
        assert one.receive() == other.receive()
        one.send(**request)
        after = one.receive()
        assert (after["version"], after) == (2, other.receive())


@every_game
def test_only_a_seat_acts_and_only_for_itself(server, name):
    table = server.table(name, ["human", "human"])
    seat, request = first_prompt(table)
    table.tokens["stranger"] = server.table(name, ["human", "human"]).tokens[seat]
    for route, body in [
        ("moves", request),
        ("commands", {"command": "concede"}),
        ("chat", {"chat": "hi"}),
        ("undo", {}),
    ]:
        refused(table.post(None, route, **body), 403, "forbidden")
        refused(table.post("host", route, **body), 403, "forbidden")
        refused(table.post("stranger", route, **body), 401, "bad_token")
    refused(table.post(1 - seat, "moves", **request), 409, "stale_prompt")
    refused(table.post(None, "next"), 403, "forbidden")
    with table.socket(None) as watcher:
        watcher.receive()
        watcher.send(**request)
        assert watcher.receive()["code"] == "forbidden"
    assert table.look()["version"] == 1
    assert table.look("host") == table.look(None)


def test_chat_is_closed_to_whoever_has_looked(server):
    table = server.table("take-time", ["human", "human"], names=["Ada", "Bo"])
    table.post(0, "chat", chat="High {1} first?\x1b[2J")
    table.move(0, "look")
    assert "silent" in refused(table.post(0, "chat", chat="I have the 12"), 409, "not_now")
    assert "silent" in refused(table.post(0, "name", name="I have the 12"), 409, "not_now")
    table.post(1, "chat", chat="Yes")
    said = [line["data"]["message"] for line in table.look()["log"] if line["kind"] == "chat"]
    assert said == ["High {1} first?[2J", "Yes"]


def test_bots_let_a_person_start(server):
    table = server.table("take-time", ["bot:easy", "human"])
    table.move(1, "look")
    table.until(lambda now: now["view"]["phase"] == "who-starts")
    time.sleep(0.3)
    assert table.move(1, "start")["view"]["current"] == 1


@every_game
def test_a_rematch_asked_for_twice_starts_once(server, name):
    table = server.table(name, ["human", "human"], seed=1)
    while table.play_on(luck(), 3)["may_replace"]:
        pass
    assert "Finish" in refused(table.post(0, "next"), 409, "not_now")
    table.post(0, "commands", command="concede")
    table.post(1, "commands", command="concede")
    rounds = [table.post(seat, "next", round=1).json()["round"] for seat in (0, 1)]
    assert rounds == [2, 2]
    assert not table.look()["over"]


@every_game
def test_a_hint_is_a_legal_move_and_only_where_hints_are_allowed(server, name):
    table = server.table(name, ["human", "human"], hints=True)
    seat, _ = first_prompt(table)
    hint = table.post(seat, "hint").json()
    assert table.post(seat, "moves", prompt=hint["prompt"], move=hint["move"]).status_code == 200
    refused(server.table(name, ["human", "human"]).post(0, "hint"), 403, "forbidden")


@every_game
def test_a_bot_moves_when_the_turn_timer_runs_out(server, name):
    table = server.table(name, ["human", "human"], turn_seconds=1)
    assert 0 <= table.look()["seconds_left"] <= 1
    table.until(lambda now: any(line["kind"] == "timer" for line in now["log"]))
    for seat in (0, 1):  # or the bots would play on behind the other tests
        table.post("host", f"seats/{seat}", to="open")
    assert table.look()["seconds_left"] is None


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"game": "take-tim"}, "did you mean 'take-time'?"),
        ({"options": {"clock": "XI-9"}}, "no clock 'XI-9'"),
        ({"options": {"clok": "I-1"}}, "did you mean 'clock'?"),
        ({"options": {"pack": "../../etc"}}, "no pack '../../etc'"),
        ({"options": {"pack": 7}}, "a name or a hash"),
        ({"options": {"clock": "V-1", "campaign": True}}, "has not reached clock V-1"),
        ({"seats": ["human"]}, "for 2 to 4 players"),
        ({"seats": ["human", "bot:eazy"]}, "did you mean 'bot:easy'?"),
        ({"seats": "human"}, "'seats' should be a list"),
        ({"names": ["x" * 31]}, "at most 30 characters"),
        ({"sets": []}, "did you mean 'seats'?"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, wish, cause):
    usual = {"game": "take-time", "seats": ["human", "human"]}
    response = server.http.post("/api/tables", json=usual | wish)
    assert response.status_code == 400
    assert cause in response.json()["reason"]


def test_the_daily_deal_is_the_same_for_everyone_on_a_server_and_for_nobody_elsewhere(
    server, tmp_path
):
    def daily(at):
        table = Table(at, at.http.post("/api/tables/daily", json={"game": "take-time"}).json())
        return table.move(0, "look")["view"]["seats"]

    with Server(tmp_path) as other:
        before = daily(other)
        other.restart()
        assert daily(other) == before != daily(server)
    refused(server.http.post("/api/tables/daily", json={"game": "futory"}), 404, "not_found")


def test_labels_call_the_players_by_their_names(server):
    table = server.table("futory", ["human"] * 3, names=["Ada", "Bo", "player 1"], seed=1)
    chance, attacks = luck(), []
    while not attacks:
        seat = table.play_on(chance, 1)["to_act"][0]
        moves = table.look(seat)["prompt"]["moves"]
        attacks = [each["label"] for each in moves if each["move"].startswith("attack")]
    others = [name for n, name in enumerate(["Ada", "Bo", "player 1"]) if n != seat]
    assert sorted(attacks) == [f"Attack {name}" for name in others]
