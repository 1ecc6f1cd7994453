"""What a table tells its clients. The page's typedefs and docs/views.md are made from these."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from chronotable.box import Series
from chronotable.kernel.events import Json
from chronotable.kernel.templates import Line
from chronotable.tables.entries import Proposal, TableSettings


class Move(TypedDict):
    """One of the answers to a prompt."""

    move: str
    """Its stable text, to send back."""
    label: str
    """The move in a player's words."""


class Prompt(TypedDict):
    """A decision that a seat owes."""

    id: str
    """Opaque and never reused. It outlives other seats' answers to the same question."""
    moves: list[Move]
    text: NotRequired[bool]
    """Present if `answer TEXT` is a move too."""


class Hint(Move):
    """The strongest bot's answer to a prompt."""

    prompt: str
    reason: str
    instead: NotRequired[str]
    """Better advice that is no listed move, such as to type an answer."""


class Briefed(TypedDict, total=False):
    convention: str
    """How a bot plays, in its own words."""
    briefing: Json | None
    """The plan that a bot shows its partners, once it has one."""
    planning: Literal["thinking", "failed"]
    """Present while the bot works its plan out, or if it could not."""
    debriefing: list[str]
    """Once the game is over, why the bot left its plan: a sentence for each time."""


class Seat(Briefed):
    """Who sits in a seat."""

    name: str
    kind: Literal["human", "bot", "open"]
    level: NotRequired[str]
    """A bot's level."""
    program: NotRequired[bool]
    """Present if a `human` seat has declared that a program plays it."""
    was: NotRequired[str]
    """The last person in a seat that now has none."""


class Snapshot(TypedDict):
    """All that one seat, or a spectator, is told about a table."""

    id: str
    game: str
    pack: str
    """The pack's hash."""
    options: Json
    settings: TableSettings
    round: int
    """Counts the table's games from 1."""
    version: int
    """Grows with every change."""
    seat: int | None
    """The reader's seat, or null for a spectator."""
    seats: list[Seat]
    signatures: list[str | None]
    """Who wrote each of the notes in the view, whoever has their seat now."""
    view: Json
    """What the reader knows of the game: that game's `View`."""
    prompt: Prompt | None
    to_act: list[int]
    """The seats that owe a decision."""
    over: bool
    returns: list[int] | None
    """Once the game is over, 1 for each seat that won and 0 for the others."""
    log: list[Line]
    """The last 300 lines of this game at most."""
    log_is_whole: bool
    """If not, `log` holds only the new lines: add them to those that you have."""
    may_speak: bool
    may_undo: bool
    """Whether the seat's last move can be taken back without asking."""
    may_ask_undo: bool
    undo_agreed: list[int]
    """The seat that asks to undo, and then those who have agreed."""
    undo_awaited: list[int]
    """The seats that have yet to agree."""
    proposal: Proposal | None
    proposal_awaited: list[int]
    """The seats that have yet to agree to it."""
    host_seat: int | None
    """Once the host's role has passed to a player, the seat whose token serves as the host's."""
    may_replace: bool
    """Whether another game can be started at this table now."""
    series: Series
    seconds_left: float | None
    """Until a bot moves for a person, at a table with a turn timer."""
    warming_up: bool
    """Whether the engine is still being compiled. Until it is, bots are weaker."""
