"""The people whom a server knows, and the tokens that it keeps for them.

Tables know only tokens. A person is a way to get one's own tokens back on any device.
"""

import secrets
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from chronotable.tables import codes
from chronotable.tables.client import CLIENT, PLAY_BYTES
from chronotable.tables.errors import BadToken, TooMany
from chronotable.tables.seats import hashed, tidy_name
from chronotable.tables.storage.schema import keys, people, shelves, subscriptions
from chronotable.tables.storage.store import Store
from chronotable.tables.table import Table

MOST_KEYS = 10_000
_KEY_BYTES = 500  # with its indexes


class Person(NamedTuple):
    id: str
    name: str
    code: str  # from the request: it is never stored


class People:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def find(self, code: str) -> Person | None:
        query = sa.select(people.c.id, people.c.name).where(people.c.code_hash == hashed(code))
        rows = await self._store.read(query)
        return Person(rows[0].id, rows[0].name, code) if rows else None

    async def add(self, name: str) -> Person:
        person = Person(secrets.token_hex(10), tidy_name(name), codes.new_code())
        row = {"id": person.id, "name": person.name, "code_hash": hashed(person.code)}
        await self._store.change(people.insert().values(row))
        return person

    async def rename(self, person: Person, name: str) -> None:
        own = people.c.id == person.id
        await self._store.change(people.update().where(own).values(name=tidy_name(name)))

    async def change_code(self, person: Person) -> Person:
        """The old code stops working, and the devices that had it are told of no more turns."""
        renewed = person._replace(code=codes.new_code())

        def change(connection: sa.Connection) -> None:
            _lock(connection, person, code_hash=hashed(renewed.code))
            self._move_keys(connection, person, renewed)
            connection.execute(subscriptions.delete().where(subscriptions.c.person_id == person.id))

        await self._store.write(change)
        return renewed

    async def merge(self, person: Person, into: Person) -> None:
        """For someone who played on a new device before giving it their code."""

        def merge(connection: sa.Connection) -> None:
            for each in sorted([person, into]):
                _lock(connection, each)
            self._move_keys(connection, person, into)
            for table in (subscriptions, shelves):
                own = table.c.person_id == person.id
                connection.execute(table.update().where(own).values(person_id=into.id))
            connection.execute(people.delete().where(people.c.id == person.id))

        await self._store.write(merge)

    async def forget(self, person: Person) -> None:
        await self._store.change(
            people.delete().where(people.c.id == person.id),
            keys.delete().where(keys.c.person_id == person.id),
            subscriptions.delete().where(subscriptions.c.person_id == person.id),
            shelves.delete().where(shelves.c.person_id == person.id),
        )

    async def forget_table(self, person: Person, table: str) -> None:
        own = keys.c.person_id == person.id, keys.c.table_id == table
        await self._store.change(keys.delete().where(*own))

    async def tokens(self, person: Person, table: str) -> list[str]:
        own = keys.c.person_id == person.id, keys.c.table_id == table
        rows = await self._store.read(sa.select(keys.c.sealed).where(*own))
        return [codes.unseal(person.code, row.sealed) for row in rows]

    async def keep(self, person: Person, table: Table, tokens: Collection[str]) -> None:
        """The tokens must be ones that the table knows."""
        history = table.history
        day = None if history.settings.second_try else history.settings.daily
        rows = [
            {
                "person_id": person.id,
                "token_hash": hashed(token),
                "table_id": table.id,
                "seat": history.roster.seat_by_token.get(hashed(token)),
                "sealed": codes.seal(person.code, token),
                "daily": day and f"{history.game} {day}",
                "added": int(time.time()),
            }
            for token in tokens
        ]
        CLIENT.get().spend(PLAY_BYTES, _KEY_BYTES * len(rows))
        count = sa.select(sa.func.count()).where(keys.c.person_id == person.id)

        def insert(connection: sa.Connection) -> None:
            _lock(connection, person)
            if connection.execute(count).scalar_one() + len(rows) > MOST_KEYS:
                raise TooMany("You have all the tables that one person can. Forget some old ones.")
            connection.execute(self._store.upsert(keys).on_conflict_do_nothing(), rows)

        await self._store.write(insert)

    async def keys_of(self, person: Person) -> Sequence[Any]:
        """Without the tokens."""
        columns = keys.c.table_id, keys.c.token_hash, keys.c.seat, keys.c.daily
        query = sa.select(*columns).where(keys.c.person_id == person.id)
        return await self._store.read(query.order_by(keys.c.added))

    async def daily_table(self, person: Person, game: str, day: str) -> str | None:
        """The table of a person's first try at a daily deal."""
        deal = f"{game} {day}"
        return next((key.table_id for key in await self.keys_of(person) if key.daily == deal), None)

    def _move_keys(self, connection: sa.Connection, old: Person, new: Person) -> None:
        taken = keys.delete().where(keys.c.person_id == old.id).returning(keys)
        rows = [dict(row) for row in connection.execute(taken).mappings()]
        for row in rows:
            sealed = codes.seal(new.code, codes.unseal(old.code, row["sealed"]))
            row.update(person_id=new.id, sealed=sealed)
        if rows:
            connection.execute(self._store.upsert(keys).on_conflict_do_nothing(), rows)


def _lock(connection: sa.Connection, person: Person, code_hash: str | None = None) -> None:
    """So that no token is ever sealed with a code that another request has just replaced."""
    current = people.update().where(people.c.code_hash == hashed(person.code))
    if not connection.execute(current.values(code_hash=code_hash or hashed(person.code))).rowcount:
        raise BadToken("Your code has just been changed on another device.")
