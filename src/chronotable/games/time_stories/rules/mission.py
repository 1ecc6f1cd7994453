"""A mission as the rules read it. Things refer to each other by number, and never change.

A `mark` is a thing's place in the state's list of stamps, which says when it last happened.
"""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from chronotable.games.time_stories.rules.script import (
    ALWAYS,
    MOMENTS,
    NONE,
    Condition,
    Cost,
    Effect,
)
from chronotable.games.time_stories.view_types import PageKind

AnyPageKind = PageKind | Literal["counter", "plan", "receptacle"]

# Of the rules. The second judges answers anew, lets `move to` act before entering, and spares an
# agent who does nothing at a test that they may not roll.
REVISION: Final = 2
MOST_AGENTS: Final = 4
MOST_SPACES: Final = 7
MOST_TESTS: Final = 3
MOST_CHOICES: Final = 6
MOST_LOCATIONS: Final = 60
BOTS_RUNS: Final = 10  # after which bots that have not won give up
MOST_TU: Final = 199
MOST_LP: Final = 20
SPACE_LETTERS: Final = "BCDEFGH"
# Of the state tokens.
COLOURS: Final = ("red", "blue", "green", "yellow", "purple", "black")
PATTERNS: Final = ("plain", "stripes", "dots", "cross")

# A card's marks, counted from its first.
BACK_SEEN: Final = 0
READ: Final = 1
BEATEN: Final = 2
TESTS_CLOSED: Final = 3
RELEASED: Final = 4
UNSEALED: Final = 5
REMOVED: Final = 6
PICKED: Final = 7
SOLVED: Final = 8
HINTS_GIVEN: Final = 9  # a count, not a time
CARD_MARKS: Final = 10

# Kinds of item.
PUBLIC: Final = 0
PERSONAL: Final = 1
RETURNED: Final = 2
ALLY: Final = 3

# When an item outlasts a failed run.
NEVER_KEPT: Final = 0
USUALLY_KEPT: Final = 1
ALWAYS_KEPT: Final = 2


@mypyc_attr(serializable=True)
class Page:
    """Words and a picture that a seat either has seen or has not."""

    def __init__(self, name: str, kind: AnyPageKind, title: str, where: str, gist: str) -> None:
        self.name = name
        self.kind = kind
        self.title = title
        self.where = where
        self.gist = gist
        self.text = ""
        self.art = ""
        self.description = ""


@mypyc_attr(serializable=True)
class Test:
    def __init__(
        self, mark: int, label: str, skills: list[int], shields: int, hits: int, who: Condition
    ) -> None:
        self.mark = mark
        self.label = label
        self.skills = skills
        self.shields = shields
        self.hits = hits  # above 0 for a check, which has no shields
        self.who = who
        self.retry = True
        self.special_text = ""
        self.success: list[Effect] = []
        self.failure: list[Effect] = []
        self.special: list[Effect] = []


@mypyc_attr(serializable=True)
class Choice:
    def __init__(self, mark: int, label: str, needs: Condition, cost: Cost, limit: int) -> None:
        self.mark = mark
        self.label = label
        self.needs = needs
        self.cost = cost
        self.limit = limit
        self.is_secret = False
        self.is_action = False
        self.names_companion = False
        self.effects: list[Effect] = []


@mypyc_attr(serializable=True)
class Puzzle:
    def __init__(
        self, question: str, answers: list[str], clues: list[int], hints: list[str]
    ) -> None:
        self.question = question
        self.answers = answers
        self.clues = clues  # pages
        self.hints = hints
        self.success: list[Effect] = []
        self.wrong: list[Effect] = []


@mypyc_attr(serializable=True)
class Overlay:
    """Drawn over a card's slice of the panorama while its condition holds."""

    def __init__(self, art: str, condition: Condition, back: str) -> None:
        self.art = art
        self.condition = condition
        self.back = back  # if empty, the card's own


@mypyc_attr(serializable=True)
class Card:
    def __init__(self, mark: int, page: int, location: int) -> None:
        self.mark = mark
        self.page = page
        self.location = location
        self.back = ""
        self.overlays: list[Overlay] = []
        self.seal = ALWAYS
        self.is_instruction = False
        self.padlock = False
        self.once = False
        self.pick_one = False
        self.read: list[Effect] = []
        self.step: list[Effect] = []
        self.tests: list[Test] = []
        self.choices: list[Choice] = []
        self.puzzle: Puzzle | None = None


