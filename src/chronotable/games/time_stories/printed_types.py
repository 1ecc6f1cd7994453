"""The fields of a printed scenario's view. The cards hold the secrets, so all see the same."""

from typing import Literal

from typing_extensions import TypedDict

from chronotable.games.time_stories.view_types import Face, Shield

Phase = Literal["base", "away", "won"]
Failure = Literal["time", "deaths"]


class Bonus(TypedDict):
    """What cards add to an agent's rolls of one characteristic."""

    characteristic: int
    amounts: dict[str, int]
    """By `dice`, `hits`, `reroll`, `skulls` and `resistance`."""
    kept: bool
    """Otherwise it is for the next roll only."""


class Odds(TypedDict):
    """A roll that an agent could make, with its bonus."""

    test: str
    characteristic: int
    dice: int
    win: float
    riposte: float


class Agent(TypedDict):
    name: str
    ratings: list[int]
    """By characteristic."""
    resistance: int
    lp: int
    most_lp: int
    back_at: int | None
    """Once dead, the TU of its return, if it has one."""
    space: str | None
    """Null until the players say where its pawn is."""
    return_spaces: list[str]
    """Just back from death, the spaces on one of which it must be placed."""
    held: bool
    has_action: bool
    rest_lp: int
    """What doing nothing would cost it."""
    bonuses: list[Bonus]
    odds: list[Odds]


class Test(TypedDict):
    name: str
    """Its space, such as `B`, or `B2` and `B3` for that card's other tests."""
    space: str
    characteristics: list[int]
    shields: list[Shield]
    """Those still standing, in the order that they break."""
    hits: int
    """For a check, which has no shields: the hits needed in one roll."""
    padlock: bool


class Roll(TypedDict):
    """The last one in this location."""

    agent: int
    faces: list[Face]
    spare_hits: int
    """Those for which the roller has yet to choose a shield."""


class Location(TypedDict):
    name: str
    red: bool
    won: list[str]
    """The spaces on which a test has been won in this run."""


class Item(TypedDict):
    number: int
    name: str
    holder: int | None
    """An agent, or null for the group."""
    agency: bool


class Resource(TypedDict):
    name: str
    amounts: list[int]
    """The group's, and then each agent's."""


class Note(TypedDict):
    number: int
    text: str
    tu: int | None
    """For a reminder, its place on the time track."""


class Rules(TypedDict):
    """They never change."""

    captain_die: list[int]
    spaces: list[str]
    tests: list[str]
    """The names that tests may have, each beginning with its space."""
    tokens: list[str]
    """The looks of all the state tokens, such as `red dots`."""
    red_tu: int
    return_tu: int
    rest_lp: int
    riposte_lp: int
    heart_lp: int
    time_tu: int


class View(TypedDict):
    """Lists are counted from 0 here, and from 1 in moves and commands."""

    title: str
    phase: Phase
    failure: Failure | None
    """Why the run has failed, until the move `fail` takes the team back to the Base."""
    run: int
    tu: int
    spent: int
    """The TU spent in all runs."""
    keep_items: Literal["all", "agency"]
    characteristics: list[str]
    agents: list[Agent]
    captain: int
    """An agent."""
    locations: list[Location]
    location: int | None
    tests: list[Test]
    copied: list[Test]
    """The tests that this location has had in any run, as they were before any hit."""
    roll: Roll | None
    tokens: list[str]
    items: list[Item]
    resources: list[Resource]
    notes: list[Note]
    rules: Rules
