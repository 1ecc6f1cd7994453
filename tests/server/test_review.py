"""Looking back on finished games, and never on any other."""

import asyncio
import functools
import json
import random

import pytest

import chronotable
from chronotable import catalogue
from chronotable.kernel import steps
from chronotable.kernel.events import includes
from chronotable.tables import acts, reviews
from chronotable.tables.errors import NotNow
from tests.conformance.setups import logged_play
from tests.server.positions import every_game, table_at
from tests.serving import Server, Table, refused
from tests.tables.registries import new_table, open_registry

ROUTES = ["", "/moves/0", "/analysis", "/art/art/plan.svg"]


@functools.cache
def short_game(name):
    """Up to 70 random moves, and then a concession."""
    game = chronotable.load(name, 2)
    played = list(logged_play(game, 1, 70))
    log = [step for _, step in played]
    state = steps.replay(game, log)
    if not state.is_over:
        log.append(steps.give_command(state, 0, "concede")[1])
    return game, log


def review(table, route="", number=1, **query):
    path = f"{table.path}/reviews/{number}{route}"
    return table.server.http.get(path, params={"spoilers": True, **query})


def play_on(table, move, seats, number=1):
    return table.post(None, f"reviews/{number}/tables?spoilers=true", move=move, seats=seats)


def concede(table):
    assert table.post(0, "commands", command="concede").json()["over"]


@every_game
def test_each_move_is_shown_to_each_seat_as_it_was_in_play(server, name):
    game, log = short_game(name)
    table = table_at(server, game, log)
    stories = [review(table, seat=seat).json()["moves"] for seat in range(2)]
    assert len(stories[0]) == len(log)
    for move, (state, step) in enumerate(steps.retell(game, log)):
        seat = move % 2
        shown = review(table, f"/moves/{move}", seat=seat).json()
        assert shown["view"] == json.loads(json.dumps(state.view(seat)))
        assert (shown["over"], shown["to_act"]) == (state.is_over, state.to_act)
        heard = [event["text"] for event in step["events"] if includes(event["audience"], seat)]
        assert [line["text"] for line in stories[seat][move]["log"]] == heard
        is_own_move = step.get("seat") == seat and "move" in step
        assert (stories[seat][move]["label"] is not None) == is_own_move


@every_game
def test_an_unfinished_game_is_never_reviewed(server, name):
    game, log = short_game(name)
    table = table_at(server, game, log[:-1])
    assert table.get(None, "/reviews").json() == {"reviews": []}
    for route in ROUTES:
        assert "finished" in refused(review(table, route), 409, "not_now")
    refused(play_on(table, 1, ["human", "human"]), 409, "not_now")


def test_of_a_series_only_the_finished_games_are_reviewed(server):
    table = server.table("take-time", ["human", "human"])
    table.post(0, "next", options={"clock": "I-2"})  # the first is put away untouched
    concede(table)
    assert review(table, number=2).status_code == 200
    table.post(0, "next", options={"clock": "I-3"})
    assert table.get(None, "/reviews").json() == {
        "reviews": [{"round": 2, "returns": [0, 0], "names": ["Player 1", "Player 2"]}]
    }
    assert review(table, number=2).json()["options"]["clock"] == "I-2"
    for number in (1, 3):
        refused(review(table, "/moves/0", number), 409, "not_now")
    for number in (0, 4):
        assert "games 1 to 3" in refused(review(table, number=number), 404, "not_found")


@every_game
def test_playing_on_starts_a_new_table_at_that_move(server, name):
    game, log = short_game(name)
    table, move = table_at(server, game, log), len(log) // 2
    fork = Table(server, play_on(table, move, ["human", "human"]).json())
    assert fork.look(1)["view"] == review(table, f"/moves/{move}", seat=1).json()["view"]
    refused(review(fork), 409, "not_now")
    assert fork.look()["settings"]["continued"]
    assert not server.table(name, ["human", "human"]).look()["settings"]["continued"]
    assert table.look()["over"]


