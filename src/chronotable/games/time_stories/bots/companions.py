"""The companions: one manner at the table, and three depths of planning."""

from typing import ClassVar

from chronotable.games.time_stories.rules import moves, script
from chronotable.games.time_stories.rules.labels import RollPreview, percent, priced
from chronotable.games.time_stories.rules.mission import SPACE_LETTERS
from chronotable.games.time_stories.rules.moves import move_of, verb_in
from chronotable.games.time_stories.rules.pieces import FIRST_CHOICE, READING, SOLVING, Agent, Task
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.tasks import (
    ReadyTask,
    agent_move,
    choice_move,
    free_deed,
    lp_for_companion,
)
from chronotable.games.time_stories.rules.world import BALLOT, BASE, BREAKING, World
from chronotable.games.time_stories.search import aims
from chronotable.kernel.bot import Bot, Knowledge

_WORTH_PAYING_FOR = 0.25  # of a chance to win
_LAST_TU = 2


class EasyBot(Bot):
    level: ClassVar[int] = aims.EASY

    def convention(self) -> str:
        return (
            "I read what nobody has read, tell you its gist, and help in tests. I vote as you do, "
            "leave puzzles to you, and take a card's choice when you suggest it."
        )

    def decide(self, known: Knowledge) -> int:
        for move in known.moves:
            if verb_in(move) == moves.SHARE:
                return move
        w, has_people = _world(known)
        aim = self._aim(w, known.seat, has_people)
        if w.phase == BALLOT:
            return self._in_ballot(w, known, aim, has_people)
        if w.phase == BASE:
            return self._receptacle(w, known)
        agent = next(a for a in w.agents if a.seat == known.seat and moves.must_move(w, a))
        move = agent_move(w, aim.ready_tasks, agent)
        is_roll = verb_in(move) == moves.ROLL
        return _best_roll(w, agent, move) if is_roll and self.level == aims.STRONG else move

    def _aim(self, w: World, seat: int, has_people: bool) -> aims.Aim:
        if w.phase == BASE:
            return aims.Aim([], NONE, None)
        aim = aims.aim(w, self.level, has_people and not self.is_adviser)
        if has_people and self.is_adviser:
            for ready in aim.ready_tasks:
                _keep_choice_for(w, seat, ready)
        return aim

    def _in_ballot(self, w: World, known: Knowledge, aim: aims.Aim, has_people: bool) -> int:
        with_people = has_people and not self.is_adviser
        for agent in w.agents:
            if agent.seat == known.seat and agent.lp > 0:
                for move in (
                    free_deed(w, aim.ready_tasks, agent),
                    _own_choice(w, agent, aim, with_people),
                ):
                    if move in known.moves:
                        return move
        if w.proposer != NONE and w.votes[w.proposer] in known.moves and not self.is_adviser:
            return w.votes[w.proposer]
        if w.untold and not has_people and move_of(moves.WAIT) in known.moves:
            return move_of(moves.WAIT)
        stay = [move_of(moves.SPEND), move_of(moves.ENTER)]
        leave = [move_of(moves.TRAVEL, aim.place)] if aim.place != NONE else []
        wishes = stay + leave if aim.ready_tasks else leave + stay
        wishes += [move for move in known.moves if verb_in(move) == moves.TRAVEL]
        return next((move for move in wishes if move in known.moves), move_of(moves.ABANDON))

    def _receptacle(self, w: World, known: Knowledge) -> int:
        free = [move for move in known.moves if verb_in(move) == moves.TAKE]
        if self.level == aims.EASY:
            return free[known.chance.below(len(free))]
        team = [w.body(agent).skills for agent in w.agents if agent.body != NONE]

        def strength(move: int) -> float:
            body = w.mission.receptacles[moves.detail_in(move)]
            columns = zip(body.skills, *team, strict=True)
            dice = sum(max(column) + sum(column) / 2 for column in columns)
            # A little luck varies the team from run to run, since some cards want a certain body.
            return float(dice + (body.lp + body.resistance) / 4 + known.chance.fraction() * 1.5)

        return max(free, key=strength)

    def task_for_words(self, known: Knowledge) -> Task | None:
        """A puzzle that the person should answer now, or a choice to ask of another seat."""
        w, has_people = _world(known)
        if not has_people or w.phase != BALLOT or move_of(moves.SOLVE) in known.moves:
            return None
        if solver := moves.solver(w):
            return Task(solver.card, SOLVING)
        for ready in self._aim(w, known.seat, has_people).ready_tasks:
            able = [a.seat for a in w.living() if choice_move(w, ready.task, a, False) != NONE]
            if able and known.seat not in able and not _is_secret(w, ready.task):
                return ready.task
        return None

    def instead(self, known: Knowledge) -> str:
        task = self.task_for_words(known)
        if task is None:
            return ""
        w, _ = _world(known)
        card = w.mission.cards[task.card]
        letter = SPACE_LETTERS[w.space_of(task.card)]
        if task.deed == SOLVING:
            advice = f"Answer the puzzle on card {letter}. The team has seen all its clues."
            has_hints = card.puzzle is not None and card.puzzle.hints
            return advice + " If you are stuck, its own hints are free." * bool(has_hints)
        choice = card.choices[task.deed - FIRST_CHOICE]
        advice = f"Ask the agent on card {letter} to choose: {priced(choice).rstrip('.')}."
        return advice if w.stamps[choice.mark] else f"{advice} {_BLIND}"

    def reason(self, known: Knowledge, move: int) -> str:
        (w, has_people), verb = _world(known), verb_in(move)
        if _is_untried_choice(w, move):
            return _BLIND
        if verb in _REASONS or w.phase == BREAKING:
            return _REASONS.get(verb, "That shield costs the most while it stands.")
        if verb == moves.ROLL:
            odds = RollPreview(w, w.agents[moves.agent_in(move)], moves.detail_in(move)).odds
            return f"It wins {percent(odds.win)} of the time, with {odds.hits:.1f} hits on average."
        aim = self._aim(w, known.seat, has_people)
        if aim.goal is None or not aim.goal.todo.is_new:
            return "Nothing new is within reach, so this goes over old ground."
        if verb != moves.TRAVEL and aim.ready_tasks:
            places = dict.fromkeys(
                w.mission.cards[ready.task.card].back for ready in aim.ready_tasks
            )
            return f"There is more to do here: {'; '.join(places)}."
        todo = aim.goal.todo
        place = w.mission.locations[todo.card.location]
        if not w.seen[place.page]:
            return f"The team has not yet seen this place: {place.title}."
        what = _GOALS.get(todo.task.deed, "something untried")
        where = f"{place.title}: {todo.card.back}"
        return f"It leads to {what} ({where}), about {aim.goal.tu:.0f} TU away."


