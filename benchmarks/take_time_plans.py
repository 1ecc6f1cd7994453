"""Rebuilds the plans that ship with Take Time's bots. It needs the compiled engine.

    python benchmarks/take_time_plans.py [CLOCK ...]

It resumes: with no clock named, it makes only the plans that are missing or no longer fit.
"""

import sys
import time
from pathlib import Path

from chronotable import catalogue
from chronotable.games.take_time.bots.plan import Plan, icons_of, read_plan
from chronotable.games.take_time.bots.plan_search import Brief, faces_of, rehearse
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.pins import NO_PLAN
from chronotable.games.take_time.search.rehearsal import Rehearsal
from chronotable.kernel.state import is_compiled

FOLDER = Path(__file__).parents[1] / "src/chronotable/games/take_time/bots/plans"
GAMES = 360_000  # for three players
GAMES_TO_ADAPT = 120_000  # from three players to two, or to four


def path_of(clock: Clock, players: int) -> Path:
    return FOLDER / f"{clock.name}.{players}.plan"


def fits(clock: Clock, players: int) -> bool:
    path = path_of(clock, players)
    plan = read_plan(path.read_bytes()) if path.exists() else None
    return plan is not None and plan.icons == icons_of(faces_of(clock, plan.hand)[0])


def rates(clock: Clock, players: int, plan: Plan) -> tuple[float, float]:
    """With bots alone, and with one seat that follows the chart."""
    [face] = faces_of(clock, plan.hand)
    trial = Rehearsal(face, players, NO_PLAN.targets, plan.weights, 1.0, 0)
    trial.follower.chart = plan.chart
    return trial.evaluate(1000, False)[0], trial.evaluate(1000, True)[0]


def build(clock: Clock) -> dict[int, Plan]:
    plans = {3: rehearse(Brief(faces_of(clock), 3, NO_PLAN.targets), [], GAMES)}
    for players in (2, 4):
        brief = Brief(faces_of(clock, plans[3].hand), players, NO_PLAN.targets)
        plans[players] = rehearse(brief, [plans[3]], GAMES_TO_ADAPT, afresh=False)
    return plans


def main() -> None:
    if not is_compiled():
        sys.exit("This needs the compiled engine: uncompiled, it would take days.")
    box = catalogue.box("take-time")
    pack = box.content(box.open_pack(None))
    named = [pack.clock_id(name) for name in sys.argv[1:]]
    for clock in map(pack.clock, named or pack.chapter_of):
        if named or not all(fits(clock, players) for players in box.player_counts):
            started, line = time.process_time(), f"{clock.name:7}"
            for players, plan in sorted(build(clock).items()):
                path_of(clock, players).write_bytes(plan.to_bytes())
                line += "  {}: {:4.0%} ({:3.0%} with a follower)".format(
                    players, *rates(clock, players, plan)
                )
            print(f"{line}  {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
