"""Turns a list of tasks into moves. It plays the queue, and companions use it too.

A saved game logs only the vote to replay, so a change here needs a new rules revision.
"""

from chronotable.games.time_stories.rules import dice, moves, script
from chronotable.games.time_stories.rules.conditions import (
    best_skill,
    hand_for,
    is_locked,
    is_unsealed,
    is_used,
    knows_answer,
    may_choose,
    open_puzzle,
    open_spaces,
    optional_powers,
    rest_lp,
)
from chronotable.games.time_stories.rules.mission import READ, Card, Choice
from chronotable.games.time_stories.rules.moves import move_of
from chronotable.games.time_stories.rules.pieces import (
    FIRST_CHOICE,
    FIRST_TEST,
    READING,
    SOLVING,
    Agent,
    Task,
)
from chronotable.games.time_stories.rules.script import BOUNDLESS, MISSION, NONE, RUN, Effect
from chronotable.games.time_stories.rules.world import BALLOT, BREAKING, PLACING, RETURNING, World


class ReadyTask:
    """A task that can be worked on now, and how fit each agent is for it."""

    def __init__(self, task: Task, space: int, fitness: list[float]) -> None:
        self.task = task
        self.space = space
        self.fitness = fitness
        self.is_test = is_test(task)
        self.needs_company = False


def is_test(task: Task) -> bool:
    return FIRST_TEST <= task.deed < FIRST_CHOICE


def effects_of(card: Card, deed: int) -> list[Effect]:
    if deed == READING:
        return card.read + card.step
    if deed == SOLVING:
        return [] if card.puzzle is None else card.puzzle.success
    if deed < FIRST_CHOICE:
        return card.tests[deed - FIRST_TEST].success
    return card.choices[deed - FIRST_CHOICE].effects


def is_undone(w: World, task: Task) -> bool:
    card = w.mission.cards[task.card]
    if task.deed == READING:
        return not w.happened(card.mark + READ, RUN)
    if task.deed == SOLVING:
        return open_puzzle(w, task.card) is not None
    if is_test(task):
        return task.deed - FIRST_TEST < len(w.open_tests(task.card))
    index = task.deed - FIRST_CHOICE
    return index < len(card.choices) and not is_used(w, card.choices[index], card)


def ready_here(w: World, tasks: list[Task]) -> list[ReadyTask]:
    """One for each space. A task known to end the visit waits for the others."""
    ready_tasks: dict[int, ReadyTask] = {}
    for task in tasks:
        space = w.space_of(task.card)
        if space == NONE or not is_undone(w, task):
            continue
        if space not in ready_tasks or ready_tasks[space].task.deed == READING:
            ready = _with_fitness(w, task, space)
            if max(ready.fitness) > 0:
                ready_tasks[space] = ready
    found = list(ready_tasks.values())
    return [ready for ready in found if not _ends_visit(w, ready.task)] or found[:1]


def _ends_visit(w: World, task: Task) -> bool:
    return any(
        effect.kind in (script.TRAVEL_TO, script.END) and w.happened(effect.mark, MISSION)
        for effect in effects_of(w.mission.cards[task.card], task.deed)
    )


def _with_fitness(w: World, task: Task, space: int) -> ReadyTask:
    card = w.mission.cards[task.card]
    able = [
        a for a in w.living() if a.space == space or (not a.is_held and is_unsealed(w, card, a))
    ]
    ready = ReadyTask(task, space, [0.0] * len(w.agents))
    for agent in able:
        ready.fitness[agent.number] = _fitness_among(w, ready, agent, [agent])
    if max(ready.fitness) == 0 and len(able) > 1:
        best = max(_fitness_among(w, ready, agent, able) for agent in able)
        for agent in able:
            ready.fitness[agent.number], ready.needs_company = best, True
    return ready


def _fitness_among(w: World, ready: ReadyTask, agent: Agent, party: list[Agent]) -> float:
    """As it would be with the party on the task's space: conditions may ask about company."""
    before = [(each.space, each.card) for each in party]
    for each in party:
        each.space, each.card = ready.space, ready.task.card
    fitness = _fitness(w, ready.task, agent)
    for each, (space, card) in zip(party, before, strict=True):
        each.space, each.card = space, card
    return fitness


