"""The example keeps its rules, stays out of the lobby, and shows what a game may leave out."""

import os
import subprocess
import sys

import pytest

import chronotable
from chronotable import BadOption
from chronotable.adapters import pettingzoo
from tests.server.positions import finished, table_at
from tests.serving import refused


def test_the_highest_hour_takes_the_trick_and_leads_and_most_tricks_win():
    state = chronotable.load("example", 3, hand=2).start(1)
    state.hands = [[0, 22], [5, 6], [1, 2]]
    for seat, key in [(0, "h1"), (1, "h6"), (2, "h2")]:
        state.play(seat, f"play {key}")
    assert (state.view(None)["tricks"], state.to_act) == ([0, 1, 0], [1])
    for seat, key in [(1, "h7"), (2, "h3"), (0, "h23")]:
        state.play(seat, f"play {key}")
    assert state.returns == [1, 1, 0]


def test_players_are_not_offered_it():
    program = [sys.executable, "-c", "from chronotable import catalogue; print(*catalogue.names())"]
    listed = subprocess.check_output(program, env=os.environ | {"CHRONOTABLE_EXAMPLE": ""})
    assert listed.split() == [b"take-time", b"futory", b"time-stories"]


def test_a_game_needs_no_observer():
    with pytest.raises(BadOption, match="example has no observations"):
        pettingzoo.env("example")


def test_a_game_needs_no_workshop(server):
    assert "example" not in [
        game["name"] for game in server.http.get("/api/workshop").json()["games"]
    ]
    starter = server.http.get("/api/workshop/starters/example")
    assert refused(starter, 400, "bad_option") == "High Hour has no authors' tools"


def test_a_game_needs_no_reviewer(server):
    table = table_at(server, *finished("example"))
    assert table.get(None, "/reviews/1/moves/1").json()["view"]["trick"]
    assert table.get(None, "/reviews/1/analysis").json() == {"analysis": None}
