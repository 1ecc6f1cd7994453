"""Tables and packs, in and out of memory."""

import asyncio
import json

import pytest

from chronotable.tables import acts, seating
from chronotable.tables.errors import TooMany
from chronotable.tables.live import reopen
from chronotable.tables.log import LOG_LINES
from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.schema import packs
from chronotable.tables.storage.upkeep import prune_packs
from tests.tables.registries import new_table, open_registry
from tests.workshop.drafts import card_set


def test_an_idle_table_leaves_memory_and_comes_back_whole_but_a_watched_one_stays(tmp_path):
    async def play():
        async with open_registry(tmp_path, idle_seconds=0.05) as registry:
            watched = await new_table(registry, "futory", ["human", "human"])
            with watched.watch():
                idle = await new_table(registry, "futory", ["human", "human"])
                await asyncio.sleep(0.3)
                assert await registry.find(watched.table.id) is watched
            again = await registry.find(idle.table.id)
            assert again is not idle
            assert again.snapshot(0) == idle.snapshot(0)

    asyncio.run(play())


def test_a_server_at_its_limits_refuses_new_tables(tmp_path):
    async def play():
        async with open_registry(tmp_path, live_tables=1, stored_tables=2) as registry:
            first = await new_table(registry, "futory", ["human", "human"])
            with first.watch(), pytest.raises(TooMany, match="is full"):
                await new_table(registry, "futory", ["human", "human"])
            await new_table(registry, "futory", ["human", "human"])
            with pytest.raises(TooMany, match="prune"):
                await new_table(registry, "futory", ["human", "human"])

    asyncio.run(play())


def card_set_named(number):
    return card_set(f"c{number}: {{name: C, type: spark, cost: F}}")


def test_a_server_full_of_packs_refuses_new_ones_and_still_plays_its_own(tmp_path):
    async def play():
        async with open_registry(tmp_path, pack_bytes=1) as registry:
            await registry.library.keep(card_set_named(1))
            with pytest.raises(TooMany, match="all the packs"):
                await registry.library.keep(card_set_named(2))
            await registry.library.keep(card_set_named(1))
            live = await new_table(registry, "futory", ["human", "human"])
            assert await registry.store.pack(live.table.pack.hash) == live.table.pack

    asyncio.run(play())


def test_prune_takes_only_idle_packs_that_no_table_needs_and_a_server_stores_them_anew(tmp_path):
    async def play():
        async with open_registry(tmp_path) as registry:
            played = (await new_table(registry, "futory", ["human", "human"])).table.pack
            idle, renewed = card_set_named(1), card_set_named(2)
            await registry.library.keep(idle), await registry.library.keep(renewed)
            with registry.store.engine.begin() as connection:
                connection.execute(packs.update().values(used=0))
            await registry.library.keep(renewed)

            assert prune_packs(registry.store.engine, 30, delete=False) == 1
            assert await registry.store.pack(idle.hash) == idle
            assert prune_packs(registry.store.engine, 30, delete=True) == 1
            left = [await registry.store.pack(pack.hash) for pack in (played, idle, renewed)]
            assert left == [played, None, renewed]
            await registry.library.keep(await registry.library.find("futory", idle.hash))
            assert await registry.store.pack(idle.hash) == idle

    asyncio.run(play())


def test_chat_that_has_scrolled_away_is_carried_over_as_a_reopened_table_shows_it(tmp_path):
    async def play():
        async with open_registry(tmp_path) as registry:
            live = await new_table(registry, "futory", ["human", "human"])
            await live.act(lambda now: acts.chat(now, 0, "Good luck", None))
            for number in range(LOG_LINES):
                await live.act(lambda now, name=str(number): seating.rename(now, 0, name))
            await live.act(lambda now: acts.command(now, 0, "concede", None))
            await registry.next_game(live, None, None)
            reopened = await reopen(live.table.id, registry.store, registry.library)
            assert live.table.history.log.since(0) == reopened.history.log.since(0)
            assert json.loads(live.snapshot(0))["log"][0]["data"]["message"] == "Good luck"

    asyncio.run(play())


def test_a_tilde_in_the_databases_path_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    connect("sqlite:///~/tables.db").dispose()
    assert (tmp_path / "tables.db").is_file()
