"""Measured values with their 95% intervals."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chronotable.lab.statistics import Z_95, wilson


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    count: int
    unit: str = ""
    """'%' for a share of 1, 'points' for a change in one, 'change' for any other, or ''."""

    def write(self, number: float) -> str:
        if self.unit == "points":
            return f"{100 * number:+.1f}"
        if self.unit == "change":
            return f"{number:+,.2f}"
        return f"{number:.1%}" if self.unit == "%" else f"{number:,.{1 if self.high >= 10 else 2}f}"

    def __str__(self) -> str:
        if not self.count:
            return "not measured"
        unit = " points" if self.unit == "points" else ""
        return f"{self.write(self.value)}{unit} ({self.write(self.low)} to {self.write(self.high)})"

    def excludes(self, number: float) -> bool:
        return bool(self.count) and not self.low <= number <= self.high


def rate(hits: int, trials: int) -> Estimate:
    return Estimate(hits / max(trials, 1), *wilson(hits, trials), trials, "%")


def mean(values: Sequence[float]) -> Estimate:
    """For paired runs, pass the differences. One value gives no interval, so it is not measured."""
    if len(values) < 2:
        return Estimate(0, 0, 0, 0)
    centre = statistics.fmean(values)
    reach = _t_95(len(values) - 1) * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(centre, centre - reach, centre + reach, len(values))


def count_mean(values: Sequence[float]) -> Estimate:
    """Of something that cannot be negative."""
    estimate = mean(values)
    return replace(estimate, low=max(0, estimate.low))


def shift(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """How a rate changed over paired games. Agresti and Min's interval holds when few differ."""
    gained = sum(new and not old for old, new in zip(before, after, strict=True))
    lost = sum(old and not new for old, new in zip(before, after, strict=True))
    padded = len(before) + 2
    centre = (gained - lost) / padded
    reach = Z_95 * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    value = (gained - lost) / max(len(before), 1)
    return Estimate(value, max(-1, centre - reach), min(1, centre + reach), len(before), "points")


def _t_95(freedom: int) -> float:
    """Student's t, by its series in 1/freedom, which is within 1% from three upwards."""
    if freedom < 3:
        return (12.71, 4.30)[freedom - 1]
    return Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
