"""How `simulate` scales: its speed on two cores, and its memory at ten times the games.

    uv run --no-editable python benchmarks/simulate.py [--games N] [--rounds N] [--json]

It runs the whole command, start-up included, and times it by the wall clock, so the machine must
be otherwise idle. Memory is the peak resident size of the command's largest process.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

from chronotable.kernel.state import is_compiled

LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.1
BATCH = ["futory", "--players", "2", "--bots", "easy,random", "--seed", "1", "--json"]
BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    report: bytes


def run(games: int, workers: int) -> Run:
    command = [sys.executable, "-m", "chronotable", "simulate", *BATCH]
    command += ["--games", str(games), "--workers", str(workers)]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        report = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    found = Run(time.perf_counter() - started, usage.ru_maxrss * BYTES_A_UNIT / 1e6, report)
    print(
        f"{games:,} games, {workers} at a time: {found.seconds:.1f} s, "
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {found.megabytes:.1f} MB",
        file=sys.stderr,
    )
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if given.games < 10 or given.rounds < 1:
        parser.error("give ten games or more, and one round or more")
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    rounds = [(run(given.games, 1), run(given.games, 2)) for _ in range(given.rounds)]
    ratios = [one.seconds / two.seconds for one, two in rounds]
    small, large = run(given.games // 10, 2).megabytes, max(two.megabytes for _, two in rounds)
    found = {
        "speed_up": round(statistics.median(ratios), 2),
        "range": [round(min(ratios), 2), round(max(ratios), 2)],
        "megabytes": [round(small, 1), round(large, 1)],
        "same_result": len({each.report for pair in rounds for each in pair}) == 1,
    }
    holds = {
        f"Two workers are {found['speed_up']}x as fast as one, at least {LEAST_SPEED_UP}x": (
            statistics.median(ratios) >= LEAST_SPEED_UP
        ),
        f"Ten times the games take {large / small:.2f}x the memory, at most {MOST_GROWTH}x": (
            large / small <= MOST_GROWTH
        ),
        "Every run gives the same result": found["same_result"],
    }
    if given.json:
        print(json.dumps({"compiled": is_compiled(), **found}))
    else:
        for claim, is_so in holds.items():
            print(f"{claim}: {'holds' if is_so else 'FALLS SHORT'}")
    return 0 if all(holds.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
