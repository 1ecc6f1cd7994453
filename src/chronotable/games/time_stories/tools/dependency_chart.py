"""Draws the dependency chart, in columns from the first steps to the endings."""

import textwrap
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean
from xml.etree.ElementTree import Element, tostring

from chronotable.games.time_stories.tools.logic.dependencies import Milestone
from chronotable.workshop.plots import tag

_WIDTH, _HEIGHT, _LANE = 136, 56, 4
_ACROSS, _DOWN, _MARGIN = 40, 10, 12
_SWEEPS = 12
_LETTERS = 22
_INK, _FAINT, _ALARM = "#1b2333", "#566074", "#b3261e"
_FILLS = {
    "location": "#dcebf7",
    "item": "#fdf0d0",
    "token": "#eceef2",
    "clue": "#ffffff",
    "puzzle": "#ebdff7",
    "ending": "#d7f0dc",
}


@dataclass(eq=False)
class _Slot:
    """A box or, without a milestone, the place where arrows cross a column."""

    milestone: Milestone | None
    column: int
    y: float = 0
    neighbours: list["_Slot"] = field(default_factory=list)

    @property
    def x(self) -> int:
        return _MARGIN + self.column * (_WIDTH + _ACROSS)

    @property
    def height(self) -> int:
        return _HEIGHT if self.milestone else _LANE


def draw_chart(milestones: list[Milestone]) -> str:
    boxes = {
        milestone: _Slot(milestone, column) for milestone, column in _columns(milestones).items()
    }
    lanes: dict[tuple[Milestone, bool, int], _Slot] = {}
    arrows = []
    for milestone, box in boxes.items():
        for need, is_sure in milestone.needs.items():
            between = range(boxes[need].column + 1, box.column)
            crossed = [lanes.setdefault((need, is_sure, n), _Slot(None, n)) for n in between]
            arrows.append(([boxes[need], *crossed, box], is_sure))
    links = {(a, b): is_sure for slots, is_sure in arrows for a, b in pairwise(slots)}
    for left, right in links:
        left.neighbours.append(right)
        right.neighbours.append(left)
    slots = [*boxes.values(), *lanes.values()]
    _arrange(slots)
    width = max(slot.x for slot in slots) + _WIDTH + _MARGIN
    height = round(max(slot.y + slot.height / 2 for slot in slots) + _MARGIN)
    drawing = tag(
        "svg",
        tag("rect", width=width, height=height, fill="#ffffff"),
        *(line for (a, b), is_sure in links.items() for line in _link(a, b, is_sure)),
        *(_box(milestone, box) for milestone, box in boxes.items()),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family="system-ui, sans-serif",
    )
    return tostring(drawing, encoding="unicode")


def _columns(milestones: list[Milestone]) -> dict[Milestone, int]:
    """Each as late as it can be, which keeps it beside what it is for."""
    order = list(
        TopologicalSorter(
            {milestone: list(milestone.needs) for milestone in milestones}
        ).static_order()
    )
    from_end = dict.fromkeys(order, 0)
    for milestone in reversed(order):
        for need in milestone.needs:
            from_end[need] = max(from_end[need], from_end[milestone] + 1)
    last = max(from_end.values())
    return {milestone: last - steps for milestone, steps in from_end.items()}


def _arrange(slots: list[_Slot]) -> None:
    """Sugiyama's sweeps: each slot moves towards its neighbours, and so few arrows cross."""
    columns = [[s for s in slots if s.column == n] for n in sorted({s.column for s in slots})]
    for column in columns:
        _stack(column, dict.fromkeys(column, 0.0))
    for sweep in range(_SWEEPS):
        side = 1 if sweep % 2 == 0 else -1
        for column in columns[::-side]:
            wishes = {}
            for slot in column:
                ahead = [n for n in slot.neighbours if n.column == slot.column + side]
                pulls = slot.neighbours if sweep >= _SWEEPS - 4 else ahead
                wishes[slot] = fmean(each.y for each in pulls or slot.neighbours or [slot])
            _stack(column, wishes)
    top = min(slot.y - slot.height / 2 for slot in slots)
    for slot in slots:
        slot.y += _MARGIN - top


def _stack(column: list[_Slot], wishes: dict[_Slot, float]) -> None:
    """As near to their wishes as they can be without touching, by pooling those that would."""
    column.sort(key=lambda slot: wishes[slot])
    offsets: dict[_Slot, float] = {}
    depth = 0.0
    pools: list[list[_Slot]] = []

    def level(pool: list[_Slot]) -> float:
        return fmean(wishes[slot] - offsets[slot] for slot in pool)

    for slot in column:
        offsets[slot] = depth + slot.height / 2
        depth += slot.height + _DOWN
        pools.append([slot])
        while len(pools) > 1 and level(pools[-2]) > level(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    for pool in pools:
        top = level(pool)
        for slot in pool:
            slot.y = top + offsets[slot]


def _link(left: _Slot, right: _Slot, is_sure: bool) -> list[Element]:
    start, end, y = left.x + _WIDTH, right.x, round(right.y)
    middle = (start + end) // 2
    curve = f"M{start} {left.y:.0f}C{middle} {left.y:.0f} {middle} {y} {end - 4} {y}"
    curve += "" if right.milestone else f"H{end + _WIDTH}"
    dashes = "none" if is_sure else "4 3"
    line = tag("path", d=curve, fill="none", stroke=_FAINT, stroke_dasharray=dashes)
    return [line, tag("path", d=f"M{end} {y}l-7 -4v8z", fill=_FAINT)] if right.milestone else [line]


def _box(milestone: Milestone, slot: _Slot) -> Element:
    where = "impossible" if not milestone.is_reached else " / ".join(milestone.places)
    heading = _shortened(
        f"{milestone.kind} · {where}" if where else milestone.kind, _LETTERS + 5, 1
    )[0]
    title = milestone.title.rpartition(": ")[2] if milestone.kind == "ending" else milestone.title
    lines = _shortened(title, _LETTERS - 2, 2)
    edge = _FAINT if milestone.is_reached else _ALARM
    frame = {"stroke": edge, "stroke_width": 1 if milestone.is_reached else 3}
    return tag(
        "g",
        tag("rect", width=_WIDTH, height=_HEIGHT, rx=6, fill=_FILLS[milestone.kind], **frame),
        tag("text", heading, x=7, y=15, font_size=9, fill=edge),
        *(
            tag("text", line, x=7, y=39 + 14 * n - 7 * (len(lines) - 1), font_size=11.5, fill=_INK)
            for n, line in enumerate(lines)
        ),
        transform=f"translate({slot.x} {slot.y - _HEIGHT / 2:.0f})",
    )


def _shortened(words: str, letters: int, lines: int) -> list[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in words)
    return textwrap.wrap(printable, letters, max_lines=lines, placeholder="…") or [""]
