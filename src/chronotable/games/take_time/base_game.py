"""A clock and its set-up: all of the game that its bots need."""

from chronotable.games.take_time.content.position import Position, arrange
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.state import begin
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State


class BaseGame(Game):
    def __init__(
        self, terms: Terms, clock: Clock, bonus: int, position: Position | None = None
    ) -> None:
        super().__init__(terms)
        self.clock = clock
        self.bonus = bonus
        self.position = position

    def set_up(self, chance: Chance, events: list[Event] | None) -> State:
        if self.position:
            return arrange(self.clock, self.position, self.players, self.bonus, chance, events)
        return begin(self.clock, self.players, self.bonus, chance, events)
