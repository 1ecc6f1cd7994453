"""A table in memory. Every change is stored first, and only then shown."""

import asyncio
import logging
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import Protocol

from chronotable.kernel import steps
from chronotable.kernel.chance import Chance
from chronotable.kernel.errors import BadRecord
from chronotable.tables import metrics, turns
from chronotable.tables.client import CLIENT, PLAY_BYTES, in_thread
from chronotable.tables.entries import read_entry
from chronotable.tables.errors import DamagedTable, NotFound, StorageDown, TooMany
from chronotable.tables.history import History
from chronotable.tables.library import Library
from chronotable.tables.sizes import Sizes
from chronotable.tables.snapshot import snapshot
from chronotable.tables.snapshot_types import Briefed
from chronotable.tables.storage.appending import Overtaken
from chronotable.tables.storage.store import Store, Stored
from chronotable.tables.table import Change, Table, restore

Act = Callable[[Table], Change | None]

SILENT_SECONDS = 300  # after which someone who has left the page open counts as away
_PRUNED = "The server's host has deleted this table."

_log = logging.getLogger(__name__)


class Watcher(Protocol):
    def set(self) -> None:
        """Called whenever there is more to see."""


class LiveTable:
    def __init__(self, table: Table, store: Store, library: Library) -> None:
        self.table = table
        self.watchers: set[Watcher] = set()  # they keep it in memory
        self.on_change: Callable[[], None] = lambda: None
        self.briefings: dict[str, Briefed] = {}  # by bot level
        self.debriefings: dict[int, list[str]] = {}  # by seat
        self.is_warming_up = False
        self.last_used = time.monotonic()
        self._store = store
        self._library = library
        self._lock = asyncio.Lock()
        self._is_pruned = False

    def snapshot(self, seat: int | None, after: int | None = None) -> bytes:
        """A `Snapshot`, as JSON."""
        if self._is_pruned:
            raise NotFound(_PRUNED)
        seconds_left, longest = None, self.table.history.settings.turn_seconds
        if longest and (deadlines := turns.deadlines(self.table)):
            seconds_left = max(0, min(longest, round(min(deadlines.values()) - time.time(), 1)))
        return snapshot(
            self.table,
            seat,
            after,
            self.briefings,
            self.debriefings,
            seconds_left,
            self.is_warming_up,
        )

    def is_here(self, present: Container[int], seat: int) -> bool:
        """Whether a person has the table open, and has done something at it lately."""
        _, acted_at = self.table.history.acted[seat]
        since = max(acted_at, self.table.history.asked_at[seat])
        return seat in present and time.time() - since < SILENT_SECONDS

    async def act(self, act: Act) -> None:
        """Does an act on the table as it stands, and returns once its change is stored."""
        # Once an entry is on its way to disk, it must be taken in even if its sender has left.
        await asyncio.shield(self.act_unshielded(act))

    async def act_unshielded(self, act: Act) -> None:
        """For a task that is never cancelled, and so needs no second one."""
        async with self._lock:
            if self._store.is_shared:
                await self._catch_up()
            client = CLIENT.get()
            while change := client.timed(act, self.table):
                self.table.sizes.require_room(change.entry["kind"])
                client.spend(PLAY_BYTES, 0)
                started = time.perf_counter()
                try:
                    version = self.table.history.version + 1
                    written = await self._store.append(self.table.id, version, [change.entry])
                except Overtaken:
                    await self._catch_up()
                    continue
                client.owe(PLAY_BYTES, self.table.take(change, written))
                metrics.count_entry(change.entry["kind"], time.perf_counter() - started)
                self._changed()
                return

    async def refresh(self) -> None:
        """Takes in what other processes have written."""
        async with self._lock:
            await self._catch_up()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set whenever there is more to see. It keeps the table in memory."""
        changed = asyncio.Event()
        self.watchers.add(changed)
        try:
            yield changed
        finally:
            self.watchers.discard(changed)

    def tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def _changed(self) -> None:
        self.on_change()
        self.tell_watchers()

    async def _catch_up(self) -> None:
        table = self.table
        stored = await self._store.since(table.id, table.history.version)
        new = [read_entry(body) for _, body, _ in stored]
        if any(entry["kind"] == "pruned" for entry in new):
            self._is_pruned = True
            self.tell_watchers()
            raise NotFound(_PRUNED)
        if any(entry["kind"] in ("begin", "undo") for entry in new):
            self.table = await reopen(table.id, self._store, self._library)
        else:
            for entry, row in zip(new, stored, strict=True):
                state = None
                if entry["kind"] == "step":
                    state = table.state.clone()
                    steps.redo(state, entry["step"])
                    if "generator" in entry:
                        state.chance = Chance(*entry["generator"])
                table.take(Change(entry, state), row.written)
        if new:
            self._changed()


async def reopen(name: str, store: Store, library: Library) -> Table:
    stored = await store.current(name)
    if not stored:
        raise NotFound("There is no such table. Check the link.")
    try:
        history, sizes = await in_thread(_add_up, stored)
        try:
            loaded = await library.reopen(history.terms)
        except BadRecord as error:
            raise DamagedTable(f"This table cannot be opened: {error}.") from None
        table = Table(name, history, loaded, await in_thread(restore, loaded.game, history.taken))
    except (StorageDown, DamagedTable, TooMany):
        raise
    except Exception:
        # A failed replay names the move, which may be a secret, so only the log has the cause.
        _log.exception("damaged table", extra={"table": name})
        raise DamagedTable("This table's save is damaged. The server's log says how.") from None
    table.sizes = sizes
    return table


def _add_up(stored: Stored) -> tuple[History, Sizes]:
    opening, sizes = read_entry(stored[0].body), Sizes()
    if opening["kind"] != "open":
        raise ValueError("the first entry is missing")
    history = History(opening)
    sizes.add("open", len(stored[0].body.encode()))
    for version, body, written in stored[1:]:
        history.add(version, entry := read_entry(body), written)
        sizes.add(entry["kind"], len(body.encode()))
    if stored[history.began - history.version - 1].version != history.began:
        raise ValueError("an entry is missing")
    return history, sizes
