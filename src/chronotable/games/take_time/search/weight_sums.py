"""Sums of weights, with the notes that learning needs about which weights took part."""

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_NEGLIGIBLE: Final = 0.004
_A_TERM: Final = 16  # room for so many weights, on average


def clip(number: i64, low: i64, high: i64) -> i64:
    return min(max(number, low), high)


def zeros(length: i64) -> vec[i64]:
    return vec[i64]([0] * length)


def blanks(length: i64) -> vec[float]:
    return vec[float]([0.0] * length)


class WeightSums:
    """A term is a run of weights that are added up. An option scores the sum of its terms."""

    def __init__(self, weights: vec[float], room: i64) -> None:
        self.weights: Final = weights
        self.terms: i64 = 0
        self.scores: Final = blanks(room)
        # How a rise in each term would change the log of the odds of the choice that was made.
        self._slopes: Final = blanks(room)
        self._urges: Final = blanks(room)  # the same for the choice's entropy
        self._starts: Final = zeros(room + 1)
        self._indices: Final = zeros(room * _A_TERM)
        self._length: i64 = 0
        self._sum = 0.0

    def clear(self) -> None:
        self.terms = 0
        self._length = 0

    def add(self, index: i64) -> None:
        self._indices[self._length] = index
        self._length += 1
        self._sum += self.weights[index]

    def add_three(self, one: i64, two: i64, three: i64) -> None:
        """As `add`, in half the time."""
        length = self._length
        self._indices[length] = one
        self._indices[length + 1] = two
        self._indices[length + 2] = three
        self._length = length + 3
        self._sum += self.weights[one] + self.weights[two] + self.weights[three]

    def close(self) -> i64:
        """Ends a term, and returns its number."""
        term = self.terms
        self.scores[term] = self._sum
        self._slopes[term] = self._urges[term] = 0.0
        self._sum = 0.0
        self.terms = term + 1
        self._starts[term + 1] = self._length
        return term

    def take_back(self, term: i64) -> float:
        """Forgets the last term, and returns its score."""
        self.terms, self._length = term, self._starts[term]
        return self.scores[term]

    def tilt(self, term: i64, slope: float, urge: float) -> None:
        self._slopes[term] += slope
        self._urges[term] += urge

    def reinforce(
        self, first: i64, end: i64, gain: float, step: float, exploration: float, wear: vec[float]
    ) -> None:
        """One step of AdaGrad on a run of terms. A weight moves less as its wear grows."""
        weights, indices = self.weights, self._indices
        for term in range(first, end):
            push = self._slopes[term] * gain + self._urges[term] * exploration
            if push > _NEGLIGIBLE or push < -_NEGLIGIBLE:
                for at in range(self._starts[term], self._starts[term + 1]):
                    index = indices[at]
                    worn = wear[index] + push * push
                    wear[index] = worn
                    weights[index] += step * push / sqrt(worn)
