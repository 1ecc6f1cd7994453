"""How the printed cards look."""

import textwrap
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from chronotable.games.time_stories.rules.mission import Location
from chronotable.packs.pictures import Picture
from chronotable.workshop.canvas import INK, Area, Canvas, Paragraph

Size = tuple[float, float]

TALL: Size = (63.0, 107.1)  # the shape of a slice of a panorama
SMALL: Size = (63.0, 44.0)
PLAN: Size = (189.0, 126.0)
TOKEN: Size = (21.0, 21.0)

_EDGE = 3.5
_TITLE = 7.0
_WHITE, _PALE, _GREY = "#ffffff", "#eef1f6", "#566074"
_BAR = "#2563b0"
_COLOURS = {
    "red": "#c0392b",
    "blue": "#2563b0",
    "green": "#2e7d46",
    "yellow": "#d9a400",
    "purple": "#7b44a8",
    "black": "#22252b",
}
# Square millimetres for a letter at about 6.5 points, the smallest that is easy to read.
_LETTER_AREA = 3.3
_ROOM_FOR_A_SCENE = 40.0
_GAP = 1.4
_PICTURE = 0.3  # of a card's height


@dataclass(frozen=True)
class CardFront:
    """The front of a card: a picture, its story, and its rules in a box."""

    title: str
    text: str = ""
    rules: list[str] = field(default_factory=list)
    corner: str = ""
    art: Picture | None = None
    description: str = ""
    scene: Callable[[Canvas, Area], object] | None = None
    """Draws its part of the panorama, if it has no picture and room to spare."""

    def draw(self, face: Canvas) -> None:
        width, bottom = face.width - 2 * _EDGE, face.height - _EDGE - 2
        face.text(self.title, (_EDGE, _EDGE, width, _TITLE), 10.5, style="B", middle=True)
        face.text(self.corner, (_EDGE, bottom + 0.5, width, 3), 5.5, align="R", colour=_GREY)
        top, text = _EDGE + _TITLE + 1, self.text
        spare = max(0, self._spare_in((face.width, face.height)) / width)
        if self.art:
            height = min(width / (self.art.shape() or 1.5), face.height * _PICTURE + spare / 2)
            if face.picture(self.art, (_EDGE, top, width, height)):
                top += height + 2
            else:
                text = f"{self.description}\n{text}"
        elif self.scene and spare > _ROOM_FOR_A_SCENE:
            self.scene(face, (_EDGE, top, width, height := min(width * 0.8, spare * 0.6)))
            top += height + 2
        parts = [Paragraph(each) for each in text.split("\n") if each]
        parts += [Paragraph(rule, bar=_BAR) for rule in self.rules]
        face.paragraphs(parts, (_EDGE, top, width, bottom - top), 9, _GAP)

    def spread(self, size: Size) -> list["CardFront"]:
        """Itself or, if it could not be read on one card, several."""
        sheets = [replace(self, text="", rules=[])]
        for is_rule, paragraphs in ((False, self.text.split("\n")), (True, self.rules)):
            for part in (part for each in paragraphs for part in _parts(each, size)):
                last = sheets[-1]
                if (last.text or last.rules) and last._with(part, is_rule)._spare_in(size) < 0:
                    last = replace(self, text="", rules=[], art=None, scene=None)
                    sheets.append(last)
                sheets[-1] = last._with(part, is_rule)
        if len(sheets) == 1:
            return sheets
        return [
            replace(sheet, title=f"{self.title} ({number} of {len(sheets)})")
            for number, sheet in enumerate(sheets, start=1)
        ]

    def _with(self, part: str, is_rule: bool) -> "CardFront":
        if is_rule:
            return replace(self, rules=[*self.rules, part])
        return replace(self, text=f"{self.text}\n{part}".strip())

    def _spare_in(self, size: Size) -> float:
        width = size[0] - 2 * _EDGE
        letters = _length("\n".join([self.text, *self.rules]), width)
        return _room(size) - bool(self.art) * width * size[1] * _PICTURE - letters * _LETTER_AREA


def _room(size: Size) -> float:
    return (size[0] - 2 * _EDGE) * (size[1] - 2 * _EDGE - _TITLE - 5)


def _length(text: str, width: float) -> float:
    """In letters. Each paragraph leaves about a line empty."""
    return _letters(text) + len(text.splitlines()) * width * 0.7


