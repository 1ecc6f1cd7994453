"""A seat's knowledge as bytes, for a bot on another machine: one world that fits what it knows."""

import io
import pickle
import re
from typing import Any

from chronotable.kernel.errors import BadRecord
from chronotable.kernel.game import Game
from chronotable.kernel.state import State

_PLAIN_DATA = re.compile(r"chronotable\.(kernel\.chance|games\.\w+\.rules(\.\w+)+)")


def dump(state: State, seat: int) -> bytes:
    """A resample with a fixed seed, which depends on nothing but the seat's knowledge."""
    return pickle.dumps(state.resample(seat, 0), 5)


def load(game: Game, sample: bytes) -> State:
    try:
        state = _RulesOnly(io.BytesIO(sample)).load()
    except Exception as error:  # damaged pickles raise errors of many kinds
        raise BadRecord(f"the server's position cannot be read: {error}") from None
    if not game.could_be(state):
        raise BadRecord(f"the server's position is not one of {game.name} for {game.players}")
    assert isinstance(state, State)
    return state


class _RulesOnly(pickle.Unpickler):
    """A pickle can call whatever it names. This one may name only the rules' own data classes."""

    def find_class(self, module: str, name: str) -> Any:
        if _PLAIN_DATA.fullmatch(module) and name.isidentifier():
            found = super().find_class(module, name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"it names {module}.{name}, which is no part of a position")
