"""What each purse can buy, kept so that the piles are not priced again at every move."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

_PLACES: Final = 2039  # a prime, so that purses spread evenly


class Offer:
    """The moves that a purse allows in a full Bazaar, and the Time Points that each needs."""

    def __init__(self, purse: i64, landmark: i64) -> None:
        self.purse = purse
        self.landmark = landmark  # the bit of the one that lets Time Points pay, or 0
        self.moves = vec[i64]()
        self.times = vec[i64]()

    def add(self, move: i64, time: i64) -> None:
        self.moves = append(self.moves, move)
        self.times = append(self.times, time)


class Offers:
    """A cache of fixed size, in which an offer replaces the one that had its place."""

    def __init__(self) -> None:
        self._kept: list[Offer | None] = [None] * _PLACES

    def __reduce__(self) -> tuple[type["Offers"], tuple[()]]:
        """It pickles empty, or else a seat's sample would tell what the others have held."""
        return Offers, ()

    def find(self, purse: i64, landmark: i64) -> Offer | None:
        offer = self._kept[_place(purse, landmark)]
        is_same = offer is not None and offer.purse == purse and offer.landmark == landmark
        return offer if is_same else None

    def keep(self, offer: Offer) -> None:
        self._kept[_place(offer.purse, offer.landmark)] = offer


def _place(purse: i64, landmark: i64) -> i64:
    return (purse + landmark) % _PLACES
