"""A box holds all of one game: its rules, content, bots, commands and board."""

import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Literal,
    NotRequired,
    TypeVar,
    get_args,
    get_origin,
)
from weakref import WeakKeyDictionary

from pydantic import ValidationError
from typing_extensions import TypedDict

from chronotable.kernel.errors import BadOption, BadRecord, quoted, unknown
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State
from chronotable.kernel.steps import Step
from chronotable.packs.files import find_packs, read_pack
from chronotable.packs.index import PackIndex
from chronotable.packs.model import AS_OPTIONS, Content, Model, causes
from chronotable.packs.pack import Pack
from chronotable.packs.problems import refuse

if TYPE_CHECKING:
    from chronotable.workshop.tools import Workshop

C = TypeVar("C", bound=Content)
M = TypeVar("M", bound=Model)
Part = Literal["daily", "describe_view", "observer", "workshop"]


@dataclass(frozen=True)
class Played:
    """A finished game in a table's series."""

    options: Json
    result: Json


class Offer(TypedDict):
    """A way to go on once a game is over."""

    label: str
    options: Json
    """What to send to the route `next`."""
    kind: NotRequired[str]
    note: NotRequired[str]


class Series(TypedDict):
    """What a table can play next. A game may add keys of its own, such as its campaign."""

    offers: list[Offer]


class Reviewer:
    """Looks back on finished games. A game's `review.py` subclasses this, and keeps no state."""

    def open_view(self, state: State) -> Json:
        """A spectator's view, with the secrets that the seats held filled in."""
        return state.view(None)

    def analyse(self, game: Game, log: Sequence[Step]) -> Json | None:
        """A `headline`, `marks` as {"move", "text"}, and whatever `board/review.js` draws.

        It runs in a bot's process, under a bot's deadline. `{2}` in a text is a seat's name.
        """
        return None


