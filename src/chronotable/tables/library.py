"""The packs that a server offers, and the games built from them."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache

import orjson

from chronotable import catalogue
from chronotable.box import Played
from chronotable.kernel.errors import BadOption, BadRecord, quoted
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.packs.index import PackIndex
from chronotable.packs.pack import Pack
from chronotable.tables.errors import TooMany
from chronotable.tables.storage.store import Store
from chronotable.tables.table import LoadedGame

_HASH_LENGTH = 64
_PACKS_HELD = 32


class Library:
    """Reading a pack can take a second, so it happens off the server's thread."""

    def __init__(self, store: Store, pack_indexes: dict[str, PackIndex], most_bytes: int) -> None:
        self.pack_indexes = pack_indexes
        self._store = store
        self._most_bytes = most_bytes
        self._held: dict[str, Pack] = {}  # the most recent last

    async def find(self, game: str, name_or_hash: object) -> Pack:
        """A pack on the game's index, or any that a table has been played with."""
        if not isinstance(name_or_hash, str):
            raise BadOption(f"'pack' should be a name or a hash, not {quoted(name_or_hash)}")
        catalogue.box(game)
        is_hash = len(name_or_hash) == _HASH_LENGTH and name_or_hash.isalnum()
        stored = await self._stored(name_or_hash) if is_hash else None
        return stored or await asyncio.to_thread(self.pack_indexes[game].get, name_or_hash)

    async def loaded(
        self, game: str, pack: Pack, wish: Json, played: Sequence[Played], seats: int, people: int
    ) -> LoadedGame:
        """The game that a table plays next. Its pack is stored before this returns."""

        def settle() -> Terms:
            box = catalogue.box(game)
            options = box.table_options(box.content(pack), played, wish, people)
            return box.terms(pack, seats, box.read_options(options))

        return await self.reopen(await asyncio.to_thread(settle), pack)

    async def reopen(self, terms: Terms, given: Pack | None = None) -> LoadedGame:
        pack = given or await self._stored(terms.pack)
        if pack is None:
            raise BadRecord("its pack is missing from the database")
        loaded = await asyncio.to_thread(_build, orjson.dumps(asdict(terms)), pack)
        if given:
            await self.keep(given)
        return loaded

    async def keep(self, pack: Pack) -> None:
        """Visitors cannot fill the disk with packs, nor crowd out the host's own."""
        if not await self._store.renew_pack(pack.hash):
            is_full = await self._store.pack_bytes() >= self._most_bytes
            if is_full and not await asyncio.to_thread(self._is_shelved, pack):
                raise TooMany("This server holds all the packs it can. Its host can prune them.")
            await self._store.add_pack(pack)
        self._hold(pack)

    def _is_shelved(self, pack: Pack) -> bool:
        return any(s.get(name) == pack for s in self.pack_indexes.values() for name in s.names())

    async def _stored(self, digest: str) -> Pack | None:
        pack = self._held.pop(digest, None) or await self._store.pack(digest)
        if pack:
            self._hold(pack)
        return pack

    def _hold(self, pack: Pack) -> None:
        self._held[pack.hash] = pack
        if len(self._held) > _PACKS_HELD:
            del self._held[next(iter(self._held))]


@lru_cache(maxsize=256)
def _build(written_terms: bytes, pack: Pack) -> LoadedGame:
    """Games never change, so tables on the same terms share one."""
    terms = Terms(**orjson.loads(written_terms))
    return LoadedGame(catalogue.box(terms.game).reload(pack, terms), pack)