class NormalBot(EasyBot):
    level = aims.NORMAL


class StrongBot(EasyBot):
    level = aims.STRONG


_BLIND = (
    "I do not know what this does: the team has not tried it, and I cannot read the card. "
    "Read the card first, since a choice can end the run."
)
_GOALS = {READING: "an unread card", SOLVING: "a puzzle whose clues the team has seen"}
_REASONS = {
    moves.SHARE: "The others have not seen this.",
    moves.TAKE: "Its skills round out the team.",
    moves.WAIT: "The others may have something to tell first.",
    moves.SOLVE: "The team has what it needs for the answer.",
    moves.REST: "Nothing else here is worth this agent's action.",
    moves.USE: "Now is the time for it.",
}


def _world(known: Knowledge) -> tuple[World, bool]:
    """And whether people play: only they type answers. A plan counts on their finding them."""
    w = known.sample()
    assert isinstance(w, World)
    has_people = w.settings.typed_answers
    if has_people:
        w.settings = w.settings.for_bots(len(w.past))
    return w, has_people


def _is_secret(w: World, task: Task) -> bool:
    return w.mission.cards[task.card].choices[task.deed - FIRST_CHOICE].is_secret


def _keep_choice_for(w: World, seat: int, ready: ReadyTask) -> None:
    """Companions do not go to a choice unasked, so a person's own agent must."""
    is_choice = FIRST_CHOICE <= ready.task.deed < SOLVING
    able = [agent for agent in w.agents if ready.fitness[agent.number]]
    is_attended = any(agent.space == ready.space for agent in able)
    if is_choice and not is_attended and any(agent.seat == seat for agent in able):
        for agent in able:
            ready.fitness[agent.number] *= agent.seat == seat


def _is_untried_choice(w: World, move: int) -> bool:
    return verb_in(move) in moves.CHOICES and not w.stamps[moves.choice_in(w, move).mark]


def _best_roll(w: World, agent: Agent, plain: int) -> int:
    """Pays for powers where they buy enough."""
    test = moves.detail_in(plain) // moves.POWER_SETS

    def worth(move: int) -> float:
        preview = RollPreview(w, agent, moves.detail_in(move))
        paid = sum(len(power.cost.effects) for power in preview.powers)
        return preview.odds.win + preview.odds.hits / 20 - _WORTH_PAYING_FOR * paid

    rolls = [m for m in moves.rolls(w, agent) if moves.detail_in(m) // moves.POWER_SETS == test]
    return max(rolls, key=worth)


def _own_choice(w: World, agent: Agent, aim: aims.Aim, with_people: bool) -> int:
    """A remedy for whoever is hurt, or an untried use of its belongings when little is at stake."""
    is_idle = aim.goal is None or not aim.goal.todo.is_new or w.tu <= _LAST_TU
    for move in moves.choices(w, agent, False):
        if verb_in(move) == moves.USE:
            choice, companion = moves.choice_in(w, move), moves.companion_in(w, move)
            heals = any(e.kind == script.ADD_LP and e.amount > 0 for e in choice.effects)
            if companion is not None and lp_for_companion(w, choice.effects) > 0:
                heals, patient = True, companion
            else:
                patient = agent
            if heals and patient.lp == 1 < patient.most_lp:
                return move
            if is_idle and not with_people and not w.stamps[choice.mark]:
                return move
    return NONE
