"""Many games by the pilot, and what they showed to be possible."""

from typing import NamedTuple

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach
from chronotable.games.time_stories.tools.play.goal_player import MOST_RUNS, Pilot
from chronotable.games.time_stories.tools.play.solo_game import Sitting
from chronotable.workshop.tools import Draft


class Attempt(NamedTuple):
    """All that decides a game. With no seed, the dice are the best."""

    goal: Node
    style: int
    seed: int | None


class Survey:
    """One player runs all the receptacles, and solves a puzzle only after seeing its clues."""

    def __init__(self, draft: Draft[MissionPack], agents: int) -> None:
        self.agents = agents
        self.game = draft.game(1, receptacles=agents, puzzles="clues", max_runs=0)
        start = Sitting(self.game, None).w
        self.graph = Graph(draft.content, start.settings)
        self.given = self.graph.truths(start)
        self.reach = Reach(self.given)
        self.seen: set[int] = set()
        self.done: set[Deed] = set()
        self.games = 0

    def pilot(self, attempt: Attempt) -> Pilot:
        return Pilot(self.graph, Sitting(self.game, attempt.seed), attempt.goal, attempt.style)

    def play(self, attempt: Attempt, runs: int = MOST_RUNS) -> Pilot:
        pilot = self.pilot(attempt)
        pilot.fly(runs)
        self.games += 1
        self.seen.update(pilot.w.journal)
        self.done.update(deed for _, deed in pilot.done)
        return pilot
