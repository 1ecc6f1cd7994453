"""The environments' speed, as ratios to PettingZoo's hanabi in the same run.

    uv run --no-editable python benchmarks/environments.py [--rounds N] [--batch N] [--json]

Both sides run PettingZoo's usual loop, with an observation at every step and a uniformly random
legal action. Resets are included, and the closing steps of finished agents are not counted.
The rows "batched" compare the batched environment with our own single one, in the same way.
"""

import argparse
import itertools
import json
import random
import statistics
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
from pettingzoo.classic.hanabi import hanabi
from speed import Work, rate

from chronotable.adapters import batched
from chronotable.adapters.pettingzoo import env
from chronotable.kernel.state import is_compiled

# The players, on both sides, and the least ratio. T.I.M.E Stories has no target.
ROWS = {"take-time": (3, 5.0), "futory": (2, 3.0), "time-stories": (3, 0.0)}
BATCH = 256
BATCHED_TARGET = 3.0


def stepping(table: Any) -> Work:
    luck, seeds = random.Random(1).random, itertools.count()
    table.reset(seed=next(seeds))

    def play() -> int:
        steps = 0
        table.reset()  # unseeded, which spares hanabi from loading its game again
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                legal = np.flatnonzero(seen["action_mask"])
                table.step(int(legal[int(luck() * len(legal))]))
                steps += 1
        return steps

    return play


def stepping_many(tables: batched.Environment) -> Work:
    luck, mask = np.random.default_rng(1), tables.reset(seed=1)["action_mask"].view(bool)
    edges = np.arange(tables.count + 1) * mask.shape[1]

    def play() -> int:
        legal = np.flatnonzero(mask)
        starts = np.searchsorted(legal, edges)
        tables.step(legal[luck.integers(starts[:-1], starts[1:])] - edges[:-1])
        return tables.count

    return play


def pairings(batch: int) -> Iterator[tuple[str, Work, str, Work, float]]:
    """A row's name and work, its peer's name and work, and the least ratio."""
    for name, (players, target) in ROWS.items():
        single = stepping(env(name, players=players))
        theirs = stepping(hanabi.raw_env(players=players))  # without its wrappers, at its fastest
        yield name, single, "hanabi", theirs, target
        many = stepping_many(batched.env(name, players=players, count=batch))
        yield f"{name} batched", many, "single", single, BATCHED_TARGET


def measure(ours: Work, peer: str, theirs: Work, target: float, rounds: int) -> dict[str, Any]:
    rates = [(rate(ours), rate(theirs)) for _ in range(rounds + 1)][1:]  # the first warms up
    ratios = sorted(own / other for own, other in rates)
    outer = max(round(rounds / 2 - 0.98 * rounds**0.5) - 1, 0)  # brackets the median, 95%
    return {
        "ours": round(statistics.median(own for own, _ in rates)),
        peer: round(statistics.median(other for _, other in rates)),
        "ratio": round(statistics.median(ratios), 2),
        "interval": [round(ratios[outer], 2), round(ratios[-1 - outer], 2)],
        "target": target,
        "holds": statistics.median(ratios) >= target,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--batch", type=int, default=BATCH, help="games in the batched rows")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    results = {}
    for name, ours, peer, theirs, target in pairings(given.batch):
        found = results[name] = measure(ours, peer, theirs, target, max(given.rounds, 1))
        low, high = found["interval"]
        verdict = f", at least {found['target']}x: {'holds' if found['holds'] else 'FALLS SHORT'}"
        print(
            f"{name:21} {found['ours']:>7,} steps/s  {peer} {found[peer]:>7,}"
            f"  {found['ratio']:.1f}x ({low:.1f} to {high:.1f}){verdict * bool(found['target'])}",
            file=sys.stderr if given.json else sys.stdout,
        )
    if given.json:
        print(json.dumps({"compiled": is_compiled(), "rows": results}))
    return 0 if all(found["holds"] for found in results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
