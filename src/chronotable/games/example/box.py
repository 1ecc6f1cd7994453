"""High Hour: the smallest whole game, to be read at a sitting and copied.

Each player is dealt a secret hand of hours. In turn, each plays one. The highest takes the
trick, and its player leads the next. The most tricks win. The rules are in rules/state.py.
"""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from chronotable.box import Box
from chronotable.games.example.rules.state import HighHourState
from chronotable.games.example.view_types import Hour, View
from chronotable.kernel.bot import Bot, Knowledge, RandomBot
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import EVERYONE, Event, only
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State
from chronotable.packs.model import Content, Model, Slug


class HourPack(Content):
    hours: dict[Slug, str] = Field(min_length=24, max_length=100)
    """The cards' keys and names, lowest first."""


class Options(Model):
    hand: int = Field(default=6, ge=1, le=6)


class EasyBot(Bot):
    def decide(self, known: Knowledge) -> int:
        return max(known.moves)


class NormalBot(Bot):
    def decide(self, known: Knowledge) -> int:
        to_beat = max((hour["rank"] for hour in known.view["trick"]), default=-1)
        return min([move for move in known.moves if move > to_beat] or known.moves)


class HighHour(Game):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
    }

    def __init__(self, terms: Terms, hours: list[Hour], hand: int) -> None:
        super().__init__(terms)
        self.hours = hours
        self.hand = hand

    def set_up(self, chance: Chance, events: list[Event] | None) -> State:
        state = HighHourState(self.hours, self.players, chance, events)
        state.deal(dict.fromkeys(range(self.players), self.hand))
        state.emit(EVERYONE, "deal", "Each player gets {hand:a card/# cards}.", {"hand": self.hand})
        state.acting = only(0)
        return state


class HighHourBox(Box[HourPack, Options]):
    name = "example"
    title = "High Hour"
    tagline = "The latest hour takes the trick."
    minutes = "1 to 2"
    player_counts = range(2, 5)
    default_players = 2
    default_pack = "hours"
    content_model = HourPack
    options_model = Options
    game_class = HighHour
    view_type = View

    def build(self, terms: Terms, content: HourPack, options: Options) -> Game:
        names = enumerate(content.hours.items())
        hours = [Hour(key=key, name=name, rank=rank) for rank, (key, name) in names]
        return HighHour(terms, hours, options.hand)


BOX = HighHourBox()
