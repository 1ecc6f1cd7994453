"""The tutorial: a readable transcript, and a recorded game for each ending and each team."""

import json
from pathlib import Path

import pytest

import chronotable
from chronotable.kernel import steps
from chronotable.lab.batch import play_out
from tests.golden import assert_matches, bot_game, transcript

RECORDS = Path(__file__).with_name("records")
WINS = [f"tutorial-{players}-{keep}" for players in range(1, 5) for keep in ("all", "agency")]


def endings_of(name):
    record = json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))
    game = chronotable.load("time-stories", record["players"], **record["options"])
    state = steps.replay(game, record["steps"])
    names = {page["id"]: page["name"] for page in state.view(None)["journal"]}
    return [names[run["ending"]].removeprefix("ending-") for run in state.view(None)["past"]]


def test_the_transcript_of_a_game():
    _, log = bot_game(chronotable.load("time-stories", 2), "strong", 2)
    assert_matches(RECORDS / "tutorial.txt", transcript(log))


@pytest.mark.parametrize("name", WINS)
def test_a_recorded_team_runs_out_of_time_and_then_wins(name):
    assert endings_of(name) == ["out-of-time", "lit"]


def test_a_recorded_team_is_killed_by_the_ram():
    assert endings_of("tutorial-all-dead") == ["all-dead"]


def test_the_time_track_of_a_won_mission_is_that_of_its_last_run():
    game = chronotable.load("time-stories", players=3)
    state = play_out(game.start(1), [game.bot("strong", 1)] * 3)
    assert state.returns == [1, 1, 1]
    assert (state.view(0)["run"], state.view(0)["allowance"]) == (1, 24)
