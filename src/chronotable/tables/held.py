"""The tables that are in memory. Those that nobody watches leave by age, number and size."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chronotable.tables.autoplay import Autoplay
from chronotable.tables.errors import TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.scale import Parts, Scale, parts_of
from chronotable.tables.table import LoadedGame, Table

CLIENTS_SHARE = 0.4
_TABLE_BYTES = 40_000  # its state and its tasks
_BYTES_PER_LASTING = 5  # seats and earlier games are held as objects


@dataclass
class Held:
    live: LiveTable
    autoplay: Autoplay
    address: str  # that had it loaded. It is empty where no address is limited
    parts: Parts


class HeldTables:
    def __init__(self, most_tables: int, most_bytes: int) -> None:
        self._most_tables = most_tables
        self._most_bytes = most_bytes
        self._tables: dict[str, Held] = {}
        self.scale = Scale()
        self._scales: dict[str, Scale] = defaultdict(Scale)  # by address

    def __contains__(self, name: object) -> bool:
        return name in self._tables

    def __len__(self) -> int:
        return len(self._tables)

    def __iter__(self) -> Iterator[Held]:
        return iter(list(self._tables.values()))

    def get(self, name: str) -> Held | None:
        return self._tables.get(name)

    def add(self, live: LiveTable, address: str, start: Callable[[LiveTable], Autoplay]) -> None:
        parts = _parts(live.table)
        self.make_room(address, parts)
        self._tables[live.table.id] = held = Held(live, start(live), address, parts)
        self._weigh(held)

    def make_room(self, address: str, parts: Parts) -> None:
        """For one more table. An address's own tables make way first. One alone always fits."""

        def is_over(scale: Scale | None, most: float) -> bool:
            return bool(scale and scale.total and scale.total + scale.extra(parts) > most)

        while address and is_over(self._scales.get(address), CLIENTS_SHARE * self._most_bytes):
            if not self._release_one(address):
                raise TooMany("Your address has too many large tables open. Close some.")
        while len(self) >= self._most_tables or is_over(self.scale, self._most_bytes):
            if not self._release_one():
                raise TooMany("This server is full. Try again when a table has finished.")

    def release(self, name: str) -> None:
        held = self._tables.pop(name)
        held.autoplay.stop()
        self._unweigh(held)

    def sweep(self, idle_seconds: float) -> None:
        """Lets idle tables go, and weighs the others again, since they grow."""
        now = time.monotonic()
        for held in self:
            live = held.live
            if live.watchers:
                live.last_used = now
            if now - live.last_used > idle_seconds:
                self.release(live.table.id)
            elif (parts := _parts(live.table)) != held.parts:
                self._unweigh(held)
                held.parts = parts
                self._weigh(held)
        while len(self) > 1 and self.scale.total > self._most_bytes and self._release_one():
            pass

    def _release_one(self, address: str | None = None) -> bool:
        """The least recently used that nobody watches."""
        free = (each.live for each in self if address in (None, each.address))
        free = (live for live in free if not live.watchers)
        if oldest := min(free, key=lambda live: live.last_used, default=None):
            self.release(oldest.table.id)
        return oldest is not None

    def _weigh(self, held: Held) -> None:
        self.scale.add(held.parts)
        self._scales[held.address].add(held.parts)

    def _unweigh(self, held: Held) -> None:
        self.scale.remove(held.parts)
        self._scales[held.address].remove(held.parts)
        if not self._scales[held.address].total:
            del self._scales[held.address]


def _parts(table: Table) -> Parts:
    own = _TABLE_BYTES + table.sizes.game + _BYTES_PER_LASTING * table.sizes.lasting
    return {table.id: own, **parts_of(LoadedGame(table.game, table.pack))}
