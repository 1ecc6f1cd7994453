"""Everything on the table, and the plain questions that can be asked of it."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.time_stories.rules.mission import (
    MOST_AGENTS,
    MOST_SPACES,
    MOST_TESTS,
    REMOVED,
    TESTS_CLOSED,
    Card,
    Kit,
    Mission,
    Receptacle,
    Settings,
    Test,
)
from chronotable.games.time_stories.rules.pieces import Agent, Note, PastRun, Task, Timer
from chronotable.games.time_stories.rules.script import (
    BOUNDLESS,
    MISSION,
    NONE,
    RUN,
    VISIT,
    Effect,
)
from chronotable.games.time_stories.rules.team import Team
from chronotable.games.time_stories.view_types import Phase
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import EVERYONE, Event, includes

PHASES: Final[tuple[Phase, ...]] = ("base", "ballot", "placing", "actions", "breaking", "returning")
BASE: Final = 0
BALLOT: Final = 1
PLACING: Final = 2
ACTIONS: Final = 3
BREAKING: Final = 4  # a roller chooses among heart, time and special shields
RETURNING: Final = 5  # a reintegrated agent chooses a space

_NO_TESTS: Final[list[Test]] = []


class World(Team):
    def __init__(
        self,
        players: i64,
        chance: Chance,
        mission: Mission,
        settings: Settings,
        events: list[Event] | None,
    ) -> None:
        super().__init__(players, chance, events)
        self.mission = mission
        self.settings = settings
        self.phase = BASE
        self.waiting = 0  # seats that let the others go first
        self.votes: list[int] = []  # by seat
        self.proposer = NONE

        # Visits are numbered through the mission, and a stamp is the visit in which a thing last
        # happened. So "once a visit", "a run" and "a mission" are comparisons, and need no reset.
        self.visit: i64 = 1
        self.first_visit: i64 = 1
        self.stamps: list[int] = []
        self.amounts: list[int] = []

        self.opened = 0  # locations, one bit each
        self.closed = 0
        self.plan_page = NONE
        self.lying: list[int] = []  # the card in each card's first place, a space or a spare's
        self.deck: list[int] = []  # the items that nobody holds
        self.ready_at: list[int] = []  # by power
        self.timers: list[Timer] = []
        self.tasks: list[Task] = []
        self.saved_tu = NONE  # at this run's last save point
        self.saved_amounts: list[int] = []  # replaced, never changed

        self.location = NONE  # NONE is the Base
        self.has_entered = False
        self.broken: list[int] = []  # the shields removed from each test of each space
        self.said: list[int] = []  # pages, since the last TU was spent
        self.suggested: Task | None = None

        # What outlasts a run.
        self.past: list[PastRun] = []
        self.listed = 0  # locations that have been on the plan
        self.charted: list[int] = []  # the same, in the order that they came onto it
        self.seen: list[int] = []  # by page, its audience
        self.told: list[bool] = []  # by page, whether its gist was shared
        self.untold: list[int] = []  # pages that some seats have seen and others know nothing of
        self.journal: list[int] = []  # pages, as they were found
        self.notes: list[Note] = []
        self.queue: list[Task] = []

        # These are empty between moves.
        self.agenda: list[Effect] = []
        self.agenda_agents: list[Agent] = []
        self.effects_left = 0
        self.ending = NONE
        self.bound_for = NONE
        self.travels_free = False
        self.is_replaying = False

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.players, self.chance, self.mission, self.settings, None

    def lay_out(self) -> None:
        mission = self.mission
        each = self.settings.agents // self.players
        self.agents = [Agent(number, number // each) for number in range(self.settings.agents)]
        self.votes = [NONE] * self.players
        self.stamps = [0] * mission.frame.marks
        self.amounts = [0] * (len(mission.counters) * MOST_AGENTS)
        self.seen = [0] * len(mission.pages)
        self.told = [False] * len(mission.pages)
        self.deck = list(range(len(mission.items)))
        self.broken = [0] * (MOST_SPACES * MOST_TESTS)

    def copy_into(self, twin: "World") -> None:
        self.copy_team_into(twin)
        twin.phase = self.phase
        twin.waiting = self.waiting
        twin.votes = self.votes.copy()
        twin.proposer = self.proposer
        twin.visit = self.visit
        twin.first_visit = self.first_visit
        twin.stamps = self.stamps.copy()
        twin.amounts = self.amounts.copy()
        twin.opened = self.opened
        twin.closed = self.closed
        twin.plan_page = self.plan_page
        twin.lying = self.lying.copy()
        twin.deck = self.deck.copy()
        twin.ready_at = self.ready_at.copy()
        twin.timers = self.timers.copy()
        twin.tasks = self.tasks.copy()
        twin.saved_tu = self.saved_tu
        twin.saved_amounts = self.saved_amounts
        twin.location = self.location
        twin.has_entered = self.has_entered
        twin.broken = self.broken.copy()
        twin.said = self.said.copy()
        twin.suggested = self.suggested
        twin.past = self.past.copy()
        twin.listed = self.listed
        twin.charted = self.charted.copy()
        twin.seen = self.seen.copy()
        twin.told = self.told.copy()
        twin.untold = self.untold.copy()
        twin.journal = self.journal.copy()
        twin.notes = self.notes.copy()
        twin.queue = self.queue.copy()

    # Time.

    def run(self) -> int:
        return len(self.past) + 1

    def stamp(self, mark: int) -> None:
        self.stamps[mark] = self.visit

    def happened(self, mark: i64, within: i64) -> bool:
        """Whether it was stamped in this visit, run or mission. Nothing is within NO_LIMIT."""
        stamp: i64 = self.stamps[mark]
        if within == VISIT:
            return stamp == self.visit
        if within == RUN:
            return stamp >= self.first_visit
        return within == MISSION and stamp > 0

    def allowance(self, run: int) -> int:
        """The TU that a run starts with."""
        time = self.mission.frame.time[len(self.agents) - 3]
        return time[min(run, len(time)) - 1]

    def is_charged(self, power: int) -> bool:
        """For the next roll, which between TU is one TU away."""
        return self.tu - int(self.phase != ACTIONS) <= self.ready_at[power]

    def recharge_all(self) -> None:
        self.ready_at = [BOUNDLESS] * self.mission.frame.powers

    # Agents.

    def body(self, agent: Agent) -> Receptacle:
        return self.mission.receptacles[agent.body]

    def name(self, agent: Agent) -> str:
        return self.mission.pages[self.body(agent).page].title

    def kits(self, agent: Agent) -> list[Kit]:
        kits = [self.body(agent).kit]
        for item in agent.items:
            kits.append(self.mission.items[item].kit)
        return kits

    def beside(self, agent: Agent) -> list[Agent]:
        """The living agents on its space, itself included. Before entering, that is all of them."""
        return [other for other in self.agents if other.lp > 0 and other.space == agent.space]

    def leader(self) -> Agent:
        """The Captain's agent, or the next that lives: it stands for the group in effects."""
        first = self.captain * len(self.agents) // self.players
        for step in range(len(self.agents)):
            agent = self.agents[(first + step) % len(self.agents)]
            if agent.lp > 0:
                return agent
        return self.agents[first]

    def holder(self, item: int) -> Agent | None:
        for agent in self.agents:
            if item in agent.items:
                return agent
        return None

    def wearer(self, body: int) -> Agent | None:
        for agent in self.agents:
            if agent.body == body:
                return agent
        return None

    def slot(self, counter: i64, agent: Agent) -> i64:
        """Where `amounts` keeps a counter, as that agent sees it."""
        first = counter * MOST_AGENTS
        return first + agent.number if self.mission.counters[counter].per_agent else first

    def amount(self, counter: i64, agent: Agent) -> int:
        return self.amounts[self.slot(counter, agent)]

    # Places and cards.

    def plan(self) -> int:
        """The locations on the plan, one bit each."""
        places = self.mission.frame.first_plan | self.opened
        for agent in self.agents:
            for item in agent.items:
                places |= self.mission.items[item].opens
        return places & ~self.closed

    def chart(self, places: int) -> None:
        """Notes that these locations, one bit each, have been on the plan."""
        fresh = places & ~self.listed
        if fresh:
            self.listed |= fresh
            for number in range(len(self.mission.locations)):
                if fresh >> number & 1:
                    self.charted.append(number)

    def spaces(self) -> int:
        return 0 if self.location == NONE else self.mission.locations[self.location].size

    def card_at(self, space: int) -> int:
        """NONE for no space, or for one whose card was removed."""
        if self.location == NONE:
            return NONE
        place = self.mission.locations[self.location]
        if not 0 <= space < place.size:
            return NONE
        card = self.lying[place.first + space]
        return NONE if self.happened(self.mission.cards[card].mark + REMOVED, RUN) else card

    def space_of(self, card: int) -> int:
        for space in range(self.spaces()):
            if self.card_at(space) == card:
                return space
        return NONE

    def lasts(self, card: Card) -> int:
        return RUN if card.once else VISIT

    def open_tests(self, number: int) -> list[Test]:
        if number == NONE:
            return _NO_TESTS
        card = self.mission.cards[number]
        return (
            _NO_TESTS if self.happened(card.mark + TESTS_CLOSED, self.lasts(card)) else card.tests
        )

    def row(self, space: int, test: int) -> int:
        """The shields that still stand on a test."""
        whole = self.mission.cards[self.card_at(space)].tests[test].shields
        return whole - self.broken[space * MOST_TESTS + test]

    # Knowledge.

    def has_seen(self, viewer: i64, page: i64) -> bool:
        return includes(self.seen[page], viewer)

    def knows_of(self, viewer: i64, page: i64) -> bool:
        """Whether it has seen the page, or been told its gist."""
        return self.has_seen(viewer, page) or self.told[page]

    def show(self, page: int, audience: int) -> None:
        before = self.seen[page]
        after = EVERYONE if self.settings.open_cards else before | audience
        if after == before:
            return
        self.seen[page] = after
        self.revealed = True
        seats = (1 << self.players) - 1
        if not before:
            self.journal.append(page)
            if after & seats != seats:
                self.untold.append(page)
        elif after & seats == seats and page in self.untold:
            self.untold.remove(page)

    def onlookers(self, agent: Agent) -> int:
        """The seats that see what happens on an agent's space."""
        if not self.has_entered or self.settings.open_cards:
            return EVERYONE
        seats = 1 << agent.seat
        for other in self.beside(agent):
            seats |= 1 << other.seat
        return seats

    def remember(self, task: Task) -> None:
        self.tasks.append(task)
        if self.suggested is not None and self.suggested.same_as(task):
            self.suggested = None
        for index, queued in enumerate(self.queue):
            if queued.same_as(task):
                del self.queue[index]
                return
