"""The learned evaluation: one hidden layer, from features to a seat's chance of winning."""

from math import exp
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.futory.search.features import Features

UNITS: Final = 32


class Sample:
    """A position's features, and the chance of winning that the game went on to show."""

    def __init__(self, features: Features) -> None:
        self.indices: Final = features.indices[: features.count]
        self.values: Final = vec[float]([features.values[index] for index in self.indices])
        self.target = 0.0


class Network:
    """`weights` has a row of UNITS for each feature, and then the output's row."""

    def __init__(self, weights: vec[float]) -> None:
        self.weights: Final = weights
        self._output: Final[i64] = len(weights) - UNITS
        self._units: Final = vec[float]([0.0] * UNITS)

    def chance(self, features: Features) -> float:
        self._clear()
        place: i64 = 0
        while place < features.count:
            index = features.indices[place]
            self._feed(index * UNITS, features.values[index])
            place += 1
        return self._read_out()

    def predict(self, sample: Sample) -> float:
        self._clear()
        place: i64 = 0
        while place < len(sample.indices):
            self._feed(sample.indices[place] * UNITS, sample.values[place])
            place += 1
        return self._read_out()

    def learn(self, sample: Sample, rate: float) -> None:
        """One step of gradient descent on the log loss."""
        step = rate * (sample.target - self.predict(sample))
        weights, units = self.weights, self._units
        for unit in range(i64(UNITS)):
            activity = units[unit]
            units[unit] = step * weights[self._output + unit] if activity > 0.0 else 0.0
            if activity > 0.0:
                weights[self._output + unit] += step * activity
        for place in range(len(sample.indices)):
            row, value = sample.indices[place] * UNITS, sample.values[place]
            for unit in range(i64(UNITS)):
                weights[row + unit] += value * units[unit]

    def _clear(self) -> None:
        units = self._units
        for unit in range(i64(UNITS)):
            units[unit] = 0.0

    def _feed(self, row: i64, value: float) -> None:
        weights, units = self.weights, self._units
        for unit in range(i64(UNITS)):
            units[unit] += value * weights[row + unit]

    def _read_out(self) -> float:
        weights, units = self.weights, self._units
        total = 0.0
        for unit in range(i64(UNITS)):
            if units[unit] > 0.0:
                total += units[unit] * weights[self._output + unit]
        return 1.0 / (1.0 + exp(min(-total, 50.0)))
