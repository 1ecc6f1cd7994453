"""Turns a table's entries into a record, and a record into entries."""

import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence

import orjson

from chronotable.kernel import steps
from chronotable.kernel.chance import seeded
from chronotable.kernel.game import Terms
from chronotable.kernel.state import seed_from
from chronotable.kernel.steps import Step
from chronotable.packs.record import Record
from chronotable.tables import acts
from chronotable.tables.client import in_thread
from chronotable.tables.entries import Entry, read_entry
from chronotable.tables.errors import NotFound, NotNow, TooLarge
from chronotable.tables.library import Library
from chronotable.tables.roster import Seats
from chronotable.tables.sizes import GAME_BYTES
from chronotable.tables.storage.store import Store, Stored
from chronotable.tables.table import LoadedGame, Table

REPLAY_SECONDS = 30


async def record_of(
    table: Table, number: int, store: Store, library: Library
) -> tuple[Record, list[Seats]]:
    """A finished game of a table's series, and who sat there at each of its steps."""
    if not 1 <= number <= table.history.round:
        raise NotFound(f"This table has games 1 to {table.history.round}.")
    if number not in (each.round for each in table.finished):
        raise NotNow("Only a finished game has a record, since a record shows every card.")
    stored = await store.through_round(table.id, number)
    terms, log = await in_thread(_steps_in, stored)
    loaded = await library.reopen(terms)
    sinces, sitters = zip(*table.history.seatings, strict=True)
    seatings = [sitters[bisect_right(sinces, version) - 1] for version, _ in log]
    names = [seat.name for seat in seatings[-1]]
    return Record(terms, loaded.pack, names, [step for _, step in log]), seatings


def _steps_in(stored: Stored) -> tuple[Terms, list[tuple[int, Step]]]:
    """Those that were not taken back, each with the version at which it was made."""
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
    return first["terms"], log


def size_of(loaded: LoadedGame, log: Sequence[Step]) -> int:
    """The bytes of `entries_of`. It keeps none, so steps that are refused cost no memory."""
    size, latest = 0, time.thread_time() + REPLAY_SECONDS
    for entry in entries_of(loaded, log):
        # A few bytes of a record can stand for a long chain of effects.
        if (size := size + len(orjson.dumps(entry))) > GAME_BYTES or time.thread_time() > latest:
            raise TooLarge(
                f"A table's game may take {GAME_BYTES // 10**6} MB, and {REPLAY_SECONDS} s to "
                "replay. `chronotable replay` has no such limits."
            )
    return size


def entries_of(loaded: LoadedGame, log: Sequence[Step]) -> Iterator[Entry]:
    """The entries, from version 1, of a table that has played these steps. Later dice are new."""
    for version, (state, step) in enumerate(steps.retell(loaded.game, log), start=1):
        entry = (
            acts.step_entry(state, step, acts.asked_afresh(state, version))
            if version > 1
            else acts.begin_entry(version, loaded, loaded.pack.hash, state, step)
        )
        entry["generator"] = seeded(seed_from(None)).words()
        yield entry
