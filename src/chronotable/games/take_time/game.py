"""Take Time at one clock."""

from collections.abc import Mapping
from typing import ClassVar

from chronotable.games.take_time.bots.easy import EasyBot
from chronotable.games.take_time.bots.normal import NormalBot
from chronotable.games.take_time.bots.strong import StrongBot
from chronotable.games.take_time.content.position import Position, arrange
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.state import begin
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State


class TakeTime(Game):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "strong": StrongBot,
    }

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
