"""Lays pieces out on paper, with cut marks, and with each back behind its front."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from chronotable.kernel.errors import BadOption, BadPack, unknown
from chronotable.kernel.events import Json
from chronotable.workshop.canvas import Canvas
from chronotable.workshop.typesetter import Typesetter, unprintable

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
POKER = (63.0, 88.0)
MOST_PIECES = 2_000
_MARGIN = 7.0
_MARK = (1.0, 5.0)  # how far from the pieces a cut mark starts and ends
_MARK_WIDTH = 0.15

Side = Callable[[Canvas], None]


@dataclass(frozen=True)
class Piece:
    """A card or a dial. Its size is in millimetres, and at most 196 by 265."""

    size: tuple[float, float]
    front: Side
    back: Side | None = None
    copies: int = 1


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    pieces: int
    unprintable: str
    """The characters that no font on this machine has."""
    warnings: Sequence[str]
    """What else is not printed as a table shows it. Each names its file."""

    def facts(self) -> list[str]:
        size = f"{self.pieces:,} pieces on {self.pages:,} pages."
        how = "Print at actual size, on both sides, flipped on the long edge."
        lacks = f"No font here has these; install one that does, such as Noto: {self.unprintable}"
        return [f"{size} {how}", *([lacks] if self.unprintable else []), *self.warnings]


def print_out(title: str, pieces: Iterable[Piece], paper: str) -> Printout:
    """Printed on both sides and flipped on the long edge, every back lands behind its front."""
    if paper.lower() not in PAPERS:
        raise BadOption(unknown("paper", paper, PAPERS))
    copies = [piece for piece in pieces for _ in range(piece.copies)]
    if not 0 < len(copies) <= MOST_PIECES:
        raise BadPack(f"a printout holds 1 to {MOST_PIECES:,} pieces, not {len(copies):,}")
    with TemporaryDirectory(prefix="chronotable-") as folder:
        typesetter = Typesetter(Path(folder))
        laid = _Pages(typesetter, PAPERS[paper.lower()], any(piece.back for piece in copies))
        for size, alike in groupby(copies, key=lambda piece: piece.size):
            laid.run(size, list(alike))
        faces = [face.marks for face in laid.faces]
        job = {"title": title, "paper": laid.paper, "faces": faces, "pages": laid.pages}
        pdf = typesetter.pdf(job)
    lacking = unprintable(words for face in laid.faces for words in face.words)
    return Printout(pdf, len(laid.pages), len(copies), lacking, typesetter.warnings)


class _Pages:
    def __init__(
        self, typesetter: Typesetter, paper: tuple[float, float], is_two_sided: bool
    ) -> None:
        self.paper = paper
        self.faces: list[Canvas] = []
        self.pages: list[list[Json]] = []
        self._typesetter = typesetter
        self._is_two_sided = is_two_sided
        self._drawn: dict[tuple[Side, tuple[float, float]], int] = {}  # copies share a face

    def run(self, size: tuple[float, float], pieces: Sequence[Piece]) -> None:
        (width, height), (paper_width, paper_height) = size, self.paper
        columns = int((paper_width - 2 * _MARGIN) // width)
        rows = int((paper_height - 2 * _MARGIN) // height)
        xs = [(paper_width - columns * width) / 2 + n * width for n in range(columns + 1)]
        ys = [(paper_height - rows * height) / 2 + n * height for n in range(rows + 1)]
        marks = {"at": (0, 0), "face": self._face(partial(_cut_marks, xs, ys), self.paper)}
        fronts = [(x, y) for y in ys[:-1] for x in xs[:-1]]
        backs = [(x, y) for y in ys[:-1] for x in xs[-2::-1]]
        for start in range(0, len(pieces), len(fronts)):
            sheet = pieces[start : start + len(fronts)]
            self._page(marks, size, zip((piece.front for piece in sheet), fronts, strict=False))
            if self._is_two_sided:
                self._page(marks, size, zip((piece.back for piece in sheet), backs, strict=False))

    def _page(
        self,
        marks: Json,
        size: tuple[float, float],
        sides: Iterable[tuple[Side | None, tuple[float, float]]],
    ) -> None:
        placed = [{"at": at, "face": self._face(draw, size)} for draw, at in sides if draw]
        self.pages.append([marks, *placed])

    def _face(self, draw: Side, size: tuple[float, float]) -> int:
        if (draw, size) not in self._drawn:
            self._drawn[draw, size] = len(self.faces)
            self.faces.append(Canvas(size, self._typesetter.file_of))
            draw(self.faces[-1])
        return self._drawn[draw, size]


def _cut_marks(xs: Sequence[float], ys: Sequence[float], page: Canvas) -> None:
    near, far = _MARK
    for x in xs:
        page.line((x, ys[0] - far), (x, ys[0] - near), _MARK_WIDTH)
        page.line((x, ys[-1] + near), (x, ys[-1] + far), _MARK_WIDTH)
    for y in ys:
        page.line((xs[0] - far, y), (xs[0] - near, y), _MARK_WIDTH)
        page.line((xs[-1] + near, y), (xs[-1] + far, y), _MARK_WIDTH)
