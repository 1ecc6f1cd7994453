"""The fields of the view. The board's typedefs are made from them."""

from typing_extensions import TypedDict


class Hour(TypedDict):
    """A card."""

    key: str
    name: str
    rank: int
    """The higher rank takes the trick."""


class View(TypedDict):
    """What a seat knows of a game of High Hour."""

    hand: list[Hour]
    trick: list[Hour]
    """The cards on the table, in the order in which they were played."""
    tricks: list[int]
    """How many each seat has taken."""
