"""The ways to set a clock up, and how alike two of them are to a plan."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.rules.clock import SECOND_HAND_STARTS, Clock
from chronotable.games.take_time.rules.face import Face


class _ForIcons(Protocol):
    @property
    def icons(self) -> list[str]: ...


AnyPlan = TypeVar("AnyPlan", bound=_ForIcons)


@dataclass(frozen=True)
class Brief:
    """What is to be rehearsed. `faces` has the clock set up in each way that the team may pick."""

    faces: Sequence[Face]
    players: int
    pins: list[int]

    def distinct_faces(self) -> list[Face]:
        """On a clock that is the same all round, one place for the Hand is as good as another."""
        return list({tuple(icons_of(face)): face for face in reversed(self.faces)}.values())[::-1]


def faces_of(
    clock: Clock, hand: int | None = None, second_hand: int | None = None, bird: int = NONE
) -> list[Face]:
    """The clock with its Hand in each place that is still open to the team."""
    faces = []
    for segment in [hand] if hand is not None else range(SEGMENTS if clock.loose_hand else 1):
        faces.append(face := Face(clock))
        face.move_hand(segment)
        face.put_bird(bird)
        if second_hand is not None:
            face.second_hand = second_hand
    return faces


def icons_of(face: Face) -> list[str]:
    """All that a plan depends on in a clock that is set up, with segments counted from the Hand."""
    clock, words = face.clock, []
    for icon in json.loads(clock.picture)["icons"]:
        kind, numbers = icon["kind"], icon["numbers"]
        if kind == "equal":
            numbers = sorted((number - 1 - face.hand) % SEGMENTS for number in numbers)
        where = (
            [] if icon["column"] is None else ["at", (icon["column"] - 1 - face.hand) % SEGMENTS]
        )
        if not kind.endswith("second-hand"):
            words.append(" ".join(map(str, [kind, *numbers, *where])))
    if face.second_hand != NONE:
        words.append(f"second-hand at {(face.second_hand - face.hand) % SECOND_HAND_STARTS}")
    if clock.loose_bird:
        words.append(f"bird at {(face.bird - face.hand) % SEGMENTS}")
    if clock.dial_turns() and not clock.loose_hand:
        words.append("turning-hand")
    return sorted(set(words))


def nearest_plans(
    faces: Sequence[Face], plans: Sequence[AnyPlan]
) -> list[tuple[int, Face, AnyPlan]]:
    """For each face, how far the nearest plan is from it, and that plan. The nearest come first."""
    found = []
    for face in faces:
        icons = icons_of(face)
        plan = min(plans, key=lambda plan: _icon_distance(icons, plan.icons))
        found.append((_icon_distance(icons, plan.icons), face, plan))
    return sorted(found, key=lambda each: each[0])


def _icon_distance(wanted: list[str], offered: list[str]) -> int:
    # A rule for the whole clock changes play more than one for a segment. A habit that was
    # learned for an icon that is not there is harder to lose than a new icon is to learn.
    def weight(icon: str) -> int:
        return 1 if " at " in icon else 5 if icon.startswith(("difference", "spread")) else 2

    missing, extra = set(wanted) - set(offered), set(offered) - set(wanted)
    return 2 * sum(map(weight, missing)) + 3 * sum(map(weight, extra))
