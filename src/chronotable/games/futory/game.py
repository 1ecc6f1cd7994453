"""Futory Cards with one card set, and the levels of its bots."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, SupportsIndex, cast

from chronotable.games.futory.base_game import BaseGame
from chronotable.games.futory.bots.planners import EasyBot, NormalBot
from chronotable.games.futory.bots.rivals import rival_bot, rivals, strengths_of_levels
from chronotable.games.futory.bots.strong import StrongBot, win_chances
from chronotable.games.futory.content.model import Position
from chronotable.games.futory.prose import CardText, WarInWords
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.observation import WarObserver
from chronotable.games.futory.view_types import View
from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.prose import rulebook
from chronotable.kernel.rivals import Rival
from chronotable.kernel.state import State


class Futory(BaseGame):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "strong": StrongBot,
    }
    allows_undo = True

    def __init__(
        self,
        terms: Terms,
        cards: CardSet,
        digest: str,
        position: Position | None,
        texts: Mapping[str, CardText],
    ) -> None:
        super().__init__(terms, cards, digest, position)
        self._texts = texts

    @classmethod
    def rivals(cls) -> Mapping[str, Rival]:
        return rivals()

    @classmethod
    def strengths_of_levels(cls) -> Mapping[str, int]:
        return strengths_of_levels()

    def rival_bot(self, key: str, strength: int, seed: SupportsIndex | None) -> Bot:
        return rival_bot(self, key, strength, seed)

    def win_chances(self, state: State, seat: int | None = None) -> list[float]:
        """Each seat's chance of winning, from what `seat` knows: by default, the one to act."""
        assert isinstance(state, WarState)
        return win_chances(self, state, seat)

    @cached_property
    def observer(self) -> WarObserver:
        return WarObserver(self.cards, self.players)

    def describe_rules(self) -> str:
        source = (Path(__file__).parent / "board/rules.json").read_text("utf-8")
        return rulebook(source, self.start(0).view(None)["constants"])

    def describe_view(self, view: Json, names: Sequence[str]) -> str:
        return WarInWords(cast(View, view), names, self._texts).describe()
