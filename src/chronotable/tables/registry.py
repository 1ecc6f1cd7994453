"""All the tables of one server process: starts them, finds them, and lets idle ones go."""

import asyncio
import contextlib
import logging
import re
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import orjson

from chronotable import catalogue
from chronotable.box import Played
from chronotable.kernel.events import Json
from chronotable.lab.parallel import cores
from chronotable.packs.index import PackIndex
from chronotable.packs.record import Record
from chronotable.tables import acts, archive, metrics, saved, seating
from chronotable.tables.alarms import Alarms
from chronotable.tables.autoplay import Autoplay
from chronotable.tables.client import CLIENT, SERVER, TABLE_BYTES, in_thread
from chronotable.tables.entries import Entry, OpenEntry, TableSettings
from chronotable.tables.errors import BadRequest, NotFound, NotNow, StorageDown, TooLarge, TooMany
from chronotable.tables.held import HeldTables
from chronotable.tables.library import Library
from chronotable.tables.live import LiveTable, reopen
from chronotable.tables.people import People
from chronotable.tables.presence import Presence
from chronotable.tables.push import Push
from chronotable.tables.roster import Seats
from chronotable.tables.scale import parts_of
from chronotable.tables.seats import LONGEST_NAME, hashed, invite_of, new_seat, new_token
from chronotable.tables.sizes import LASTING_BYTES
from chronotable.tables.snapshot_types import Hint
from chronotable.tables.space import Space
from chronotable.tables.storage.store import Store
from chronotable.tables.table import Change, LoadedGame, Table
from chronotable.workers.pool import Workers

