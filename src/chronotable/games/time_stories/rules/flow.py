"""Makes a move, and plays on until somebody owes a decision."""

from typing import Final

from chronotable.games.time_stories.rules import deeds, moves, runs, script
from chronotable.games.time_stories.rules.effects import (
    LONGEST_CHAIN,
    finish_agenda,
    fire,
    perform,
    step_on,
)
from chronotable.games.time_stories.rules.labels import proposal
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.tasks import drop_stuck_step, queued_move
from chronotable.games.time_stories.rules.time_track import spend_tu
from chronotable.games.time_stories.rules.world import (
    ACTIONS,
    BALLOT,
    BASE,
    BREAKING,
    PLACING,
    RETURNING,
    World,
)
from chronotable.kernel.events import Json

_LONGEST_REPLAY: Final = 1000


def play(w: World, seat: int, move: int) -> None:
    w.effects_left = LONGEST_CHAIN
    verb = moves.verb_in(move)
    if verb == moves.WAIT:
        w.waiting |= 1 << seat
        ask(w)
    elif verb == moves.SHARE:
        share(w, seat, moves.shareable(w, seat)[moves.detail_in(move)])
    elif verb in moves.VOTES:
        _vote(w, seat, move)
    else:
        _act(w, seat, move)
        carry_on(w)


def share(w: World, seat: int, number: int) -> None:
    w.untold.remove(number)
    w.told[number] = True
    w.revealed = True
    if w.events is not None:
        gist = w.mission.pages[number].gist
        w.tell("gist", "{@seat} shares: {words}", {"words": gist, "seat": seat})


def clear_ballot(w: World) -> None:
    """Also when something happens in the middle of a ballot: all may then think again."""
    w.waiting, w.proposer = 0, NONE
    for seat in range(len(w.votes)):
        w.votes[seat] = NONE


def _vote(w: World, seat: int, move: int) -> None:
    if w.events is not None and w.players > 1 and move not in w.votes:
        data: Json = {"seat": seat, "proposal": proposal(w, move)}
        w.tell("vote", "{@seat} proposes: {proposal}.", data)
    w.votes[seat] = move
    if w.proposer == NONE:
        w.proposer, w.waiting = seat, 0
    if _votes_for(w, NONE):
        ask(w)
        return
    # With four seats or fewer, the Captain's vote is always one of those that tie.
    chosen = w.votes[w.captain]
    for vote in w.votes:
        if _votes_for(w, vote) > _votes_for(w, chosen):
            chosen = vote
    if w.events is not None and _votes_for(w, chosen) < w.players:
        data = {"proposal": proposal(w, chosen)}
        if any(v != chosen and _votes_for(w, v) == _votes_for(w, chosen) for v in w.votes):
            w.tell("vote", "The Time Captain settles the tie: {proposal}.", data)
        else:
            w.tell("vote", "The vote is carried: {proposal}.", data)
    _act(w, seat, chosen)
    carry_on(w)
    if w.is_replaying:
        replay(w)


def _votes_for(w: World, move: int) -> int:
    """Compiled, this beats `list.count`."""
    count = 0
    for vote in w.votes:
        if vote == move:
            count += 1
    return count


def _act(w: World, seat: int, move: int) -> None:
    verb, detail = moves.verb_in(move), moves.detail_in(move)
    if w.phase == BALLOT:
        clear_ballot(w)
    if verb in moves.BY_AN_AGENT:
        _act_alone(w, w.agents[moves.agent_in(move)], verb, detail)
    elif verb == moves.ENTER:
        runs.start_placing(w)
    elif verb == moves.SPEND:
        _spend(w)
    elif verb == moves.TRAVEL:
        w.bound_for = detail
    elif verb == moves.ABANDON:
        w.ending = w.mission.frame.abandoned
    elif verb == moves.REPLAY:
        w.is_replaying = True
    elif verb == moves.BREAK:
        deeds.break_shield(w, detail)
    elif verb == moves.TAKE:
        _take(w, seat, detail)
    elif verb == moves.SOLVE:
        solver = moves.solver(w)
        assert solver is not None
        deeds.solve(w, solver)
    else:
        raise script.unhandled("move", verb)


