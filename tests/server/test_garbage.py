import asyncio
import gc
import weakref

import pytest

from chronotable.server import garbage


class Loop:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize("busy_share", [0, 2], ids=["always busy", "never busy"])
def test_young_and_old_cycles_are_freed_and_python_gets_its_collector_back(monkeypatch, busy_share):
    monkeypatch.setattr(garbage, "_BUSY_SHARE", busy_share)
    monkeypatch.setattr(garbage, "_LATEST_YOUNG_SECONDS", 0.005)
    monkeypatch.setattr(garbage, "YOUNG_SECONDS", 0.001)
    monkeypatch.setattr(garbage, "FULL_SECONDS", 0.02)

    async def freed(cycle):
        async with asyncio.timeout(30):
            while cycle():  # noqa: ASYNC110 - a weak reference cannot be awaited
                await asyncio.sleep(0)

    async def serve():
        async with garbage.collected_by_the_clock():
            assert not gc.isenabled()
            old = Loop()
            await freed(weakref.ref(Loop()))
            survivor = weakref.ref(old)
            del old
            await freed(survivor)

    asyncio.run(serve())
    assert gc.isenabled()
