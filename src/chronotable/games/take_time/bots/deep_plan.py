"""The look-up tables that bots play by among themselves, and the file that holds them."""

import json
from dataclasses import dataclass, replace
from functools import cached_property

from librt.vecs import vec

from chronotable.games.take_time.bots.faces import icons_of
from chronotable.games.take_time.bots.packing import holds, packed, unpacked
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.search.weight_layout import WEIGHTS

FORMAT = 2  # raise it with any change to the tables, so that caches are dropped


@dataclass(frozen=True)
class DeepPlan:
    """The weights go by place, so a plan holds for the same icons at any angle."""

    icons: list[str]
    hand: int
    packed: bytes

    @cached_property
    def weights(self) -> "vec[float]":
        """Shared by all who play the plan, so never to be changed."""
        return unpacked(self.packed)

    def turned_to(self, hand: int) -> "DeepPlan":
        return self if hand == self.hand else replace(self, hand=hand)

    def to_bytes(self) -> bytes:
        """A line of JSON, and then the weights."""
        heading = {"format": FORMAT, "icons": self.icons, "hand": self.hand}
        return json.dumps(heading).encode() + b"\n" + self.packed


def read_deep_plan(data: bytes) -> DeepPlan | None:
    """None for a file that is damaged or in another format."""
    line, _, weights = data.partition(b"\n")
    try:
        heading = json.loads(line)
        if heading["format"] != FORMAT or not holds(weights, WEIGHTS):
            return None
        return DeepPlan(heading["icons"], heading["hand"], weights)
    except (ValueError, KeyError, TypeError):
        return None


def deep_plan_of(face: Face, weights: "vec[float]") -> DeepPlan:
    return DeepPlan(icons_of(face), face.hand, packed(weights))
