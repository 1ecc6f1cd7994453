"""Pruning goes in short transactions, between which tables are played."""

import asyncio

import pytest
import sqlalchemy as sa

from chronotable.tables import acts
from chronotable.tables.errors import NotFound
from chronotable.tables.live import reopen
from chronotable.tables.storage import upkeep
from chronotable.tables.storage.schema import entries
from tests.tables.registries import new_table, open_registry


def test_a_prune_spares_a_table_that_wakes_and_finishes_what_an_interrupted_one_left(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(upkeep, "_TABLES_AT_ONCE", 1)
    monkeypatch.setattr(upkeep, "_ROWS_AT_ONCE", 3)

    async def play():
        async with open_registry(tmp_path) as registry:
            loop, store, counts = asyncio.get_running_loop(), registry.store, []
            tables = [await new_table(registry, "futory", ["human", "human"]) for _ in range(3)]
            *idle, waking = sorted(tables, key=lambda live: live.table.id)
            for live in tables * 4:
                await live.act(lambda now: acts.chat(now, 0, "Good night", None))
            await store.change(entries.update().values(written=0))

            async def between_turns():
                await waking.act(lambda now: acts.chat(now, 0, "Good morning", None))
                others = sa.select(sa.func.count()).where(entries.c.table_id != waking.table.id)
                counts.append((await store.read(others))[0][0])

            def pause(_):
                asyncio.run_coroutine_threadsafe(between_turns(), loop).result()
                if len(counts) == 4:
                    raise InterruptedError

            monkeypatch.setattr(upkeep, "sleep", pause)
            with pytest.raises(InterruptedError):
                await asyncio.to_thread(upkeep.prune, store.engine, 30, delete=True)
            for live in idle:
                with pytest.raises(NotFound):
                    await reopen(live.table.id, store, registry.library)
                with pytest.raises(NotFound):
                    await registry.find(live.table.id, to_read=True)
            assert await asyncio.to_thread(upkeep.prune, store.engine, 30, delete=True) == 0
            assert counts == [12, 12, 12, 9, 6, 3, 2]
            reopened = await reopen(waking.table.id, store, registry.library)
            assert reopened.history.version == 5 + len(counts)

    asyncio.run(play())
