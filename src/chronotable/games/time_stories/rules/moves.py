"""Moves as numbers: a verb, an agent and one detail. And which of them are legal."""

from typing import Final

from chronotable.games.time_stories.rules.conditions import (
    at_puzzles,
    best_skill,
    can_pay_together,
    knows_answer,
    may_choose,
    may_step,
    open_spaces,
    optional_powers,
    own_choices,
)
from chronotable.games.time_stories.rules.dice import last_kinds
from chronotable.games.time_stories.rules.life import has_reached_marker
from chronotable.games.time_stories.rules.mission import MOST_AGENTS, Choice, Power
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import (
    ACTIONS,
    BALLOT,
    BASE,
    BREAKING,
    PLACING,
    World,
)

VERBS: Final = (
    "enter",
    "spend",
    "replay",
    "abandon",
    "travel",
    "wait",
    "solve",
    "take",
    "share",
    "break",
    "go",
    "roll",
    "rest",
    "choose",
    "use",
)
ENTER: Final = 0
SPEND: Final = 1
REPLAY: Final = 2
ABANDON: Final = 3
TRAVEL: Final = 4
WAIT: Final = 5
SOLVE: Final = 6
TAKE: Final = 7
SHARE: Final = 8
BREAK: Final = 9
GO: Final = 10
ROLL: Final = 11
REST: Final = 12
CHOOSE: Final = 13
USE: Final = 14
VOTES: Final = (ENTER, SPEND, REPLAY, ABANDON, TRAVEL)
BY_AN_AGENT: Final = (GO, ROLL, REST, CHOOSE, USE)
CHOICES: Final = (CHOOSE, USE)

DETAILS: Final = 64
MOVE_COUNT: Final = len(VERBS) * MOST_AGENTS * DETAILS
MOST_POWERS: Final = 4  # offered for one roll
POWER_SETS: Final = 1 << MOST_POWERS
MOST_SHARES: Final = 8  # offered as moves; the command reaches the older ones


def move_of(verb: int, detail: int = 0, agent: int = 0) -> int:
    return (verb * MOST_AGENTS + agent) * DETAILS + detail


def verb_in(move: int) -> int:
    return move // (MOST_AGENTS * DETAILS)


def agent_in(move: int) -> int:
    return move // DETAILS % MOST_AGENTS


def detail_in(move: int) -> int:
    return move % DETAILS


def powers_in(offered: list[Power], detail: int) -> list[Power]:
    """A roll's detail is its test, and a bit for each optional power."""
    chosen = detail % POWER_SETS
    return [power for bit, power in enumerate(offered) if chosen >> bit & 1]


def legal(w: World, seat: int) -> list[int]:
    if w.phase == BREAKING:
        return breaks(w)
    moves: list[int] = []
    if w.phase == BASE:
        for body, receptacle in enumerate(w.mission.receptacles):
            if not receptacle.is_hidden and w.wearer(body) is None:
                moves.append(move_of(TAKE, body))
    elif w.phase == BALLOT:
        moves = proposals(w)
        if solver(w) is not None:
            moves.append(move_of(SOLVE))
    for agent in w.agents:
        if agent.seat == seat and w.phase != BASE:
            moves += _moves_of_agent(w, agent)
    if w.untold:
        for index in range(len(shareable(w, seat))):
            moves.append(move_of(SHARE, index))
    if w.acting != 1 << seat and w.proposer == NONE:
        moves.append(move_of(WAIT))
    return moves


def _moves_of_agent(w: World, agent: Agent) -> list[int]:
    if w.phase == BALLOT:
        return choices(w, agent, False) if agent.lp > 0 else []
    if not must_move(w, agent):
        return []
    if w.phase == ACTIONS:
        return actions(w, agent)
    if w.phase == PLACING:
        return steps(w, agent)
    return [move_of(GO, space, agent.number) for space in w.occupied()]


def must_move(w: World, agent: Agent) -> bool:
    """Outside a ballot, whether the game waits for this agent."""
    if w.phase == BASE:
        return agent.body == NONE
    if w.phase == ACTIONS:
        return agent.lp > 0 and not agent.has_acted
    if w.phase == PLACING:
        return agent.lp > 0 and agent.space == NONE and may_step(w, agent)
    if w.phase == BREAKING:
        return w.roll is not None and w.roll.agent == agent.number
    return is_due_back(w, agent)


def is_awaited(w: World, agent: Agent) -> bool:
    """The same, at any moment."""
    return w.phase != BALLOT and not w.is_over and must_move(w, agent)


