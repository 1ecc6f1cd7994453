"""A registry in the test's own process."""

import asyncio
from contextlib import asynccontextmanager

from chronotable.authoring.folders import Folders
from chronotable.tables.registry import Capacity, Registry, TableSetup
from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.store import Store


@asynccontextmanager
async def open_registry(folder, seconds=60, **capacity):
    store = Store(connect(f"sqlite:///{folder}/tables.db"))
    async with (
        Registry(store, Folders([]).pack_indexes, Capacity(**capacity)) as registry,
        asyncio.timeout(seconds),
    ):
        yield registry


async def new_table(registry, name, seats, seed=1, **setup):
    opened = await registry.open(name, {}, TableSetup(seats, seed=seed, **setup))
    return await registry.find(opened["id"])


async def until(live, is_so):
    with live.watch() as changed:
        while not is_so():
            await changed.wait()
            changed.clear()
