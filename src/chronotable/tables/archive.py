"""Turns a table's entries into a record, and a record into entries."""

from collections.abc import Sequence

from chronotable.kernel import steps
from chronotable.kernel.chance import seeded
from chronotable.kernel.state import seed_from
from chronotable.kernel.steps import Step
from chronotable.packs.record import Record
from chronotable.tables import acts
from chronotable.tables.entries import Entry, read_entry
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
    first, *rest = (read_entry(body) for _, body in stored)
    assert first["kind"] == "begin"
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
    terms = first["terms"]
    loaded = await library.reopen(terms)
    return Record(terms, loaded.pack, [seat.name for seat in table.history.seats], log)


def entries_of(loaded: LoadedGame, log: Sequence[Step]) -> list[Entry]:
    """The entries, from version 1, of a table that has played these steps. Later dice are new."""
    entries: list[Entry] = []
    for version, (state, step) in enumerate(steps.retell(loaded.game, log), start=1):
        entry = (
            acts.step_entry(state, step, acts.asked_afresh(state, version))
            if entries
            else acts.begin_entry(version, loaded, loaded.pack.hash, state, step)
        )
        entry["generator"] = seeded(seed_from(None)).words()
        entries.append(entry)
    return entries
