"""Faults that break no rule, but show on the table."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.tools.logic.proofs import Fault
from chronotable.kernel.errors import advised
from chronotable.packs.pictures import SVG
from chronotable.workshop.tools import Draft

SLICE = (200, 340)
"""One card of a panorama."""
_NEAREST = (10, 7)  # across and down, for two locations on the plan
_CROPPED = 0.03  # how far a bitmap's shape may be from a panorama's


def _cut_hints(pack: MissionPack) -> Iterator[Fault]:
    """Between square brackets, YAML ends an unquoted entry at any comma."""
    for name, place in pack.locations.items():
        for group, cards in (("cards", place.cards), ("spares", place.spares)):
            for key, card in cards.items():
                for one, two in pairwise(card.puzzle.hints if card.puzzle else []):
                    if one[:1].isupper() and one[-1:].isalnum() and two[:1].islower():
                        cause = f"a comma seems to have cut a hint in two, at “{two}”"
                        path = ("locations", name, group, key, "puzzle", "hints")
                        yield (
                            "warning",
                            path,
                            advised(cause, "put the whole hint in quotation marks"),
                        )


def _reshaping(draft: Draft[MissionPack], name: str | None, slices: int) -> str:
    """What to do about a picture that is not as wide as so many cards, if it is not."""
    width, height = SLICE[0] * slices, SLICE[1]
    art = draft.pack.art(f"art/{name}.svg") if name else None
    is_svg = art is not None and art.media_type == SVG
    if not art or abs((art.shape() or 0) * height - width) <= (2 if is_svg else _CROPPED * width):
        return ""
    shape = f'viewBox="0 0 {width} {height}"' if is_svg else f"the shape {width} by {height}"
    return f"give {art.file} {shape}"


def _misshapen(draft: Draft[MissionPack]) -> Iterator[Fault]:
    for name, place in draft.content.locations.items():
        if advice := _reshaping(draft, place.art, len(place.cards) + 1):
            cause = f"the panorama does not fit card A and the {len(place.cards)} beside it"
            yield "warning", ("locations", name, "art"), advised(cause, advice)
        for group, cards in (("cards", place.cards), ("spares", place.spares)):
            for key, card in cards.items():
                for overlay in card.overlays:
                    if advice := _reshaping(draft, overlay.art, 1):
                        path = ("locations", name, group, key, "overlays")
                        yield "warning", path, advised("the overlay does not fit one card", advice)


def appearance_faults(draft: Draft[MissionPack]) -> Iterator[Fault]:
    pack = draft.content
    yield from _cut_hints(pack)
    yield from _misshapen(draft)
    covered = {
        name: other
        for (other, one), (name, two) in combinations(pack.locations.items(), 2)
        if abs(one.x - two.x) < _NEAREST[0] and abs(one.y - two.y) < _NEAREST[1]
    }
    for name, other in covered.items():
        advice = f"move it {_NEAREST[0]} away in 'x', or {_NEAREST[1]} in 'y'"
        yield (
            "warning",
            ("locations", name, "x"),
            advised(f"'{name}' covers '{other}' on the plan", advice),
        )
    for name, body in pack.receptacles.items():
        if "," in body.title:
            cause = f"the log will read “{body.title} goes to B”"
            yield "note", ("receptacles", name, "title"), advised(cause, "leave the comma out")
