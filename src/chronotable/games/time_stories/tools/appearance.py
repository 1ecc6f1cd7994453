"""Faults that break no rule, but show on the table."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.tools.logic.proofs import Fault
from chronotable.kernel.errors import advised
from chronotable.workshop.tools import Draft

SLICE = (200, 340)
"""One card of a panorama."""
_NEAREST = (10, 7)  # across and down, for two locations on the plan
_NUMBER = r"(-?[0-9]{1,9}(?:\.[0-9]+)?)"
_VIEW_BOX = re.compile(r"""viewBox\s*=\s*["']\s*""" + "[ ,]+".join([_NUMBER] * 4))


def shape_of(svg: str) -> float | None:
    """A picture's width over its height."""
    found = _VIEW_BOX.search(svg)
    width, height = (float(found[3]), float(found[4])) if found else (0, 0)
    return width / height if width > 0 < height else None


def _broken_pictures(draft: Draft[MissionPack]) -> Iterator[Fault]:
    for art, path in {art: path for path, art in draft.content.assembly.pictures}.items():
        try:
            fromstring(draft.pack.art(art) or "")
        except DefusedXmlException:
            continue  # entities, which a browser can draw and we do not expand
        except ParseError as error:
            yield (
                "error",
                path,
                advised(f"{art} cannot be drawn ({error})", "save it again as plain SVG"),
            )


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
    yield from _broken_pictures(draft)
    yield from _cut_hints(pack)
    for name, place in pack.locations.items():
        width, height = SLICE[0] * (len(place.cards) + 1), SLICE[1]
        svg = draft.pack.art(f"art/{place.art}.svg") if place.art else None
        if svg is not None and abs((shape_of(svg) or 0) * height - width) > 2:
            cause = f"the panorama does not fit card A and the {len(place.cards)} beside it"
            advice = f'give art/{place.art}.svg viewBox="0 0 {width} {height}"'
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
