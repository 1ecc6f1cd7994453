"""What a seat knows, as a fixed row of small numbers.

A game declares each field once. That one schema gives the encoder its offsets, the spaces their
bounds, the text rendering its words and docs/observations.md its tables.
"""

from itertools import product
from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr, u8

from chronotable.kernel.state import State

LARGEST: Final = 255
YOU: Final = "you"


@mypyc_attr(serializable=True)
class Axis:
    def __init__(self, name: str, labels: list[str], note: str = "") -> None:
        self.name = name
        self.labels = labels
        self.note = note  # what the docs say in place of the labels


def numbered(name: str, count: int, first: int = 1) -> Axis:
    return Axis(name, [str(first + index) for index in range(count)])


class Cells:
    """Observations, one after another. A place is counted from the start of the latest."""

    def __init__(self) -> None:
        self.values: Final = BytesWriter()  # compiled, its items cost far less than a bytearray's
        self._start: i64 = 0

    def begin(self, blank: bytes) -> None:
        self._start = len(self.values)
        self.values.write(blank)

    def put(self, place: i64, value: i64) -> None:
        self.values[self._start + place] = u8(value)

    def put_each(self, place: i64, values: list[int], most: i64) -> None:
        cells, at = self.values, self._start + place
        for value in values:
            cells[at] = u8(min(i64(value), most))
            at += 1

    def add(self, place: i64, amount: i64, most: i64) -> None:
        at = self._start + place
        self.values[at] = u8(max(0, min(i64(self.values[at]) + amount, most)))


class Field:
    """An array of up to three axes, in row-major order. Each cell is from 0 to `most`."""

    def __init__(self, name: str, meaning: str, axes: list[Axis], most: i64, start: i64) -> None:
        self.name = name
        self.meaning = meaning
        self.axes = axes
        self.most = most
        self.start = start
        self.shape = [len(axis.labels) for axis in axes]
        lengths = [*self.shape, 1, 1, 1]
        self._rows: i64 = lengths[0]
        self._columns: i64 = lengths[1]
        self._layers: i64 = lengths[2]
        self.stop = start + self._rows * self._columns * self._layers

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.name, self.meaning, self.axes, self.most, self.start

    def mark(self, cells: Cells, row: i64 = 0, column: i64 = 0, layer: i64 = 0) -> None:
        """Adds one. A negative index stands for "none", and marks nothing."""
        if row >= 0 and column >= 0 and layer >= 0:
            cells.add(self._place(row, column, layer), 1, self.most)

    def add(self, cells: Cells, amount: i64, row: i64, column: i64 = 0) -> None:
        cells.add(self._place(row, column, 0), amount, self.most)

    def put(self, cells: Cells, value: i64, row: i64 = 0, column: i64 = 0, layer: i64 = 0) -> None:
        if value > 0:
            cells.put(self._place(row, column, layer), min(value, self.most))

    def put_each(self, cells: Cells, values: list[int]) -> None:
        """One for each cell of a field with one axis."""
        self._place(len(values) - 1, 0, 0)  # raises if there are too many
        cells.put_each(self.start, values, self.most)

    def mark_bits(self, cells: Cells, rows: i64) -> None:
        row: i64 = 0
        while rows >> row:
            if rows >> row & 1:
                self.put(cells, 1, row)
            row += 1

    def row_start(self, row: i64) -> i64:
        """For a loop over many columns of a row, which need not then work out each place."""
        return self._place(row, 0, 0)

    def _place(self, row: i64, column: i64, layer: i64) -> i64:
        if row >= self._rows or column >= self._columns or layer >= self._layers:
            raise self._no_cell(row, column, layer)
        return self.start + (row * self._columns + column) * self._layers + layer

    def _no_cell(self, row: i64, column: i64, layer: i64) -> IndexError:
        return IndexError(f"the field '{self.name}' has no cell {row}, {column}, {layer}")

    def words(self, cells: bytearray) -> str:
        """The cells that are not 0, grouped by the first axis if there are several."""
        values = cells[self.start : self.stop]
        if values.count(0) == len(values):
            return ""
        if not self.axes:
            return "yes" if self.most == 1 else str(values[0])
        groups: dict[str, list[str]] = {}
        is_grouped = len(self.axes) > 1
        for index, labels in enumerate(product(*[axis.labels for axis in self.axes])):
            if values[index]:
                word = "/".join(labels[1:] if is_grouped else labels)
                group = groups.setdefault(f"[{labels[0]}] " if is_grouped else "", [])
                group.append(word if self.most == 1 else f"{word}={values[index]}")
        return "  ".join([key + " ".join(group) for key, group in groups.items()])


@mypyc_attr(serializable=True)
class Observer:
    """A game's subclass declares its fields as it is made, and fills them in `write`."""

    def __init__(self, players: i64, most_moves: int) -> None:
        self.players = players
        self.most_moves = most_moves  # a bound on a game's length, for libraries that need one
        self.fields: list[Field] = []
        self.blank = b""  # every observation starts as a copy of this
        self.each_player = Axis("player", [YOU] + [f"+{ahead}" for ahead in range(1, players)])
        self._seat = self.field("seat", "Your own seat", [numbered("seat", players, 0)])
        self._to_act = self.field("to_act", "Who owes a decision", [self.each_player])

    def field(self, name: str, meaning: str, axes: list[Axis], most: i64 = 1) -> Field:
        field = Field(name, meaning, axes, most, len(self.blank))
        self.fields.append(field)
        self.blank += bytes(field.stop - field.start)
        return field

    def observe(self, state: State, seat: i64) -> bytearray:
        cells = Cells()
        self.add_to(cells, state, seat)
        return bytearray(cells.values.getvalue())

    def add_to(self, cells: Cells, state: State, seat: i64) -> None:
        cells.begin(self.blank)
        self._seat.mark(cells, seat)
        for other in range(self.players):
            if state.owes(other):
                self._to_act.mark(cells, self.ahead(seat, other))
        self.write(cells, state, seat)

    def describe(self, state: State, seat: i64) -> str:
        """An observation as text: a line for each field that is not all 0."""
        cells = self.observe(state, seat)
        lines = [(field.name, field.words(cells)) for field in self.fields]
        return "\n".join([f"{name}: {words}" for name, words in lines if words])

    def ahead(self, seat: i64, other: i64) -> i64:
        """Another seat's place on the player axis. Nobody, a negative seat, stays nobody."""
        if other < 0:
            return other
        return other - seat if other >= seat else other - seat + self.players

    def write(self, cells: Cells, state: State, seat: i64) -> None:
        """Reads only what the seat knows."""
        raise NotImplementedError
