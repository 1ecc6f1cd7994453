"""The bots that follow a shopping plan."""

from functools import cached_property

from chronotable.games.futory.base_game import BaseGame
from chronotable.games.futory.bots.learned import learned_for
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.policy import follow
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, plain_plan
from chronotable.kernel.bot import Bot, Knowledge


def imagine(known: Knowledge) -> WarState:
    world = known.sample()
    assert isinstance(world, WarState)
    return world


class EasyBot(Bot):
    game: BaseGame

    @cached_property
    def plan(self) -> ShoppingPlan:
        return plain_plan(self.game.cards)

    def decide(self, known: Knowledge) -> int:
        return known.moves[0] if len(known.moves) == 1 else follow(imagine(known), self.plan)

    def convention(self) -> str:
        return "I build Steam, buy the biggest creature I can, and attack whoever is weakest."


class NormalBot(EasyBot):
    @cached_property
    def plan(self) -> ShoppingPlan:
        return learned_for(self.game.digest).plan(self.game.cards, self.game.players)

    def convention(self) -> str:
        return "I follow a shopping list that was evolved over many wars." + caveat(self.game)


def caveat(game: BaseGame) -> str:
    if learned_for(game.digest).digest == game.digest:
        return ""
    return " I have not studied this card set; `chronotable train` teaches it to me."
