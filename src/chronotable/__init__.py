"""Board games about time, with every rule enforced.

The names in `__all__` are the public interface, which docs/python.md describes. Every module
below this one is private and may change.
"""

import os
from importlib.metadata import version
from typing import Any, SupportsIndex

from chronotable import catalogue as _catalogue
from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.errors import (
    BadOption,
    BadPack,
    BadRecord,
    ChronotableError,
    IllegalMove,
    MalformedMove,
)
from chronotable.kernel.game import Game
from chronotable.kernel.state import State

__all__ = [
    "BadOption",
    "BadPack",
    "BadRecord",
    "Bot",
    "ChronotableError",
    "Game",
    "IllegalMove",
    "Knowledge",
    "MalformedMove",
    "State",
    "__version__",
    "bot",
    "load",
]
__version__ = version("chronotable")


def load(
    name: str,
    players: int | None = None,
    *,
    pack: str | os.PathLike[str] | None = None,
    **options: Any,
) -> Game:
    """A game by name. `pack` is a built-in pack's name, or the path of an author's."""
    box = _catalogue.box(name)
    return box.load(
        box.open_pack(pack), box.default_players if players is None else players, options
    )


def bot(game: Game, level: str, seed: SupportsIndex | None = None) -> Bot:
    """One of the game's bots. `game.bots` names its levels."""
    if not isinstance(game, Game):
        raise BadOption(f"a bot needs the game that load() returns, not a {type(game).__name__}")
    return game.bot(level, seed)
