"""What the catalogue gets for T.I.M.E Stories."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from chronotable.box import Box, Played, Reviewer, Series
from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.content.model import Options
from chronotable.games.time_stories.game import TimeStories
from chronotable.games.time_stories.rules.mission import (
    ALWAYS_KEPT,
    REVISION,
    USUALLY_KEPT,
    Settings,
)
from chronotable.games.time_stories.rules.runs import LOW_LUCK_TU
from chronotable.games.time_stories.rules.world import World
from chronotable.games.time_stories.view_types import View
from chronotable.kernel.errors import BadOption, unknown
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State
from chronotable.packs.pack import Pack

if TYPE_CHECKING:
    from chronotable.workshop.tools import Workshop


class TimeStoriesBox(Box[MissionPack, Options]):
    name = "time-stories"
    title = "T.I.M.E Stories"
    tagline = "Borrow a body in another age, explore together, fail, and go back knowing more."
    minutes = "15 to 180"
    player_counts = range(1, 5)
    default_players = 3
    default_pack = "tutorial"
    shelf = "Missions"
    has_spoilers = True
    is_cooperative = True
    revision = REVISION
    content_model = MissionPack
    options_model = Options
    game_class = TimeStories
    view_type = View

    def content(self, pack: Pack) -> MissionPack:
        content = super().content(pack)
        pack.require_art(content.assembly.pictures)
        return content

    def build(self, terms: Terms, content: MissionPack, options: Options) -> Game:
        settings = Settings({1: options.receptacles, 2: 4}.get(terms.players, terms.players))
        settings.least_kept = ALWAYS_KEPT if options.keep_items == "agency" else USUALLY_KEPT
        settings.low_luck, settings.open_cards = options.low_luck, options.open_cards
        settings.typed_answers = options.puzzles == "typed"
        settings.max_runs, settings.revision = options.max_runs, terms.revision
        if options.start_at is not None:
            if options.start_at not in content.locations:
                raise BadOption(unknown("location", options.start_at, content.locations))
            settings.start = list(content.locations).index(options.start_at)
        return TimeStories(terms, content.assembly.mission, settings)

    def describe(self, content: MissionPack) -> Json:
        return {
            "title": content.title,
            "blurb": content.blurb,
            "minutes": content.minutes,
            "difficulty": content.difficulty,
            "cover": content.assembly.cover,
            "low_luck_tu": LOW_LUCK_TU,
        }

    def table_options(
        self, content: MissionPack, played: Sequence[Played], wish: Json, people: int
    ) -> Json:
        # A table of bots keeps the limit on runs, or it might never stop.
        live = {"puzzles": "typed", "max_runs": 0} if people else {}
        options = self.read_options(wish)
        return {**options.model_dump(), **live, **options.model_dump(exclude_unset=True)}

    def series(self, content: MissionPack, played: Sequence[Played], current: Json) -> Series:
        return {"offers": [{"label": "Play this mission again", "options": current}]}

    def caption(self, content: MissionPack, state: State, options: Json, series: Series) -> str:
        return content.title if state.is_over else f"{content.title}, run {state.view(None)['run']}"

    def writings(self, state: State) -> list[tuple[int, str]]:
        assert isinstance(state, World)
        return [(note.seat, note.text) for note in state.notes]

    def command_for_people(self, state: State) -> str:
        assert isinstance(state, World)
        return "reclaim" if state.settings.before_bots and not state.is_over else ""

    def reviewer(self) -> Reviewer:
        from chronotable.games.time_stories.review import TimeStoriesReviewer

        return TimeStoriesReviewer()

    def workshop(self) -> "Workshop[MissionPack]":
        from chronotable.games.time_stories.tools.workshop import MissionWorkshop

        return MissionWorkshop()

    def option_values(self, content: MissionPack) -> dict[str, list[Any]]:
        return {**super().option_values(content), "receptacles": [3, 4], "max_runs": [2, 3]}


BOX = TimeStoriesBox()
