"""An uncompiled server hands a compiled engine to its bots while games go on."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import chronotable
from chronotable import catalogue
from tests.checkouts import ROOT
from tests.conformance.setups import SETUPS, positions, whole
from tests.server.positions import luck
from tests.serving import warming_server

COMPILED = Path(chronotable.__file__).parents[1]
OFF_THE_BOOK = {"clock": "I-1", "tokens": ["night"]}


def runs_compiled(process):
    return any(
        "__mypyc" in each.path and str(COMPILED) in each.path for each in process.memory_maps()
    )


def briefing(table):
    return table.until(lambda now: now["seats"][1].get("briefing"))["seats"][1]["briefing"]


@pytest.mark.compiled
@pytest.mark.slow
def test_bots_take_up_the_engine_in_the_middle_of_every_game(tmp_path):
    with warming_server(tmp_path, COMPILED) as (server, finish):
        health = server.http.get("/api/health").json()
        assert (health["ok"], health["compiled"], health["warming_up"]) == (True, False, True)
        names = catalogue.names()
        tables = [server.table(name, ["human", "bot:normal"], seed=1, hints=True) for name in names]
        for table in tables:
            assert table.play_on(luck(), 2)["warming_up"]
            table.until(lambda now: 0 in now["to_act"])
        workers = psutil.Process(server.process.pid).children
        assert not any(map(runs_compiled, workers()))

        before = [table.look(0) for table in tables]
        with tables[0].socket(0) as socket:
            assert socket.receive()["warming_up"]
            finish()
            socket.until(lambda now: not now["warming_up"])
        assert [table.look(0) for table in tables] == [{**b, "warming_up": False} for b in before]
        assert server.http.get("/api/health").json()["compiled"]
        for table, then in zip(tables, before, strict=True):
            assert table.post(0, "hint").json()["prompt"] == then["prompt"]["id"]
            assert table.play_on(luck(), 3)["version"] > then["version"] + 2
        assert any(map(runs_compiled, workers()))
    assert server.log.read_text() == ""


@pytest.mark.compiled
@pytest.mark.slow
def test_a_plan_that_people_are_playing_to_stays_until_the_next_game(tmp_path):
    with warming_server(tmp_path, COMPILED) as (server, finish):
        seats = ["human", "bot:normal"]
        begun, waiting = (server.table("take-time", seats, OFF_THE_BOOK) for _ in range(2))
        rough = briefing(waiting)
        begun.play_on(luck(), 3)
        kept = briefing(begun)
        finish()
        waiting.until(lambda now: now["seats"][1]["briefing"] != rough)
        assert begun.play_on(luck())["seats"][1]["briefing"] == kept
        begun.post(0, "next", options=OFF_THE_BOOK).raise_for_status()
        begun.until(lambda now: now["seats"][1]["briefing"] == briefing(waiting))


def test_with_no_engine_to_be_had_the_wait_ends_and_bots_play_on(tmp_path):
    with warming_server(tmp_path, "") as (server, finish):
        table = server.table("example", ["human", "bot:normal"])
        finish()
        table.until(lambda now: not now["warming_up"])
        assert not server.http.get("/api/health").json()["compiled"]
        assert table.play_on(luck())["over"]


_PICKLE_POSITIONS = """
import pickle, sys
from tests.conformance.setups import SETUPS, positions
games = [game for setup in SETUPS for game in setup.few_games(2)]
pickle.dump([(game, positions(game, 1, 6)) for game in games], sys.stdout.buffer)
"""


@pytest.mark.slow
@pytest.mark.compiled
def test_what_an_uncompiled_server_pickles_is_the_same_game_to_a_compiled_worker():
    plain = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    sent = subprocess.check_output([sys.executable, "-c", _PICKLE_POSITIONS], cwd=ROOT, env=plain)
    own_games = [game for setup in SETUPS for game in setup.few_games(2)]
    for (game, states), own_game in zip(pickle.loads(sent), own_games, strict=True):
        for state, own in zip(states, positions(own_game, 1, 6), strict=True):
            assert whole(state) == whole(own)
            for level in game.bots:
                seat = own.to_act[0]
                assert game.bot(level, 1).choose(state, seat) == own_game.bot(level, 1).choose(
                    own, seat
                )
