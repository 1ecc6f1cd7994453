"""What happened, and who may know it."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

Json = dict[str, Any]

# An audience is a set of seats, one bit each. A negative one includes the spectators.
EVERYONE: Final = -1
SPECTATOR: Final = -1


def only(seat: i64) -> i64:
    return 1 << seat


def all_but(seat: i64) -> i64:
    return ~(1 << seat)


def includes(audience: i64, viewer: i64) -> bool:
    """Whether a seat, or SPECTATOR, is in an audience."""
    return audience < 0 if viewer == SPECTATOR else (audience >> viewer) & 1 == 1


def phrase(template: str, data: Json | None = None) -> Json:
    """A part of a sentence, to be a value in an event's data."""
    return {"template": template, "data": {} if data is None else data}


@mypyc_attr(serializable=True)
class Event:
    """A sentence for the log, as a constant template and its data. templates.py has the syntax.

    The data holds no words of the rules' own, so that translating the templates translates all.
    """

    def __init__(self, audience: i64, kind: str, template: str, data: Json) -> None:
        self.audience = audience
        self.kind = kind
        self.template = template
        self.data = data
