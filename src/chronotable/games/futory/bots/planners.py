"""The bots that follow a shopping plan."""

from functools import cached_property
from typing import TYPE_CHECKING

from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.plan import Plan, plain_plan
from chronotable.games.futory.search.policy import follow
from chronotable.kernel.bot import Bot, Knowledge

if TYPE_CHECKING:
    from chronotable.games.futory.game import Futory


def imagine(known: Knowledge) -> WarState:
    world = known.sample()
    assert isinstance(world, WarState)
    return world


class EasyBot(Bot):
    game: "Futory"

    @cached_property
    def plan(self) -> Plan:
        return plain_plan(self.game.cards)

    def decide(self, known: Knowledge) -> int:
        return known.moves[0] if len(known.moves) == 1 else follow(imagine(known), self.plan)

    def convention(self) -> str:
        return "I build Steam, buy the biggest creature I can, and attack whoever is weakest."
