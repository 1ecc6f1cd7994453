"""Turns a list of errands into moves. It plays the queue, and companions use it too.

A saved game logs only the vote to replay, so a change here needs a new rules revision.
"""

from chronotable.games.time_stories.rules import dice, moves, script
from chronotable.games.time_stories.rules.conditions import (
    best_skill,
    hand_for,
    is_locked,
    is_threatened,
    is_unsealed,
    is_used,
    knows_answer,
    may_choose,
    open_puzzle,
    open_spaces,
    optional_powers,
)
from chronotable.games.time_stories.rules.mission import READ, Card
from chronotable.games.time_stories.rules.moves import move_of
from chronotable.games.time_stories.rules.pieces import (
    FIRST_CHOICE,
    FIRST_TEST,
    READING,
    SOLVING,
    Agent,
    Errand,
)
from chronotable.games.time_stories.rules.script import MISSION, NONE, RUN, Effect
from chronotable.games.time_stories.rules.world import BALLOT, BREAKING, PLACING, RETURNING, World


class Job:
    """An errand that can be worked on now, and how fit each agent is for it."""

    def __init__(self, errand: Errand, space: int, fitness: list[float]) -> None:
        self.errand = errand
        self.space = space
        self.fitness = fitness
        self.is_test = is_test(errand)
        self.needs_company = False


def is_test(errand: Errand) -> bool:
    return FIRST_TEST <= errand.deed < FIRST_CHOICE


def effects_of(card: Card, deed: int) -> list[Effect]:
    if deed == READING:
        return card.read + card.step
    if deed == SOLVING:
        return [] if card.puzzle is None else card.puzzle.success
    if deed < FIRST_CHOICE:
        return card.tests[deed - FIRST_TEST].success
    return card.choices[deed - FIRST_CHOICE].effects


def is_undone(w: World, errand: Errand) -> bool:
    card = w.mission.cards[errand.card]
    if errand.deed == READING:
        return not w.happened(card.mark + READ, RUN)
    if errand.deed == SOLVING:
        return open_puzzle(w, errand.card) is not None
    if is_test(errand):
        return errand.deed - FIRST_TEST < len(w.open_tests(errand.card))
    index = errand.deed - FIRST_CHOICE
    return index < len(card.choices) and not is_used(w, card.choices[index], card)


def jobs_here(w: World, errands: list[Errand]) -> list[Job]:
    """One for each space. An errand known to end the visit waits for the others."""
    jobs: dict[int, Job] = {}
    for errand in errands:
        space = w.space_of(errand.card)
        if space == NONE or not is_undone(w, errand):
            continue
        if space not in jobs or jobs[space].errand.deed == READING:
            job = _job(w, errand, space)
            if max(job.fitness) > 0:
                jobs[space] = job
    found = list(jobs.values())
    return [job for job in found if not _ends_visit(w, job.errand)] or found[:1]


def _ends_visit(w: World, errand: Errand) -> bool:
    return any(
        effect.kind in (script.TRAVEL_TO, script.END) and w.happened(effect.mark, MISSION)
        for effect in effects_of(w.mission.cards[errand.card], errand.deed)
    )


def _job(w: World, errand: Errand, space: int) -> Job:
    card = w.mission.cards[errand.card]
    able = [
        a for a in w.living() if a.space == space or (not a.is_held and is_unsealed(w, card, a))
    ]
    job = Job(errand, space, [0.0] * len(w.agents))
    for agent in able:
        job.fitness[agent.number] = _fitness_among(w, job, agent, [agent])
    if max(job.fitness) == 0 and len(able) > 1:
        best = max(_fitness_among(w, job, agent, able) for agent in able)
        for agent in able:
            job.fitness[agent.number], job.needs_company = best, True
    return job


def _fitness_among(w: World, job: Job, agent: Agent, party: list[Agent]) -> float:
    """As it would be with the party on the job's space: conditions may ask about company."""
    before = [(each.space, each.card) for each in party]
    for each in party:
        each.space, each.card = job.space, job.errand.card
    fitness = _fitness(w, job.errand, agent)
    for each, (space, card) in zip(party, before, strict=True):
        each.space, each.card = space, card
    return fitness


def _fitness(w: World, errand: Errand, agent: Agent) -> float:
    """For a test, the share of it that one roll should do. Otherwise 1, or 0 for unable."""
    card = w.mission.cards[errand.card]
    if errand.deed == READING:
        return 1.0
    if errand.deed == SOLVING:
        return float(knows_answer(w, errand.card))
    if not is_test(errand):
        return float(may_choose(w, card.choices[errand.deed - FIRST_CHOICE], card, agent))
    test = card.tests[errand.deed - FIRST_TEST]
    skill = best_skill(w, test, agent)
    if skill == NONE:
        return 0.0
    row = w.row(agent.space, errand.deed - FIRST_TEST)
    odds = dice.odds(hand_for(w, skill, agent), w.mission.frame.action_die, row, test.hits)
    return odds.win if test.hits else odds.hits / dice.total(row)


