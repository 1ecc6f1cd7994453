"""What a seat knows, as a fixed row of small numbers.

A game declares each field once. That one schema gives the encoder its offsets, the spaces their
bounds, the text rendering its words and docs/observations.md its tables.
"""

from itertools import product
from typing import Final

from mypy_extensions import i64, mypyc_attr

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


@mypyc_attr(serializable=True)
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

    def mark(self, cells: bytearray, row: i64 = 0, column: i64 = 0, layer: i64 = 0) -> None:
        """Adds one. A negative index stands for "none", and marks nothing."""
        if row >= 0 and column >= 0 and layer >= 0:
            self._add(cells, 1, self._place(row, column, layer))

    def add(self, cells: bytearray, amount: i64, row: i64, column: i64 = 0) -> None:
        self._add(cells, amount, self._place(row, column, 0))

    def put(
        self, cells: bytearray, value: i64, row: i64 = 0, column: i64 = 0, layer: i64 = 0
    ) -> None:
        if value > 0:
            cells[self._place(row, column, layer)] = value if value < self.most else self.most

    def put_each(self, cells: bytearray, values: list[int]) -> None:
        """One for each cell of a field with one axis."""
        at = self._place(len(values) - 1, 0, 0) - len(values)
        for value in values:
            at += 1
            cells[at] = min(i64(value), self.most)

    def mark_bits(self, cells: bytearray, rows: i64) -> None:
        row: i64 = 0
        while rows >> row:
            self.put(cells, rows >> row & 1, row)
            row += 1

    def _add(self, cells: bytearray, amount: i64, at: i64) -> None:
        total = i64(cells[at]) + amount  # compiled, `+=` on a cell is several times as slow
        cells[at] = max(0, min(total, self.most))

    def _place(self, row: i64, column: i64, layer: i64) -> i64:
        if row >= self._rows or column >= self._columns or layer >= self._layers:
            raise IndexError(f"the field '{self.name}' has no cell {row}, {column}, {layer}")
        return self.start + (row * self._columns + column) * self._layers + layer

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
        self.blank = bytearray()  # every observation starts as a copy of this
        self.each_player = Axis("player", [YOU] + [f"+{ahead}" for ahead in range(1, players)])
        self._seat = self.field("seat", "Your own seat", [numbered("seat", players, 0)])
        self._to_act = self.field("to_act", "Who owes a decision", [self.each_player])

    def field(self, name: str, meaning: str, axes: list[Axis], most: i64 = 1) -> Field:
        field = Field(name, meaning, axes, most, len(self.blank))
        self.fields.append(field)
        self.blank.extend(bytes(field.stop - field.start))
        return field

    def observe(self, state: State, seat: i64) -> bytearray:
        cells = self.blank[:]
        self._seat.mark(cells, seat)
        for other in range(self.players):
            if state.owes(other):
                self._to_act.mark(cells, self.ahead(seat, other))
        self.write(cells, state, seat)
        return cells

    def describe(self, state: State, seat: i64) -> str:
        """An observation as text: a line for each field that is not all 0."""
        cells = self.observe(state, seat)
        lines = [(field.name, field.words(cells)) for field in self.fields]
        return "\n".join([f"{name}: {words}" for name, words in lines if words])

    def ahead(self, seat: i64, other: i64) -> i64:
        """Another seat's place on the player axis. Nobody, a negative seat, stays nobody."""
        return other if other < 0 else (other - seat) % self.players

    def write(self, cells: bytearray, state: State, seat: i64) -> None:
        """Reads only what the seat knows."""
        raise NotImplementedError