def _take(w: World, seat: int, body: int) -> None:
    for agent in w.agents:
        if agent.seat == seat and agent.body == NONE:
            agent.body = body
            if w.events is not None:
                w.tell_of(agent, "take", "{@seat} will be {name}.", {"seat": seat})
            return


def _spend(w: World) -> None:
    spend_tu(w)
    w.phase, w.said = ACTIONS, []


def _act_alone(w: World, agent: Agent, verb: int, detail: int) -> None:
    agent.has_acted = True
    if verb == moves.ROLL:
        deeds.roll(w, agent, detail)
    elif verb == moves.REST:
        deeds.rest(w, agent)
    elif verb in moves.CHOICES:
        deeds.choose(w, agent, verb, detail)
    elif verb != moves.GO:
        raise script.unhandled("move", verb)
    elif w.phase == RETURNING:
        runs.reintegrate(w, agent, detail)
    else:
        w.tell_at(agent, detail, "move", "{name} goes to {space}.")
        agent.space = detail
        if w.phase == ACTIONS:
            step_on(w, agent, detail)
            finish_agenda(w)


def carry_on(w: World) -> None:
    while not w.is_over and _advance(w):
        clear_ballot(w)
    if not w.is_over:
        w.chart(w.plan())
        ask(w)


def _advance(w: World) -> bool:
    """Does the next thing that needs no decision, if there is one."""
    if w.phase == BASE and not _owing(w):
        runs.start_run(w)
        return True
    if w.phase == BASE or w.phase == BREAKING:
        return False
    if _cross_thresholds(w):
        return True
    if w.ending != NONE:
        runs.end_run(w)
    elif not w.has_survivor():
        w.ending = w.mission.frame.all_dead
    elif w.phase == BALLOT:
        return _advance_between_tu(w)
    elif w.bound_for == NONE and _owing(w):
        return False
    else:
        _close_phase(w)
    return True


def _cross_thresholds(w: World) -> bool:
    left = w.effects_left
    fire(w, script.ON_THRESHOLD, w.leader())
    return w.effects_left < left


def _close_phase(w: World) -> None:
    phase, w.phase = w.phase, BALLOT
    if phase == ACTIONS:
        fire(w, script.ON_TU, w.leader())
    elif phase == PLACING and w.bound_for == NONE:
        runs.enter(w)


def _advance_between_tu(w: World) -> bool:
    for timer in w.timers:
        if w.tu <= timer.tu:
            w.timers.remove(timer)
            perform(w, timer.effects, w.agents[timer.agent])
            return True
    if w.bound_for != NONE:
        runs.travel(w)
        return True
    if w.tu == 0:
        w.ending = w.mission.frame.out_of_time
        return True
    for agent in w.agents:
        if moves.is_due_back(w, agent):
            spaces = w.occupied()
            if len(spaces) == 1:
                runs.reintegrate(w, agent, spaces[0])
            else:
                w.phase = RETURNING
            return True
    return False


def _owing(w: World) -> int:
    seats = 0
    for agent in w.agents:
        if w.votes[agent.seat] == NONE if w.phase == BALLOT else moves.must_move(w, agent):
            seats |= 1 << agent.seat
    return seats


def ask(w: World) -> None:
    owing = _owing(w)
    if not owing & ~w.waiting:
        w.waiting = 0
    w.acting = owing & ~w.waiting


def replay(w: World) -> None:
    """Plays the queue with real TU and dice, until it is done or something is new."""
    found, alive = len(w.journal), len(w.living())
    w.tell("replay", "The group goes over known ground.")
    for _ in range(_LONGEST_REPLAY):
        move = queued_move(w)
        if move == NONE:
            drop_stuck_step(w)
            break
        w.effects_left = LONGEST_CHAIN
        _act(w, 0, move)
        carry_on(w)
        if not w.is_replaying:
            return
        if len(w.journal) > found:
            w.tell("replay", "The queue stops: something is new.")
            break
        if len(w.living()) < alive:
            w.tell("replay", "The queue stops: an agent has died.")
            break
    else:
        w.tell("replay", "The queue stops: it has gone on for long enough.")
    w.is_replaying = False
