"""An observation and its mask as NumPy arrays, the same for a learner and for a bot."""

from typing import Any

from chronotable.kernel.extras import needing
from chronotable.kernel.observation import Observer
from chronotable.kernel.state import State

with needing("pettingzoo", "An observation"):
    import numpy as np
    from numpy.typing import NDArray

Observation = dict[str, NDArray[Any]]


def observe(observer: Observer, state: State, seat: int, moves: list[int]) -> Observation:
    mask = bytearray(state.move_count())
    for move in moves:
        mask[move] = 1
    return {
        "observation": np.frombuffer(observer.observe(state, seat), np.uint8).astype(np.float32),
        "action_mask": np.frombuffer(mask, np.int8),
    }
