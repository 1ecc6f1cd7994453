"""Each run's route, and where its TU went."""

import json

import pytest

import chronotable
from chronotable import catalogue
from chronotable.kernel import steps
from tests.games.time_stories.test_tutorial import RECORDS

REVIEWER = catalogue.box("time-stories").reviewer()


def recorded(name):
    record = json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))
    return chronotable.load("time-stories", record["players"], **record["options"]), record["steps"]


@pytest.mark.parametrize("name", ["tutorial-1-all", "tutorial-3-agency", "tutorial-all-dead"])
def test_the_stops_account_for_every_tu_and_follow_the_group(name):
    game, log = recorded(name)
    runs = REVIEWER.analyse(game, log)["runs"]
    places = [world.view(None)["plan"]["places"] for world, _ in steps.retell(game, log)]
    past = steps.replay(game, log).view(None)["past"]
    for run, engine in zip(runs, past, strict=True):
        spent = sum(stop[use] for stop in run["stops"] for use in ("actions", "travel", "setbacks"))
        assert spent == engine["spent"]
        assert run["ending"]
        assert run["stops"][0]["title"] == ("The causeway" if "dead" in name else "The jetty")
        for stop in run["stops"]:
            assert {"title": stop["title"], "x": stop["x"], "y": stop["y"]}.items() <= next(
                place for place in places[stop["move"]] if place["title"] == stop["title"]
            ).items()


def test_a_mission_given_up_at_the_base_has_no_runs():
    game = chronotable.load("time-stories", 1)
    state, first = steps.set_up(game, 1)
    found = REVIEWER.analyse(game, [first, steps.give_command(state, 0, "concede")[1]])
    assert (found["runs"], found["marks"]) == ([], [])


def test_the_open_view_holds_what_any_seat_has_read_and_nothing_more():
    def read(view):
        return {page["name"] for page in view["journal"] if not page.get("hearsay")}

    game, log = recorded("tutorial-4-all")
    pooled = 0
    for world, _ in steps.retell(game, log[:60]):
        own = [read(world.view(seat)) for seat in range(4)]
        assert read(REVIEWER.open_view(world)) == set().union(*own)
        assert read(world.view(0)) == own[0]
        pooled += own[0] != set().union(*own)
    assert pooled
