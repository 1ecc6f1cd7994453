"""A readable transcript, a recorded war for each way that one can end, and a short census."""

import json
from pathlib import Path

import pytest

import chronotable
from benchmarks.futory_rules import take_census
from chronotable.kernel import steps
from tests.golden import assert_matches, bot_game, transcript

RECORDS = Path(__file__).with_name("records")


def test_the_transcript_of_a_random_war():
    _, log = bot_game(chronotable.load("futory", 3, max_turns=45), "random", 2)
    assert_matches(RECORDS / "transcript.txt", transcript(log))


@pytest.mark.parametrize(
    ("name", "returns", "kind"),
    [
        ("attack", [0, 1], "hit"),
        ("destiny", [0, 1], "destiny"),
        ("last-card", [0, 1], "last-card"),
        ("conceded", [0, 1], "out"),
        ("truncated", [0, 0], "truncated"),
    ],
)
def test_a_recorded_war_replays_to_its_ending(name, returns, kind):
    record = json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))
    *_, (state, step) = steps.retell(
        chronotable.load("futory", **record["options"]), record["steps"]
    )
    assert (state.is_over, state.returns) == (True, returns)
    assert kind in [event["kind"] for event in step["events"]]


@pytest.mark.compiled
def test_in_random_wars_every_card_fires_and_none_is_lost():
    census, idle = take_census(600)
    assert (census.faults, idle) == ([], [])
