"""Reads the JSON Lines that `--records` writes, to learn from the games or to study them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chronotable import catalogue
from chronotable.kernel import steps
from chronotable.kernel.errors import BadRecord
from chronotable.kernel.state import State
from chronotable.packs.pack import Pack
from chronotable.packs.record import Record, read_record

__all__ = ["Recorded", "read"]


class Recorded:
    """One saved game. `names` says who sat in each seat."""

    def __init__(self, record: Record) -> None:
        self.game = catalogue.box(record.terms.game).reload(record.pack, record.terms)
        self.names = list(record.names)
        self._steps = record.steps
        self.returns = steps.replay(self.game, self._steps).returns

    def decisions(self) -> Iterator[tuple[State, int, int]]:
        """Each move in turn: the state before it, the seat, and the move."""
        state = steps.replay(self.game, self._steps[:1])
        for step in self._steps[1:]:
            if "move" in step:
                yield state.clone(), step["seat"], state.parse(step["seat"], step["move"])
            steps.redo(state, step)


def read(path: str | os.PathLike[str]) -> Iterator[Recorded]:
    """Each game of a file, checked against the rules. One is held at a time."""
    for number, record in numbered_records(path):
        with _naming(path, number):
            recorded = Recorded(record)
        yield recorded


def numbered_records(path: str | os.PathLike[str]) -> Iterator[tuple[int, Record]]:
    """Each line's number and record. One that leaves out its pack gets it from an earlier line."""
    packs: dict[str, Pack] = {}

    def find_pack(game: str, digest: str) -> Pack | None:
        return packs.get(digest) or catalogue.built_in_pack(game, digest)

    with Path(path).open("rb") as file:
        for number, line in enumerate(file, start=1):
            if line.strip():
                with _naming(path, number):
                    record = read_record(line, find_pack)
                packs[record.pack.hash] = record.pack
                yield number, record


@contextmanager
def _naming(path: str | os.PathLike[str], number: int) -> Iterator[None]:
    try:
        yield
    except BadRecord as error:
        raise BadRecord(f"{path}, line {number}: {error}") from None
