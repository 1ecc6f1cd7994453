"""One side of a printed piece, drawn in millimetres from its top left corner.

It only takes marks down, as data. `pages.typ` draws them.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal
from xml.etree.ElementTree import tostring

from chronotable.kernel.events import Json
from chronotable.packs.pictures import SVG, Picture
from chronotable.workshop.plots import tag

Area = tuple[float, float, float, float]
"""Left, top, width and height."""

Style = Literal["", "B", "I"]

INK = "#1b2333"
_ALIGNS = {"L": "start", "C": "center", "R": "right"}
_KANA = re.compile("[\u3040-\u30ff]")
# What must stay on one line. Thai and the scripts of East Asia break between letters.
_WORD = re.compile("[^\\s\\-/\u0e00-\u0eff\u2e80-\ud7ff\uff00-\uffef]+")


@dataclass(frozen=True)
class Paragraph:
    words: str
    style: Style = ""
    bar: str | None = None
    """The colour of a bar beside it."""


class Canvas:
    def __init__(self, size: tuple[float, float], file_of: Callable[[Picture], str | None]) -> None:
        self.width, self.height = size
        self.marks: list[Json] = []
        self.words: list[str] = []
        self._file_of = file_of

    def box(
        self, area: Area, *, fill: str | None = None, line: str | None = None, radius: float = 0
    ) -> None:
        """Colours are written '#rrggbb'."""
        self._mark("box", area, fill=fill, line=line, radius=radius)

    def circle(
        self, x: float, y: float, radius: float, *, fill: str | None = None, line: str | None = None
    ) -> None:
        self._mark("circle", (x - radius, y - radius, 2 * radius, 2 * radius), fill=fill, line=line)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], width: float = 0.3
    ) -> None:
        self._mark("line", (*start, end[0] - start[0], end[1] - start[1]), line=INK, width=width)

    def text(
        self,
        words: str,
        area: Area,
        size: float = 9,
        *,
        style: Style = "",
        align: Literal["L", "C", "R"] = "L",
        colour: str = INK,
        middle: bool = False,
    ) -> None:
        """Wraps, and shrinks from `size` points until it fits."""
        self.paragraphs([Paragraph(words, style)], area, size)
        self.marks[-1] |= {"align": _ALIGNS[align], "colour": colour, "middle": middle}

    def paragraphs(
        self, parts: Sequence[Paragraph], area: Area, size: float, gap: float = 0
    ) -> None:
        """One under another, shrunk alike until all fit."""
        self.words += [part.words for part in parts]
        looks = {"align": "start", "colour": INK, "middle": False}
        self._mark("text", area, parts=[_set(part) for part in parts], size=size, gap=gap, **looks)

    def path(self, data: str, area: Area, units: float, *, colour: str = INK) -> None:
        """A line drawing: the data of an SVG path in a square of so many units."""
        stroke = {"stroke_width": units / 24, "stroke_linecap": "round", "stroke_linejoin": "round"}
        shape = tag("path", d=data, fill="none", stroke=colour, **stroke)
        drawing = tag(
            "svg", shape, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {units} {units}"
        )
        self.picture(Picture("an emblem", SVG, tostring(drawing)), area)

    def picture(
        self, picture: Picture, area: Area, *, fills: bool = False, within: Area | None = None
    ) -> bool:
        """Fitted to the area, or cropped to fill it, and cut off outside `within`.

        False if it cannot be drawn.
        """
        if file := self._file_of(picture):
            fit = "cover" if fills else "contain"
            self._mark("picture", within or area, file=file, whole=area, fit=fit)
        return bool(file)

    def _mark(self, kind: str, area: Area, **details: object) -> None:
        self.marks.append({"kind": kind, "area": area, **details})


def _set(part: Paragraph) -> Json:
    ways = (unicodedata.bidirectional(letter) for letter in part.words)
    return {
        "words": part.words,
        "style": part.style,
        "bar": part.bar,
        "longest": max(_WORD.findall(part.words), key=len, default=""),
        "is_leftward": next((way for way in ways if way in ("L", "R", "AL")), "L") != "L",
        "is_japanese": bool(_KANA.search(part.words)),
    }