def is_due_back(w: World, agent: Agent) -> bool:
    return has_reached_marker(w, agent) and w.has_entered and len(w.occupied()) > 0


def proposals(w: World) -> list[int]:
    moves: list[int] = []
    if w.has_entered:
        moves.append(move_of(SPEND))
    elif any(agent.lp > 0 and may_step(w, agent) for agent in w.agents):
        moves.append(move_of(ENTER))
    if not w.is_held():
        plan = w.plan()
        for place in range(len(w.mission.locations)):
            if plan >> place & 1 and place != w.location:
                moves.append(move_of(TRAVEL, place))
    if w.queue:
        moves.append(move_of(REPLAY))
    moves.append(move_of(ABANDON))
    return moves


def steps(w: World, agent: Agent) -> list[int]:
    return [move_of(GO, space, agent.number) for space in open_spaces(w, agent)]


def actions(w: World, agent: Agent) -> list[int]:
    """What it can do with a TU."""
    rest = [move_of(REST, 0, agent.number)]
    return rolls(w, agent) + choices(w, agent, True) + steps(w, agent) + rest


def rolls(w: World, agent: Agent) -> list[int]:
    moves: list[int] = []
    for index, test in enumerate(w.open_tests(agent.card)):
        skill = best_skill(w, test, agent)
        if skill != NONE:
            offered = optional_powers(w, skill, agent)
            for chosen in range(1 << min(MOST_POWERS, len(offered))):
                if chosen == 0 or can_pay_together(w, powers_in(offered, chosen), agent):
                    moves.append(move_of(ROLL, index * POWER_SETS + chosen, agent.number))
    return moves


def choices(w: World, agent: Agent, as_action: bool) -> list[int]:
    moves: list[int] = []
    if agent.card != NONE:
        card = w.mission.cards[agent.card]
        for index, choice in enumerate(card.choices):
            if choice.is_action == as_action and may_choose(w, choice, card, agent):
                moves += _ways_to_take(w, CHOOSE, index, agent)
    for index, choice in enumerate(own_choices(w, agent)):
        if choice.is_action == as_action and may_choose(w, choice, None, agent):
            moves += _ways_to_take(w, USE, index, agent)
    return moves


def _ways_to_take(w: World, verb: int, index: int, agent: Agent) -> list[int]:
    details = [index]
    if offered_choices(w, verb, agent)[index].names_companion:
        others = [other for other in w.beside(agent) if other is not agent]
        details = [detail_for(w, verb, index, agent, other) for other in others]
    return [move_of(verb, detail, agent.number) for detail in details if detail < DETAILS]


def offered_choices(w: World, verb: int, agent: Agent) -> list[Choice]:
    if verb == USE:
        return [] if agent.body == NONE else own_choices(w, agent)
    return [] if agent.card == NONE else w.mission.cards[agent.card].choices


def detail_for(w: World, verb: int, index: int, agent: Agent, companion: Agent) -> int:
    """Past the plain details, the list of choices repeats for each next agent round the table."""
    ahead = (companion.number - agent.number) % len(w.agents)
    return index + ahead * len(offered_choices(w, verb, agent))


def read_detail(w: World, verb: int, agent: Agent, detail: int) -> tuple[int, Agent | None]:
    """A choice's place in its list, and the companion that the detail names."""
    offered = offered_choices(w, verb, agent)
    count = len(offered)
    if count <= detail < count * len(w.agents) and offered[detail % count].names_companion:
        return detail % count, w.agents[(agent.number + detail // count) % len(w.agents)]
    return detail, None


def choice_in(w: World, move: int) -> Choice:
    verb, agent = verb_in(move), w.agents[agent_in(move)]
    return offered_choices(w, verb, agent)[read_detail(w, verb, agent, detail_in(move))[0]]


def companion_in(w: World, move: int) -> Agent | None:
    return read_detail(w, verb_in(move), w.agents[agent_in(move)], detail_in(move))[1]


def breaks(w: World) -> list[int]:
    assert w.roll is not None
    row = w.row(w.agents[w.roll.agent].space, w.roll.test)
    return [move_of(BREAK, kind) for kind in last_kinds(row)]


def solver(w: World) -> Agent | None:
    for agent in at_puzzles(w):
        if knows_answer(w, agent.card):
            return agent
    return None


def shareable(w: World, seat: int) -> list[int]:
    return [page for page in w.untold if w.has_seen(seat, page)][-MOST_SHARES:]
