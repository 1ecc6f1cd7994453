"""Dials on paper, each beside its rules, and the 24 cards. Icons are printed as their phrases."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import partial

from chronotable.games.take_time.content.icons import Icon, phrase_of
from chronotable.games.take_time.content.model import ClockPack
from chronotable.games.take_time.rules.cards import (
    CARDS,
    COLOURS,
    SEGMENTS,
    SOLAR,
    colour_of,
    value_of,
)
from chronotable.kernel.events import Json
from chronotable.workshop.canvas import INK, Canvas
from chronotable.workshop.print_layout import Piece

_DIAL = (190.0, 130.0)
_CARD = (44.0, 63.0)
_MIDDLE, _RADIUS = 65.0, 58.0
_GOLD = "#b98a2c"
_TINTS = ("#fbf0d2", "#dde3f8")
_EMBLEMS = (
    "M24 14a10 10 0 1 0 0 20a10 10 0 1 0 0-20M24 3v6M24 39v6M3 24h6M39 24h6"
    "M9 9l4 4M35 35l4 4M9 39l4-4M35 13l4-4",
    "M30 5a19 19 0 1 0 13 27A16 16 0 0 1 30 5z",
)


def pieces(pack: ClockPack, clocks: Sequence[str], tokens: Sequence[str]) -> Iterator[Piece]:
    for name in clocks:
        clock = json.loads(pack.clock(name).picture)
        yield Piece(_DIAL, partial(_dial, clock), partial(_label, name))
    for card in range(CARDS):
        colour = colour_of(card)
        yield Piece(_CARD, partial(_card, colour, value_of(card)), partial(_card, colour, None))
    for key in tokens:
        yield Piece(_CARD, partial(_token, pack, key), partial(_label, "Token"))


def _polar(angle: float, radius: float) -> tuple[float, float]:
    turn = math.radians(angle)
    return _MIDDLE + radius * math.sin(turn), _MIDDLE - radius * math.cos(turn)


def _dial(clock: Json, face: Canvas) -> None:
    face.circle(_MIDDLE, _MIDDLE, _RADIUS, fill=_TINTS[SOLAR], line=INK)
    for segment in range(SEGMENTS):
        face.line((_MIDDLE, _MIDDLE), _polar(60 * segment, _RADIUS))
        x, y = _polar(60 * segment + 30, 18)
        face.text(str(segment + 1), (x - 3, y - 3, 6, 6), 12, style="B", align="C", middle=True)
        if phrases := [_phrase(icon) for icon in clock["icons"] if icon["column"] == segment + 1]:
            x, y = _polar(60 * segment + 30, 39.5)
            face.circle(x, y, 16, fill="#ffffff", line=_GOLD)
            area = (x - 12.5, y - 10, 25, 20)
            face.text("\n".join(phrases), area, 14, style="B", align="C", middle=True)
    if not clock["loose_hand"]:
        face.line((_MIDDLE, _MIDDLE), _polar(0, _RADIUS + 1), width=2)
        face.path("M8 44 24 8l16 36z", (_MIDDLE - 3, 1.5, 6, 6), 48)
    face.circle(_MIDDLE, _MIDDLE, 12, fill="#ffffff", line=INK)
    face.text(clock["id"], (55, 60, 20, 10), 18, style="B", align="C", middle=True)
    face.text(clock["title"] or clock["id"], (129, 7, 56, 10), 17, style="B")
    face.text(clock["chapter"], (129, 17, 56, 5), 9, style="I")
    hand = "The team places the Hand." if clock["loose_hand"] else "The order starts at segment 1."
    rules = [f"{icon['column'] or 'All'}: {icon['text']}" for icon in clock["icons"]]
    face.text("\n\n".join([hand, *rules, clock["note"]]).strip(), (129, 26, 56, 98), 10)


def _phrase(icon: Json) -> str:
    phrase = phrase_of(Icon(icon["kind"], tuple(icon["numbers"])))
    return phrase.replace("..", "\N{EN DASH}\N{WORD JOINER}")


def _card(colour: int, value: int | None, face: Canvas) -> None:
    face.box((3, 3, 38, 57), fill="#ffffff" if value else _TINTS[colour], line=INK, radius=3)
    face.path(_EMBLEMS[colour], (15, 8, 14, 14) if value else (9, 16, 26, 26), 48)
    if value:
        face.text(str(value), (3, 25, 38, 22), 50, style="B", align="C", middle=True)
    face.text(COLOURS[colour], (3, 52, 38, 5), 9, align="C")


def _token(pack: ClockPack, key: str, face: Canvas) -> None:
    face.box((3, 3, 38, 57), line=_GOLD, radius=3)
    face.text(pack.tokens[key].title, (5, 6, 34, 11), 12, style="B", align="C", middle=True)
    rules = (f"{icon['column'] or 'All'}: {icon['text']}" for icon in pack.token_icons(key))
    face.text("\n".join([*rules, *pack.tokens[key].in_words()]).strip(), (6, 19, 32, 38), 9)


def _label(words: str, face: Canvas) -> None:
    face.text(words, (3, 0, face.width - 6, face.height), 28, style="B", align="C", middle=True)
