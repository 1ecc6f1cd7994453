"""When the server looks for reference cycles: by the clock, and not by Python's own counts.

Each move makes a state and frees the one before. Those cancel out in the count that starts a young
collection, so it comes late and walks every table's state. And they all add to the count that
starts a full one, which so comes every few seconds. Either stops all play while it runs.
"""

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from chronotable.tables import metrics

YOUNG_SECONDS = 0.1
FULL_SECONDS = 300
# On a busy server, a young collection walks states that the next move would have freed.
_BUSY_SHARE = 0.75  # of its thread's time
_LATEST_YOUNG_SECONDS = 2


@asynccontextmanager
async def collected_by_the_clock() -> AsyncIterator[None]:
    gc.collect()
    gc.freeze()  # what has been imported by now stays, and need not be walked again
    gc.disable()
    collecting = asyncio.create_task(_collect())
    try:
        yield
    finally:
        collecting.cancel()
        gc.enable()
        gc.unfreeze()


async def _collect() -> None:
    longest, full_at = 0.0, time.perf_counter() + FULL_SECONDS
    while True:
        await _until_due()
        started = time.perf_counter()
        if is_full := started >= full_at:
            full_at = started + FULL_SECONDS
        gc.collect(2 if is_full else 1)
        longest = max(longest, time.perf_counter() - started)
        metrics.LONGEST_COLLECTION.set(longest)


async def _until_due() -> None:
    latest = time.perf_counter() + _LATEST_YOUNG_SECONDS
    while (since := time.perf_counter()) < latest:
        used = time.thread_time()
        await asyncio.sleep(YOUNG_SECONDS)
        if time.thread_time() - used < _BUSY_SHARE * (time.perf_counter() - since):
            return
