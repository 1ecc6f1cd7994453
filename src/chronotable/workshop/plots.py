"""Draws a report's plots. They are built as elements, so an author's words stay text."""

import math
from collections import Counter
from xml.etree.ElementTree import Element

from chronotable.workshop.estimates import Estimate
from chronotable.workshop.report import Histogram, Plot

_MOST_BARS = 24


def tag(name: str, /, *children: Element | str, **attributes: object) -> Element:
    """An HTML or SVG element. `class_` gives `class`, and `aria_label` gives `aria-label`."""
    named = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(name, named)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element


def intervals(plot: Plot) -> Element:
    """A table, so that a screen reader gets the numbers and a phone can wrap the labels."""
    measured = [row for row in plot.rows.values() if row.count]
    if not measured:
        return tag("p", "Nothing was measured.")
    ends = [end for row in measured for end in (row.low, row.high)]
    ticks = _ticks(min(0, plot.reference or 0, *ends), max(0, plot.reference or 0, *ends))

    def at(value: float) -> str:
        return f"{6 + 88 * (value - ticks[0]) / (ticks[-1] - ticks[0]):.1f}%"

    def upright(value: float, kind: str) -> Element:
        return tag("line", x1=at(value), x2=at(value), y1=0, y2="100%", class_=kind)

    def line(label: str, row: Estimate) -> Element:
        marks = [upright(tick, "grid") for tick in ticks]
        if plot.reference is not None:
            marks.append(upright(plot.reference, "reference"))
        if row.count:
            marks.append(tag("line", x1=at(row.low), x2=at(row.high), y1=13, y2=13, class_="span"))
            marks.append(tag("circle", cx=at(row.value), cy=13, r=4.5))
        stands_out = plot.reference is not None and row.excludes(plot.reference)
        return tag(
            "tr",
            tag("th", label, scope="row"),
            tag("td", tag("svg", *marks, aria_hidden="true")),
            tag("td", str(row)),
            class_="out" if stands_out else "",
        )

    scale, sign = {"%": (100, "%"), "points": (100, "")}.get(measured[0].unit, (1, ""))
    labels = [tag("text", f"{tick * scale:g}{sign}", x=at(tick), y=16) for tick in ticks]
    axis = tag("tr", tag("td"), tag("td", tag("svg", *labels)), tag("td"), aria_hidden="true")
    return tag("table", *(line(*item) for item in plot.rows.items()), axis, class_="plot")


def bars(histogram: Histogram) -> Element:
    if not histogram.counts:
        return tag("p", "Nothing was measured.")
    width = math.ceil(_round_step((max(histogram.counts) - min(histogram.counts) + 1) / _MOST_BARS))
    bins: Counter[int] = Counter()
    for value, count in histogram.counts.items():
        bins[value // width] += count
    places = range(min(bins), max(bins) + 1)
    share, tallest = 100 / max(len(places), 8), max(bins.values())
    parts, told = [], []
    for column, place in enumerate(places):
        low, height = place * width, 130 * bins[place] / tallest
        span = f"{low}" if width == 1 else f"{low} to {low + width - 1}"
        told.append(f"{span}: {bins[place]:,}")
        box = {"x": f"{column * share:.1f}%", "width": f"{0.9 * share:.1f}%"}
        parts.append(tag("rect", tag("title", told[-1]), y=150 - height, height=height, **box))
        middle = f"{(column + 0.45) * share:.1f}%"
        if column % math.ceil(len(places) / 10) == 0:
            parts.append(tag("text", str(low), x=middle, y=168))
        if bins[place] and (len(places) <= 10 or bins[place] == tallest):
            parts.append(tag("text", f"{bins[place]:,}", x=middle, y=145 - height))
    return tag("svg", *parts, class_="bars", role="img", aria_label="; ".join(told))


def _ticks(low: float, high: float) -> list[float]:
    step = _round_step((high - low or 1) / 5)
    first = math.floor(low / step + 1e-9)
    return [n * step for n in range(first, max(math.ceil(high / step - 1e-9), first + 1) + 1)]


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - 1e-9))
