"""A card set on paper. The colours are pale, to spare ink, and every one has its word too."""

from collections.abc import Callable, Container, Iterator
from functools import partial

from chronotable.games.futory.content.model import CardPack
from chronotable.games.futory.content.text import card_lines
from chronotable.packs.pictures import Picture
from chronotable.workshop.canvas import INK, Canvas, Paragraph
from chronotable.workshop.print_layout import POKER, Piece

_DECKS = 4
_TINTS = {
    "steam": "#e3ebf0",
    "landmark": "#dcefdc",
    "creature": "#f8dfd8",
    "artifact": "#f6ebc8",
    "spark": "#dbe6fb",
    "destiny": "#e9def5",
}
_PIPS = {"F": "#f4a98c", "G": "#f2d36b", "L": "#93d8ee", "A": "#ffffff"}
_BACK = "M24 4a20 20 0 1 0 0 40a20 20 0 1 0 0-40M24 11v13l9 6M24 4v3M44 24h-3M24 44v-3M4 24h3"


def pieces(
    pack: CardPack, keys: Container[str], art: Callable[[str], Picture | None]
) -> Iterator[Piece]:
    """The piles of these cards, and their part of four starting decks."""
    for key, card in pack.in_order():
        back = partial(_back, "DESTINY" if card.type == "destiny" else "FUTORY")
        copies = card.stock + _DECKS * pack.deck.get(key, 0)
        yield Piece(
            POKER,
            partial(_front, pack, key, art(pack.art_of(key))),
            back,
            copies if key in keys else 0,
        )


def _front(pack: CardPack, key: str, art: Picture | None, face: Canvas) -> None:
    card = pack.cards[key]
    face.box((3, 3, 57, 82), line=INK, radius=3)
    face.box((4.5, 4.5, 54, 41), fill=_TINTS[card.type], radius=2)
    face.text(card.name, (6.5, 5.5, 50, 8), 13, style="B", middle=True)
    pips = card.cost or ""
    step = min(5.6, 50 / max(len(pips), 1))
    for place, pip in enumerate(pips):
        x = 6.5 + step * (place + 0.5)
        face.circle(x, 16.5, step / 2 - 0.3, fill=_PIPS[pip], line=INK)
        face.text(pip, (x - 2, 14.5, 4, 4), 8, style="B", align="C", middle=True)
    if card.cost == "":
        face.text("Free", (6.5, 14.5, 20, 4), 8, style="I")
    is_pictured = art and face.picture(art, (4.5, 19.5, 54, 26), fills=True)
    if not is_pictured and (emblem := pack.emblem_of(key)):
        face.path(emblem, (19.5, 20.5, 24, 24), 48)
    if card.hp is not None:
        face.box((45, 37.5, 12, 6.5), fill="#ffffff", line=INK, radius=1.5)
        face.text(f"{card.hp} HP", (45, 37.5, 12, 6.5), 9, style="B", align="C", middle=True)
    face.text(card.type.upper(), (6, 47, 30, 4), 7, style="B")
    lines = [
        f"With {switch}: {line}" if switch else line for line, switch in card_lines(pack, card)
    ]
    flavour = [Paragraph(card.flavour, "I")] if card.flavour else []
    face.paragraphs([*map(Paragraph, lines), *flavour], (6, 52, 51, 27), 9, gap=0.8)
    notes = [card.number, card.option and f"only with {card.option}", pack.title]
    face.text(" · ".join(str(note) for note in notes if note), (6, 80, 51, 3), 6, align="R")


def _back(word: str, face: Canvas) -> None:
    face.box((5, 5, 53, 78), fill=_TINTS.get(word.lower(), "#f3e9d6"), line=INK, radius=3)
    face.path(_BACK, (14.5, 20, 34, 34), 48)
    face.text(word, (5, 58, 53, 8), 16, style="B", align="C")
