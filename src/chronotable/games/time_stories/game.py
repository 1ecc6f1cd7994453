"""T.I.M.E Stories with one mission."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from chronotable.games.time_stories.bots.companions import EasyBot, NormalBot, StrongBot
from chronotable.games.time_stories.rules.mission import Mission, Settings
from chronotable.games.time_stories.rules.state import begin
from chronotable.games.time_stories.search.observation import MissionObserver
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State


class TimeStories(Game):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "strong": StrongBot,
    }
    allows_undo = True

    def __init__(self, terms: Terms, mission: Mission, settings: Settings) -> None:
        super().__init__(terms)
        self._mission = mission
        self._settings = settings

    def set_up(self, chance: Chance, events: list[Event] | None) -> State:
        return begin(self._mission, self._settings, self.players, chance, events)

    @cached_property
    def observer(self) -> MissionObserver:
        return MissionObserver(self._mission, self._settings, self.players)
