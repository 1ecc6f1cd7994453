"""The server under load on loopback, in the same run as boardgame.io. Linux, with Node.

    uv run --no-editable python benchmarks/load.py [--tables N] [--seconds S] [--rounds R] [--json]
    uv run --no-editable python benchmarks/load.py --long

Ours plays real Futory on SQLite, with every move on disk before it is shown. The peer plays a small
card game in memory. Each measurement gets a new server, the sides take turns, and a figure is the
median of the rounds. It needs both cores to itself. `--long` looks for pauses instead: ours gets
a move a second for ten minutes, which takes in a full garbage collection.
"""

import argparse
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chronotable.kernel.state import is_compiled

HERE = Path(__file__).parent
NODE_FOLDER = HERE.parent / ".local" / "load"
# With Node's usual heap, the clients stop to collect garbage so often that p99 measures them.
DRIVER = ["node", "--initial-old-space-size=2048", "--min-semi-space-size=16", "driver.mjs"]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
BOT_TABLES = 20
LONG_SECONDS = 600

# What is measured: the side, the milliseconds between a table's moves, and whether bots think.
CASES = {
    "ours, saturated": ("ours", 0, False),
    "peer, saturated": ("peer", 0, False),
    "ours, one move a second": ("ours", 1000, False),
    "peer, one move a second": ("peer", 1000, False),
    "ours, one move a second, bots thinking": ("ours", 1000, True),
}
TARGETS = [("saturated", "rate", "at least 1x"), ("one move a second", "p99", "at most 3x")]
ROW = (
    "{rate:.0f} moves/s, median {p50:.1f} ms, p99 {p99:.1f} ms, {cpu:.2f} ms of CPU a move, "
    "{megabytes:.0f} MB, updates of {bytes:.0f} bytes"
)


@contextmanager
def serving(side: str) -> Iterator[tuple[int, int]]:
    """A new server's port and process id."""
    with tempfile.TemporaryDirectory(dir=NODE_FOLDER) as folder:
        ours = [sys.executable, "-m", "chronotable", "serve", "--port", "0", "--no-browser"]
        ours += ["--no-rate-limit", "--bot-workers", "1", "--db", f"sqlite:///{folder}/tables.db"]
        command = ours if side == "ours" else ["env", "NODE_ENV=production", "node", "peer.cjs"]
        with subprocess.Popen(
            command, cwd=NODE_FOLDER, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                address = next(line for line in server.stdout if " is at " in line)
                yield int(address.rpartition(":")[2]), server.pid
            finally:
                server.terminate()


def start_bots(port: int) -> None:
    """More strong bots than one worker can keep up with."""
    wish = json.dumps({"game": "futory", "seats": ["bot:strong"] * 2}).encode()
    for _ in range(BOT_TABLES):
        DIRECT.open(f"http://127.0.0.1:{port}/api/tables", wish).close()


def longest_collection(port: int) -> float:
    with DIRECT.open(f"http://127.0.0.1:{port}/metrics") as response:
        series = r"^chronotable_longest_collection_seconds (.*)"
        return 1000 * float(re.findall(series, response.read().decode(), re.MULTILINE)[0])


def measure(case: str, tables: int, seconds: int) -> dict[str, float]:
    side, interval, has_bots = CASES[case]
    with serving(side) as (port, pid):
        if has_bots:
            start_bots(port)
        driver = [*DRIVER, side, *map(str, (port, pid, tables, seconds, interval))]
        found = json.loads(subprocess.check_output(driver, cwd=NODE_FOLDER))
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
        if side == "ours":
            found["collection"] = longest_collection(port)
    return {**found, "megabytes": int(peak) / 1024}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, choices=range(1, 2001), metavar="N")
    parser.add_argument("--seconds", type=int, default=15, choices=range(1, 121), metavar="S")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 11), metavar="R")
    parser.add_argument("--only", default="", help="the cases whose names hold this text")
    parser.add_argument("--long", action="store_true")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    shutil.copytree(HERE / "load_peer", NODE_FOLDER, dirs_exist_ok=True)
    subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=NODE_FOLDER, check=True)

    if given.long:
        given.only, given.seconds, given.rounds = "", LONG_SECONDS, 1
    cases = ["ours, one move a second"] if given.long else CASES
    runs: dict[str, list[dict[str, float]]] = {case: [] for case in cases if given.only in case}
    for _ in range(given.rounds):
        for case, found in runs.items():
            found.append(measure(case, given.tables, given.seconds))
            print(case, {key: round(v, 1) for key, v in found[-1].items()}, file=sys.stderr)
    medians = {
        case: {key: statistics.median(run[key] for run in found) for key in found[0]}
        for case, found in runs.items()
    }
    if given.json:
        print(json.dumps({"compiled": is_compiled(), **medians}))
        return
    print(f"{given.tables} tables, {'compiled' if is_compiled() else 'UNCOMPILED'}")
    for case, figures in medians.items():
        print(f"{case}:\n ", ROW.format(**figures))
    for load, figure, target in TARGETS:
        if {f"ours, {load}", f"peer, {load}"} <= set(medians):
            ratio = medians[f"ours, {load}"][figure] / medians[f"peer, {load}"][figure]
            print(f"{load}: our {figure} is {ratio:.2f}x the peer's (target: {target})")
    if given.long:
        pauses = "Longest wait: {worst:.0f} ms. Longest garbage collection: {collection:.0f} ms"
        print(pauses.format(**medians[cases[0]]), "(target: at most 100)")


if __name__ == "__main__":
    main()
