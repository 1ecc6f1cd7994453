"""Futory Cards with one card set, and the levels of its bots."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from chronotable.games.futory.base_game import BaseGame
from chronotable.games.futory.bots.planners import EasyBot, NormalBot
from chronotable.games.futory.bots.strong import StrongBot, win_chances
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.observation import WarObserver
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.state import State


class Futory(BaseGame):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "strong": StrongBot,
    }
    allows_undo = True

    def win_chances(self, state: State, seat: int | None = None) -> list[float]:
        """Each seat's chance of winning, from what `seat` knows: by default, the one to act."""
        assert isinstance(state, WarState)
        return win_chances(self, state, seat)

    @cached_property
    def observer(self) -> WarObserver:
        return WarObserver(self.cards, self.players)
