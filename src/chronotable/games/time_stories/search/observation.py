"""A mission as a learner sees it: which things it has met, by their place in the pack."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.time_stories.rules import dice, moves
from chronotable.games.time_stories.rules.conditions import at_puzzles, is_locked, is_unsealed
from chronotable.games.time_stories.rules.mission import (
    MOST_SPACES,
    MOST_TESTS,
    MOST_TU,
    READ,
    SPACE_LETTERS,
    Mission,
    Settings,
)
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.script import NONE, RUN
from chronotable.games.time_stories.rules.world import PHASES, World
from chronotable.kernel.observation import LARGEST, Axis, Cells, Observer, numbered
from chronotable.kernel.state import State

_MOVES_A_RUN: Final = 10_000  # far above any run's mean


@mypyc_attr(serializable=True)
class MissionObserver(Observer):
    def __init__(self, mission: Mission, settings: Settings, players: i64) -> None:
        super().__init__(players, _MOVES_A_RUN * settings.max_runs)
        field, player = self.field, self.each_player
        agent = numbered("agent", settings.agents)
        space = Axis("space", list(SPACE_LETTERS)[:MOST_SPACES])
        test, shield = numbered("test", MOST_TESTS), Axis("shield", list(dice.SHIELDS))
        proposal = Axis("proposal", [moves.VERBS[verb] for verb in moves.VOTES])
        self._proposals = {verb: place for place, verb in enumerate(moves.VOTES)}
        page = _axis("page", mission, list(range(len(mission.pages))))
        card = _axis("card", mission, [each.page for each in mission.cards])
        place = _axis("location", mission, [each.page for each in mission.locations])
        body = _axis("receptacle", mission, [each.page for each in mission.receptacles])
        item = _axis("item", mission, [each.page for each in mission.items])
        counter = _axis("counter", mission, [each.page for each in mission.counters])

        self.phase = field("phase", "The phase", [Axis("phase", [*PHASES, "over"])])
        self.runs = field("runs", "Runs that have ended", [], LARGEST)
        self.tu = field("tu", "TU left", [], MOST_TU)
        self.captain = field("captain", "The Time Captain", [player])
        self.proposer = field("proposer", "Who made the proposal under vote", [player])
        self.votes = field("votes", "Each player's vote", [player, proposal])
        self.bound_for = field("bound_for", "Where a vote to travel leads", [player, place])

        self.yours = field("yours", "The agents that you run", [agent])
        self.owes = field("owes", "Those that the game waits for", [agent])
        self.body = field("receptacle", "Each agent's receptacle", [agent, body])
        self.lp = field("lp", "Its LP", [agent], LARGEST)
        self.space = field("space", "Its space", [agent, space])
        self.held = field("held", "Whether a padlock holds it", [agent])
        self.back_at = field("back_at", "If it is dead, the TU of its return", [agent], MOST_TU)
        self.items = field("items", "Its items and allies", [agent, item])
        self.own = field("own_counters", "Its own resources", [agent, counter], LARGEST)
        self.shared = field("counters", "The group's tokens and tracks", [counter], LARGEST)

        self.plan = field("plan", "The locations on the plan", [place])
        self.visited = field("visited", "Those that the group has ever been to", [place])
        self.location = field("location", "Where the group is; all 0 at the Base", [place])
        self.entered = field("entered", "Whether the agents have stepped onto its spaces", [])
        self.filled = field("filled", "The spaces that hold a card", [space])
        self.open_to = field("open_to", "The agents that its seal lets in", [space, agent])
        self.read = field("read", "Whether anybody has ever read it", [space])
        self.padlock = field("padlock", "Whether it is known to hold an agent", [space])
        self.puzzle = field("puzzle", "Whether an agent stands at its unsolved puzzle", [space])
        self.checks = field("checks", "The hits that each check needs", [space, test], LARGEST)
        self.shields = field(
            "shields", "The shields left on each test", [space, test, shield], dice.MOST_SHIELDS
        )
        self.here = field("here", "The cards here that you know of", [card])
        self.this_run = field("this_run", "The cards that you know of, read in this run", [card])
        self.seen = field("seen", "The pages that you have seen, in any run", [page])
        self.heard = field("heard", "Those of which you have only heard the gist", [page])

    def write(self, cells: Cells, state: State, seat: i64) -> None:
        assert isinstance(state, World)
        self.phase.mark(cells, len(PHASES) if state.is_over else state.phase)
        self.runs.put(cells, len(state.past))
        self.tu.put(cells, state.tu)
        self.captain.mark(cells, self.ahead(seat, state.captain))
        self.proposer.mark(cells, self.ahead(seat, state.proposer))
        for voter, vote in enumerate(state.votes):
            if vote != NONE:
                verb = moves.verb_in(vote)
                self.votes.mark(cells, self.ahead(seat, voter), self._proposals[verb])
                if verb == moves.TRAVEL:
                    self.bound_for.mark(cells, self.ahead(seat, voter), moves.detail_in(vote))
        for agent in state.agents:
            self._write_agent(cells, state, agent, seat)
        self._write_counters(cells, state)
        self._write_places(cells, state)
        for space in range(state.spaces()):
            self._write_space(cells, state, space, seat)
        self._write_memory(cells, state, seat)

    def _write_agent(self, cells: Cells, w: World, agent: Agent, seat: i64) -> None:
        row = agent.number
        self.yours.put(cells, i64(agent.seat == seat), row)
        self.owes.put(cells, i64(moves.is_awaited(w, agent)), row)
        self.body.mark(cells, row, agent.body)
        self.lp.put(cells, agent.lp, row)
        self.space.mark(cells, row, agent.space if agent.lp > 0 else NONE)
        self.held.put(cells, i64(agent.is_held), row)
        self.back_at.put(cells, agent.back_at, row)
        for item in agent.items:
            self.items.mark(cells, row, item)

    def _write_counters(self, cells: Cells, w: World) -> None:
        for number, counter in enumerate(w.mission.counters):
            if counter.per_agent:
                for agent in w.agents:
                    self.own.put(cells, w.amount(number, agent), agent.number, number)
            else:
                self.shared.put(cells, w.amount(number, w.agents[0]), number)

    def _write_places(self, cells: Cells, w: World) -> None:
        self.plan.mark_bits(cells, w.plan())
        for number, place in enumerate(w.mission.locations):
            self.visited.put(cells, i64(w.seen[place.page] != 0), number)
        self.location.mark(cells, w.location)
        self.entered.put(cells, i64(w.has_entered and w.location != NONE))
        for agent in at_puzzles(w):
            self.puzzle.mark(cells, w.space_of(agent.card))

    def _write_space(self, cells: Cells, w: World, space: int, seat: i64) -> None:
        number = w.card_at(space)
        if number == NONE:
            return
        card = w.mission.cards[number]
        self.filled.mark(cells, space)
        for agent in w.agents:
            if agent.lp > 0 and is_unsealed(w, card, agent):
                self.open_to.mark(cells, space, agent.number)
        if w.knows_of(seat, card.page):
            self.here.mark(cells, number)
        if not w.seen[card.page]:
            return
        self.read.mark(cells, space)
        self.padlock.put(cells, i64(is_locked(w, card)), space)
        for index, test in enumerate(w.open_tests(number)):
            self.checks.put(cells, test.hits, space, index)
            row = w.row(space, index)
            for kind in range(len(dice.SHIELDS)):
                self.shields.put(cells, dice.count(row, kind), space, index, kind)

    def _write_memory(self, cells: Cells, w: World, seat: i64) -> None:
        seen, heard = self.seen.start, self.heard.start
        for page in w.journal:
            if w.has_seen(seat, page):
                cells.put(seen + page, 1)
            elif w.told[page]:
                cells.put(heard + page, 1)
        for number, card in enumerate(w.mission.cards):
            if w.happened(card.mark + READ, RUN) and w.knows_of(seat, card.page):
                self.this_run.mark(cells, number)


def _axis(name: str, mission: Mission, pages: list[int]) -> Axis:
    labels = [mission.pages[page].name for page in pages]
    return Axis(name, labels, f"the mission's {name}s, in the order of its files")