def test_a_bot_takes_over_a_seat_and_the_game_goes_on_to_a_review_of_its_own(server):
    table = table_at(server, *short_game("take-time"))
    fork = Table(server, play_on(table, 6, ["human", "bot:easy"]).json())
    assert fork.play_on(random.Random(1))["over"]
    assert review(fork).json()["moves"][:7] == review(table).json()["moves"][:7]


def test_bad_requests_are_told_why(server):
    game, log = short_game("take-time")
    table, last = table_at(server, game, log), len(log) - 1
    for move in (-1, last + 1):
        assert f"0 to {last}" in refused(review(table, f"/moves/{move}"), 404, "not_found")
        refused(play_on(table, move, ["human", "human"]), 404, "not_found")
    for seat in (-1, 2):
        assert "seats 0 to 1" in refused(review(table, "/moves/0", seat=seat), 404, "not_found")
    assert "'seat'" in refused(review(table, seat="mine"), 400, "bad_request")
    assert "earlier" in refused(play_on(table, last, ["human", "human"]), 409, "not_now")
    assert "2 seats" in refused(play_on(table, 1, ["human"]), 400, "bad_request")
    assert "person" in refused(play_on(table, 1, ["bot:easy"] * 2), 400, "bad_request")
    assert "bot:easy" in refused(play_on(table, 1, ["human", "bot:esay"]), 400, "bad_option")


@pytest.mark.parametrize("name", [n for n in catalogue.names() if catalogue.box(n).has_spoilers])
def test_spoilers_must_be_asked_for_and_stop_at_what_the_team_saw(server, name):
    table = server.table(name, ["human"])
    concede(table)
    for route in ROUTES:
        assert "spoilers=true" in refused(table.get(0, f"/reviews/1{route}"), 403, "forbidden")
    refused(table.post(0, "reviews/1/tables", move=0, seats=["human"]), 403, "forbidden")
    assert review(table, "/art/art/plan.svg").text.startswith("<svg")
    for unseen in ("art/lighthouse.svg", "pack.yaml"):
        refused(review(table, f"/art/{unseen}"), 404, "not_found")


@pytest.mark.slow
def test_only_new_work_counts_against_the_rate_limit(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("take-time", ["human", "human"])
        concede(table)
        first = review(table, "/analysis").json()
        assert first["analysis"]["headline"]
        assert all(review(table, "/analysis").json() == first for _ in range(40))
        for number in range(2, 1_000):
            table.post(0, "next")
            concede(table)
            if (response := review(table, number=number)).status_code != 200:
                break
        assert "reviews" in refused(response, 429, "too_many")
        assert number >= 100
        assert review(table, "/analysis").json() == first


async def conceded(registry):
    live = await new_table(registry, "take-time", ["human", "human"])
    await live.act(lambda table: acts.command(table, 0, "concede", None))
    return live


def test_askers_share_one_replay_and_the_least_recently_used_is_let_go(tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "GAMES_HELD", 2)

    async def charged_for(*orders):
        async with open_registry(tmp_path) as registry:
            held, charges = reviews.Reviews(registry), []
            tables = {name: await conceded(registry) for name in "abc"}
            for at_once in orders:
                asks = [
                    held.replay(tables[name], 1, functools.partial(charges.append, name))
                    for name in at_once
                ]
                await asyncio.gather(*asks)
            return "".join(charges)

    assert asyncio.run(charged_for("aaa", "b", "a", "c", "a", "b")) == "abcb"


def test_an_analysis_that_misses_its_deadline_is_refused_and_can_be_tried_again(tmp_path):
    async def twice():
        async with open_registry(tmp_path, bot_deadline=0) as registry:
            held, live = reviews.Reviews(registry), await conceded(registry)
            with pytest.raises(NotNow, match="did not finish"):
                await held.analysis(live, 1, lambda: None)
            registry.workers.deadline = 60
            return await held.analysis(live, 1, lambda: None)

    assert asyncio.run(twice())["headline"]
