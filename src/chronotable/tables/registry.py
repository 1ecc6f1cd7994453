"""All the tables of one server process: starts them, finds them, and lets idle ones go."""

import asyncio
import contextlib
import logging
import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from chronotable import catalogue
from chronotable.box import Played
from chronotable.kernel.events import Json
from chronotable.lab.parallel import cores
from chronotable.packs.index import PackIndex
from chronotable.packs.record import Record
from chronotable.tables import acts, archive, metrics, saved, seating
from chronotable.tables.alarms import Alarms
from chronotable.tables.autoplay import Autoplay
from chronotable.tables.client import CLIENT
from chronotable.tables.entries import Entry, OpenEntry, TableSettings
from chronotable.tables.errors import BadRequest, NotFound, StorageDown, TooMany
from chronotable.tables.library import Library
from chronotable.tables.live import LiveTable, reopen
from chronotable.tables.people import People
from chronotable.tables.push import Push
from chronotable.tables.roster import Seats
from chronotable.tables.seats import LONGEST_NAME, hashed, invite_of, new_seat, new_token
from chronotable.tables.snapshot_types import Hint
from chronotable.tables.storage.notices import Listener
from chronotable.tables.storage.store import Store
from chronotable.tables.table import Change, LoadedGame, Table
from chronotable.workers.pool import Workers

_TABLE_ID = re.compile(r"[0-9a-f]{20}")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Capacity:
    stored_tables: int = 1_000_000
    pack_bytes: int = 1_000_000_000
    live_tables: int = 5_000
    idle_seconds: float = 600
    bot_workers: int = field(default_factory=cores)
    bot_deadline: float = 20


@dataclass(frozen=True)
class TableSetup:
    """How a new table is laid."""

    seats: Sequence[str]
    names: Sequence[str] = ()
    settings: TableSettings = field(default_factory=TableSettings)
    seed: int | None = None
    earlier: Sequence[Played] = ()


