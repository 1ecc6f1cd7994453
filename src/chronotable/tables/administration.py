"""What whoever runs the server does to its tables from the command line, also while it serves."""

from datetime import UTC, datetime

from chronotable.kernel.events import Json
from chronotable.tables import seating
from chronotable.tables.errors import BadRequest, DamagedTable
from chronotable.tables.library import Library
from chronotable.tables.live import LiveTable, reopen
from chronotable.tables.seats import new_token
from chronotable.tables.space import Space
from chronotable.tables.storage.store import Store


async def latest_tables(store: Store, most: int) -> list[Json]:
    library, listed = Library(store, {}, 0, Space(store, 0)), []
    for name, written in await store.latest_tables(most):
        row: Json = {"id": name, "last_played": datetime.fromtimestamp(written, UTC).isoformat()}
        try:
            table = await reopen(name, store, library)
            seats = [{"name": seat.name, "kind": seat.kind} for seat in table.history.seats]
            row |= {"game": table.history.game, "caption": table.caption, "seats": seats}
        except DamagedTable as error:
            row["fault"] = str(error)
        listed.append(row)
    return listed


async def new_link(store: Store, name: str, seat: int | None) -> str:
    """The path of a link to a seat, or with None the host's. The old one stops working."""
    library, token = Library(store, {}, 0, Space(store, 0)), new_token()
    live = LiveTable(await reopen(name, store, library), store, library)
    if seat is not None and not 0 <= seat < live.table.state.players:
        raise BadRequest(f"this table has seats 1 to {live.table.state.players}")
    await live.act(lambda now: seating.new_link(now, seat, token))
    return f"/t/{name}#{'host' if seat is None else 'seat'}={token}"
