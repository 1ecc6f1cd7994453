"""Take Time at one clock, and the levels of its bots."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from chronotable.games.take_time.base_game import BaseGame
from chronotable.games.take_time.bots.easy import EasyBot
from chronotable.games.take_time.bots.normal import NormalBot
from chronotable.games.take_time.bots.strong import StrongBot
from chronotable.games.take_time.search.observation import AttemptObserver
from chronotable.kernel.bot import Bot, RandomBot


class TakeTime(BaseGame):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "strong": StrongBot,
    }

    @cached_property
    def observer(self) -> AttemptObserver:
        return AttemptObserver(self.clock, self.players)
