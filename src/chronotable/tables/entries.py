"""The entries of a table's log, as they are stored. Each is told from the others by its `kind`."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.steps import Step
from chronotable.kernel.templates import Line
from chronotable.tables.seats import Seat

Asked = list[int | None]
"""For each seat that owes a decision, the version of the entry that issued its prompt."""

Request = tuple[str, str]
"""A request's key and its text, so that the same request again changes nothing."""


@dataclass(frozen=True)
class TableSettings:
    """How a table was set up."""

    pace: float = 0
    """The least seconds that a bot's move takes, so that people can follow it."""
    hints: bool = False
    turn_seconds: float | None = None
    """How long a person has until a bot moves for them."""
    seeded: bool = False
    """Whether the host chose the seed, and so could know the cards."""
    continued: bool = False
    """Whether its first game began from a record, which shows every hidden card."""
    daily: str | None = None
    """The date of the daily deal that the table began with."""


class OpenEntry(TypedDict):
    """A table's first entry."""

    kind: Literal["open"]
    game: str
    host: str
    invite: str
    """This and `host` are the hashes of the secrets."""
    seed: str | None
    settings: TableSettings
    seats: list[Seat]


class SeatEntry(TypedDict):
    """A seat changes hands or name."""

    kind: Literal["seat"]
    seat: int
    now: Seat
    news: Line


class StepFields(TypedDict):
    step: Step
    generator: list[int]
    """The chance generator's words after the step."""
    free: bool
    """Whether the step can be taken back without asking."""
    asked: Asked


class BeginEntry(StepFields):
    """A game starts. Its step is the set-up."""

    kind: Literal["begin"]
    terms: Terms
    pack_name: str
    bot_seed: int
    result: Json | None
    """Of the game before, if that was played to its end."""


class StepEntry(StepFields):
    """A move or a command."""

    kind: Literal["step"]
    request: NotRequired[Request]
    news: NotRequired[Line]


class AskEntry(TypedDict):
    """A seat asks to undo, agrees, or refuses."""

    kind: Literal["ask"]
    agreed: NotRequired[list[int]]
    """The seat that asked, and then those who agree. A refusal has none."""
    news: Line


class UndoEntry(TypedDict):
    """The game goes back to its first `keep` steps."""

    kind: Literal["undo"]
    keep: int
    asked: Asked
    news: Line


class ChatEntry(TypedDict):
    kind: Literal["chat"]
    request: NotRequired[Request]
    news: Line


class PrunedEntry(TypedDict):
    """The host has deleted the table. It stands alone, and stops a server that still holds it."""

    kind: Literal["pruned"]


Entry = (
    OpenEntry | SeatEntry | BeginEntry | StepEntry | AskEntry | UndoEntry | ChatEntry | PrunedEntry
)

read_entry = TypeAdapter[Entry](Annotated[Entry, Field(discriminator="kind")]).validate_json
