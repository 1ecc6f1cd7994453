"""The mission format and the game's options. docs/missions.md describes them for authors."""
# ruff: noqa: RUF012 - pydantic copies defaults

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field

from chronotable.games.time_stories.rules.dice import (
    ACTION_DIE,
    CAPTAIN_DIE,
    MOST_DICE,
    MOST_SHIELDS,
)
from chronotable.games.time_stories.rules.mission import (
    BOTS_RUNS,
    COLOURS,
    MOST_CHOICES,
    MOST_LOCATIONS,
    MOST_LP,
    MOST_SPACES,
    MOST_TESTS,
    MOST_TU,
    PATTERNS,
)
from chronotable.games.time_stories.rules.script import MOMENTS
from chronotable.packs.model import AnyCase, Content, Model, Several, Slug

T = TypeVar("T")


def _listed(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list) else [value]


def _step(value: Any) -> Any:
    return {"effect": value} if isinstance(value, str) else value


def _or_empty(value: Any) -> Any:
    return {} if value is None else value


OneOrMore = Annotated[list[T], BeforeValidator(_listed)]
"""A list, or its one entry. Unlike Several, it leaves commas alone."""

Named = Annotated[dict[Slug, Annotated[T, BeforeValidator(_or_empty)]], BeforeValidator(_or_empty)]
Title = Annotated[str, Field(min_length=1, max_length=120)]
Text = Annotated[str, Field(max_length=4000)]
Phrase = Annotated[str, Field(max_length=500)]
Small = Annotated[int, Field(ge=-MOST_DICE, le=MOST_DICE)]
Amount = Annotated[int, Field(ge=0, le=999)]
Shields = Annotated[int, Field(ge=0, le=MOST_SHIELDS)]
Tu = Annotated[int, Field(ge=1, le=MOST_TU)]
Lasts = AnyCase[Literal["visit", "run", "mission"]]
Limit = AnyCase[Literal["visit", "run", "mission", "none"]]


class EffectEntry(Model):
    """One entry in a list of effects. A phrase may stand alone, without the key `effect`."""

    effect: Phrase | None = None
    say: Text | None = None
    announce: Text | None = None
    if_: Phrase | None = Field(None, alias="if")
    then: "Effects" = []
    else_: "Effects" = Field([], alias="else")
    for_: AnyCase[Literal["everyone", "here", "others", "chosen"]] | None = Field(None, alias="for")
    after: Tu | None = None
    do: "Effects" = []


Effects = Annotated[
    list[Annotated[EffectEntry, BeforeValidator(_step, json_schema_input_type=EffectEntry | str)]],
    BeforeValidator(_listed, json_schema_input_type=list[EffectEntry | str] | EffectEntry | str),
]
EffectEntry.model_rebuild()


class Pictured(Model):
    art: Slug | None = None
    """The picture `art/NAME.png`, `.jpg`, `.webp` or `.svg`."""
    description: Text = ""
    """The picture in words, clues included."""


class Sheet(Pictured):
    title: Title
    text: Text = ""


class Time(Model):
    """TU for each size of team: one number, or one for each run, the last of which repeats."""

    three: Several[Tu] = Field(min_length=1)
    four: Several[Tu] = Field(min_length=1)


class Tracked(Model):
    owner: AnyCase[Literal["group", "agent"]] = "group"
    lasts: Lasts = "run"


class Token(Tracked):
    label: Title | None = None
    colour: AnyCase[Literal[COLOURS]] | None = None  # type: ignore[valid-type]
    pattern: AnyCase[Literal[PATTERNS]] | None = None  # type: ignore[valid-type]


class Counter(Tracked):
    title: Title
    text: Text = ""
    start: Amount = 0
    max: Amount = 99
    personal: bool = False


class Row(Model):
    normal: Shields = 0
    skull: Shields = 0
    heart: Shields = 0
    time: Shields = 0
    special: Shields = 0


class Test(Model):
    label: Title | None = None
    skill: Several[Slug] = Field(min_length=1)
    shields: Row = Row()
    hits: Shields = 0
    who: Phrase | None = None
    special: Effects = []
    special_text: Text = ""
    success: Effects = []
    failure: Effects = []
    retry: bool = True


class Choice(Model):
    label: Title
    needs: Phrase | None = None
    secret: bool = False
    cost: Several[Phrase] = []
    action: bool = False
    limit: Limit = "run"
    do: Effects = []


class Puzzle(Model):
    question: Text
    answers: OneOrMore[Title] = Field(min_length=1)
    clues: Several[Slug] = Field(min_length=1)
    hints: OneOrMore[Text] = []
    success: Effects = []
    wrong: Effects = []


class Overlay(Model):
    """A picture that is drawn over a card's slice of the panorama."""

    art: Slug
    if_: Phrase | None = Field(None, alias="if")
    back: Title | None = None
    """The words on the card's back meanwhile."""


