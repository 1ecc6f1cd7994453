"""A card set and its set-up: all of the game that its bots need."""

from chronotable.games.futory.content.model import Position
from chronotable.games.futory.content.position import arrange
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import WarState, begin
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game, Terms


class BaseGame(Game):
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
