"""The one place that names the games. Each is imported when it is first asked for."""

import os
from functools import cache
from importlib import import_module

from chronotable.box import AnyBox, Part
from chronotable.kernel.errors import BadOption, unknown
from chronotable.packs.pack import Pack

_BOXES = {
    "take-time": "chronotable.games.take_time.box",
    "futory": "chronotable.games.futory.box",
    "time-stories": "chronotable.games.time_stories.box",
}
_REFEREES = {"time-stories-printed": "chronotable.games.time_stories.printed.box"}
EXAMPLE = "example"
if os.environ.get("CHRONOTABLE_EXAMPLE") == "1":  # for contributors and tests, and not for players
    _BOXES[EXAMPLE] = "chronotable.games.example.box"


def names() -> list[str]:
    return list(_BOXES)


def referees() -> list[str]:
    """The boxes for playing a game from its printed cards. They have tables, and no bots."""
    return list(_REFEREES)


def served() -> list[str]:
    """All that a table can play."""
    return names() + referees()


def having(part: Part) -> list[str]:
    return [name for name in _BOXES if box(name).has(part)]


def built_in_pack(game: str, digest: str) -> Pack | None:
    """The game's own pack that has this hash."""
    index = box(game).pack_index
    return next((pack for pack in map(index.get, index.names()) if pack.hash == digest), None)


@cache
def box(name: str) -> AnyBox:
    modules = _BOXES | _REFEREES
    if name not in modules:
        raise BadOption(unknown("game", name, _BOXES))
    found: AnyBox = import_module(modules[name]).BOX
    return found
