"""The one place that names the games. Each is imported when it is first asked for."""

from functools import cache
from importlib import import_module

from chronotable.box import AnyBox
from chronotable.kernel.errors import BadOption, unknown

_BOXES = {
    "take-time": "chronotable.games.take_time.box",
    "futory": "chronotable.games.futory.box",
    "time-stories": "chronotable.games.time_stories.box",
}


def names() -> list[str]:
    return list(_BOXES)


@cache
def box(name: str) -> AnyBox:
    if name not in _BOXES:
        raise BadOption(unknown("game", name, _BOXES))
    found: AnyBox = import_module(_BOXES[name]).BOX
    return found
