"""What the catalogue gets for a T.I.M.E Stories scenario that is played from its printed cards."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from pydantic import Field

from chronotable.box import Box, Played, Series
from chronotable.games.time_stories.printed_types import View
from chronotable.games.time_stories.rules.dice import MOST_DICE
from chronotable.games.time_stories.rules.mission import MOST_AGENTS, MOST_LP, MOST_TU
from chronotable.games.time_stories.rules.printed.numbers import MOST_RESISTANCE
from chronotable.games.time_stories.rules.printed.pieces import MOST_CHARACTERISTICS, Receptacle
from chronotable.games.time_stories.rules.printed.play import seat_agents
from chronotable.games.time_stories.rules.printed.state import PrintedState
from chronotable.kernel.bot import Bot
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event, Json
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State
from chronotable.packs.model import Content, Model


class BlankForm(Content):
    """A record holds it, so a change to these first values never changes a stored game."""

    tu: int = Field(ge=1, le=MOST_TU)
    characteristics: list[str] = Field(min_length=1, max_length=MOST_CHARACTERISTICS)
    receptacles: list[str] = Field(min_length=MOST_AGENTS, max_length=MOST_AGENTS)
    rating: int = Field(ge=0, le=MOST_DICE)
    resistance: int = Field(ge=0, le=MOST_RESISTANCE)
    lp: int = Field(ge=1, le=MOST_LP)


class Options(Model):
    """There are none: the players set up at the table, once they have read the Base's cards."""


class PrintedScenario(Game):
    bots: ClassVar[Mapping[str, type[Bot]]] = {}
    allows_undo = True

    def __init__(self, terms: Terms, form: BlankForm) -> None:
        super().__init__(terms)
        self._form = form

    def set_up(self, chance: Chance, events: list[Event] | None) -> State:
        state, form = PrintedState(self.players, chance, events), self._form
        state.title, state.tu = form.title, form.tu
        state.characteristics = list(form.characteristics)
        ratings = [form.rating] * MOST_CHARACTERISTICS
        state.receptacles = [
            Receptacle(name, ratings, form.resistance) for name in form.receptacles
        ]
        state.full_lp = [form.lp] * MOST_AGENTS
        seat_agents(state, 3 if self.players == 3 else MOST_AGENTS)
        state.acting = (1 << self.players) - 1
        return state


class PrintedBox(Box[BlankForm, Options]):
    name = "time-stories-printed"
    title = "T.I.M.E Stories, printed"
    tagline = "You read your own cards. The table keeps the time, rolls the dice and referees."
    minutes = "15 to 240"
    player_counts = range(1, 5)
    default_players = 1
    default_pack = "blank"
    is_cooperative = True
    referees = "time-stories"
    content_model = BlankForm
    options_model = Options
    game_class = PrintedScenario
    view_type = View

    def build(self, terms: Terms, content: BlankForm, options: Options) -> Game:
        return PrintedScenario(terms, content)

    def series(self, content: BlankForm, played: Sequence[Played], current: Json) -> Series:
        return {"offers": [{"label": "Play another scenario", "options": current}]}

    def caption(self, content: BlankForm, state: State, options: Json, series: Series) -> str:
        assert isinstance(state, PrintedState)
        return state.title if state.is_over else f"{state.title}, run {len(state.past) + 1}"


BOX = PrintedBox()
