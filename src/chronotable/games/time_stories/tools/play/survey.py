"""Many games by the goal player, and what they showed to be possible."""

from typing import NamedTuple

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach
from chronotable.games.time_stories.tools.play.goal_player import MOST_RUNS, GoalPlayer
from chronotable.games.time_stories.tools.play.solo_game import SoloGame
from chronotable.workshop.tools import Draft


class Trial(NamedTuple):
    """All that decides a game. With no seed, the dice are the best."""

    goal: Node
    style: int
    seed: int | None


class Survey:
    """One player runs all the receptacles, and solves a puzzle only after seeing its clues."""

    def __init__(self, draft: Draft[MissionPack], agents: int) -> None:
        self.agents = agents
        self.game = draft.game(1, receptacles=agents, puzzles="clues", max_runs=0)
        start = SoloGame(self.game, None).w
        self.graph = Graph(draft.content, start.settings)
        self.given = self.graph.truths(start)
        self.reach = Reach(self.given)
        self.seen: set[int] = set()
        self.done: set[Deed] = set()
        self.games = 0

    def goal_player(self, trial: Trial) -> GoalPlayer:
        return GoalPlayer(self.graph, SoloGame(self.game, trial.seed), trial.goal, trial.style)

    def play(self, trial: Trial, runs: int = MOST_RUNS) -> GoalPlayer:
        goal_player = self.goal_player(trial)
        goal_player.play(runs)
        self.games += 1
        self.seen.update(goal_player.w.journal)
        self.done.update(deed for _, deed in goal_player.done)
        return goal_player
