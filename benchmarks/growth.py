"""Whether a move gets dearer as a game or a database grows, and what storing and reopening cost.

    uv run --no-editable python benchmarks/growth.py

A move is timed from the act to three encoded snapshots, with its commit to SQLite. The three
tables take turns move by move, so that they meet the same machine.
"""

import asyncio
import random
import statistics
import tempfile
import time
from functools import partial

import orjson

from chronotable.authoring.folders import Folders
from chronotable.kernel.state import is_compiled
from chronotable.tables import acts
from chronotable.tables.live import LiveTable, reopen
from chronotable.tables.registry import Capacity, Registry, TableSetup
from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.store import Store

LONG_GAME = 2_000
STORED_TABLES = 50_000
ENTRIES_EACH = 12
TIMED_MOVES = 300
WARS = 40

luck = random.Random(1)


def new_registry(file: str) -> Registry:
    return Registry(Store(connect(f"sqlite:///{file}")), Folders([]).pack_indexes, Capacity())


async def new_table(registry: Registry, seed: int = 1) -> LiveTable:
    opened = await registry.open("futory", {}, TableSetup(["human", "human"], seed=seed))
    return await registry.find(opened["id"])


async def move(live: LiveTable) -> float:
    """Ends a turn or, now and then, buys Steam: a war that nobody wins."""
    seat, before = live.table.state.to_act[0], live.table.history.version
    prompt = orjson.loads(live.snapshot(seat))["prompt"]
    offered = [each["move"] for each in prompt["moves"]]
    steam = [text for text in offered if text.startswith("buy") and "steam" in text]
    calm = "end" if "end" in offered else offered[0]
    text = luck.choice(steam) if steam and luck.random() < 0.02 else calm
    started = time.perf_counter()
    await live.act(lambda now: acts.move(now, seat, prompt["id"], text))
    for viewer in (0, 1, None):
        live.snapshot(viewer, before)
    return time.perf_counter() - started


async def crowd(registry: Registry) -> None:
    """Fills the database with copies of one short table."""
    model = await new_table(registry)
    for _ in range(ENTRIES_EACH - 2):
        await move(model)
    entries = [orjson.loads(body) for _, body, _ in await registry.store.current(model.table.id)]
    for _ in range(STORED_TABLES // 1000):
        names = (luck.randbytes(10).hex() for _ in range(1000))
        await asyncio.gather(*(registry.store.append(name, 0, entries) for name in names))


async def stored_war(registry: Registry) -> tuple[float, float]:
    """The moves and bytes of a war between `normal` bots, with all its rows and their index."""

    def file_size() -> int:
        with registry.store.engine.connect() as connection:
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return connection.exec_driver_sql(size).scalar_one()

    async def play(seed: int) -> int:
        live = await new_table(registry, seed)
        bot = live.table.game.bot("normal", seed)
        while not (state := live.table.state).is_over:
            seat = state.to_act[0]
            text, prompt = state.notation(seat, bot.choose(state, seat)), live.table.prompt_id(seat)
            await live.act(partial(acts.move, seat=seat, prompt=prompt, text=text))
        return state.moves_made

    await new_table(registry)  # so that the pack is not counted
    before = file_size()
    moves = await asyncio.gather(*map(play, range(WARS)))
    return statistics.mean(moves), (file_size() - before) / WARS


async def main(folder: str) -> None:
    async with (
        new_registry(f"{folder}/small.db") as small,
        new_registry(f"{folder}/large.db") as large,
    ):
        moves, size = await stored_war(small)
        await crowd(large)
        long = await new_table(small)
        for _ in range(LONG_GAME):
            await move(long)
        reopenings = []
        for _ in range(9):
            started = time.perf_counter()
            await reopen(long.table.id, small.store, small.library)
            reopenings.append(time.perf_counter() - started)

        tables = {
            "at the start": await new_table(small),
            f"after {LONG_GAME:,} moves": long,
            f"with {STORED_TABLES:,} tables stored": await new_table(large),
        }
        rounds = [[await move(live) for live in tables.values()] for _ in range(TIMED_MOVES)]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    print("Compiled" if is_compiled() else "UNCOMPILED")
    for name, seconds in zip(tables, medians, strict=True):
        print(f"A move {name}: {seconds * 1000:.2f} ms ({seconds / medians[0]:.2f}x)")
    print(f"A stored war: {size / 1000:.1f} KB, for {moves:.0f} moves")
    print(f"Reopening {LONG_GAME:,} moves: {statistics.median(reopenings) * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(scratch))
