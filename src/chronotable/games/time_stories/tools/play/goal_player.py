"""Plays for a goal with the whole mission in view. It is the author's tool, and no companion."""

import random
from collections.abc import Iterator

from chronotable.games.time_stories.rules import moves, script, tasks
from chronotable.games.time_stories.rules.conditions import open_spaces
from chronotable.games.time_stories.rules.moves import move_of
from chronotable.games.time_stories.rules.pieces import READING, Agent
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import ACTIONS, BALLOT, BASE, PLACING
from chronotable.games.time_stories.tools.logic.facts import Kind, is_so
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach
from chronotable.games.time_stories.tools.play.goal_paths import GoalPath
from chronotable.games.time_stories.tools.play.handover import handovers
from chronotable.games.time_stories.tools.play.solo_game import SoloGame

MOST_RUNS = 5
_MOST_MOVES = 2_500
_MOST_TRIES = 3  # of one deed in a run, which stops a plan that goes round in circles


class GoalPlayer:
    """Each style is another taste in deeds, receptacles and the order of places."""

    def __init__(self, graph: Graph, solo: SoloGame, goal: Node, style: int) -> None:
        self.graph = graph
        self.solo = solo
        self.w = solo.w
        self.goal = goal
        self.done: list[tuple[int, Deed]] = []
        """Each deed of the game, after the number of its run."""
        self.planned: set[Deed] = set()
        """Those of them that were meant."""
        self.team: list[int] = []
        taste = random.Random(style)
        spread = min(style, 4) / 5
        self._tu: dict[Node, float] = {
            deed: deed.tu * taste.lognormvariate(0, spread) for deed in graph.deeds[2:]
        }
        self._liking = [taste.random() for _ in graph.mission.locations]
        self._favour = [taste.random() * 4 * spread for _ in graph.mission.receptacles]
        self._tries: dict[Node, int] = {}
        self._plan = GoalPath(Reach([]), goal)
        self._is_fresh = False
        self.has_given_up = False

    def play(self, runs: int = MOST_RUNS) -> bool:
        for _ in self.moments(runs):
            pass
        return self.has_reached_goal()

    def moments(self, runs: int = MOST_RUNS) -> Iterator[None]:
        """Plays until the goal or the limit, and pauses wherever a team could think again."""
        w = self.w
        for _ in range(_MOST_MOVES):
            if w.phase in (BASE, BALLOT):
                yield
                if w.is_over or self.has_reached_goal() or len(w.past) >= runs:
                    return
            elif w.is_over:
                return
            if w.phase == BASE:
                self._take_receptacles()
            else:
                self._make(self._in_ballot() if w.phase == BALLOT else self._agent_move())

    def has_reached_goal(self) -> bool:
        if self.goal.fact:
            return is_so(self.w, self.goal.fact)
        return any(deed is self.goal for _, deed in self.done)

    def _make(self, move: int) -> None:
        w = self.w
        run, visit, log, count = w.run(), w.visit, w.tasks, len(w.tasks)
        deeds = []
        if moves.verb_in(move) == moves.USE:
            choice = moves.choice_in(w, move)
            deeds = [deed for deed in self.graph.deeds if deed.choice is choice]
        self.has_given_up |= move == move_of(moves.ABANDON)
        self.solo.make(move)
        deeds += [self.graph.tasks[task.card, task.deed] for task in log[count:]]
        for deed in deeds:
            self.done.append((run, deed))
            self._tries[deed] = self._tries.get(deed, 0) + 1
            if deed in self._plan.deeds:
                self.planned.add(deed)
                self._plan.strike(deed)
        self._is_fresh = False
        if w.visit != visit and w.phase == BALLOT:
            self._replan()

    def _replan(self) -> None:
        spent = [deed for deed, tries in self._tries.items() if tries >= _MOST_TRIES]
        truths, self._is_fresh = self.graph.truths(self.w), True
        self._plan = plan = GoalPath(Reach(truths, spent, self._tu, self.goal), self.goal)
        while clashes := [d for f, deeds in plan.relied for d in deeds if self.graph.undoes(d, f)]:
            spent += clashes
            plan = GoalPath(Reach(truths, spent, self._tu, self.goal), self.goal)
            if plan.deeds:
                self._plan = plan

    def _take_receptacles(self) -> None:
        self._tries = {}
        self._replan()
        wanted = [n.fact.what for n in self._plan.facts if n.fact and n.fact.kind == Kind.BODY]
        bodies = self.w.mission.receptacles
        team = self.team = []

        def worth(number: int) -> float:
            columns = zip(*(bodies[n].skills for n in (number, *team)), strict=True)
            dice = sum(max(column) + sum(column) / 2 for column in columns)
            return dice + self._favour[number] + 20 * (number in wanted)

        for _ in self.w.agents:
            team.append(max((moves.detail_in(move) for move in self.w.legal_moves(0)), key=worth))
            self._make(move_of(moves.TAKE, team[-1]))

    def _in_ballot(self) -> int:
        while True:
            move = self._work_here()
            if move == NONE and not self._is_fresh:
                self._replan()
                continue
            if move == NONE:
                move = self._move_on()
            if move != NONE:
                return move
            # The graph allows the next deed and the rules do not, so find a way round it.
            self._tries[self._plan.ready()[0]] = _MOST_TRIES
            self._replan()

    def _work_here(self) -> int:
        w = self.w
        for command in handovers(w, self._deeds_here()):
            self.solo.make(command)
        if w.phase != BALLOT:
            return w.legal_moves(0)[0]
        ready_tasks = self._ready_tasks()
        for agent in w.living():
            for move in (tasks.free_deed(w, ready_tasks, agent), self._own_choice(agent, False)):
                if move != NONE:
                    return move
        has_action = any(self._own_choice(agent, True) != NONE for agent in w.living())
        return self._stay() if ready_tasks or has_action else NONE

    def _stay(self) -> int:
        move = move_of(moves.SPEND if self.w.has_entered else moves.ENTER)
        return move if move in self.w.legal_moves(0) else NONE

    def _move_on(self) -> int:
        w, plan, graph = self.w, self._plan, self.graph
        legal, ready = w.legal_moves(0), plan.ready()
        stops = [d for d in ready if not d.task and move_of(moves.TRAVEL, d.place) in legal]
        if stops:
            stop = max(stops, key=lambda d: (plan.is_last_visit(d.place), self._liking[d.place]))
            self._tries[stop] = self._tries.get(stop, 0) + 1
            return move_of(moves.TRAVEL, stop.place)
        away = [move for move in legal if moves.verb_in(move) == moves.TRAVEL]
        if not ready or ready == [graph.give_up]:
            # With nothing left to do, a trigger may yet bring the goal about.
            is_due = not ready and self.goal in plan.facts and self._stay() != NONE
            return self._stay() if is_due else move_of(moves.ABANDON)
        first = ready[0]
        if graph.wait in ready:
            return self._stay() if self._stay() != NONE else [*away, move_of(moves.ABANDON)][0]
        if first.place == w.location and not first.task and away:
            return away[0]  # to arrive here again
        return NONE

    def _deeds_here(self) -> list[Deed]:
        here = [d for d in self._plan.ready() if d.task and d.place == self.w.location]
        return [deed for deed in here if not deed.leaves] or here

    def _ready_tasks(self) -> list[tasks.ReadyTask]:
        held = {agent.card for agent in self.w.agents if agent.is_held}
        ways_out = [deed for card in sorted(held) for deed in self.graph.ways_out(card)]
        todo = [deed.task for deed in self._deeds_here() + ways_out if deed.task]
        return tasks.ready_here(self.w, todo)

    def _own_choice(self, agent: Agent, as_action: bool) -> int:
        planned = [deed.choice for deed in self._plan.ready() if deed.choice and not deed.task]
        for move in moves.choices(self.w, agent, as_action) if planned else []:
            is_own = moves.verb_in(move) == moves.USE
            if is_own and moves.choice_in(self.w, move) in planned:
                return move
        return NONE

    def _agent_move(self) -> int:
        w = self.w
        agent = next(agent for agent in w.agents if moves.must_move(w, agent))
        if w.phase == ACTIONS and (move := self._own_choice(agent, True)) != NONE:
            return move
        ready_tasks = self._ready_tasks()
        move = tasks.agent_move(w, ready_tasks, agent)
        is_step = w.phase in (PLACING, ACTIONS) and moves.verb_in(move) == moves.GO
        if is_step and moves.detail_in(move) not in [
            ready_task.space for ready_task in ready_tasks
        ]:
            space = min(open_spaces(w, agent), key=self._danger)
            return move_of(moves.GO, space, agent.number)
        return move

    def _danger(self, space: int) -> tuple[bool, bool, int]:
        """Of standing idle there. An agent does best beside the next thing to do."""
        number = self.w.card_at(space)
        card = self.w.mission.cards[number]
        is_next = any(deed.task and deed.task.card == number for deed in self._plan.deeds)
        harms = [e for e in card.read + card.step if e.kind not in (script.SAY, script.OPEN)]
        is_trap = card.padlock or self.graph.tasks[number, READING].leaves
        return is_trap, not is_next, len(harms) + len(card.tests)
