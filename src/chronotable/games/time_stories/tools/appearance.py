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


def appearance_faults(draft: Draft[MissionPack]) -> Iterator[Fault]:
    pack = draft.content
    yield from _cut_hints(pack)
    for name, place in pack.locations.items():
        width, height = SLICE[0] * (len(place.cards) + 1), SLICE[1]
        art = draft.pack.art(f"art/{place.art}.svg") if place.art else None
        is_svg = art is not None and art.media_type == SVG
        if art and abs((art.shape() or 0) * height - width) > (2 if is_svg else _CROPPED * width):
            cause = f"the panorama does not fit card A and the {len(place.cards)} beside it"
            shape = (
                f'viewBox="0 0 {width} {height}"' if is_svg else f"the shape {width} by {height}"
            )
            advice = f"give {art.file} {shape}"
            yield "warning", ("locations", name, "art"), advised(cause, advice)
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