@mypyc_attr(serializable=True)
class Location:
    """Its spaces start out with the `size` cards from `first`."""

    def __init__(self, page: int, first: int, size: int) -> None:
        self.page = page
        self.first = first
        self.size = size
        self.name = ""
        self.title = ""
        self.x = 0.0
        self.y = 0.0
        self.is_red = False
        self.arrive: list[Effect] = []
        self.leave: list[Effect] = []


@mypyc_attr(serializable=True)
class Power:
    def __init__(self, number: int, title: str, condition: Condition, cost: Cost) -> None:
        self.number = number
        self.title = title
        self.condition = condition
        self.cost = cost
        self.text = ""
        self.skills: list[int] = []
        self.dice = 0
        self.hits = 0
        self.reroll = 0
        self.skulls = 0
        self.resistance = 0
        self.recharge = 0
        self.helps = False
        self.is_optional = False


@mypyc_attr(serializable=True)
class Kit:
    """What a receptacle, item or ally brings to its agent."""

    def __init__(self) -> None:
        self.powers: list[Power] = []
        self.choices: list[Choice] = []
        self.triggers: list[list[Effect]] = []  # by moment, or empty if there are none


@mypyc_attr(serializable=True)
class Item:
    def __init__(self, page: int, name: str, title: str, kind: int, kept: int, kit: Kit) -> None:
        self.page = page
        self.name = name
        self.title = title
        self.kind = kind
        self.kept = kept
        self.kit = kit
        self.opens = 0  # locations, one bit each
        self.gain: list[Effect] = []


@mypyc_attr(serializable=True)
class Receptacle:
    def __init__(self, page: int, skills: list[int], resistance: int, lp: int, kit: Kit) -> None:
        self.page = page
        self.skills = skills
        self.resistance = resistance
        self.lp = lp
        self.kit = kit
        self.is_hidden = False
        self.carries = True
        self.traits: list[str] = []  # its tags and belongings, in words
        self.start: list[Effect] = []


@mypyc_attr(serializable=True)
class Counter:
    """A token, resource or track. Only a token has a look."""

    def __init__(self, page: int, look: str, per_agent: bool, lasts: int, most: int) -> None:
        self.page = page
        self.look = look
        self.per_agent = per_agent
        self.lasts = lasts
        self.most = most
        self.start = 0
        self.may_pass = False


@mypyc_attr(serializable=True)
class Ending:
    def __init__(self, page: int, is_success: bool, next_run: list[Effect]) -> None:
        self.page = page
        self.is_success = is_success
        self.next_run = next_run


@mypyc_attr(serializable=True)
class Frame:
    """What is known of a mission before its first card is turned."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.skills: list[str] = []
        self.time: list[list[int]] = []  # for three and for four receptacles, by run
        self.action_die: list[int] = []
        self.captain_die: list[int] = []
        self.base: list[int] = []  # pages
        self.plans: list[int] = []  # pages
        self.first_plan = 0  # locations, one bit each
        self.start = NONE
        self.out_of_time = 0
        self.all_dead = 0
        self.abandoned = 0
        self.marks = 0
        self.powers = 0


@mypyc_attr(serializable=True)
class Mission:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.pages: list[Page] = []
        self.locations: list[Location] = []
        self.cards: list[Card] = []
        self.items: list[Item] = []
        self.receptacles: list[Receptacle] = []
        self.counters: list[Counter] = []
        self.endings: list[Ending] = []
        self.piles: list[list[Effect]] = []
        self.raises_lp = False  # whether some effect can take LP above a receptacle's own
        self.triggers: list[list[Effect]] = [[] for _ in MOMENTS]


@mypyc_attr(serializable=True)
class Settings:
    """A table's options."""

    def __init__(self, agents: int) -> None:
        self.agents = agents
        self.revision = REVISION
        self.least_kept = USUALLY_KEPT
        self.low_luck = False
        self.open_cards = False
        self.typed_answers = False
        self.max_runs = 0
        self.start = NONE
        self.before_bots: Settings | None = None

    def for_bots(self, runs_played: int) -> "Settings":
        """A copy, since games share theirs: clues solve puzzles, and the runs have an end."""
        settings = Settings(self.agents)
        settings.revision = self.revision
        settings.least_kept, settings.start = self.least_kept, self.start
        settings.low_luck, settings.open_cards = self.low_luck, self.open_cards
        settings.max_runs = self.max_runs or runs_played + BOTS_RUNS
        settings.before_bots = self
        return settings
