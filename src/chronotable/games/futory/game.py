"""Futory Cards with one card set."""

from collections.abc import Mapping
from typing import ClassVar

from chronotable.games.futory.bots.planners import EasyBot, NormalBot
from chronotable.games.futory.bots.strong import StrongBot, win_chances
from chronotable.games.futory.content.model import Position
from chronotable.games.futory.content.position import arrange
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import WarState, begin
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State


class Futory(Game):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "strong": StrongBot,
    }
    allows_undo = True

    def __init__(
        self, terms: Terms, cards: CardSet, digest: str, position: Position | None
    ) -> None:
        super().__init__(terms)
        self.cards = cards
        self.digest = digest
        self.position = position

    def set_up(self, chance: Chance, events: list[Event] | None) -> WarState:
        if self.position is None:
            return begin(self.cards, self.players, chance, events)
        return arrange(self.cards, self.position, self.players, chance, events)

    def win_chances(self, state: State, seat: int | None = None) -> list[float]:
        """Each seat's chance of winning, from what `seat` knows: by default, the one to act."""
        assert isinstance(state, WarState)
        return win_chances(self, state, seat)
