"""Take Time at one clock, and the levels of its bots."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, cast

from chronotable.games.take_time.base_game import BaseGame
from chronotable.games.take_time.bots.easy import EasyBot
from chronotable.games.take_time.bots.normal import NormalBot
from chronotable.games.take_time.bots.strong import StrongBot
from chronotable.games.take_time.prose import describe
from chronotable.games.take_time.search.observation import AttemptObserver
from chronotable.games.take_time.view_types import View
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.events import Json
from chronotable.kernel.prose import rulebook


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

    def describe_rules(self) -> str:
        source = (Path(__file__).parent / "board/rules.json").read_text("utf-8")
        return rulebook(source, {})

    def describe_view(self, view: Json, names: Sequence[str]) -> str:
        return describe(cast(View, view), names)
