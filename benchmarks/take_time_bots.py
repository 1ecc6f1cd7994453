"""How often Take Time's bots pass each clock at the first attempt, through the public interface.

    python benchmarks/take_time_bots.py [TEAM] [--clocks I-1,M-2] [--players 2,3,4] [--deals 200]

TEAM is a level for every seat, as in a batch; `LEVEL+partner`, with a held-out partner in one seat;
or `partners`, with one in every seat. It resumes: each batch of deals is kept in --keep, under the
plans and code that it was measured with.
"""

import argparse
import hashlib
import json
import sys
import time
from collections import Counter
from pathlib import Path

import chronotable
from chronotable import catalogue
from chronotable.games.take_time.tools.teamwork import Teamwork, mean_of
from chronotable.kernel.state import is_compiled
from chronotable.lab.batch import Batch, seed_for

BATCH = 8
BOX = catalogue.box("take-time")
CLOCKS = list(BOX.content(BOX.open_pack(None)).chapter_of)
EARLY = ("I", "II", "III")


def measure(team, game, first, last):
    level, _, partner = team.partition("+")
    started, deals = time.process_time(), range(first, last)
    if partner or level == "partners":
        teamwork = Teamwork([game], level if partner else None, "test", last)
        passed = sum(passes for *_, passes in teamwork.results(deals))
    else:
        # Each cell has its own deals, so that the cells' errors are independent.
        seed = seed_for(game.options["clock"], game.players)
        passed = Batch(game, [level], seed).tally(deals).wins[0]
    return {"passed": passed, "deals": len(deals), "seconds": time.process_time() - started}


def edition(team, clock, players):
    """Changes with the code, and with this cell's plan."""
    parts = ("bots", "rules", "search")
    files = [path for part in parts for path in (BOX.folder / part).glob("*.py")]
    suffix = "ghosts" if "partner" in team else "plan"
    files.append(BOX.folder / "bots" / "plans" / f"{clock}.{players}.{suffix}")
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()[:12]


def summary(cells):
    """The mean of the cells' rates with its 95% interval, and the time for a game."""
    rates = [cell["passed"] / cell["deals"] for cell in cells]
    mean, error = mean_of(rates, cells[0]["deals"])
    each = 1000 * sum(cell["seconds"] for cell in cells) / sum(cell["deals"] for cell in cells)
    return f"{mean:.1%} ± {error:.1%}, lowest {min(rates):.1%}, {each:.0f} ms a game"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("team", nargs="?", default="strong")
    parser.add_argument("--clocks", default=",".join(CLOCKS))
    parser.add_argument("--players", default="2,3,4")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--keep", type=Path, default=Path(".local/take-time-bots.jsonl"))
    given = parser.parse_args()
    clocks, counts = given.clocks.upper().split(","), list(map(int, given.players.split(",")))
    if set(clocks) - set(CLOCKS) or given.deals < 1:
        parser.error("give one deal or more, and clocks from I-1 to X-4 or M-1 to M-4")
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    given.keep.parent.mkdir(parents=True, exist_ok=True)
    with given.keep.open("a+", encoding="utf-8") as file:
        file.seek(0)
        kept = dict(json.loads(line) for line in file if line.endswith("]\n"))
        cells = {}
        for clock in clocks:
            for players in counts:
                game = chronotable.load("take-time", players, clock=clock)
                cells[clock, players], made = Counter(), edition(given.team, clock, players)
                for first in range(0, given.deals, BATCH):
                    last = min(first + BATCH, given.deals)
                    key = f"{given.team} {clock} {players} {first} {last} {made}"
                    if key not in kept:
                        kept[key] = measure(given.team, game, first, last)
                        print(json.dumps([key, kept[key]]), file=file, flush=True)
                    cells[clock, players].update(kept[key])
            rates = (cells[clock, players]["passed"] / given.deals for players in counts)
            print(f"{clock:7}", *(f"{rate:6.1%}" for rate in rates), flush=True)
    groups = {
        "base clocks": [clock for clock in clocks if not clock.startswith("M")],
        "of chapters I to III": [clock for clock in clocks if clock.split("-")[0] in EARLY],
    }
    for players in counts:
        for name, group in groups.items():
            if group:
                found = summary([cells[clock, players] for clock in group])
                print(f"{given.team}, {players} players, {len(group)} {name}: {found}")


if __name__ == "__main__":
    main()