def post(w: World, jobs: list[Job]) -> list[Job | None]:
    """Each agent's job. Those at one keep it, the fittest take the rest, and the idle help."""
    posts: list[Job | None] = [None] * len(w.agents)
    for job in jobs:
        for agent in w.living():
            wanted = job.is_test or job.needs_company or job not in posts
            if agent.space == job.space and job.fitness[agent.number] > 0 and wanted:
                posts[agent.number] = job
    free = [a for a in w.living() if posts[a.number] is None and moves.must_move(w, a)]
    for job in sorted(
        jobs, key=lambda each: (each.errand.deed == READING, each.fitness.count(0) == 0)
    ):
        if job not in posts:
            _send_fittest(job, free, posts)
    for job in jobs:
        while _wants_help(w, job, posts) and _send_fittest(job, free, posts):
            pass
    return posts


def _send_fittest(job: Job, free: list[Agent], posts: list[Job | None]) -> bool:
    best: Agent | None = None
    for agent in free:
        if job.fitness[agent.number] > (0.0 if best is None else job.fitness[best.number]):
            best = agent
    if best is not None:
        free.remove(best)
        posts[best.number] = job
    return best is not None


def _wants_help(w: World, job: Job, posts: list[Job | None]) -> bool:
    if not job.is_test:
        return job.needs_company
    # Everybody must be placed somewhere, and then help is free.
    pace = sum(job.fitness[number] for number, each in enumerate(posts) if each is job)
    return pace < (2.0 if w.phase == PLACING else 1.2)


def free_deed(w: World, jobs: list[Job], agent: Agent) -> int:
    """A choice or puzzle that the agent can do where it stands, for no TU."""
    for job in jobs:
        if agent.lp > 0 and agent.card == job.errand.card:
            move = move_of(moves.CHOOSE, job.errand.deed - FIRST_CHOICE, agent.number)
            if job.errand.deed == SOLVING:
                return move_of(moves.SOLVE)
            if job.errand.deed >= FIRST_CHOICE and move in moves.choices(w, agent, False):
                return move
    return NONE


def agent_move(w: World, jobs: list[Job], agent: Agent) -> int:
    """For an agent that the game is waiting for."""
    if w.phase == BREAKING:
        return moves.breaks(w)[0]
    if w.phase == RETURNING:
        return move_of(moves.GO, _safest(w, moves.occupied(w)), agent.number)
    job = post(w, jobs)[agent.number]
    if job is not None and job.space != agent.space:
        return move_of(moves.GO, job.space, agent.number)
    if w.phase == PLACING:
        return move_of(moves.GO, _safest(w, open_spaces(w, agent)), agent.number)
    if job is not None:
        move = _work(w, job, agent)
        if move != NONE:
            return move
    if is_threatened(w, agent):
        if open_spaces(w, agent) and job is None:
            return move_of(moves.GO, _safest(w, open_spaces(w, agent)), agent.number)
        return moves.actions(w, agent)[0] if moves.rolls(w, agent) else _rest(agent)
    return _rest(agent)


def _rest(agent: Agent) -> int:
    return move_of(moves.REST, 0, agent.number)


def _work(w: World, job: Job, agent: Agent) -> int:
    if not job.is_test:
        move = move_of(moves.CHOOSE, max(0, job.errand.deed - FIRST_CHOICE), agent.number)
        is_choice = FIRST_CHOICE <= job.errand.deed < SOLVING
        return move if is_choice and move in moves.choices(w, agent, True) else NONE
    index = job.errand.deed - FIRST_TEST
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
    stirs = not w.happened(card.mark + READ, RUN) and not any(a.space == space for a in w.agents)
    stirs = stirs and any(w.happened(effect.mark, MISSION) for effect in card.read)
    return 9 * is_locked(w, card) + 4 * acts + 2 * stirs + int(len(w.open_tests(number)) > 0)


def queued_move(w: World) -> int:
    """The next move towards the head of the queue, or NONE."""
    while w.queue and _is_moot(w, w.queue[0]):
        del w.queue[0]
    if not w.queue and w.phase == BALLOT:
        return NONE
    stretch: list[Errand] = []
    for errand in w.queue:
        if w.mission.cards[errand.card].location != w.location:
            break
        stretch.append(errand)
    jobs = jobs_here(w, stretch)
    if w.phase != BALLOT:
        return agent_move(w, jobs, next(a for a in w.agents if moves.must_move(w, a)))
    for agent in w.agents:
        move = free_deed(w, jobs, agent)
        if move != NONE:
            return move
    if jobs:
        return move_of(moves.SPEND if w.has_entered else moves.ENTER)
    move = move_of(moves.TRAVEL, w.mission.cards[w.queue[0].card].location)
    return move if move in moves.proposals(w) else NONE


def _is_moot(w: World, errand: Errand) -> bool:
    """Already done, so that the group need not go there."""
    card = w.mission.cards[errand.card]
    comes_back = card.location != w.location and not card.once and is_test(errand)
    return not comes_back and not is_undone(w, errand)


def drop_stuck_step(w: World) -> str:
    """Says why the queue cannot go on. A step that cannot be done is dropped, to free the rest."""
    if not w.queue:
        return "it is done"
    card = w.mission.cards[w.queue[0].card]
    if card.location == w.location:
        del w.queue[0]
        return f"nobody can do the next step ({card.back}), so it is dropped"
    if any(agent.is_held for agent in w.agents):
        return "an agent is held by a padlock"
    while w.queue and w.mission.cards[w.queue[0].card].location == card.location:
        del w.queue[0]
    return f"{w.mission.locations[card.location].title} is not on the plan, so it is dropped"
