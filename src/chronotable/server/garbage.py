"""When the server looks for reference cycles: by the clock, and not by Python's own counts.

Each move makes a state and frees the one before. Those cancel out in the count that starts a young
collection, so it comes late and walks every table's state. And they all add to the count that
starts a full one, which so comes every few seconds. Either stops all play while it runs.
"""

import asyncio
import gc
import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from chronotable.tables import metrics

YOUNG_SECONDS = 0.1
FULL_SECONDS = 300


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
    longest = 0.0
    for tick in itertools.count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        is_full = tick % round(FULL_SECONDS / YOUNG_SECONDS) == 0
        started = time.perf_counter()
        gc.collect(2 if is_full else 1)
        longest = max(longest, time.perf_counter() - started)
        metrics.LONGEST_COLLECTION.set(longest)
