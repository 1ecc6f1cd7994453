"""Rebuilds the plans that ship with Take Time's bots. It needs the compiled engine.

    python benchmarks/take_time_plans.py [CLOCK ...] [--deep] [--games N] [--afresh]

Each plan is searched for anew, with those that ship as rivals, and the bots then practise it.
`--deep` trains the plans that bots play among themselves instead. A new plan is kept only if it
beats the one that ships. Those have had far more games than the default: docs/figures.md says how
many.
"""

import argparse
import sys
import time
from pathlib import Path

from chronotable import catalogue
from chronotable.games.take_time.bots.deep_plan import read_deep_plan
from chronotable.games.take_time.bots.deep_search import rehearse_deeply
from chronotable.games.take_time.bots.faces import Brief, faces_of, icons_of
from chronotable.games.take_time.bots.plan import read_plan
from chronotable.games.take_time.bots.plan_search import rehearse
from chronotable.games.take_time.bots.plan_sources import NO_PINS
from chronotable.games.take_time.bots.practice import practised, rehearsal_of
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.rehearsal import Rehearsal
from chronotable.games.take_time.search.trial import Trial
from chronotable.kernel.state import is_compiled

FOLDER = Path(__file__).parents[1] / "src/chronotable/games/take_time/bots/plans"
GAMES, DEEP_GAMES, PRACTICE = 2_000_000, 600_000, 400_000
JUDGING = 10_000  # deals on which a new plan must beat the one that ships


def shared_plan(brief, earlier, games, *, afresh):
    return practised(rehearse(brief, earlier, games, afresh=afresh), brief, PRACTICE)


def shared_rate(clock, players, plan):
    """The mean of two tables: followers alone, and followers with bots."""
    [face] = faces_of(clock, plan.hand)
    trial = Trial(face, players, list(NO_PINS), JUDGING, 0)
    trial.judge(plan.on_dial())
    with_bots, _ = rehearsal_of(plan, Brief([face], players, list(NO_PINS))).evaluate(JUDGING)
    return (trial.passes / JUDGING + with_bots) / 2


def deep_rate(clock, players, plan):
    [face] = faces_of(clock, plan.hand)
    rehearsal = Rehearsal(face, players, Ghosts(), list(NO_PINS), plan.weights, 1.0, 0)
    return rehearsal.evaluate(JUDGING)[0]


def rebuild(clock, given):
    """Three players come first, and tables of two and four start from their plan."""
    suffix, read, search, rate, games = (
        ("plan", read_deep_plan, rehearse_deeply, deep_rate, given.games or DEEP_GAMES)
        if given.deep
        else ("ghosts", read_plan, shared_plan, shared_rate, given.games or GAMES)
    )
    for_three = []
    for players in (3, 2, 4):
        path = FOLDER / f"{clock.name}.{players}.{suffix}"
        shipped = [read(path.read_bytes())] if path.exists() and not given.afresh else []
        others = [] if given.afresh or given.deep else FOLDER.glob(f"*.{players}.{suffix}")
        cousins = for_three or [read(other.read_bytes()) for other in sorted(others)]
        earlier = [plan for plan in shipped + cousins if plan]
        brief = Brief(faces_of(clock), players, list(NO_PINS))
        found = search(brief, earlier, games // 2 if for_three else games, afresh=not for_three)
        fitting = [icons_of(face) for face in brief.faces]
        rivals = [found] + [plan for plan in shipped if plan and plan.icons in fitting]
        passes, best = max(((rate(clock, players, it), it) for it in rivals), key=lambda it: it[0])
        path.write_bytes(best.to_bytes())
        for_three = for_three or [best]
        yield f"{players}: {passes:4.0%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("clocks", nargs="*")
    parser.add_argument("--deep", action="store_true")
    parser.add_argument("--games", type=int, help="for three players; the others get half")
    parser.add_argument("--afresh", action="store_true", help="ignore the plans that ship")
    given = parser.parse_args()
    if not is_compiled():
        sys.exit("This needs the compiled engine: uncompiled, it would take days.")
    box = catalogue.box("take-time")
    pack = box.content(box.open_pack(None))
    for name in map(pack.clock_id, given.clocks or pack.chapter_of):
        started, rates = time.process_time(), "  ".join(rebuild(pack.clock(name), given))
        print(f"{name:7} {rates}  {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
