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
from chronotable.tables.roster import Seats
from chronotable.tables.storage.store import Store
from chronotable.tables.table import LoadedGame, Table


async def record_of(
    table: Table, number: int, store: Store, library: Library
) -> tuple[Record, list[Seats]]:
    """A finished game of a table's series, and who sat there at each of its steps."""
    if not 1 <= number <= table.history.round:
        raise NotFound(f"This table has games 1 to {table.history.round}.")
    if number not in (each.round for each in table.finished):
        raise NotNow("Only a finished game has a record, since a record shows every card.")
    stored = await store.through_round(table.id, number)
    first = read_entry(stored[0].body)
    assert first["kind"] == "begin"
    log = [(stored[0].version, first["step"])]
    for version, body, _ in stored[1:]:
        entry = read_entry(body)
        if entry["kind"] == "undo":
            # Each was first given, by whoever sat there then, among the steps that are taken back.
            taken_back = log[entry["keep"] + 1 :]
            del log[entry["keep"] :]
            for again in (each["step"] for each in entry.get("again", [])):
                same = (v for v, step in taken_back if step.get("command") == again["command"])
                log.append((next(same, version), again))
        elif entry["kind"] == "step":
            log.append((version, entry["step"]))
    loaded = await library.reopen(first["terms"])
    seatings = [table.history.seats_at(version) for version, _ in log]
    names = [seat.name for seat in seatings[-1]]
    return Record(first["terms"], loaded.pack, names, [step for _, step in log]), seatings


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
