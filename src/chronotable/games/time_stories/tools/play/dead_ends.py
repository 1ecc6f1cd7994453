"""Positions from which nobody can win. Play reaches each one, and the graph proves it lost."""

from dataclasses import dataclass
from enum import IntEnum

from chronotable.games.time_stories.rules import moves
from chronotable.games.time_stories.rules.pieces import READING
from chronotable.games.time_stories.rules.world import BALLOT, BASE
from chronotable.games.time_stories.tools.logic.facts import name_of
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Reach
from chronotable.games.time_stories.tools.logic.proofs import Fault
from chronotable.games.time_stories.tools.logic.reasons import why_not
from chronotable.games.time_stories.tools.play.goal_player import GoalPlayer
from chronotable.games.time_stories.tools.play.solo_game import SoloGame
from chronotable.games.time_stories.tools.play.survey import Survey, Trial
from chronotable.kernel.errors import advised
from chronotable.packs.problems import KeyPath

_MOST_SUSPECTED = 8


class Loss(IntEnum):
    NONE = 0
    RUN = 1
    LATER_RUNS = 2
    MISSION = 3


_VERDICTS = {
    Loss.RUN: "this run cannot be won, and the team is not told",
    Loss.LATER_RUNS: "nobody can ever win if that run fails",
    Loss.MISSION: "nobody can ever win",
}
_ADVICE = {
    Loss.RUN: "add another way, or 'end' the run there",
    Loss.LATER_RUNS: "let the next run have it again, or add another way",
    Loss.MISSION: "make it last only a run, or add another way",
}


@dataclass(frozen=True)
class DeadEnd:
    fault: Fault
    title: str
    solo: SoloGame


class DeadEnds:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.found: dict[tuple[KeyPath, Loss], DeadEnd] = {}
        self._suspected = 0

    def examine(self, trial: Trial, goal_player: GoalPlayer) -> None:
        """A lost position stays lost, so only a game that ends in one is gone through again."""
        # Once a deed is blamed, the games that pass through it have nothing more to tell.
        blamed = {path for path, _ in self.found}
        if any(deed.path in blamed for _, deed in goal_player.done):
            return
        is_lost = any(_losses(self.survey.graph, goal_player.solo))
        is_suspect = goal_player.has_given_up and self._suspected < _MOST_SUSPECTED
        if is_lost or is_suspect:
            self._suspected += not is_lost
            self._retrace(self.survey.goal_player(trial))

    def _retrace(self, goal_player: GoalPlayer) -> None:
        graph, w = self.survey.graph, goal_player.w
        known: set[Loss] = set()
        count, roll, run, was_at_base = 0, w.roll, 1, True
        for _ in goal_player.moments():
            losses = _losses(graph, goal_player.solo)
            fresh = set(losses) - known
            deeds = [deed for _, deed in goal_player.done[count:]]
            if was_at_base:
                fresh.discard(Loss.RUN)  # a mission may well take several runs
            if w.run() > run and Loss.LATER_RUNS in known:
                return
            if fresh:
                loss = max(fresh)
                has_missed = w.roll is not None and w.roll is not roll
                blame = _blame(graph, goal_player, deeds, has_missed, w.run() > run or was_at_base)
                if blame or loss != Loss.RUN:
                    self._note(goal_player, loss, losses[loss], blame or ((), "time has passed"))
                if loss == Loss.MISSION:
                    return
            known = {loss for loss in known if loss != Loss.RUN} | set(losses)
            count, roll, run, was_at_base = len(goal_player.done), w.roll, w.run(), w.phase == BASE

    def _note(
        self, goal_player: GoalPlayer, loss: Loss, reach: Reach, blame: tuple[KeyPath, str]
    ) -> None:
        graph, (path, words) = self.survey.graph, blame
        reason = why_not(graph.mission, reach, graph.victory).cause
        message = advised(
            f"a dead end, proved: after {words}, {_VERDICTS[loss]}: {reason}", _ADVICE[loss]
        )
        fault: Fault = ("warning" if loss == Loss.RUN else "error", path or ("endings",), message)
        found = DeadEnd(fault, f"A dead end: after {words}", goal_player.solo.fork())
        self.found.setdefault((path, loss), found)


def _blame(
    graph: Graph, goal_player: GoalPlayer, deeds: list[Deed], has_missed: bool, is_new_run: bool
) -> tuple[KeyPath, str] | None:
    w = goal_player.w
    active = [deed for deed in deeds if not deed.task or deed.task.deed != READING]
    with_effects = [origin.deed for _, origin in graph.effects if origin.deed in deeds]
    if culprits := active or with_effects:
        assert culprits[-1] is not None
        return culprits[-1].path, culprits[-1].words
    if has_missed and w.roll is not None and (card := w.agents[w.roll.agent].card) >= 0:
        page = w.mission.cards[card].page
        return graph.paths[page], f"a missed roll at {name_of(w.mission, page)}"
    if is_new_run and w.past:
        page = w.mission.endings[w.past[-1].ending].page
        return graph.paths[page], name_of(w.mission, page)
    return (("endings",), "the first run begins") if is_new_run else None


def _losses(graph: Graph, solo: SoloGame) -> dict[Loss, Reach]:
    """What is lost by now, each with the proof."""
    w = solo.w
    if w.is_over or w.phase not in (BALLOT, BASE):
        return {}
    truths = graph.truths(w)
    proofs = {Loss.MISSION: Reach(truths, goal=graph.victory)}
    if w.phase == BALLOT:
        proofs[Loss.RUN] = Reach(truths, [graph.give_up], goal=graph.victory)
    if w.past or w.phase == BALLOT:
        later = _next_run(solo)
        if not later.w.is_over:
            proof = Reach(graph.truths(later.w), goal=graph.victory)
            proofs[Loss.LATER_RUNS if w.phase == BALLOT else Loss.MISSION] = proof
    return {loss: proof for loss, proof in proofs.items() if graph.victory not in proof}


def _next_run(solo: SoloGame) -> SoloGame:
    later = solo.fork()
    if later.w.phase == BALLOT:
        later.make(moves.move_of(moves.ABANDON))
    for _ in later.w.agents:
        if not later.w.is_over:
            later.make(later.w.legal_moves(0)[0])
    return later
