"""Passes items and resources, so that one agent has all that a deed asks for."""

from collections.abc import Iterator

from chronotable.games.time_stories.rules.commands import why_no_pass
from chronotable.games.time_stories.rules.mission import PUBLIC
from chronotable.games.time_stories.rules.notation import agent_name
from chronotable.games.time_stories.rules.pieces import FIRST_TEST, Agent
from chronotable.games.time_stories.rules.tasks import ready_here
from chronotable.games.time_stories.rules.world import BALLOT, World
from chronotable.games.time_stories.tools.logic.facts import Fact, Kind
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node


def handovers(w: World, deeds: list[Deed]) -> Iterator[str]:
    """`pass` commands for the first deed that nobody can do alone. Make each before the next."""
    for deed in deeds:
        wanted = _belongings(deed)
        if wanted and deed.task and not ready_here(w, [deed.task]):
            skilled = _skilled(w, deed)
            taker = max(w.living(), key=lambda agent: (skilled[agent.number], len(w.beside(agent))))
            for fact in wanted:
                for giver in w.beside(taker):
                    if giver is not taker:
                        yield from _hand_over(w, fact, giver, taker)
            return


def _skilled(w: World, deed: Deed) -> list[int]:
    assert deed.task is not None
    tests, index = w.mission.cards[deed.task.card].tests, deed.task.deed - FIRST_TEST
    skills = tests[index].skills if 0 <= index < len(tests) else []
    return [max((w.body(a).skills[skill] for skill in skills), default=0) for a in w.agents]


def _hand_over(w: World, fact: Fact, giver: Agent, taker: Agent) -> Iterator[str]:
    names = f"{agent_name(w, giver)} {agent_name(w, taker)}"
    if fact.kind == Kind.HELD:
        item = w.mission.items[fact.what]
        if item.kind == PUBLIC and fact.what in giver.items and _may_pass(w, giver, taker):
            yield f"pass {item.name} {names}"
    elif (counter := w.mission.counters[fact.what]).may_pass:
        for _ in range(min(w.amount(fact.what, giver), fact.amount - w.amount(fact.what, taker))):
            if _may_pass(w, giver, taker) and w.amount(fact.what, giver):
                yield f"pass {w.mission.pages[counter.page].name} {names}"


def _may_pass(w: World, giver: Agent, taker: Agent) -> bool:
    """An earlier pass may have set a trigger off."""
    return w.phase == BALLOT and not why_no_pass(w, giver.seat, giver, taker)


def _belongings(deed: Deed) -> list[Fact]:
    """The items and amounts in its card's seal, and in its own condition and cost."""
    found: list[Fact] = []
    stack: list[Node] = [*deed.parts[1:], *deed.parts[0].parts]
    while stack:
        node = stack.pop()
        if node.fact and node.fact.kind in (Kind.HELD, Kind.AT_LEAST):
            found.append(node.fact)
        elif not node.fact and not isinstance(node, Deed):
            stack += node.parts
    return found