def _letters(text: str) -> int:
    """A Chinese or Japanese character is as wide as two."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def _parts(paragraph: str, size: Size) -> list[str]:
    narrowness = len(paragraph) / _letters(paragraph) if paragraph else 1
    return textwrap.wrap(paragraph, int(0.9 * narrowness * _room(size) / _LETTER_AREA))


def plain_back(heading: str, words: str, face: Canvas) -> None:
    """With a white edge, so that it need not be cut or lined up exactly."""
    width, middle = face.width - 4 * _EDGE, face.height / 2
    face.box((2, 2, face.width - 4, face.height - 4), fill=_PALE, line=_GREY, radius=2.5)
    face.text(heading, (2 * _EDGE, middle - 12, width, 12), 17, style="B", align="C", middle=True)
    face.text(words, (2 * _EDGE, middle + 1, width, middle - 5), 8, align="C", colour=_GREY)


def panorama(art: Picture, space: int, spaces: int, face: Canvas, area: Area) -> bool:
    """One card's slice of it, as wide as the area. A low area shows where people stand."""
    left, top, width, height = area
    tall = width * TALL[1] / TALL[0]
    whole = (left - space * width, top - min(tall - height, tall / 3), spaces * width, tall)
    return face.picture(art, whole, fills=True, within=area)


def panorama_back(
    art: Picture | None,
    space: int,
    spaces: int,
    lines: list[str],
    face: Canvas,
    overlays: Sequence[Picture] = (),
) -> None:
    """One slice of the picture, with the card's number and what all can see of it."""
    heading, *others = lines
    if art is None or not panorama(art, space, spaces, face, (0, 0, face.width, face.height)):
        plain_back(heading, "\n".join(others), face)
        return
    for overlay in overlays:
        face.picture(overlay, (0, 0, face.width, face.height), fills=True)
    height = min(45, 7 + 3.7 * sum(len(line) // 38 + 1 for line in others))
    top, width = _EDGE, face.width - 2 * _EDGE  # the sky is the part best spared
    face.box((_EDGE, top, width, height), fill=_WHITE, radius=1.5)
    face.text(heading, (_EDGE + 1.5, top + 1, width - 3, 3.5), 7, style="B", colour=_GREY)
    face.text("\n".join(others), (_EDGE + 1.5, top + 4.3, width - 3, height - 5), 8.5)


def plan(art: Picture | None, places: list[tuple[Location, bool]], face: Canvas) -> None:
    """A hidden location shows only its number."""
    whole = (0, 0, face.width, face.height)
    if art is None or not face.picture(art, whole):
        face.box((2, 2, face.width - 4, face.height - 4), fill=_PALE, line=_GREY, radius=2.5)
    for number, (place, is_open) in enumerate(places, start=1):
        x = min(max(place.x / 100 * face.width, 15), face.width - 15)
        y = min(max(place.y / 100 * face.height, 6), face.height - 12)
        paper, ink = (INK, _WHITE) if is_open else (_WHITE, INK)
        face.circle(x, y, 3.5, fill=paper, line=ink)
        face.text(
            str(number), (x - 3, y - 3, 6, 6), 9, style="B", align="C", colour=ink, middle=True
        )
        if is_open:
            face.box((x - 13, y + 4, 26, 6), fill=_WHITE, radius=1)
            title = f"{place.title} (red)" if place.is_red else place.title
            face.text(title, (x - 12.5, y + 4, 25, 6), 7, align="C", middle=True)


def token(look: str, face: Canvas) -> None:
    """A disc, as on the screen."""
    colour, pattern = look.split()
    face.circle(10.5, 8.5, 7, fill=_COLOURS[colour])
    bars: dict[str, list[Area]] = {
        "stripes": [(5.5, y, 10, 1.4) for y in (5.1, 7.8, 10.5)],
        "dots": [(x, y, 2.6, 2.6) for x in (6.7, 11.7) for y in (4.7, 9.7)],
        "cross": [(9.3, 3.5, 2.4, 10), (5.5, 7.3, 10, 2.4)],
    }
    for area in bars.get(pattern, []):
        face.box(area, fill=_WHITE)
    face.text(look, (1, 15.5, 19, 4), 7, align="C")
