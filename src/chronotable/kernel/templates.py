"""Turns an event's template and data into a line of the log, and a line into a sentence.

{key}                 data[key]: a number, a text, a `phrase`, or a list of them, with commas
{@key}                the name of the seat whose number is data[key]
{key:a card/# cards}  the first form if data[key] is 1, or else the second; # is the number
"""

import re
from collections.abc import Sequence
from typing import NotRequired, cast

from typing_extensions import TypedDict

from chronotable.kernel.events import Event, Json

SLOT = re.compile(r"\{(?P<seat>@)?(?P<key>\w+)(?::(?P<one>[^/{}]*)/(?P<many>[^{}]*))?\}")


class Line(TypedDict):
    """A line of the log: one of the game's events, a chat message, or news of the table."""

    kind: str
    text: str
    """The line in English. `{1}` is seat 1's name, and `{key}` is `data.key`."""
    template: NotRequired[str]
    """The constant sentence that `text` was made from. Lines of the first release have none."""
    data: Json
    names: NotRequired[list[str]]
    """The seats' names when it happened, if they have changed since."""
    step: NotRequired[int]
    """At a table, which of the game's steps caused it. An undo's line names the steps that stay."""


class Told(Line):
    """A line with the seats that may read it."""

    audience: int


def line(kind: str, template: str, /, **data: object) -> Line:
    whole = dict(data)
    text = _english(template, data, whole)
    return {"kind": kind, "text": text, "template": template, "data": whole}


def told(event: Event) -> Told:
    return {"audience": event.audience, **line(event.kind, event.template, **event.data)}


def without_audience(event: Told) -> Line:
    shown: Json = {key: value for key, value in event.items() if key != "audience"}
    return cast(Line, shown)


def sentence(shown: Line, names: Sequence[str]) -> str:
    """A line's text, with the seats' names and the players' and authors' words filled in."""
    names = shown.get("names", names)
    fills = {**shown["data"], **{str(seat): name for seat, name in enumerate(names)}}
    return re.sub(r"\{(\w+)\}", lambda key: str(fills.get(key[1], key[0])), shown["text"])


def in_english(words: Json) -> str:
    """A `phrase` that names no seat, written out for a label or a report."""
    return sentence(line("", words["template"], **words["data"]), [])


def _english(template: str, data: Json, whole: Json) -> str:
    def fill(slot: re.Match[str]) -> str:
        if slot["key"] not in data:
            return slot[0]
        value = data[slot["key"]]
        if slot["seat"]:
            return f"{{{value}}}"
        if slot["one"] is not None:
            return slot["one" if value == 1 else "many"].replace("#", str(value))
        if isinstance(value, str) and whole.get(slot["key"]) == value:
            return slot[0]
        return _written(value, whole)

    return SLOT.sub(fill, template)


def _written(value: object, whole: Json) -> str:
    if isinstance(value, list):
        return ", ".join(_written(each, whole) for each in value)
    if isinstance(value, dict):
        return _english(value["template"], value["data"], whole)
    if isinstance(value, str) and "{" in value:
        # A reader fills the text's slots in one pass, so somebody's braces are safe only in data.
        key = f"words_{len(whole)}"
        whole[key] = value
        return f"{{{key}}}"
    return str(value)
