"""Suggests whom a person should play next, from their games against one bot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.kernel.rivals import STRENGTHS, read_rival
from chronotable.tables.my_tables import own_tables
from chronotable.tables.people import Person
from chronotable.tables.registry import Registry
from chronotable.tables.table import Table

_FIRST_STRENGTH = 2


class Duel(NamedTuple):
    rival: str | None
    """None for one of the levels."""
    name: str
    strength: int
    won: bool


async def duels_of(registry: Registry, person: Person, game: str) -> list[Duel]:
    """Oldest first."""
    dated = [
        ((table.history.written, order), duel)
        async for table, seats in own_tables(registry, person)
        if table and table.history.game == game
        for order, duel in enumerate(_duels(table, seats))
    ]
    return [duel for _, duel in sorted(dated, key=lambda each: each[0])]


def suggestion(game: type[Game], duels: Sequence[Duel]) -> Json:
    """One strength up after a win and one down after a loss, and the rival met longest ago."""
    rivals, last = game.rivals(), duels[-1] if duels else None
    wanted = last.strength + (1 if last.won else -1) if last else _FIRST_STRENGTH
    strength = min(max(wanted, STRENGTHS[0]), STRENGTHS[-1])
    met = {duel.rival: number for number, duel in enumerate(duels)}
    # Among new ones, those come first that the person will soonest have outgrown.
    key = min(
        (key for key, rival in rivals.items() if strength in rival.strengths),
        key=lambda key: (met.get(key, -1), rivals[key].strengths[-1]),
    )
    wins = sorted((duel.strength, duel.rival) for duel in duels if duel.won and duel.rival)
    return {
        "next": {"rival": key, "strength": strength},
        "last": last and last._asdict(),
        "beaten": {rival: strength for strength, rival in wins},
    }


def _duels(table: Table, own_seats: Sequence[int | None]) -> Iterator[Duel]:
    """A guided game, any other with a chosen seed, and one begun in the middle say little."""
    rivals, levels = table.game.rivals(), table.game.strengths_of_levels()
    for each, own in zip(table.finished, own_seats, strict=True):
        is_arranged = table.history.seed is not None or (
            each.round == 1 and table.history.settings.continued
        )
        returns = each.played.result["returns"]
        if own is None or is_arranged or len(each.seats) != 2 or not any(returns):
            continue
        level, won = each.seats[1 - own].level or "", bool(returns[own])
        if level in levels:
            yield Duel(None, level, levels[level], won)
        elif named := read_rival(level, rivals):
            key, strength = named
            yield Duel(key, rivals[key].name, rivals[key].nearest(strength), won)
