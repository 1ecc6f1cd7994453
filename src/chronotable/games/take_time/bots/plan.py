"""What a team of bots agrees on for one clock, and the file that holds it."""

import json
import lzma
from array import array
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from librt.vecs import vec

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.rules.clock import SECOND_HAND_STARTS
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.search.chart import Chart
from chronotable.games.take_time.search.weight_layout import WEIGHTS
from chronotable.kernel.events import Json

FORMAT = 1  # raise it with any change to the tables or to rehearsal, so that caches are dropped
_GRAIN = 6  # a weight is stored as one signed byte, in sixths
_CHART_ROWS = ("cards", "lows", "highs", "totals", "ranks", "colours", "firsts")


@dataclass(frozen=True)
class Plan:
    """The weights and the chart go by place, so a plan holds for the same icons at any angle."""

    icons: list[str]
    hand: int
    chart_rows: Json
    packed: bytes
    # False for a plan that was rehearsed for other icons or pins than those it is used for.
    is_rehearsed: bool = True

    @cached_property
    def weights(self) -> "vec[float]":
        """Shared by all who play the plan, so never to be changed."""
        return vec[float]([byte / _GRAIN for byte in array("b", lzma.decompress(self.packed))])

    @property
    def chart(self) -> Chart:
        chart = Chart()
        for row in _CHART_ROWS:
            for place, number in enumerate(self.chart_rows[row]):
                getattr(chart, row)[place] = number
        chart.order, chart.openers = self.chart_rows["order"], self.chart_rows["openers"]
        return chart

    def turned_to(self, hand: int) -> "Plan":
        return self if hand == self.hand else replace(self, hand=hand)

    def to_bytes(self) -> bytes:
        """A line of JSON, and then the weights."""
        heading = {key: value for key, value in asdict(self).items() if key != "packed"}
        return json.dumps({"format": FORMAT, **heading}).encode() + b"\n" + self.packed


def read_plan(data: bytes) -> Plan | None:
    """None for a file that is damaged or in another format."""
    line, _, packed = data.partition(b"\n")
    try:
        heading = json.loads(line)
        if heading.pop("format") != FORMAT or len(lzma.decompress(packed)) != WEIGHTS:
            return None
        return Plan(packed=packed, **heading)
    except (ValueError, KeyError, TypeError, AttributeError, lzma.LZMAError):
        return None


def plan_of(face: Face, weights: "vec[float]", chart: Chart) -> Plan:
    rows: Json = {row: list(getattr(chart, row)) for row in _CHART_ROWS}
    rows |= {"order": chart.order, "openers": chart.openers}
    grains = array("b", [max(-127, min(127, round(weight * _GRAIN))) for weight in weights])
    return Plan(icons_of(face), face.hand, rows, lzma.compress(grains.tobytes(), preset=1))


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
    if clock.dial_turns() and not clock.loose_hand:
        words.append("turning-hand")
    return sorted(set(words))
