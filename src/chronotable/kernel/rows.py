"""The loops of the batched environment, which are compiled: each row is one game."""

from collections.abc import Callable

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import i64

from chronotable.kernel.observation import Cells, Observer
from chronotable.kernel.state import State


class Rows:
    """`observe` and `play` both leave what every row's seat now sees in the three buffers."""

    def __init__(self, states: list[State], observers: list[Observer], actions: i64) -> None:
        self.states = states
        self.observers = observers
        self._actions = actions
        self.cells = Cells()
        self.seats = BytesWriter()  # as "<i8"
        self.legal = BytesWriter()  # the places of the ones in the flattened masks, likewise

    def __reduce__(self) -> tuple[object, ...]:
        """The buffers do not pickle, and the next step fills them again."""
        return Rows, (self.states, self.observers, self._actions)

    def first_illegal(self, moves: list[int]) -> int | None:
        """The first row whose move is not open to its seat."""
        for row in range(len(self.states)):
            state = self.states[row]
            if not state.is_listed(state.first_to_act(), moves[row]):
                return row
        return None

    def observe(self) -> None:
        self._clear()
        for row in range(i64(len(self.states))):
            self._observe(row)

    def play(self, moves: list[int], replace: Callable[[int], None]) -> None:
        """Makes a move in every row. `replace` puts a new game in a row whose game has ended."""
        self._clear()
        for row in range(i64(len(self.states))):
            state = self.states[row]
            state.make_listed(state.first_to_act(), moves[row])
            if state.is_over:
                replace(row)
            self._observe(row)  # now, while the state is still in the processor's cache

    def _clear(self) -> None:
        self.cells.values.truncate(0)
        self.seats.truncate(0)
        self.legal.truncate(0)

    def _observe(self, row: i64) -> None:
        state = self.states[row]
        seat = state.first_to_act()
        write_i64_le(self.seats, seat)
        self.observers[row].add_to(self.cells, state, seat)
        for move in state.moves_of(seat):
            write_i64_le(self.legal, row * self._actions + move)
