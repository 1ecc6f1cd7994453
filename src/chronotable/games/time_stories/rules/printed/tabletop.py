"""All that lies on the real table beside the cards, and the plain questions to ask of it."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.time_stories.printed_types import Failure, Phase
from chronotable.games.time_stories.rules import dice
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.printed.pieces import (
    GROUP,
    Bonus,
    Item,
    Location,
    Note,
    Receptacle,
    Test,
    space_of,
)
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.team import Team
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import Event

PHASES: Final[tuple[Phase, ...]] = ("base", "away", "won")
BASE: Final = 0
AWAY: Final = 1
WON: Final = 2  # and not yet closed, so that a slip can still be taken back


class Tabletop(Team):
    """Its `captain` is an agent, since one seat may be a tablet that a whole group shares."""

    def __init__(self, players: i64, chance: Chance, events: list[Event] | None) -> None:
        super().__init__(players, chance, events)
        self.phase = BASE
        self.turn = 0  # counts the group's decisions
        self.title = ""
        self.characteristics: list[str] = []
        self.receptacles: list[Receptacle] = []  # always four, so that none is typed twice
        self.full_lp: list[int] = []  # likewise, as at the start of a run
        self.allowance = 0
        self.first_amounts: dict[tuple[str, int], int] = {}  # those that the run began with
        self.keeps_all_items = True
        self.past: list[int] = []  # the TU spent in each failed run
        self.locations: list[Location] = []
        self.copied: dict[tuple[int, int], Test] = {}  # by location and slot, before any hit
        self.items: dict[int, Item] = {}  # by the number on the card
        self.resources: list[str] = []
        self.notes: dict[int, Note] = {}
        self.notes_made = 0

        # What a failed run resets.
        self.location = NONE
        self.tests: dict[int, Test] = {}  # by slot
        self.returning: set[int] = set()  # agents who have yet to choose whom they return beside
        self.won: set[tuple[int, int]] = set()  # tests, by location and space
        self.tokens: list[str] = []
        self.amounts: dict[tuple[str, int], int] = {}  # by resource and holder
        self.bonuses: dict[tuple[int, int], Bonus] = {}  # by agent and characteristic

    def copy_into(self, twin: "Tabletop") -> None:
        self.copy_team_into(twin)
        twin.phase = self.phase
        twin.turn = self.turn
        twin.title = self.title
        twin.characteristics = self.characteristics.copy()
        twin.receptacles = self.receptacles.copy()
        twin.full_lp = self.full_lp.copy()
        twin.allowance = self.allowance
        twin.first_amounts = self.first_amounts.copy()
        twin.keeps_all_items = self.keeps_all_items
        twin.past = self.past.copy()
        twin.locations = self.locations.copy()
        twin.copied = self.copied.copy()
        twin.items = self.items.copy()
        twin.resources = self.resources.copy()
        twin.notes = self.notes.copy()
        twin.notes_made = self.notes_made
        twin.location = self.location
        twin.tests = self.tests.copy()
        twin.returning = self.returning.copy()
        twin.won = self.won.copy()
        twin.tokens = self.tokens.copy()
        twin.amounts = self.amounts.copy()
        twin.bonuses = self.bonuses.copy()

    def name(self, agent: Agent) -> str:
        return self.receptacles[agent.number].name

    def holders(self) -> list[int]:
        return [GROUP, *range(len(self.agents))]

    def owing(self) -> list[Agent]:
        """The agents that have yet to act in this TU."""
        return [agent for agent in self.living() if not agent.has_acted]

    def failure(self) -> Failure | None:
        """It is never stored, so that putting a number right also takes the failure back."""
        if self.phase != AWAY or self.spare_hits:
            return None
        if not self.living():
            return "deaths"
        return "time" if self.tu == 0 and not self.owing() else None

    def slots_on(self, space: int) -> list[int]:
        return [slot for slot in self.tests if space_of(slot) == space]

    def has_padlock(self, space: int) -> bool:
        return any(self.tests[slot].padlock for slot in self.slots_on(space))

    def is_at_test(self, agent: Agent, slot: int) -> bool:
        """A group may keep its pawns on the cardboard alone. We then take its word."""
        if agent.space == NONE:
            return not self.tests[slot].is_attended
        return agent.space == space_of(slot)

    def return_spaces(self, agent: Agent) -> list[int]:
        """Those among which it must choose, if it is just back from death."""
        return self.occupied() if agent.lp and agent.number in self.returning else []

    def hand(self, agent: Agent, characteristic: int) -> dice.Hand:
        receptacle = self.receptacles[agent.number]
        hand = dice.Hand(receptacle.ratings[characteristic], receptacle.resistance)
        bonus = self.bonuses.get((agent.number, characteristic))
        if bonus is not None:
            hand.dice += bonus.amounts["dice"]
            hand.hits += bonus.amounts["hits"]
            hand.reroll += bonus.amounts["reroll"]
            hand.skulls += bonus.amounts["skulls"]
            hand.resistance += bonus.amounts["resistance"]
        return hand

    def best_characteristic(self, agent: Agent, test: Test) -> int:
        """The one with the most dice, or NONE if the receptacle has none of them."""
        ratings = self.receptacles[agent.number].ratings
        best, most = NONE, 0
        for each in test.characteristics:
            size = self.hand(agent, each).size()
            if ratings[each] > 0 and size > most:
                best, most = each, size
        return best

    def rest_lp(self, agent: Agent) -> int:
        """What doing nothing costs it."""
        tests = [self.tests[slot] for slot in self.slots_on(agent.space)]
        if all(self.best_characteristic(agent, test) == NONE for test in tests):
            return 0
        return max(dice.rest_lp(test.row) for test in tests)