def _fitness(w: World, task: Task, agent: Agent) -> float:
    """For a test, the share of it that one roll should do. Otherwise 1, or 0 for unable."""
    card = w.mission.cards[task.card]
    if task.deed == READING:
        return 1.0
    if task.deed == SOLVING:
        return float(knows_answer(w, task.card))
    if not is_test(task):
        return float(may_choose(w, card.choices[task.deed - FIRST_CHOICE], card, agent))
    test = card.tests[task.deed - FIRST_TEST]
    skill = best_skill(w, test, agent)
    if skill == NONE:
        return 0.0
    row = w.row(agent.space, task.deed - FIRST_TEST)
    odds = dice.odds(hand_for(w, skill, agent), w.mission.frame.action_die, row, test.hits)
    return odds.win if test.hits else odds.hits / dice.total(row)


def assign(w: World, ready_tasks: list[ReadyTask]) -> list[ReadyTask | None]:
    """Each agent's task. Those at one keep it, the fittest take the rest, and the idle help."""
    assigned: list[ReadyTask | None] = [None] * len(w.agents)
    for ready in ready_tasks:
        for agent in w.living():
            wanted = ready.is_test or ready.needs_company or ready not in assigned
            if agent.space == ready.space and ready.fitness[agent.number] > 0 and wanted:
                assigned[agent.number] = ready
    free = [a for a in w.living() if assigned[a.number] is None and moves.must_move(w, a)]
    for ready in sorted(
        ready_tasks, key=lambda each: (each.task.deed == READING, each.fitness.count(0) == 0)
    ):
        if ready not in assigned:
            _send_fittest(ready, free, assigned)
    for ready in ready_tasks:
        while _wants_help(w, ready, assigned) and _send_fittest(ready, free, assigned):
            pass
    return assigned


def _send_fittest(ready: ReadyTask, free: list[Agent], assigned: list[ReadyTask | None]) -> bool:
    best: Agent | None = None
    for agent in free:
        if ready.fitness[agent.number] > (0.0 if best is None else ready.fitness[best.number]):
            best = agent
    if best is not None:
        free.remove(best)
        assigned[best.number] = ready
    return best is not None


def _wants_help(w: World, ready: ReadyTask, assigned: list[ReadyTask | None]) -> bool:
    if not ready.is_test:
        return ready.needs_company
    # Everybody must be placed somewhere, and then help is free.
    pace = sum(ready.fitness[number] for number, each in enumerate(assigned) if each is ready)
    return pace < (2.0 if w.phase == PLACING else 1.2)


def free_deed(w: World, ready_tasks: list[ReadyTask], agent: Agent) -> int:
    """A choice or puzzle that the agent can do where it stands, for no TU."""
    for ready in ready_tasks:
        if agent.lp > 0 and agent.card == ready.task.card:
            if ready.task.deed == SOLVING:
                return move_of(moves.SOLVE)
            move = choice_move(w, ready.task, agent, False)
            if move != NONE:
                return move
    return NONE


def choice_move(w: World, task: Task, agent: Agent, as_action: bool) -> int:
    """The move that takes the task's choice, or NONE."""
    if agent.card != task.card or not FIRST_CHOICE <= task.deed < SOLVING:
        return NONE
    offered = w.mission.cards[task.card].choices
    index = task.deed - FIRST_CHOICE
    return way_to_take(w, offered[index], agent, as_action) if index < len(offered) else NONE


def way_to_take(w: World, choice: Choice, agent: Agent, as_action: bool) -> int:
    """What was seen to wound goes to the companion with most LP; all else to the one with least."""
    sign = -1 if lp_for_companion(w, choice.effects) < 0 else 1
    best, least = NONE, BOUNDLESS
    for move in moves.choices(w, agent, as_action):
        if moves.choice_in(w, move) is choice:
            companion = moves.companion_in(w, move)
            lp = 0 if companion is None else sign * companion.lp
            if lp < least:
                best, least = move, lp
    return best


def lp_for_companion(w: World, effects: list[Effect], is_theirs: bool = False) -> int:
    """What the team has seen these effects add to the chosen companion's LP."""
    lp = 0
    for effect in effects:
        if effect.kind == script.ADD_LP and is_theirs and w.happened(effect.mark, MISSION):
            lp += effect.amount
        is_chosen = effect.what == script.CHOSEN if effect.kind == script.FOR else is_theirs
        lp += lp_for_companion(w, effect.then + effect.otherwise, is_chosen)
    return lp


