"""Turns a table's entries into a record, and a record into entries."""

from collections.abc import Sequence
from dataclasses import asdict

import orjson

from chronotable.kernel import steps
from chronotable.kernel.chance import seeded
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.state import seed_from
from chronotable.kernel.steps import Step
from chronotable.packs.record import Record
from chronotable.tables import acts
from chronotable.tables.errors import NotFound, NotNow
from chronotable.tables.library import Library
from chronotable.tables.storage.store import Store
from chronotable.tables.table import LoadedGame, Table


async def record_of(table: Table, number: int, store: Store, library: Library) -> Record:
    """A finished game of a table's series. An unfinished one would give its secrets away."""
    if not 1 <= number <= table.history.round:
        raise NotFound(f"This table has games 1 to {table.history.round}.")
    is_over = number == table.history.round and table.state.is_over
    stored = await store.through_round(table.id, number)
    first, *rest = (orjson.loads(body) for _, body in stored)
    log: list[Step] = [first["step"]]
    for entry in rest:
        if entry["kind"] == "begin":
            is_over = entry["result"] is not None
        elif entry["kind"] == "undo":
            del log[entry["keep"] :]
        elif entry["kind"] == "step":
            log.append(entry["step"])
    if not is_over:
        raise NotNow("Only a finished game has a record, since a record shows every card.")
    terms = Terms(**first["terms"])
    loaded = await library.reopen(terms)
    return Record(terms, loaded.pack, [seat.name for seat in table.history.seats], log)


def entries_of(loaded: LoadedGame, log: Sequence[Step]) -> list[Json]:
    """The entries, from version 1, of a table that has played these steps. Later dice are new."""
    entries = []
    for version, (state, step) in enumerate(steps.retell(loaded.game, log), start=1):
        entry = {"kind": "step", **acts.step_fields(state, step, acts.asked_afresh(state, version))}
        entries.append({**entry, "generator": seeded(seed_from(None)).words()})
    entries[0] |= {
        "kind": "begin",
        "terms": asdict(loaded.game.terms),
        "pack_name": loaded.pack.hash,
        "bot_seed": seed_from(None) % (1 << 62),
        "result": None,
    }
    return entries
