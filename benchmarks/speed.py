"""The engines' speed, as ratios to OpenSpiel's in the same run.

    uv run --no-editable --group bench python benchmarks/speed.py [ROW...] [--rounds N] [--json]

Both sides play uniformly random games through their public Python interface, set-up included.
Only decisions with two or more moves count. The sides take turns in short slices of CPU time, and
a row's ratio is the median over those rounds, so a busy machine moves it little.
"""

import argparse
import itertools
import json
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import pyspiel

import chronotable
from chronotable import catalogue
from chronotable.kernel.state import is_compiled

SLICE_SECONDS = 0.1
CLONED_POSITIONS = 20

Work = Callable[[], int]
"""Does a little work, and returns how many decisions or clones it made."""


@dataclass(frozen=True)
class Row:
    game: str
    peer: str
    target: float
    """For play, the least ratio of rates. For clones, the most ratio of times."""
    options: dict[str, Any] = field(default_factory=dict)
    peer_options: dict[str, Any] = field(default_factory=dict)
    is_clone: bool = False


ROWS = {
    "futory": Row("futory", "hearts", 2.0, {"players": 2}),
    "take-time": Row("take-time", "hanabi", 3.5, {"players": 3}, {"players": 3}),
    "time-stories": Row("time-stories", "gin_rummy", 1.0, {"pack": "frost-fair"}),
    "futory-clone": Row("futory", "hearts", 8.0, {"players": 2}, is_clone=True),
}


def our_play(game: chronotable.Game) -> Work:
    luck, seeds = random.Random(1).random, itertools.count()

    def play() -> int:
        decisions = 0
        state = game.start(next(seeds))
        while not state.is_over:
            seat = state.to_act[0]
            moves = state.legal_moves(seat)
            count = len(moves)
            decisions += count > 1
            state.apply(seat, moves[int(luck() * count)])
        return decisions

    return play


def peer_play(game: Any) -> Work:
    luck = random.Random(1).random

    def play() -> int:
        decisions = 0
        state = game.new_initial_state()
        while not state.is_terminal():
            # Chance too is drawn from `legal_actions`, which is the peer's fastest way to deal.
            moves = state.legal_actions()
            count = len(moves)
            decisions += count > 1 and not state.is_chance_node()
            state.apply_action(moves[int(luck() * count)])
        return decisions

    return play


def our_midgame(game: chronotable.Game, seed: int) -> chronotable.State:
    state, luck, passed = game.start(seed), random.Random(seed), []
    while not state.is_over:
        passed.append(state.clone())
        seat = state.to_act[0]
        state.apply(seat, luck.choice(state.legal_moves(seat)))
    return passed[len(passed) // 2]


def peer_midgame(game: Any, seed: int) -> Any:
    state, luck, passed = game.new_initial_state(), random.Random(seed), []
    while not state.is_terminal():
        if not state.is_chance_node():
            passed.append(state.clone())
        state.apply_action(luck.choice(state.legal_actions()))
    return passed[len(passed) // 2]


def cloning(states: list[Any]) -> Work:
    states = states * 10

    def clone() -> int:
        for state in states:
            state.clone()
        return len(states)

    return clone


def rate(work: Work) -> float:
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < SLICE_SECONDS:
        done += work()
    return done / spent


def measure(row: Row, rounds: int) -> dict[str, Any]:
    game = chronotable.load(row.game, **row.options)
    peer = pyspiel.load_game(row.peer, row.peer_options)
    if row.is_clone:
        ours = cloning([our_midgame(game, seed) for seed in range(CLONED_POSITIONS)])
        theirs = cloning([peer_midgame(peer, seed) for seed in range(CLONED_POSITIONS)])
    else:
        ours, theirs = our_play(game), peer_play(peer)
    rates = [(rate(ours), rate(theirs)) for _ in range(rounds + 1)][1:]  # the first warms up
    ratios = sorted(other / own if row.is_clone else own / other for own, other in rates)
    ratio = statistics.median(ratios)
    # The ranks that bracket a median 95% of the time.
    outer = max(round(rounds / 2 - 0.98 * rounds**0.5) - 1, 0)
    return {
        "peer": row.peer,
        "unit": "clones/s" if row.is_clone else "decisions/s",
        "ours": round(statistics.median(own for own, _ in rates)),
        "theirs": round(statistics.median(other for _, other in rates)),
        "ratio": round(ratio, 2),
        "interval": [round(ratios[outer], 2), round(ratios[-1 - outer], 2)],
        "target": row.target,
        "holds": ratio <= row.target if row.is_clone else ratio >= row.target,
    }


def line(name: str, found: dict[str, Any]) -> str:
    low, high = found["interval"]
    what, bound = ("time", "most") if ROWS[name].is_clone else ("rate", "least")
    return (
        f"{name:13} {found['ours']:>9,} {found['unit']:11}  {found['peer']:9} {found['theirs']:>9,}"
        f"  {found['ratio']:.2f}x the {what} ({low:.2f} to {high:.2f}),"
        f" at {bound} {found['target']}x: {'holds' if found['holds'] else 'FALLS SHORT'}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}")
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    known = [name for name, row in ROWS.items() if row.game in catalogue.names()]
    if set(given.rows) - set(known) or given.rounds < 1:
        parser.error(f"give one round or more, and rows among {', '.join(known)}")
    build = "compiled" if is_compiled() else "NOT COMPILED"
    print(f"{build}, Python {platform.python_version()}, {platform.machine()}", file=sys.stderr)
    results = {}
    for name in given.rows or known:
        results[name] = measure(ROWS[name], given.rounds)
        print(line(name, results[name]), file=sys.stderr if given.json else sys.stdout, flush=True)
    if given.json:
        print(json.dumps({"compiled": is_compiled(), "rows": results}))
    return 0 if all(found["holds"] for found in results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
