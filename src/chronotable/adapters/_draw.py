"""The games that an environment draws from at each reset."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, TypeVar

import chronotable
from chronotable.kernel.errors import BadOption, quoted
from chronotable.kernel.game import Game
from chronotable.lab.match import seed_for

T = TypeVar("T")

Draw = Mapping[str, Sequence[Any]]
"""For some options, the values to draw from."""


def load_all(
    name: str, players: int | None, draw: Draw | None, options: dict[str, Any]
) -> list[Game]:
    """A game for each combination, so that a bad value fails now and not hours into training."""
    draw = {} if draw is None else draw
    if not isinstance(draw, Mapping):
        raise BadOption(f"'draw' maps options to lists, as {{'clock': [...]}}, not {quoted(draw)}")
    for key, values in draw.items():
        if key == "players":
            raise BadOption("'players' cannot be drawn: it changes the observation's layout")
        if key in options:
            raise BadOption(f"the option {quoted(key)} is both given and drawn")
        if isinstance(values, str) or not isinstance(values, Sequence) or not values:
            raise BadOption(f"{quoted(key)} is drawn from a list of values, not {quoted(values)}")
    choices = [dict(zip(draw, values, strict=True)) for values in product(*draw.values())]
    games = [chronotable.load(name, players, **options, **choice) for choice in choices]
    for game, choice in zip(games[1:], choices[1:], strict=True):
        if _layout(game) != _layout(games[0]):
            raise BadOption(f"{choices[0]} and {choice} have different layouts of observation")
    return games


def drawn(choices: Sequence[T], deal: int, purpose: int | str = "game") -> T:
    """It follows from the deal's seed, and leaves that deal as it would have been."""
    return choices[seed_for(deal, purpose) % len(choices)] if len(choices) > 1 else choices[0]


def _layout(game: Game) -> list[list[list[str]]]:
    return [[axis.labels for axis in field.axes] for field in game.observer.fields]
