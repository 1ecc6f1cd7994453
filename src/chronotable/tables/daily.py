"""The daily deal: the same cards and the same bots for everyone on a server."""

import asyncio
import hmac
import time
from datetime import UTC, date, datetime

from chronotable import catalogue
from chronotable.kernel.events import Json
from chronotable.tables.entries import TableSettings
from chronotable.tables.errors import NotFound
from chronotable.tables.people import Person
from chronotable.tables.registry import Registry, TableSetup
from chronotable.tables.seats import new_token


def today() -> date:
    return datetime.fromtimestamp(time.time(), UTC).date()


async def open_daily(
    registry: Registry, game: str, day: date, name: str, pace: float, person: Person | None
) -> Json:
    box = catalogue.box(game)
    content = await asyncio.to_thread(
        box.content, await registry.library.find(game, box.default_pack)
    )
    options = box.daily(content, day.toordinal())
    if options is None:
        raise NotFound(f"{box.title} has no daily deal.")
    # From a secret, so that nobody can work out the cards from the date.
    secret = await registry.store.secret("daily", new_token())
    seed = int.from_bytes(hmac.digest(secret.encode(), f"{game} {day}".encode(), "sha256")[:16])
    seats = ["human", *["bot:normal"] * (box.default_players - 1)]
    first = person and await registry.people.daily_table(person, game, day.isoformat())
    settings = TableSettings(pace, daily=day.isoformat(), second_try=bool(first))
    return await registry.open(game, options, TableSetup(seats, [name], settings, seed))