def _overlay(value: Any) -> Any:
    return {"art": value} if isinstance(value, str) else value


Overlays = Annotated[
    list[Annotated[Overlay, BeforeValidator(_overlay, json_schema_input_type=Overlay | str)]],
    BeforeValidator(_listed, json_schema_input_type=list[Overlay | str] | Overlay | str),
]


class Card(Sheet):
    back: Title | None = None
    overlays: Overlays = []
    gist: Text = ""
    instruction: bool = False
    sealed: Phrase | None = None
    seal: Title | None = None
    padlock: bool = False
    once: bool = False
    read: Effects = []
    step: Effects = []
    tests: OneOrMore[Test] = Field([], max_length=MOST_TESTS)
    choices: OneOrMore[Choice] = Field([], max_length=MOST_CHOICES)
    pick_one: bool = False
    puzzle: Puzzle | None = None


class Location(Sheet):
    x: float = Field(50, ge=0, le=100)
    y: float = Field(50, ge=0, le=100)
    red: bool = False
    hidden: bool = False
    cards: Named[Card] = Field(min_length=1, max_length=MOST_SPACES)
    spares: Named[Card] = {}
    arrive: Effects = []
    leave: Effects = []


class Power(Model):
    title: Title
    text: Text = ""
    skill: Several[Slug] = []
    if_: Phrase | None = Field(None, alias="if")
    dice: Small = 0
    hits: Small = 0
    reroll: int = Field(0, ge=0, le=MOST_DICE)
    skulls: Small = 0
    resistance: Small = 0
    cost: Several[Phrase] = []
    recharge: Amount = 0
    helps: bool = False


class Trigger(Model):
    on: AnyCase[Literal[MOMENTS]]  # type: ignore[valid-type]
    if_: Phrase | None = Field(None, alias="if")
    limit: Limit = "none"
    do: Effects = Field(min_length=1)


class Kit(Sheet):
    powers: OneOrMore[Power] = []
    choices: OneOrMore[Choice] = Field([], max_length=MOST_CHOICES)
    triggers: OneOrMore[Trigger] = []


class Receptacle(Kit):
    skills: dict[Slug, Annotated[int, Field(ge=0, le=MOST_DICE)]]
    resistance: Shields
    lp: int = Field(ge=1, le=MOST_LP)
    tags: Several[Slug] = []
    start: dict[Slug, Amount] = {}
    items: Several[Slug] = []
    carries: bool = True
    hidden: bool = False


class Ally(Kit):
    gist: Text = ""
    opens: Several[Slug] = []
    gain: Effects = []


class Item(Ally):
    kind: AnyCase[Literal["public", "personal", "returned"]] = "public"
    agency: bool = False
    fleeting: bool = False


class PileEntry(Model):
    do: Effects = []


class Ending(Sheet):
    result: AnyCase[Literal["success", "failure"]]
    next_run: Effects = []


class Written(Content):
    """A mission as its author wrote it."""

    blurb: Text = ""
    minutes: Title | None = None
    difficulty: Literal["easy", "medium", "hard"] | None = None
    cover: Slug | None = None
    time: Time
    skills: dict[Slug, Title] = Field(min_length=1, max_length=8)
    tags: dict[Slug, Title] = {}
    tokens: Named[Token] = Field({}, max_length=len(COLOURS) * len(PATTERNS))
    counters: Named[Counter] = Field({}, max_length=100)
    base: OneOrMore[Sheet] = Field(min_length=1, max_length=7)
    start: Slug | None = None
    plans: Named[Pictured] = {}
    receptacles: Named[Receptacle] = Field(min_length=4, max_length=12)
    locations: Named[Location] = Field(min_length=1, max_length=MOST_LOCATIONS)
    items: Named[Item] = {}
    allies: Named[Ally] = {}
    piles: dict[Slug, list[PileEntry]] = {}
    triggers: OneOrMore[Trigger] = []
    endings: Named[Ending]
    action_die: Several[AnyCase[Literal["hit", "double", "blank", "skull"]]] = Field(
        list(ACTION_DIE), min_length=1, max_length=20
    )
    captain_die: Several[Tu] = Field(list(CAPTAIN_DIE), min_length=1, max_length=20)


class Options(Model):
    receptacles: int = Field(4, ge=3, le=4)
    """How many a solo player runs. Two players run four, and three or four players one each."""
    keep_items: AnyCase[Literal["all", "agency"]] = "all"
    """Which items outlast a failed run."""
    low_luck: bool = False
    """Travel always takes 2 TU."""
    open_cards: bool = False
    """Everybody sees each card that is read, as round one screen."""
    puzzles: AnyCase[Literal["clues", "typed"]] = "clues"
    """Whether a puzzle is solved by seeing its clues, or by typing the answer."""
    max_runs: int = Field(BOTS_RUNS, ge=0)
    """The game is cut short after this many failed runs. 0 means never."""
    start_at: Slug | None = None
    """For authors: every run begins at this location."""
