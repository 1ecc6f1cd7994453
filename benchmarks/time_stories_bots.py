"""How often a team of T.I.M.E Stories companions finishes a mission within ten runs.

    python benchmarks/time_stories_bots.py [--missions A,B] [--bots strong,easy] [--games 200]

The games go round the team sizes from 1 to 4 seats, with default options unless --keep-items is
given. It resumes: each finished game is kept in --keep, under the code and mission that it used.
"""

import argparse
import hashlib
import json
import statistics
import sys
import time
from pathlib import Path

import chronotable
from chronotable import catalogue
from chronotable.kernel.state import is_compiled
from chronotable.lab.batch import play_out
from chronotable.lab.statistics import percent

FIRST_SEED = 1_000_000  # the bots were tuned on seeds below this
BOX = catalogue.box("time-stories")


def play(mission, level, keep_items, number):
    game = chronotable.load(BOX.name, number % 4 + 1, pack=mission, keep_items=keep_items)
    seed, started = FIRST_SEED + number, time.process_time()
    state = play_out(game.start(seed), [game.bot(level, seed)] * game.players)
    spent = time.process_time() - started
    return [state.returns[0], state.result()["runs"], state.moves_made, spent]


def edition(mission):
    code = [
        path for part in ("bots", "rules", "search") for path in BOX.folder.glob(f"{part}/*.py")
    ]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(code)))
    return digest.hexdigest()[:12] + BOX.open_pack(mission).hash[:12]


def summary(games):
    runs = [count for won, count, _, _ in games if won]
    _, _, moves, seconds = map(sum, zip(*games, strict=True))
    mean = f"{statistics.mean(runs):.1f}" if runs else "-"
    each = 1000 * seconds / moves
    return f"{percent(len(runs), len(games))}, {mean} runs to win, {each:.2f} ms a move"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--missions", default=",".join(BOX.pack_index.names()))
    parser.add_argument("--bots", default="strong,normal,easy")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--keep-items", choices=["all", "agency"], default="all")
    parser.add_argument("--keep", type=Path, default=Path(".local/time-stories-bots.jsonl"))
    given = parser.parse_args()
    missions, levels = given.missions.split(","), given.bots.split(",")
    is_known = set(missions) <= set(BOX.pack_index.names()) and set(levels) <= set(
        BOX.game_class.bots
    )
    if not is_known or given.games < 1:
        parser.error("give one game or more, built-in missions, and the game's own bots")
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    given.keep.parent.mkdir(parents=True, exist_ok=True)
    with given.keep.open("a+", encoding="utf-8") as file:
        file.seek(0)
        kept = dict(json.loads(line) for line in file if line.endswith("]]\n"))
        for mission in missions:
            for level in levels:
                cell = f"{mission} {level} {given.keep_items} {edition(mission)}"
                keys = [f"{cell} {number}" for number in range(given.games)]
                for number, key in enumerate(keys):
                    if key not in kept:
                        kept[key] = play(mission, level, given.keep_items, number)
                        print(json.dumps([key, kept[key]]), file=file, flush=True)
                print(f"{mission:14} {level:7} {summary([kept[key] for key in keys])}", flush=True)


if __name__ == "__main__":
    main()