_TABLE_ID = re.compile(r"[0-9a-f]{20}")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Capacity:
    stored_tables: int = 1_000_000
    stored_bytes: int = 50_000_000_000
    pack_bytes: int = 5_000_000_000
    live_tables: int = 5_000
    live_bytes: int = 1_000_000_000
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
        self.presence = Presence(store)
        self.push = Push(store, push_services)
        self.mark = ""  # tells this database from others, and is no secret
        self.space = Space(store, capacity.stored_bytes)
        self.library = Library(store, pack_indexes, capacity.pack_bytes, self.space)
        self.workers = self._first_workers = Workers(capacity.bot_workers, capacity.bot_deadline)
        self.is_warming_up = False
        self.capacity = capacity
        self.held = HeldTables(capacity.live_tables, capacity.live_bytes)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._stored = 0

    async def __aenter__(self) -> "Registry":
        self._stored = await self.store.count_tables()
        self._tasks.add(asyncio.create_task(self._sweep()))
        self.mark = await self.store.secret("mark", secrets.token_hex(4))
        alarms = Alarms(self.store, self.push, self.held, self.find)
        self._tasks.add(asyncio.create_task(alarms.run()))
        if self.store.is_shared:
            self.store.listen(self._heard)
            self._tasks.add(asyncio.create_task(self.presence.share()))
        metrics.TABLES.set_function(lambda: len(self.held))
        metrics.TABLE_BYTES.set_function(lambda: self.held.scale.total)
        metrics.BOT_QUEUE.set_function(lambda: self.workers.queue.waiting)
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        for held in self.held:
            self.held.release(held.live.table.id)
        for workers in {self.workers, self._first_workers}:
            await workers.close()
        await self.push.close()
        await self.store.close()

    async def end_warm_up(self, engine: str) -> None:
        """From now on, bots think with the compiled engine in this folder, if one was made."""
        self.is_warming_up = False
        if engine:
            self.workers = Workers(self.capacity.bot_workers, self.capacity.bot_deadline, engine)
        for held in self.held:
            held.autoplay.use(self.workers)
            held.live.is_warming_up = False
            held.live.tell_watchers()
        await self._first_workers.end_idle()

    async def open(self, game: str, options: Json, setup: TableSetup) -> Json:
        """Starts a table, and returns its id and its secrets, which are never shown again."""
        await self._require_room()
        wish = dict(options)
        pack_name = wish.pop("pack", None) or catalogue.box(game).default_pack
        pack = await self.library.find(game, pack_name)
        people = sum(not seat.startswith("bot") for seat in setup.seats)
        loaded = await self.library.loaded(game, pack, wish, [], len(setup.seats), people)
        begun = acts.begin(1, loaded, pack_name, setup.seed)
        return await self._create(loaded, setup, [begun.entry], len(orjson.dumps(begun.entry)))

    async def open_from(self, record: Record, setup: TableSetup) -> Json:
        """Starts a table at the position where a record ends."""
        if len(setup.seats) != record.terms.players:
            raise BadRequest(f"This game has {record.terms.players} seats.")
        continued = replace(setup, settings=replace(setup.settings, continued=True))
        async with CLIENT.get().turn():
            await self._require_room()
            loaded = await self.library.reopen(record.terms, record.pack)
            size = await in_thread(archive.size_of, loaded, record.steps)
            entries = archive.entries_of(loaded, record.steps)
            return await self._create(loaded, continued, entries, size)

    async def open_saved(self, record: Record) -> Json:
        """Starts a table like the one that saved a file. A bare record gives every seat."""
        names = [name[:LONGEST_NAME] for name in record.names]
        if record.table is None:
            return await self.open_from(record, TableSetup(["human"] * len(names), names))
        table = await in_thread(saved.read, record.table)
        record = replace(record, pack=(await self.library.reopen(record.terms, record.pack)).pack)
        earlier = await in_thread(table.played, catalogue.box(record.terms.game), record)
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
        held = self.held.get(live.table.id)
        if held is None:
            raise NotNow("The table has just been put away. Ask again.")
        return await held.autoplay.hint(seat)

    async def find(self, name: str, *, to_read: bool = False) -> LiveTable:
        """The table as it now stands, from memory or from the database."""
        client = CLIENT.get()
        if held := self.held.get(name):
            live = held.live
            if client is not SERVER:
                held.autoplay.visit()
            live.last_used = time.monotonic()
            # A host's commands write to SQLite too. An act learns of that when it is stored.
            if self.store.is_shared or to_read:
                await live.refresh()
            return live
        if not _TABLE_ID.fullmatch(name):
            raise NotFound("There is no such table. Check the link.")
        if name not in self._loading:
            self._loading[name] = asyncio.create_task(client.metered(self._load(name)))
        live = await asyncio.shield(self._loading[name])
        if name not in self.held:  # another took its place at once
            raise TooMany("This server is full. Try again in a moment.")
        return live

    async def _require_room(self) -> None:
        """Before any work on a new table."""
        if self._stored >= self.capacity.stored_tables:
            raise TooMany("This server holds all the tables it can. Its host can prune old ones.")
        await self.space.take(0)
        CLIENT.get().spend(TABLE_BYTES, 0)

    async def _pay(self, opening: OpenEntry, earlier: Sequence[Played], size: int) -> None:
        own = len(orjson.dumps(opening))
        if earlier:
            own += await in_thread(sum, (len(orjson.dumps(played)) for played in earlier))
        if own > LASTING_BYTES // 2:
            raise TooLarge("This table's earlier games take too much room.")
        await self.space.take(own + size)
        CLIENT.get().owe(TABLE_BYTES, own + size)

    async def _create(
        self, loaded: LoadedGame, setup: TableSetup, entries: Iterable[Entry], size: int
    ) -> Json:
        self.held.make_room(_limited_address(), parts_of(loaded))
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
            "earlier": [],
        }
        await self._pay(opening, setup.earlier, size)
        if setup.settings.continued:
            await self.library.keep_from_record(loaded.game.name, loaded.pack)
            # Only now that nothing will refuse it is a record held whole.
            opening["earlier"] = await in_thread(list, setup.earlier)
            entries = await in_thread(list, entries)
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
            async with CLIENT.get().turn():
                table = await reopen(name, self.store, self.library)
            live = LiveTable(table, self.store, self.library)
            live.is_warming_up = self.is_warming_up
            self.held.add(live, _limited_address(), partial(Autoplay, workers=self.workers))
            if self.store.is_shared:
                self._heard(name)  # a notice during the load found nobody to tell
            return live
        finally:
            del self._loading[name]

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self.capacity.idle_seconds / 10)
            self.held.sweep(self.capacity.idle_seconds)
            await self.workers.end_idle(keep=self.capacity.bot_workers)

    def _heard(self, name: str | None) -> None:
        async def refresh(live: LiveTable) -> None:
            # The listener starts over once the database is back.
            with contextlib.suppress(StorageDown, NotFound):
                await live.refresh()

        for held in self.held if name is None else [self.held.get(name)]:
            if held:
                task = asyncio.create_task(refresh(held.live))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)


def _limited_address() -> str:
    client = CLIENT.get()
    return client.address if client.is_limited else ""
