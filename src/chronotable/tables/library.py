"""The packs that a server offers, and the games built from them."""

from collections.abc import Sequence
from dataclasses import asdict
from weakref import WeakValueDictionary

import orjson

from chronotable import catalogue
from chronotable.box import Played
from chronotable.kernel.errors import BadOption, BadRecord, quoted
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game, Terms
from chronotable.packs.index import PackIndex
from chronotable.packs.pack import Pack
from chronotable.tables.client import CLIENT, PACK_BYTES, in_thread
from chronotable.tables.errors import TooMany
from chronotable.tables.scale import Scale, parts_of
from chronotable.tables.space import Space
from chronotable.tables.storage.store import Store
from chronotable.tables.table import LoadedGame

RECENT_BYTES = 100_000_000  # of packs and games that no table in memory may need any longer
_RECENT_GAMES = 256
_RECORDS_SHARE = 0.5  # of the stored packs' room, so that records never lock authors out
_HASH_LENGTH = 64


class Library:
    """Reading a pack can take a second, so it happens off the server's thread."""

    def __init__(
        self, store: Store, pack_indexes: dict[str, PackIndex], most_bytes: int, space: Space
    ) -> None:
        self.pack_indexes = pack_indexes
        self._store = store
        self._most_bytes = most_bytes
        self._space = space
        # Packs and games never change, so tables share one for as long as anything holds it.
        self._packs: WeakValueDictionary[str, Pack] = WeakValueDictionary()
        self._games: WeakValueDictionary[bytes, Game] = WeakValueDictionary()
        self._recent: dict[bytes, LoadedGame] = {}  # the most recent last
        self._scale = Scale()

    async def find(self, game: str, name_or_hash: object) -> Pack:
        """A pack on the game's index, or any that a table has been played with."""
        if not isinstance(name_or_hash, str):
            raise BadOption(f"'pack' should be a name or a hash, not {quoted(name_or_hash)}")
        catalogue.box(game)
        is_hash = len(name_or_hash) == _HASH_LENGTH and name_or_hash.isalnum()
        stored = await self._stored(name_or_hash) if is_hash else None
        return stored or await in_thread(self.pack_indexes[game].get, name_or_hash)

    async def knows(self, game: str, pack: Pack) -> bool:
        """Whether a pack is one that this server has already read without fault."""
        catalogue.box(game)
        return await self._store.renew_pack(pack.hash) or await self._is_offered(game, pack)

    async def loaded(
        self, game: str, pack: Pack, wish: Json, played: Sequence[Played], seats: int, people: int
    ) -> LoadedGame:
        """The game that a table plays next. Its pack is stored before this returns."""
        pack = self._shared(pack)

        def settle() -> Terms:
            box = catalogue.box(game)
            options = box.table_options(box.content(pack), played, wish, people)
            return box.terms(pack, seats, box.read_options(options))

        loaded = await self.reopen(await in_thread(settle), pack)
        if not await self._store.renew_pack(pack.hash):
            await self._store.add_pack(pack)
        return loaded

    async def reopen(self, terms: Terms, given: Pack | None = None) -> LoadedGame:
        """A pack that is given is not stored."""
        pack = self._shared(given) if given else await self._stored(terms.pack)
        if pack is None:
            raise BadRecord("its pack is missing from the database")
        key = orjson.dumps(asdict(terms))
        game = await in_thread(_build, terms, pack, self._games.get(key))
        return self._hold(key, LoadedGame(self._games.setdefault(key, game), pack))

    async def keep(self, pack: Pack, share: float = 1) -> None:
        """Stores a visitor's pack, within their allowance and a share of the server's."""
        if not await self._store.renew_pack(pack.hash):
            if await self._store.pack_bytes() >= share * self._most_bytes:
                raise TooMany("This server holds all the packs it can. Its host can prune them.")
            await self._space.take(0)
            CLIENT.get().spend(PACK_BYTES, pack.text_bytes)
            await self._space.take(pack.text_bytes)
            await self._store.add_pack(pack)
        self._shared(pack)

    async def keep_from_record(self, game: str, pack: Pack) -> None:
        if not await self._store.renew_pack(pack.hash):
            is_offered = await self._is_offered(game, pack)
            await (self._store.add_pack(pack) if is_offered else self.keep(pack, _RECORDS_SHARE))

    async def _is_offered(self, game: str, pack: Pack) -> bool:
        index = self.pack_indexes[game]
        return await in_thread(lambda: pack in map(index.get, index.names()))

    async def _stored(self, digest: str) -> Pack | None:
        if pack := self._packs.get(digest):
            return pack
        async with CLIENT.get().turn():
            pack = self._packs.get(digest) or await self._store.pack(digest)
            return pack and self._shared(pack)

    def _shared(self, pack: Pack) -> Pack:
        return self._packs.setdefault(pack.hash, pack)

    def _hold(self, key: bytes, loaded: LoadedGame) -> LoadedGame:
        if self._recent.pop(key, None) is None:
            self._scale.add(parts_of(loaded))
        self._recent[key] = loaded
        while len(self._recent) > _RECENT_GAMES or self._scale.total > RECENT_BYTES:
            self._scale.remove(parts_of(self._recent.pop(next(iter(self._recent)))))
        return loaded


def _build(terms: Terms, pack: Pack, built: Game | None) -> Game:
    box = catalogue.box(terms.game)
    game = built or box.reload(pack, terms)
    # These take long only the first time, which must not fall to the server's thread.
    box.content(pack), parts_of(LoadedGame(game, pack))
    return game
