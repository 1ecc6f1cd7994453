"""The loops of the batched environment, which are compiled: each row is one game."""

from mypy_extensions import i64, mypyc_attr

from chronotable.kernel.observation import Observer
from chronotable.kernel.state import State


@mypyc_attr(serializable=True)
class Rows:
    def __init__(self, states: list[State], observers: list[Observer]) -> None:
        self.states = states
        self.observers = observers

    def first_illegal(self, moves: list[int]) -> int | None:
        """The first row whose move is not open to its seat."""
        for row in range(len(self.states)):
            state = self.states[row]
            if not state.is_listed(state.first_to_act(), moves[row]):
                return row
        return None

    def play(self, moves: list[int]) -> list[int]:
        """Makes a move in every row, and gives the rows whose games have ended."""
        ended: list[int] = []
        for row in range(len(self.states)):
            state = self.states[row]
            state.make_listed(state.first_to_act(), moves[row])
            if state.is_over:
                ended.append(row)
        return ended

    def observe(self, seats: bytearray, masks: bytearray) -> bytes:
        """Every row's observation. It notes each row's seat, and marks its moves in `masks`."""
        seen: list[bytearray] = []
        width: i64 = len(masks) // len(self.states)
        for row in range(i64(len(self.states))):
            state = self.states[row]
            seat = state.first_to_act()
            seats[row] = seat
            seen.append(self.observers[row].observe(state, seat))
            for move in state.moves_of(seat):
                masks[row * width + move] = 1
        return b"".join(seen)
