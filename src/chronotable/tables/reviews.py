"""The finished games that are being looked at, each replayed and analysed once."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from chronotable.kernel.events import Json
from chronotable.tables.client import CLIENT
from chronotable.tables.errors import NotFound, NotNow, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.registry import Registry
from chronotable.tables.replay import Replay
from chronotable.tables.table import Table
from chronotable.workers.queue import Claim, Work
from chronotable.workers.worker import WorkerFailed

T = TypeVar("T")
Key = tuple[str, int]

GAMES_HELD = 64
MOVES_HELD = 100_000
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
            self._replays[key] = asyncio.create_task(self._make_replay(live, number))
        return await _result(self._replays, key)

    async def analysis(
        self, live: LiveTable, number: int, charge: Callable[[], None]
    ) -> Json | None:
        replay, key = await self.replay(live, number, charge), (live.table.id, number)
        if key not in self._analyses:
            own = self._registry.workers.queue.calls_of(Claim(Work.STUDY, CLIENT.get()))
            if own >= MOST_ANALYSES_WAITING:
                raise TooMany("Many games are being analysed. Ask again shortly.")
            charge()
            self._analyses[key] = asyncio.create_task(self._analyse(replay, live.table.id))
        return await _result(self._analyses, key)

    async def _make_replay(self, live: LiveTable, number: int) -> Replay:
        record, seatings = await self._registry.record(live, number)
        loaded = await self._registry.library.reopen(record.terms)
        replay = await asyncio.to_thread(Replay, record, loaded.game, seatings)
        self._make_room(replay.last)
        return replay

    async def _analyse(self, replay: Replay, table: str) -> Json | None:
        analyse = partial(replay.box.reviewer().analyse, replay.game, replay.record.steps)
        try:
            return await self._registry.workers.run(
                Claim(Work.STUDY, CLIENT.get()), lambda: analyse
            )
        except WorkerFailed as failure:
            _log.error("analysis failed", extra={"table": table, "cause": str(failure)})
            raise NotNow("The analysis of this game did not finish.") from None

    def _make_room(self, moves: int) -> None:
        ready = [(key, task) for key, task in self._replays.items() if task.done()]
        held = [(key, task.result().last) for key, task in ready if not task.exception()]
        while held and (len(held) >= GAMES_HELD or moves + sum(n for _, n in held) > MOVES_HELD):
            del self._replays[held.pop(0)[0]]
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