def agent_move(w: World, ready_tasks: list[ReadyTask], agent: Agent) -> int:
    """For an agent that the game is waiting for."""
    if w.phase == BREAKING:
        return moves.breaks(w)[0]
    if w.phase == RETURNING:
        return move_of(moves.GO, _safest(w, w.occupied()), agent.number)
    ready = assign(w, ready_tasks)[agent.number]
    if ready is not None and ready.space != agent.space:
        return move_of(moves.GO, ready.space, agent.number)
    if w.phase == PLACING:
        return move_of(moves.GO, _safest(w, open_spaces(w, agent)), agent.number)
    if ready is not None:
        move = _work(w, ready, agent)
        if move != NONE:
            return move
    if rest_lp(w, agent):
        if open_spaces(w, agent) and ready is None:
            return move_of(moves.GO, _safest(w, open_spaces(w, agent)), agent.number)
        return moves.actions(w, agent)[0] if moves.rolls(w, agent) else _rest(agent)
    return _rest(agent)


def _rest(agent: Agent) -> int:
    return move_of(moves.REST, 0, agent.number)


def _work(w: World, ready: ReadyTask, agent: Agent) -> int:
    if not ready.is_test:
        return choice_move(w, ready.task, agent, True)
    index = ready.task.deed - FIRST_TEST
    skill = best_skill(w, w.open_tests(agent.card)[index], agent)
    if skill == NONE:
        return NONE
    offered = optional_powers(w, skill, agent)[: moves.MOST_POWERS]
    costless = sum(1 << bit for bit, power in enumerate(offered) if not power.cost.effects)
    return move_of(moves.ROLL, index * moves.POWER_SETS + costless, agent.number)


def _safest(w: World, spaces: list[int]) -> int:
    return min(spaces, key=lambda space: _risk(w, space))


def _risk(w: World, space: int) -> int:
    """Of standing idle on a space, by what the team has seen of it."""
    number = w.card_at(space)
    if number == NONE:
        return 0
    card = w.mission.cards[number]
    if not w.seen[card.page]:
        return 8
    acts = any(w.happened(effect.mark, MISSION) for effect in card.step)
    sets_off = not w.happened(card.mark + READ, RUN) and not any(a.space == space for a in w.agents)
    sets_off = sets_off and any(w.happened(effect.mark, MISSION) for effect in card.read)
    return 9 * is_locked(w, card) + 4 * acts + 2 * sets_off + int(len(w.open_tests(number)) > 0)


def queued_move(w: World) -> int:
    """The next move towards the head of the queue, or NONE."""
    while w.queue and _is_moot(w, w.queue[0]):
        del w.queue[0]
    if not w.queue and w.phase == BALLOT:
        return NONE
    stretch: list[Task] = []
    for task in w.queue:
        if w.mission.cards[task.card].location != w.location:
            break
        stretch.append(task)
    ready_tasks = ready_here(w, stretch)
    if w.phase != BALLOT:
        return agent_move(w, ready_tasks, next(a for a in w.agents if moves.must_move(w, a)))
    for agent in w.agents:
        move = free_deed(w, ready_tasks, agent)
        if move != NONE:
            return move
    if ready_tasks:
        return move_of(moves.SPEND if w.has_entered else moves.ENTER)
    move = move_of(moves.TRAVEL, w.mission.cards[w.queue[0].card].location)
    return move if move in moves.proposals(w) else NONE


def _is_moot(w: World, task: Task) -> bool:
    """Already done, so that the group need not go there."""
    card = w.mission.cards[task.card]
    comes_back = card.location != w.location and not card.once and is_test(task)
    return not comes_back and not is_undone(w, task)


def drop_stuck_step(w: World) -> None:
    """Tells why the queue cannot go on. A step that cannot be done is dropped, to free the rest."""
    if not w.queue:
        w.tell("replay", "The queue stops: it is done.")
        return
    card = w.mission.cards[w.queue[0].card]
    if card.location == w.location:
        del w.queue[0]
        template = "The queue stops: nobody can do the next step ({back}), so it is dropped."
        w.tell("replay", template, {"back": card.back})
    elif w.is_held():
        w.tell("replay", "The queue stops: an agent is held by a padlock.")
    else:
        while w.queue and w.mission.cards[w.queue[0].card].location == card.location:
            del w.queue[0]
        template = "The queue stops: {title} is not on the plan, so it is dropped."
        w.tell("replay", template, {"title": w.mission.locations[card.location].title})
