"""The look-up tables that bots play by among themselves, and the file that holds them."""

import json
import lzma
from array import array
from dataclasses import dataclass, replace
from functools import cached_property

from librt.vecs import vec

from chronotable.games.take_time.bots.faces import icons_of
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.search.weight_layout import WEIGHTS

FORMAT = 1  # raise it with any change to the tables or to rehearsal, so that caches are dropped
_GRAIN = 6  # a weight is stored as one signed byte, in sixths


@dataclass(frozen=True)
class DeepPlan:
    """The weights go by place, so a plan holds for the same icons at any angle."""

    icons: list[str]
    hand: int
    packed: bytes

    @cached_property
    def weights(self) -> "vec[float]":
        """Shared by all who play the plan, so never to be changed."""
        return vec[float]([byte / _GRAIN for byte in array("b", lzma.decompress(self.packed))])

    def turned_to(self, hand: int) -> "DeepPlan":
        return self if hand == self.hand else replace(self, hand=hand)

    def to_bytes(self) -> bytes:
        """A line of JSON, and then the weights."""
        heading = {"format": FORMAT, "icons": self.icons, "hand": self.hand}
        return json.dumps(heading).encode() + b"\n" + self.packed


def read_deep_plan(data: bytes) -> DeepPlan | None:
    """None for a file that is damaged or in another format."""
    line, _, packed = data.partition(b"\n")
    try:
        heading = json.loads(line)
        if heading["format"] != FORMAT or len(lzma.decompress(packed)) != WEIGHTS:
            return None
        return DeepPlan(heading["icons"], heading["hand"], packed)
    except (ValueError, KeyError, TypeError, lzma.LZMAError):
        return None


def deep_plan_of(face: Face, weights: "vec[float]") -> DeepPlan:
    grains = array("b", [max(-127, min(127, round(weight * _GRAIN))) for weight in weights])
    return DeepPlan(icons_of(face), face.hand, lzma.compress(grains.tobytes(), preset=1))
