"""A readable transcript, and a recorded game for each way that an attempt can end."""

import json
from pathlib import Path

import pytest

from chronotable.kernel import steps
from tests.games.take_time.positions import game_of
from tests.golden import assert_matches, bot_game, transcript

RECORDS = Path(__file__).with_name("records")


def test_the_transcript_of_a_game_with_a_bird_a_dial_and_hand_over():
    _, log = bot_game(game_of("VIII-1", 2, tokens=["day", "hand-over"]), "random", 4)
    assert_matches(RECORDS / "transcript.txt", transcript(log))


@pytest.mark.parametrize(
    ("name", "ended_by", "returns", "last_words"),
    [
        ("passed", "resolution", [1, 1, 1], "The clock is passed!"),
        ("failed", "resolution", [0, 0], "The clock is failed. Segment"),
        ("stuck", "stuck", [0, 0, 0, 0], "has no legal move."),
        ("conceded", "conceded", [0, 0, 0], "gives up the attempt."),
    ],
)
def test_a_recorded_game_replays_to_its_ending(name, ended_by, returns, last_words):
    record = json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))
    game = game_of(players=record["players"], **record["options"])
    *earlier, last = record["steps"]
    before = steps.replay(game, earlier)
    act = steps.make_move if "move" in last else steps.give_command
    state, step = act(before, last["seat"], last.get("move") or last["command"])
    assert (state.view(None)["ended_by"], state.returns) == (ended_by, returns)
    assert last_words in step["events"][-1]["text"]
