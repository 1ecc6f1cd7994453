"""The finished games that are being looked at, each replayed and analysed once."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import orjson

from chronotable.kernel.events import Json
from chronotable.tables.client import CLIENT, in_thread
from chronotable.tables.errors import NotFound, NotNow, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.registry import Registry
from chronotable.tables.replay import Replay
from chronotable.tables.scale import Parts, Scale, parts_of
from chronotable.tables.table import Table
from chronotable.workers.queue import Work
from chronotable.workers.worker import WorkerFailed

T = TypeVar("T")
Key = tuple[str, int]

GAMES_HELD = 256
BYTES_HELD = 200_000_000
_BYTES_PER_WRITTEN = 12  # of its steps as JSON, once a game is replayed
MOST_ANALYSES_WAITING = 50  # from one client, with its plans

_log = logging.getLogger(__name__)


def finished(table: Table) -> list[Json]:
    """The games of a table's series that can be reviewed."""
    return [
        {
            "round": each.round,
            "returns": each.played.result["returns"],
            "names": [seat.name for seat in each.seats],
        }
        for each in table.finished
    ]


class Reviews:
    """`charge` is called before any work that is not already done, and may raise to refuse it."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._replays: dict[Key, asyncio.Task[Replay]] = {}  # the most recently used last
        self._analyses: dict[Key, asyncio.Task[Json | None]] = {}
        self._parts: dict[Key, Parts] = {}  # of the replays that are ready
        self._scale = Scale()

    async def replay(self, live: LiveTable, number: int, charge: Callable[[], None]) -> Replay:
        if not 1 <= number <= live.table.history.round:
            raise NotFound(f"This table has games 1 to {live.table.history.round}.")
        if number not in (each["round"] for each in finished(live.table)):
            raise NotNow("Only a finished game can be reviewed, since a review shows every card.")
        key = live.table.id, number
        if key in self._replays:
            self._replays[key] = self._replays.pop(key)
        else:
            charge()
            self._replays[key] = asyncio.create_task(
                CLIENT.get().metered(self._make_replay(live, number))
            )
        return await _result(self._replays, key)

    async def analysis(
        self, live: LiveTable, number: int, charge: Callable[[], None]
    ) -> Json | None:
        replay, key = await self.replay(live, number, charge), (live.table.id, number)
        if key not in self._analyses:
            own = self._registry.workers.queue.calls_of(CLIENT.get().claim(Work.STUDY))
            if own >= MOST_ANALYSES_WAITING:
                raise TooMany("Many games are being analysed. Ask again shortly.")
            charge()
            self._analyses[key] = asyncio.create_task(self._analyse(replay, live.table.id))
        return await _result(self._analyses, key)

    async def _make_replay(self, live: LiveTable, number: int) -> Replay:
        async with CLIENT.get().turn():
            record, seatings = await self._registry.record(live, number)
            loaded = await self._registry.library.reopen(record.terms)
            replay = await in_thread(Replay, record, loaded.game, seatings)
        key = live.table.id, number
        parts = {key: _BYTES_PER_WRITTEN * len(orjson.dumps(record.steps)), **parts_of(loaded)}
        self._scale.add(parts)
        self._make_room()
        self._parts[key] = parts
        return replay

    async def _analyse(self, replay: Replay, table: str) -> Json | None:
        analyse = partial(replay.box.reviewer().analyse, replay.game, replay.record.steps)
        try:
            return await self._registry.workers.run(CLIENT.get().claim(Work.STUDY), lambda: analyse)
        except WorkerFailed as failure:
            _log.error("analysis failed", extra={"table": table, "cause": str(failure)})
            raise NotNow("The analysis of this game did not finish.") from None

    def _make_room(self) -> None:
        for key in [key for key in self._replays if key in self._parts]:
            if len(self._parts) >= GAMES_HELD or self._scale.total > BYTES_HELD:
                self._scale.remove(self._parts.pop(key))
                del self._replays[key]
        for key in self._analyses.keys() - self._replays.keys():
            del self._analyses[key]


async def _result(tasks: dict[Key, asyncio.Task[T]], key: Key) -> T:
    """All who ask share one task. A failure is not kept, so the next to ask tries again."""
    task = tasks[key]
    try:
        return await asyncio.shield(task)
    except Exception:
        if tasks.get(key) is task:
            del tasks[key]
        raise