class Registry:
    def __init__(
        self,
        store: Store,
        pack_indexes: dict[str, PackIndex],
        capacity: Capacity,
        push_services: Sequence[str] = (),
    ) -> None:
        self.store = store
        self.people = People(store)
        self.push = Push(store, push_services)
        self.mark = ""  # tells this database from others, and is no secret
        self.library = Library(store, pack_indexes, capacity.pack_bytes)
        self.workers = self._first_workers = Workers(capacity.bot_workers, capacity.bot_deadline)
        self.is_warming_up = False
        self.capacity = capacity
        self._held: dict[str, tuple[LiveTable, Autoplay]] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: Listener | None = None
        self._stored = 0

    async def __aenter__(self) -> "Registry":
        self._stored = await self.store.count_tables()
        self._tasks.add(asyncio.create_task(self._sweep()))
        self.mark = await self.store.secret("mark", secrets.token_hex(4))
        alarms = Alarms(self.store, self.push, self._held, self.find)
        self._tasks.add(asyncio.create_task(alarms.run()))
        if self.store.is_shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = Listener(self.store.engine, lambda name: soon(self._heard, name))
            self._listener.start()
        metrics.TABLES.set_function(lambda: len(self._held))
        metrics.BOT_QUEUE.set_function(lambda: self.workers.waiting)
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        for task in self._tasks:
            task.cancel()
        for name in list(self._held):
            self._release(name)
        for workers in {self.workers, self._first_workers}:
            await workers.close()
        await self.push.close()
        await self.store.close()

    async def end_warm_up(self, engine: str) -> None:
        """From now on, bots think with the compiled engine in this folder, if one was made."""
        self.is_warming_up = False
        if engine:
            self.workers = Workers(self.capacity.bot_workers, self.capacity.bot_deadline, engine)
        for live, autoplay in self._held.values():
            autoplay.use(self.workers)
            live.is_warming_up = False
            live.tell_watchers()
        await self._first_workers.end_idle()

    async def open(self, game: str, options: Json, setup: TableSetup) -> Json:
        """Starts a table, and returns its id and its secrets, which are never shown again."""
        wish = dict(options)
        pack_name = wish.pop("pack", None) or catalogue.box(game).default_pack
        pack = await self.library.find(game, pack_name)
        people = sum(not seat.startswith("bot") for seat in setup.seats)
        loaded = await self.library.loaded(game, pack, wish, [], len(setup.seats), people)
        begun = acts.begin(1, loaded, pack_name, setup.seed)
        return await self._create(loaded, setup, [begun.entry])

    async def open_from(self, record: Record, setup: TableSetup) -> Json:
        """Starts a table at the position where a record ends."""
        loaded = await self.library.reopen(record.terms, record.pack)
        if len(setup.seats) != record.terms.players:
            raise BadRequest(f"This game has {record.terms.players} seats.")
        entries = await asyncio.to_thread(archive.entries_of, loaded, record.steps)
        continued = replace(setup.settings, continued=True)
        return await self._create(loaded, replace(setup, settings=continued), entries)

    async def open_saved(self, record: Record) -> Json:
        """Starts a table like the one that saved a file. A bare record gives every seat."""
        names = [name[:LONGEST_NAME] for name in record.names]
        if record.table is None:
            return await self.open_from(record, TableSetup(["human"] * len(names), names))
        table = saved.read(record.table)
        earlier = await asyncio.to_thread(table.played, catalogue.box(record.terms.game), record)
        # The other people sit down and leave, so that the game's log keeps their names.
        seats = ["human" if kind == "open" else kind for kind in table.seats]
        opened = await self.open_from(
            record, TableSetup(seats, names, table.settings(), None, earlier)
        )
        live = await self.find(opened["id"])
        for number, kind in enumerate(table.seats):
            if kind == "open":
                seat, opened["seats"][number]["token"] = new_seat(live.table.game, number, kind)
                await live.act(partial(seating.hand_over, number=number, seat=seat))
        return opened

    async def next_game(
        self, live: LiveTable, options: Json | None, after_round: int | None
    ) -> None:
        """With no options, the game's first offer. Of requests to follow one round, one counts."""
        table = live.table
        if after_round not in (None, table.history.round):
            return
        if options is None:
            offers = table.series["offers"]
            options = offers[0]["options"] if offers else table.game.options
        game, state, wish = table.history.game, table.state, dict(options)
        named = wish.pop("pack", None)
        name = named or table.history.pack_name
        is_offered = named or name in self.library.pack_indexes[game].names()
        pack = await self.library.find(game, name) if is_offered else table.pack
        people = sum(not seat.level for seat in table.history.seats)
        loaded = await self.library.loaded(game, pack, wish, table.played, state.players, people)
        following = table.history.round

        def begin(now: Table) -> Change | None:
            if now.history.round != following or now.state.is_over != state.is_over:
                return None
            return acts.next_game(now, loaded, name)

        await live.act(begin)

    async def record(self, live: LiveTable, number: int) -> tuple[Record, list[Seats]]:
        return await archive.record_of(live.table, number, self.store, self.library)

    async def hint(self, live: LiveTable, seat: int) -> Hint:
        return await self._held[live.table.id][1].hint(seat)

    async def find(self, name: str) -> LiveTable:
        """The table as it now stands, from memory or from the database."""
        if name in self._held:
            live, autoplay = self._held[name]
            if CLIENT.get():
                autoplay.visit()
            live.last_used = time.monotonic()
            if self.store.is_shared:
                await live.refresh()
            return live
        if not _TABLE_ID.fullmatch(name):
            raise NotFound("There is no such table. Check the link.")
        if name not in self._loading:
            self._loading[name] = asyncio.create_task(self._load(name))
        return await asyncio.shield(self._loading[name])

    async def _create(self, loaded: LoadedGame, setup: TableSetup, entries: list[Entry]) -> Json:
        if self._stored >= self.capacity.stored_tables:
            raise TooMany("This server holds all the tables it can. Its host can prune old ones.")
        self._make_room()
        if len(setup.names) > len(setup.seats):
            raise BadRequest("There are more names than seats.")
        if not loaded.game.bots and (setup.settings.hints or setup.settings.turn_seconds):
            raise BadRequest("This game has no bots, so it has no hints and no turn timer.")
        names = [*setup.names, *[""] * len(setup.seats)]
        seats = [new_seat(loaded.game, n, wish, names[n]) for n, wish in enumerate(setup.seats)]
        name, host = secrets.token_hex(10), new_token()
        opening: OpenEntry = {
            "kind": "open",
            "game": loaded.game.name,
            "host": hashed(host),
            "invite": hashed(invite_of(host)),
            "seed": None if setup.seed is None else str(setup.seed),
            "settings": replace(setup.settings, seeded=setup.seed is not None),
            "seats": [seat for seat, _ in seats],
            "earlier": list(setup.earlier),
        }
        await self.store.append(name, 0, [opening, *entries])
        self._stored += 1
        metrics.OPENED.labels(loaded.game.name).inc()
        _log.info("table opened", extra={"table": name, "game": loaded.game.name})
        with contextlib.suppress(StorageDown, TooMany):
            await self.find(name)  # so that bots with the first move make it
        return {
            "id": name,
            "host_token": host,
            "invite": invite_of(host),
            "seats": [{"token": token} for _, token in seats],
        }

    async def _load(self, name: str) -> LiveTable:
        try:
            self._make_room()
            live = LiveTable(await reopen(name, self.store, self.library), self.store, self.library)
            live.is_warming_up = self.is_warming_up
            self._held[name] = live, Autoplay(live, self.workers)
            if self.store.is_shared:
                self._heard(name)  # a notice during the load found nobody to tell
            return live
        finally:
            del self._loading[name]

    def _make_room(self) -> None:
        if len(self._held) >= self.capacity.live_tables:
            unwatched = [live for live, _ in self._held.values() if not live.watchers]
            if not unwatched:
                raise TooMany("This server is full. Try again when a table has finished.")
            self._release(min(unwatched, key=lambda live: live.last_used).table.id)

    def _release(self, name: str) -> None:
        self._held.pop(name)[1].stop()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self.capacity.idle_seconds / 10)
            now = time.monotonic()
            for name, (live, _) in list(self._held.items()):
                if live.watchers:
                    live.last_used = now
                elif now - live.last_used > self.capacity.idle_seconds:
                    self._release(name)
            await self.workers.end_idle(keep=self.capacity.bot_workers)

    def _heard(self, name: str | None) -> None:
        async def refresh(live: LiveTable) -> None:
            # The listener starts over once the database is back.
            with contextlib.suppress(StorageDown, NotFound):
                await live.refresh()

        for changed in list(self._held) if name is None else [name]:
            if changed in self._held:
                task = asyncio.create_task(refresh(self._held[changed][0]))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
