"""The entries of a table's log, as they are stored. Each is told from the others by its `kind`."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from chronotable.box import Played
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.steps import Step
from chronotable.kernel.templates import Line
from chronotable.tables.seats import Seat

Asked = list[int | None]
"""For each seat that owes a decision, the version of the entry that issued its prompt."""

Request = tuple[str, str]
"""A request's key and its text, so that the same request again changes nothing."""

How = Literal["invited", "removed", "left", "back"]
"""Why a seat changed hands. A guest who came by the invite for any seat has none."""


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
    second_try: bool = False
    """Whether its player had been dealt that daily deal before."""
    end_by_agreement: bool = False
    """Whether conceding a co-operative game asks the other people first."""


Proposed = Literal["end", "replace", "host"]


@dataclass(frozen=True)
class Proposal:
    """Something that is done once the seated people agree."""

    what: Proposed
    seat: int
    """The seat that would concede, go to a bot, or become the host."""
    agreed: list[int]
    """The seat that proposed it, and then those who agree."""
    made: int = 0
    """When it was proposed, in seconds since 1970."""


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
    earlier: NotRequired[list[Played]]
    """The games of a saved series that this table goes on with."""


class SeatEntry(TypedDict):
    """A seat changes hands or name."""

    kind: Literal["seat"]
    seat: int
    now: Seat
    how: NotRequired[How]
    news: Line


class HostEntry(TypedDict):
    """The host's role passes to a seated person, or to a new token."""

    kind: Literal["host"]
    person: NotRequired[str]
    token_hash: NotRequired[str]
    news: Line


class InviteEntry(TypedDict):
    """The invite for a seat, or with None for any seat, is withdrawn."""

    kind: Literal["invite"]
    seat: int | None


class ProposalEntry(TypedDict):
    """A proposal is made or agreed to. A refusal has no `now`."""

    kind: Literal["proposal"]
    now: NotRequired[Proposal]
    news: Line


class StepFields(TypedDict):
    step: Step
    generator: NotRequired[list[int]]
    """The chance generator's words after the step. Without them, they are as they were before."""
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
    timed_out: NotRequired[bool]
    """Present if a bot moved in a person's place."""
    late: NotRequired[list[int]]
    """The seats whose time has run out in a turn that goes on after this step."""
    request: NotRequired[Request]
    news: NotRequired[Line]


class AskEntry(TypedDict):
    """A seat asks to undo, agrees, or refuses."""

    kind: Literal["ask"]
    agreed: NotRequired[list[int]]
    """The seat that asked, and then those who agree. A refusal has none."""
    news: Line


class UndoEntry(TypedDict):
    """The game goes back to its first `keep` steps, and other seats' commands are given `again`."""

    kind: Literal["undo"]
    keep: int
    again: NotRequired[list[StepEntry]]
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
    OpenEntry
    | SeatEntry
    | HostEntry
    | InviteEntry
    | ProposalEntry
    | BeginEntry
    | StepEntry
    | AskEntry
    | UndoEntry
    | ChatEntry
    | PrunedEntry
)

read_entry = TypeAdapter[Entry](Annotated[Entry, Field(discriminator="kind")]).validate_json
