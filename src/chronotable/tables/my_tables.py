"""What a person is told of their own tables: their seats there, what waits, and their results."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Collection, Iterable
from typing import Any

from chronotable.kernel.events import Json
from chronotable.tables import turns
from chronotable.tables.entries import read_entry
from chronotable.tables.errors import DamagedTable, NotFound
from chronotable.tables.people import Person
from chronotable.tables.registry import Registry
from chronotable.tables.seats import hashed
from chronotable.tables.table import Table

AT_A_TIME = 8


def known_tokens(table: Table, tokens: Iterable[str]) -> set[str]:
    """Those that host the table, or sit there, or once did."""
    roster = table.history.roster
    return {t for t in tokens if hashed(t) in roster.people or hashed(t) == roster.host_hash}


def sorted_out(table: Table, tokens: Collection[str]) -> Json:
    """What each of a person's tokens is good for now."""
    roster = table.history.roster
    by_hash: dict[str | None, str] = {hashed(token): token for token in tokens}
    kept = {number: roster.former[number].token_hash for number in roster.away}
    return {
        "host": by_hash.get(roster.host_hash),
        "seats": [by_hash.get(seat.token_hash) for seat in roster.seats],
        "away": [by_hash.get(kept.get(number)) for number in range(len(roster.seats))],
        "all": sorted(tokens),
    }


async def listing(registry: Registry, person: Person, skip: int) -> Json:
    """Those that wait for the person first, and then the latest. Only one page is opened."""
    held = await _by_table(registry, person)
    latest = await registry.store.latest_questions(list(held))

    def rank(name: str) -> tuple[bool, int]:
        written, body = latest[name]
        return not _asks(body, [key.seat for key in held[name]]), -written

    names = sorted(latest, key=rank)
    rows = []
    for name in names[skip : skip + AT_A_TIME]:
        try:
            table = (await registry.find(name)).table
            rows.append(_summary(table, [key.token_hash for key in held[name]]))
        except (DamagedTable, NotFound) as error:
            rows.append({"id": name, "fault": str(error)})
    rows.sort(key=lambda row: not row.get("is_my_turn"))
    return {"tables": rows, "more": len(names) > skip + AT_A_TIME}


async def results(registry: Registry, person: Person) -> Json:
    """By game and by pack. A second try at a daily deal, whose cards were known, is left out."""
    games: dict[str, Counter[str]] = defaultdict(Counter)
    packs: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    unread = 0
    async for table, seats in own_tables(registry, person):
        if table is None:
            unread += 1
            continue
        for each, seat in zip(table.finished, seats, strict=True):
            if seat is not None and not (each.round == 1 and table.history.settings.second_try):
                game, won = table.history.game, each.played.result["returns"][seat]
                for tally in (games[game], packs[game][each.pack_name]):
                    tally.update(finished=1, won=won)
    return {"games": games, "packs": packs, "unread": unread}


async def own_tables(
    registry: Registry, person: Person
) -> AsyncIterator[tuple[Table | None, list[int | None]]]:
    """Each with the person's seat in each finished game. None is a table that cannot be read."""
    for name, held in (await _by_table(registry, person)).items():
        try:
            table = (await registry.find(name)).table
        except (DamagedTable, NotFound):
            yield None, []
        else:
            yield table, table.own_seats(key.token_hash for key in held)


async def _by_table(registry: Registry, person: Person) -> dict[str, list[Any]]:
    held = defaultdict(list)
    for key in await registry.people.keys_of(person):
        held[key.table_id].append(key)
    return held


def _asks(body: str, seats: Iterable[int | None]) -> bool:
    try:
        entry: Any = read_entry(body)
    except ValueError:
        return False  # opening the table says that it is damaged
    if entry["kind"] in ("proposal", "ask"):
        return "now" in entry or "agreed" in entry
    return any(seat is not None and entry["asked"][seat] for seat in seats)


def _summary(table: Table, digests: Collection[str]) -> Json:
    history, state = table.history, table.state
    mine = [number for number, seat in enumerate(history.seats) if seat.token_hash in digests]
    return {
        "id": table.id,
        "game": history.game,
        "caption": table.caption,
        "daily": history.settings.daily if history.round == 1 else None,
        "second_try": history.settings.second_try,
        "names": [seat.name for seat in history.seats],
        "waits_for": state.to_act,
        "is_my_turn": not turns.waiting(table).keys().isdisjoint(mine),
        "is_away": any(history.roster.former[n].token_hash in digests for n in history.roster.away),
        "over": state.is_over,
        "goes_on": state.is_over and table.box.is_unfinished(table.game.options, table.series),
        "written": history.written,
    }
