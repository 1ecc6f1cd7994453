"""T.I.M.E Stories with one mission."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, cast

from chronotable.games.time_stories.bots.companions import EasyBot, NormalBot, StrongBot
from chronotable.games.time_stories.prose import MissionInWords
from chronotable.games.time_stories.rules.mission import Mission, Settings
from chronotable.games.time_stories.rules.state import begin
from chronotable.games.time_stories.search.observation import MissionObserver
from chronotable.games.time_stories.view_types import View
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event, Json
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.prose import rulebook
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

    def describe_rules(self) -> str:
        source = (Path(__file__).parent / "board/rules.json").read_text("utf-8")
        return rulebook(source, self.start(0).view(None)["rules"])

    def describe_view(self, view: Json, names: Sequence[str]) -> str:
        return MissionInWords(cast(View, view), names).describe()
