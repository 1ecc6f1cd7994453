"""Comes back to tables that nobody has open, so that their bots, timers and notices go on.

Every entry sets its table's alarm for a few seconds later, in the same transaction. When the alarm
is due, a server opens the table, and sets the alarm for the next deadline or clears it. Two servers
may both do so: the log's key lets only one of them move.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Container

from chronotable.tables import turns
from chronotable.tables.errors import DamagedTable, NotFound, StorageDown, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.push import Push
from chronotable.tables.storage.appending import QUIET_SECONDS
from chronotable.tables.storage.store import Alarm, Store
from chronotable.tables.table import Table

_TICK = 1.0
_EARLY = 10  # seconds before a deadline at which its table is opened
_HOLDERS_LEAD = 2  # seconds in which a server that holds a table is left to attend to it

_log = logging.getLogger(__name__)


class Alarms:
    def __init__(
        self,
        store: Store,
        push: Push,
        held: Container[str],
        find: Callable[[str], Awaitable[LiveTable]],
    ) -> None:
        self._store = store
        self._held = held
        self._find = find
        self._push = push

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_TICK)
            try:
                await self._attend()
            except StorageDown:
                continue  # the alarms stay due
            except Exception:
                _log.exception("alarms failed")

    async def _attend(self) -> None:
        lead = _HOLDERS_LEAD if self._store.is_shared else 0
        reset, opened = [], []
        for alarm in await self._store.due_alarms():
            if alarm.table not in self._held and (alarm.due or 0) + lead > time.time():
                continue
            try:
                live = await self._find(alarm.table)
                if live.table.history.version < alarm.version:
                    await live.refresh()  # a host's command wrote to the database
            except TooMany:  # no room in memory, so its alarm stays due
                continue
            except (NotFound, DamagedTable):
                reset.append(alarm._replace(due=None))
                continue
            live.on_change()
            opened.append(live)
            reset.append(Alarm(alarm.table, live.table.history.version, _next_due(live.table)))
        if reset:
            await self._push.notify(opened)
            await self._store.reset_alarms(reset)


def _next_due(table: Table) -> int | None:
    soon = int(time.time()) + QUIET_SECONDS
    if turns.ready_bots(table):
        return soon
    deadline = min(turns.deadlines(table).values(), default=None)
    return None if deadline is None else max(soon, int(deadline) - _EARLY)
