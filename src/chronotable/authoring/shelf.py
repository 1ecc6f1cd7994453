"""What a person keeps in the workshop: uploads, an editor's drafts, and reports."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Any, Literal

import orjson
import sqlalchemy as sa

from chronotable.kernel.events import Json
from chronotable.tables.client import CLIENT, SHELF_BYTES
from chronotable.tables.errors import BadToken, NotFound, NotNow, TooLarge, TooMany
from chronotable.tables.people import Person
from chronotable.tables.seats import hashed, one_line
from chronotable.tables.storage.schema import people, shelves
from chronotable.tables.storage.store import Store

MOST_ITEMS = 300
MOST_BYTES = 200_000_000
MOST_BYTES_IN_ALL = 1_000_000_000  # apart from uploads, which count as stored packs
DRAFT_BYTES = 16_000  # every item counts as this at least, so a draft always has room to grow
TITLE_LENGTH = 100

_LISTED = [shelves.c[name] for name in ("id", "kind", "game", "title", "version", "written")]
_GONE = "That is no longer on the shelf."


@dataclass(frozen=True)
class Item:
    """`digest` is an upload's hash, that of a report's order, or a draft's last writer."""

    kind: Literal["upload", "draft", "report"]
    game: str
    title: str
    digest: str
    body: Json = field(default_factory=dict)
    file: bytes = b""
    pack_bytes: int = 0

    def row(self) -> Json:
        body = orjson.dumps(self.body, option=orjson.OPT_NON_STR_KEYS)
        if self.kind == "draft" and len(body) > DRAFT_BYTES:
            raise TooLarge(f"A draft holds at most {DRAFT_BYTES:,} bytes.")
        return {
            "kind": self.kind,
            "game": self.game,
            "title": _tidy(self.title),
            "digest": self.digest,
            "written": time.time(),
            "size": max(DRAFT_BYTES, len(body) + len(self.file) + self.pack_bytes),
            "body": body.decode(),
            "file": self.file,
        }


class Shelves:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def listing(self, person: Person) -> list[Json]:
        """The latest first."""
        query = sa.select(*_LISTED).where(shelves.c.person_id == person.id)
        rows = await self._store.read(query.order_by(shelves.c.written.desc()))
        return [row._asdict() for row in rows]

    async def get(self, person: Person, name: str) -> Json:
        row = await self._one(sa.select(*_LISTED, shelves.c.body).where(_own(person, name)))
        return {**row._asdict(), "body": orjson.loads(row.body)}

    async def report(self, name: str) -> bytes:
        """For anyone who has been sent its id."""
        query = sa.select(shelves.c.file).where(shelves.c.id == name, shelves.c.kind == "report")
        return bytes((await self._one(query)).file)

    async def put(self, person: Person, item: Item) -> str:
        """The same upload or report again takes the earlier one's place, and keeps its name."""
        row, room = item.row(), await self._room()
        CLIENT.get().spend(SHELF_BYTES, 0 if item.kind == "upload" else row["size"])
        same = shelves.c.person_id == person.id, shelves.c.digest == item.digest

        def put(connection: sa.Connection) -> str:
            _lock(connection, person)
            earlier = connection.execute(
                shelves.delete().where(*same).returning(shelves.c.id, shelves.c.title)
            ).first()
            names = earlier._asdict() if earlier else {"id": secrets.token_hex(16)}
            _insert(connection, person, {**row, **names, "version": 0}, room)
            return str(names["id"])

        return await self._store.write(put)

    async def save(self, person: Person, name: str, draft: Item, base: int, version: int) -> str:
        """Stores a writer's `version` of a draft, which they began from `base`, and gives its id.

        If another has changed it since, both are kept: this one gets an id of its own.
        """
        row, room = {**draft.row(), "version": version}, await self._room()
        client = CLIENT.get()
        columns = shelves.c.person_id, shelves.c.kind, shelves.c.digest, shelves.c.version

        def save(connection: sa.Connection) -> str:
            _lock(connection, person)
            for place in (name, hashed(name + draft.digest)[: len(name)]):
                old = connection.execute(sa.select(*columns).where(shelves.c.id == place)).first()
                if old is None:
                    client.spend(SHELF_BYTES, row["size"])
                    _insert(connection, person, {**row, "id": place}, room)
                    return place
                is_own = (old.person_id, old.kind) == (person.id, "draft")
                if is_own and (old.digest == draft.digest or (place, old.version) == (name, base)):
                    is_older = shelves.c.id == place, shelves.c.version < version
                    connection.execute(shelves.update().where(*is_older).values(row))
                    return place
            raise NotNow("This draft and its copy have both been changed elsewhere.")

        return await self._store.write(save)

    async def rename(self, person: Person, name: str, title: str) -> None:
        """To a draft, this is another writer's change."""
        writer = sa.case((shelves.c.kind == "draft", ""), else_=shelves.c.digest)
        renamed = {"title": _tidy(title), "digest": writer, "version": shelves.c.version + 1}
        update = shelves.update().where(_own(person, name)).values(renamed)
        if not await self._store.write(lambda connection: connection.execute(update).rowcount):
            raise NotFound(_GONE)

    async def remove(self, person: Person, name: str) -> None:
        await self._store.change(shelves.delete().where(_own(person, name)))

    async def _room(self) -> int:
        used = sa.select(sa.func.sum(shelves.c.size)).where(shelves.c.kind != "upload")
        return MOST_BYTES_IN_ALL - int((await self._store.read(used))[0][0] or 0)

    async def _one(self, query: sa.Executable) -> Any:
        if not (rows := await self._store.read(query)):
            raise NotFound(_GONE)
        return rows[0]


def _lock(connection: sa.Connection, person: Person) -> None:
    """So that changes to one shelf take turns, and none comes after its owner is forgotten."""
    touch = people.update().where(people.c.id == person.id).values(name=people.c.name)
    if not connection.execute(touch).rowcount:
        raise BadToken("This server has forgotten you.")


def _own(person: Person, name: str) -> sa.ColumnElement[bool]:
    return (shelves.c.id == name) & (shelves.c.person_id == person.id)


def _tidy(title: str) -> str:
    return one_line(title)[:TITLE_LENGTH] or "Untitled"


def _insert(connection: sa.Connection, person: Person, row: Json, room: int) -> None:
    totals = sa.select(sa.func.count(), sa.func.coalesce(sa.func.sum(shelves.c.size), 0))
    count, size = connection.execute(totals.where(shelves.c.person_id == person.id)).one()
    if count >= MOST_ITEMS or size + row["size"] > MOST_BYTES:
        raise TooMany(
            f"Your shelf is full: it holds {MOST_ITEMS} things, or {MOST_BYTES // 10**6} MB. "
            "Delete some."
        )
    if row["kind"] != "upload" and row["size"] > room:
        raise TooMany("This server's shelves are full. Delete something, or tell its host.")
    connection.execute(shelves.insert(), {**row, "person_id": person.id})