class Box(Generic[C, M]):
    """A game's `box.py` subclasses this. `board/` and `packs/` lie beside that file."""

    name: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    minutes: ClassVar[str]
    player_counts: ClassVar[range]
    default_players: ClassVar[int]
    default_pack: ClassVar[str]
    # What the lobby calls the packs, if it shows them side by side to choose from.
    shelf: ClassVar[str | None] = None
    # Whether reading the pack spoils the game, so that a record, which holds it, needs a warning.
    has_spoilers: ClassVar[bool] = False
    # Whether a spreadsheet of cards is a pack on its own.
    has_sheets: ClassVar[bool] = False
    # Whether all seats win or lose together.
    is_cooperative: ClassVar[bool] = False
    # The game whose printed cards its players read, if it is only their board, dice and referee.
    # It then has no bots, and no turns: anybody at the table may act at any time.
    referees: ClassVar[str] = ""
    # A rules fix that would change an old game raises this, and reads `terms.revision`.
    revision: ClassVar[int] = 1

    content_model: type[C]
    options_model: type[M]
    game_class: type[Game]
    # The TypedDict of `State.view`. The board's typedefs and docs/views.md are made from it.
    view_type: ClassVar[type]
    series_type: ClassVar[type] = Series

    # For a game to write, or to change where it needs to.

    def build(self, terms: Terms, content: C, options: M) -> Game:
        """Raises BadOption for options that do not suit the content or each other."""
        raise NotImplementedError

    def describe(self, content: C) -> Json:
        """What the lobby may know about a pack. It is public, as is a picture named by `cover`."""
        return {}

    def table_options(self, content: C, played: Sequence[Played], wish: Json, people: int) -> Json:
        """The options of a live table's next game, from those wished for and the results so far."""
        return wish

    def series(self, content: C, played: Sequence[Played], current: Json) -> Series:
        return {"offers": [{"label": "Rematch", "options": current}]}

    def caption(self, content: C, state: State, options: Json, series: Series) -> str:
        """What a table is playing, for a list of tables. It is public."""
        return content.title

    def is_unfinished(self, options: Json, series: Series) -> bool:
        """Whether a table whose game is over is in the middle of something longer."""
        return False

    def is_same_turn(self, before: State, after: State) -> bool:
        """Whether a step left a turn of several decisions going. One timeout covers them all."""
        return False

    def is_out(self, state: State, seat: int) -> bool:
        """Whether a game goes on without this seat, which is then asked to agree to nothing."""
        return False

    def writings(self, state: State) -> list[tuple[int, str]]:
        """The notes that every view shows, in order: each one's seat, and its command's words."""
        return []

    def command_for_people(self, state: State) -> str:
        """The command that takes back `State.command_for_bots`, while that is in force."""
        return ""

    def daily(self, content: C, day: int) -> Json | None:
        """The options of the daily deal, if the game has one. `day` grows by one each day."""
        return None

    def commands(self) -> Sequence[Callable[..., None]]:
        """Functions that become `chronotable` commands."""
        return ()

    def workshop(self) -> "Workshop[C]":
        """The authors' tools. Import them here, so that nothing else pays for them."""
        raise BadOption(f"{self.title} has no authors' tools")

    def reviewer(self) -> Reviewer:
        """Import it here, so that nothing else pays for it."""
        return Reviewer()

    def option_values(self, content: C) -> dict[str, list[Any]]:
        """The values that the conformance suite combines: by default, every switch and keyword."""
        values: dict[str, list[Any]] = {}
        for name, field in self.options_model.model_fields.items():
            if field.annotation is bool:
                values[name] = [False, True]
            elif get_origin(field.annotation) is Literal:
                values[name] = list(get_args(field.annotation))
        return values

    # The same for every game.

    def has(self, part: Part) -> bool:
        """Whether the game supplies a part that it may leave out."""
        own, plain = (self.game_class, Game) if hasattr(Game, part) else (type(self), Box)
        return getattr(own, part) is not getattr(plain, part)

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @cached_property
    def pack_index(self) -> PackIndex:
        """The built-in packs."""
        return PackIndex(find_packs(self.folder / "packs"))

    def open_pack(self, pack: str | os.PathLike[str] | None) -> Pack:
        """A built-in pack by name, or an author's by path."""
        if pack is None:
            return self.pack_index.get(self.default_pack)
        if not isinstance(pack, str | os.PathLike):
            raise BadOption(f"'pack' should be a name or a path, not {quoted(pack)}")
        if isinstance(pack, str) and pack in self.pack_index.names():
            return self.pack_index.get(pack)
        if not os.path.exists(pack):  # noqa: PTH110 - Path.exists raises for an overlong name
            raise BadOption(unknown("pack or file", os.fspath(pack), self.pack_index.names()))
        own = self.headed(read_pack(Path(pack)))
        _require_own(self, own)
        return self.pack_index.complete(own)

    def headed(self, pack: Pack) -> Pack:
        return pack.with_heading(self.name, self.default_pack) if self.has_sheets else pack

    def content(self, pack: Pack) -> C:
        content = self._contents.get(pack)
        if content is None:
            _require_own(self, pack)
            content = self._contents[pack] = pack.read(self.content_model)
        return content

    @cached_property
    def _contents(self) -> "WeakKeyDictionary[Pack, C]":
        """Each is kept for as long as its pack is."""
        return WeakKeyDictionary()

    def read_options(self, options: Mapping[str, Any]) -> M:
        try:
            return self.options_model.model_validate(dict(options), context=AS_OPTIONS)
        except ValidationError as error:
            raise BadOption("; ".join(cause for _, cause in causes(error))) from None

    def terms(self, pack: Pack, players: int, options: M) -> Terms:
        counts = self.player_counts
        if players not in counts:
            given = f"{'the text ' if isinstance(players, str) else ''}{quoted(players)}"
            raise BadOption(f"{self.title} is for {counts[0]} to {counts[-1]} players, not {given}")
        count = counts[counts.index(players)]  # a plain int, whatever kind of number came in
        return Terms(self.name, self.revision, count, options.model_dump(mode="json"), pack.hash)

    def load(self, pack: Pack, players: int, options: Mapping[str, Any]) -> Game:
        settled = self.read_options(options)
        return self.build(self.terms(pack, players, settled), self.content(pack), settled)

    def reload(self, pack: Pack, terms: Terms) -> Game:
        """The game that a save was played under."""
        if terms.revision > self.revision:
            raise BadRecord(
                f"this game was played under revision {terms.revision} of the {self.title} rules, "
                f"which needs a newer Chronotable; this one has revision {self.revision}"
            )
        if terms.players not in self.player_counts:
            raise BadRecord(f"{self.title} is not for {terms.players} players")
        options = self.read_options(terms.options)  # a file may leave out those that are usual
        settled = replace(terms, options=self.terms(pack, terms.players, options).options)
        return self.build(settled, self.content(pack), options)


AnyBox = Box[Any, Any]


def _require_own(box: AnyBox, pack: Pack) -> None:
    game = pack.heading("game")
    if game not in (None, box.name):
        raise refuse([pack.problem("game", f"this pack is for '{game}', not '{box.name}'")])
