"""How long people wait for a `normal` bot's move, beside a crowd that wants the bots too.

    uv run --no-editable python benchmarks/fair_bots.py [--seconds S] [--only TEXT] [--json]

Each case gets a new server. People play Futory and Take Time against `normal`, from the crowd's own
address and from another. A wait runs from when a table waits only for bots until one has moved, and
one that the end of the run cuts short counts as far as it got. It needs the machine to itself.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import orjson
from websockets.asyncio.client import connect

from chronotable.kernel.state import is_compiled

CROWD, ELSEWHERE = "10.0.0.1", "10.0.0.2"  # only ever written in X-Forwarded-For
GAMES = ("futory", "take-time")
DIRECT = {"proxy": None, "open_timeout": None, "close_timeout": 0, "ping_interval": None}
THINKING_SECONDS = 0.25  # of the people whose waits are measured
CROWD_THINKING_SECONDS = 1.0


@contextmanager
def serving() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "chronotable", "serve", "--port", "0", "--no-browser"]
        command += ["--no-rate-limit", "--db", f"sqlite:///{folder}/tables.db"]
        no_plans = os.environ | {"XDG_CACHE_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=no_plans) as server:
            try:
                assert server.stdout
                yield server.stdout.readline().split()[-1]
            finally:
                server.terminate()


async def open_table(http: httpx.AsyncClient, address: str, game: str, seats: list[str]) -> dict:
    wish, headers = {"game": game, "seats": seats}, {"x-forwarded-for": address}
    return (await http.post("/api/tables", json=wish, headers=headers)).raise_for_status().json()


async def play(
    http: httpx.AsyncClient, address: str, game: str, level: str, pause: float, waits: list[float]
) -> None:
    """A person who makes random moves, at one table after another."""
    while True:
        table = await open_table(http, address, game, ["human", f"bot:{level}"])
        url = f"{str(http.base_url).replace('http', 'ws')}/api/tables/{table['id']}/live"
        headers = {"x-forwarded-for": address}
        async with connect(url, additional_headers=headers, **DIRECT) as socket:
            await socket.send(json.dumps({"token": table["seats"][0]["token"]}))
            shown = orjson.loads(await socket.recv())
            while not shown["over"]:
                prompt, version, started = shown["prompt"], shown["version"], time.monotonic()
                if prompt:
                    await asyncio.sleep(random.uniform(0, 2 * pause))
                    move = random.choice(prompt["moves"])["move"]
                    await socket.send(json.dumps({"prompt": prompt["id"], "move": move}))
                try:
                    while shown["version"] == version:
                        shown = orjson.loads(await socket.recv())
                finally:
                    if not prompt:
                        waits.append(time.monotonic() - started)


async def pinned(http: httpx.AsyncClient, _: list[float]) -> list[asyncio.Task[None]]:
    tables = [
        await open_table(http, CROWD, "take-time", ["human", "bot:normal"]) for _ in range(20)
    ]
    for number, table in enumerate(tables):
        path = f"/api/tables/{table['id']}"
        while not (await http.get(path)).json()["seats"][1].get("briefing"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        pin = {"command": f"target {number % 3 + 2} {number // 3 + 8}"}
        token = table["seats"][0]["token"]
        headers = {"authorization": f"Bearer {token}", "x-forwarded-for": CROWD}
        (await http.post(f"{path}/commands", json=pin, headers=headers)).raise_for_status()
    return []


async def unwatched(http: httpx.AsyncClient, _: list[float]) -> list[asyncio.Task[None]]:
    for _ in range(150):
        await open_table(http, CROWD, "futory", ["bot:strong"] * 2)
    return []


async def strong(http: httpx.AsyncClient, waits: list[float]) -> list[asyncio.Task[None]]:
    people = []
    for number in range(200):
        person = play(http, CROWD, GAMES[number % 2], "strong", CROWD_THINKING_SECONDS, waits)
        people.append(asyncio.create_task(person))
        await asyncio.sleep(0.02)
    return people


CASES = {
    "20 Take Time tables with a pin each": pinned,
    "150 tables of strong bots that nobody watches": unwatched,
    "200 people who play against strong": strong,
}


async def measure(case: str, url: str, seconds: int) -> dict[str, dict[str, float]]:
    waits: dict[str, list[float]] = {"same address": [], "another address": [], "the crowd": []}
    async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
        people = await CASES[case](http, waits["the crowd"])
        for who, address in [("same address", CROWD), ("another address", ELSEWHERE)]:
            for game in GAMES:
                person = play(http, address, game, "normal", THINKING_SECONDS, waits[who])
                people.append(asyncio.create_task(person))
        failed, _ = await asyncio.wait(people, timeout=seconds, return_when="FIRST_COMPLETED")
        for task in failed:
            task.result()
        for task in people:
            task.cancel()
        await asyncio.wait(people)
    return {who: summary(found) for who, found in waits.items() if found}


def summary(waits: list[float]) -> dict[str, float]:
    ordered = sorted(waits)
    p95 = ordered[int(0.95 * len(ordered))]
    return {"moves": len(waits), "median": statistics.median(waits), "p95": p95, "most": max(waits)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, choices=range(1, 301), metavar="S")
    parser.add_argument("--only", default="", help="the cases whose names hold this text")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    random.seed(1)
    found = {}
    for case in (case for case in CASES if given.only in case):
        with serving() as url:
            found[case] = asyncio.run(measure(case, url, given.seconds))
    if given.json:
        print(json.dumps({"compiled": is_compiled(), **found}))
        return
    print(f"{'Compiled' if is_compiled() else 'UNCOMPILED'}. Target: p95 under 1 s")
    row = "{moves:6} moves, median {median:.3f} s, p95 {p95:.3f} s, longest {most:.2f} s"
    for case, by_whom in found.items():
        print(f"Beside {case}")
        for who, figures in by_whom.items():
            print(f"  {who:16}", row.format(**figures))


if __name__ == "__main__":
    main()
