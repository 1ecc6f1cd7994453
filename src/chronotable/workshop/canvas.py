"""One side of a printed piece, drawn in millimetres from its top left corner."""

import io
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal
from xml.etree.ElementTree import tostring

from defusedxml.ElementTree import fromstring
from fpdf import FPDF

from chronotable.workshop.plots import tag

Area = tuple[float, float, float, float]
"""Left, top, width and height."""

FONT = "text"
INK = "#1b2333"
_LEADING = 1.2 * 25.4 / 72  # millimetres of line for each point of type
_SMALLEST_TYPE = 3.5
_SVG = "http://www.w3.org/2000/svg"
# Shapes and letters only: a picture must not make the printer open a file or an address.
_DRAWN = "svg g defs path rect circle ellipse line polyline polygon clipPath"
_DRAWN += " linearGradient radialGradient stop pattern symbol use text tspan"


class Canvas:
    def __init__(self, pdf: FPDF, area: Area, lettered: set[str]) -> None:
        self._pdf = pdf
        self._left, self._top, self.width, self.height = area
        self._lettered = lettered

    def box(
        self, area: Area, *, fill: str | None = None, line: str | None = None, radius: float = 0
    ) -> None:
        """Colours are written '#rrggbb'."""
        with self._painting(fill, line) as style:
            corners = {"round_corners": bool(radius), "corner_radius": radius}
            self._pdf.rect(*self._placed(area), style=style, **corners)  # type: ignore[arg-type]

    def circle(
        self, x: float, y: float, radius: float, *, fill: str | None = None, line: str | None = None
    ) -> None:
        with self._painting(fill, line) as style:
            self._pdf.circle(self._left + x, self._top + y, radius, style=style)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], width: float = 0.3
    ) -> None:
        with self._painting(None, INK), self._pdf.local_context(line_width=width):
            self._pdf.line(*self._placed((*start, 0, 0))[:2], *self._placed((*end, 0, 0))[:2])

    def text(
        self,
        words: str,
        area: Area,
        size: float = 9,
        *,
        style: Literal["", "B", "I"] = "",
        align: Literal["L", "C", "R"] = "L",
        colour: str = INK,
        middle: bool = False,
    ) -> float:
        """Wraps, and shrinks from `size` points until it fits. Gives the height that it took."""
        pdf, (left, top, width, height) = self._pdf, self._placed(area)
        self._lettered.update(words)
        while True:
            pdf.set_font(FONT, style, size)
            lines = pdf.multi_cell(width, text=words, dry_run=True, output="LINES")
            assert isinstance(lines, list)
            taken = len(lines) * size * _LEADING
            splits_a_word = any(pdf.get_string_width(word) > width for word in words.split())
            if size <= _SMALLEST_TYPE or (taken <= height and not splits_a_word):
                break
            size = max(_SMALLEST_TYPE, size * 0.92)
        pdf.set_text_color(colour)
        pdf.set_xy(left, top + (max(0, height - taken) / 2 if middle else 0))
        pdf.multi_cell(width, size * _LEADING, words, align=align)
        return taken

    def path(self, data: str, area: Area, units: float, *, colour: str = INK) -> None:
        """A line drawing: the data of an SVG path in a square of so many units."""
        stroke = {"stroke_width": units / 24, "stroke_linecap": "round", "stroke_linejoin": "round"}
        shape = tag("path", d=data, fill="none", stroke=colour, **stroke)
        drawing = tag("svg", shape, xmlns=_SVG, viewBox=f"0 0 {units} {units}")
        self.picture(tostring(drawing, encoding="unicode"), area)

    def picture(self, svg: str, area: Area) -> bool:
        """The shapes of an SVG document, fitted to the area. False if it cannot be drawn."""
        try:
            root = fromstring(svg)
            for parent in root.iter():
                parent[:] = [c for c in parent if c.tag.rpartition("}")[2] in _DRAWN.split()]
                if max(parent.text or " ") > "\xff":  # beyond a PDF's own typefaces
                    parent.set("font-family", FONT)
                    self._lettered.update(parent.text or "")
            placed = self._placed(area)
            shapes = io.BytesIO(tostring(root, encoding="utf-8", xml_declaration=True))
            self._pdf.image(shapes, *placed, keep_aspect_ratio=True)
        except Exception:  # the SVG reader raises many kinds, and a card is of use without its art
            return False
        return True

    def cropped(self, area: Area) -> AbstractContextManager[None]:
        """Within it, whatever falls outside the area is cut off."""
        return self._pdf.rect_clip(*self._placed(area))

    def _placed(self, area: Area) -> Area:
        return self._left + area[0], self._top + area[1], area[2], area[3]

    @contextmanager
    def _painting(self, fill: str | None, line: str | None) -> Iterator[str]:
        with self._pdf.local_context(line_width=0.3):
            self._pdf.set_fill_color(fill or INK)
            self._pdf.set_draw_color(line or INK)
            yield "DF" if fill and line else "F" if fill else "D"
