"""Looks back on a mission: each run's route, and where its TU went.

Like the views, it tells only of what some seat has seen.
"""

from collections.abc import Sequence

from chronotable.box import Reviewer
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import World
from chronotable.kernel import steps
from chronotable.kernel.events import EVERYONE, Json
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.steps import Step

_USES = {"spend": "actions", "travel": "travel", "tu": "setbacks"}  # by the kind of event


class TimeStoriesReviewer(Reviewer):
    def open_view(self, state: State) -> Json:
        world = state.clone()
        assert isinstance(world, World)
        for page in world.journal:
            world.show(page, EVERYONE)
        return world.view(None)

    def analyse(self, game: Game, log: Sequence[Step]) -> Json:
        runs: list[Json] = []
        for move, (world, step) in enumerate(steps.retell(game, log)):
            assert isinstance(world, World)
            for event in step["events"]:
                _note(runs, world, move, event["kind"], event["data"])
        marks = [
            {"move": run["move"], "text": f"Run {number} begins."}
            for number, run in enumerate(runs, start=1)
        ]
        return {"headline": _headline(runs), "runs": runs, "marks": marks}


def _note(runs: list[Json], world: World, move: int, kind: str, data: Json) -> None:
    """One move can cover several places, so the events are read and not the state after it."""
    if kind == "run":
        tu = data["tu"]
        runs.append({"move": move, "tu": tu, "left": tu, "ending": None, "stops": []})
    elif kind == "arrive":
        runs[-1]["stops"].append(_stop(world, move, data["place"]))
    elif kind == "ending":
        runs[-1]["ending"] = data["title"]
    elif kind in _USES and runs:
        run = runs[-1]
        used, run["left"] = run["left"] - data["tu"], data["tu"]
        if run["stops"]:
            run["stops"][-1][_USES[kind] if used >= 0 else "gained"] += abs(used)
        else:
            run["tu"] = run["left"]  # it changed before the group left the Base


def _stop(world: World, move: int, name: str) -> Json:
    """A stay at a place. Its `travel` is the cost of leaving."""
    place = next(place for place in world.mission.locations if place.name == name)
    plan = None if world.plan_page == NONE else world.mission.pages[world.plan_page].art
    where = {"title": place.title, "x": place.x, "y": place.y, "plan": plan}
    return {"move": move, **where, **dict.fromkeys([*_USES.values(), "gained"], 0)}


def _headline(runs: Sequence[Json]) -> str:
    if not runs:
        return "The mission was given up before its first run."
    actions, travel, setbacks = (
        sum(stop[use] for run in runs for stop in run["stops"]) for use in _USES.values()
    )
    return (
        f"{actions + travel + setbacks} TU in {len(runs)} run{'s' * (len(runs) > 1)}: "
        f"{actions} on actions, {travel} on travel and {setbacks} on setbacks."
    )
