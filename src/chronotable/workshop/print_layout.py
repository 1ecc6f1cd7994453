"""Lays pieces out on paper, with cut marks, and with each back behind its front."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import groupby

from fpdf import FPDF

from chronotable.kernel.errors import BadOption, BadPack, unknown
from chronotable.workshop.canvas import FONT, Area, Canvas

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
POKER = (63.0, 88.0)
MOST_PIECES = 2_000
_MARGIN = 7.0
_MARK = (1.0, 5.0)  # how far from the pieces a cut mark starts and ends
_FONTS = {"": "Regular", "B": "Bold", "I": "Italic"}


@dataclass(frozen=True)
class Piece:
    """A card or a dial. Its size is in millimetres, and at most 196 by 265."""

    size: tuple[float, float]
    front: Callable[[Canvas], None]
    back: Callable[[Canvas], None] | None = None
    copies: int = 1


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    pieces: int
    unprintable: str
    """The characters that the typeface lacks. It has Latin, Greek and Cyrillic."""

    def facts(self) -> list[str]:
        size = f"{self.pieces:,} pieces on {self.pages:,} pages."
        how = "Print at actual size, on both sides, flipped on the long edge."
        lacks = f"The typeface lacks these, so they are left out: {self.unprintable}"
        return [f"{size} {how}", *([lacks] if self.unprintable else [])]


def print_out(title: str, pieces: Iterable[Piece], paper: str) -> Printout:
    """Printed on both sides and flipped on the long edge, every back lands behind its front."""
    if paper.lower() not in PAPERS:
        raise BadOption(unknown("paper", paper, PAPERS))
    copies = [piece for piece in pieces for _ in range(piece.copies)]
    if not 0 < len(copies) <= MOST_PIECES:
        raise BadPack(f"a printout holds 1 to {MOST_PIECES:,} pieces, not {len(copies):,}")
    press = _Pages(title, PAPERS[paper.lower()], any(piece.back for piece in copies))
    for size, alike in groupby(copies, key=lambda piece: piece.size):
        press.run(size, list(alike))
    return Printout(bytes(press.pdf.output()), press.pdf.page, len(copies), press.unprintable())


class _Pages:
    def __init__(self, title: str, paper: tuple[float, float], is_two_sided: bool) -> None:
        logging.getLogger("fpdf").setLevel(logging.ERROR)  # we name missing letters ourselves
        self.pdf = FPDF(format=paper)
        self.pdf.set_title(title)
        self.pdf.set_auto_page_break(False)
        self.pdf.c_margin = 0
        for style, weight in _FONTS.items():
            self.pdf.add_font(FONT, style, str(files("font_roboto") / f"files/Roboto-{weight}.ttf"))
        self._paper = paper
        self._is_two_sided = is_two_sided
        self._lettered: set[str] = set()

    def run(self, size: tuple[float, float], pieces: Sequence[Piece]) -> None:
        (width, height), (paper_width, paper_height) = size, self._paper
        columns = int((paper_width - 2 * _MARGIN) // width)
        rows = int((paper_height - 2 * _MARGIN) // height)
        xs = [(paper_width - columns * width) / 2 + n * width for n in range(columns + 1)]
        ys = [(paper_height - rows * height) / 2 + n * height for n in range(rows + 1)]
        fronts: list[Area] = [(x, y, width, height) for y in ys[:-1] for x in xs[:-1]]
        backs: list[Area] = [(x, y, width, height) for y in ys[:-1] for x in xs[-2::-1]]
        for start in range(0, len(pieces), len(fronts)):
            sheet = pieces[start : start + len(fronts)]
            self._page(xs, ys, zip((piece.front for piece in sheet), fronts, strict=False))
            if self._is_two_sided:
                self._page(xs, ys, zip((piece.back for piece in sheet), backs, strict=False))

    def unprintable(self) -> str:
        known = getattr(self.pdf.fonts[FONT], "cmap", {})
        return "".join(sorted(c for c in self._lettered if ord(c) not in known and c.strip()))

    def _page(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        sides: Iterable[tuple[Callable[[Canvas], None] | None, Area]],
    ) -> None:
        pdf, (near, far) = self.pdf, _MARK
        pdf.add_page()
        pdf.set_line_width(0.15)
        for x in xs:
            pdf.line(x, ys[0] - far, x, ys[0] - near)
            pdf.line(x, ys[-1] + near, x, ys[-1] + far)
        for y in ys:
            pdf.line(xs[0] - far, y, xs[0] - near, y)
            pdf.line(xs[-1] + near, y, xs[-1] + far, y)
        for draw, area in sides:
            if draw:
                draw(Canvas(pdf, area, self._lettered))
