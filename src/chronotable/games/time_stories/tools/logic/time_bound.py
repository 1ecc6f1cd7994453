"""Proves that there is too little time, where the fewest TU that a win takes can be counted."""

import math

from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.runs import travel_die
from chronotable.games.time_stories.rules.script import MISSION, NONE, RUN
from chronotable.games.time_stories.rules.tasks import is_test
from chronotable.games.time_stories.tools.logic.amounts import Adjustment
from chronotable.games.time_stories.tools.logic.facts import Fact, Kind
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Node, Reach

_OUTLAST_A_RUN = (Kind.SEEN, Kind.RUN_AT_LEAST)


def fewest_tu(graph: Graph, given: list[Node], goal: Node) -> int:
    """For the run that ends so, even if earlier runs have left it all that they could.

    It pays for each journey that it cannot do without, and 1 TU wherever it must roll.
    """
    reach = Reach(given)
    kept = [node for fact, node in graph.facts.items() if node in reach and _is_kept(graph, fact)]

    def needs(*nodes: Node) -> bool:
        return goal not in Reach([*given, *kept], [graph.give_up, *nodes], goal=goal)

    frame, settings = graph.mission.frame, graph.settings
    journeys = [e for e, _ in graph.effects if e.kind == script.TRAVEL_TO]
    start = frame.start if settings.start == NONE else settings.start
    free = {start, *(effect.what for effect in journeys if effect.amount == 1)}
    places = range(len(graph.mission.locations))
    paid = sum(needs(graph.fact(Kind.ARRIVAL, n)) for n in places if n not in free)
    # Leaving the Base is free, and any journey by an effect might be the one that does.
    paid = max(0, paid - (start == NONE or any(effect.amount == 0 for effect in journeys)))
    tests = [d for d in graph.deeds if d.task and is_test(d.task)]
    rolls = sum(needs(*(deed for deed in tests if deed.place == place)) for place in places)
    return paid * min(travel_die(graph.mission, settings)) + rolls


def most_tu(graph: Graph, reach: Reach) -> float:
    """All that one run could have. It is infinite if some gain can be had again and again."""
    if any(e.kind == script.RESTORE and origin.node in reach for e, origin in graph.effects):
        return math.inf
    gains = [
        Adjustment(effect, origin.node, origin.place, origin.limit, origin.agents).most(RUN)
        for effect, origin in graph.effects
        if effect.kind == script.ADD_TU and effect.amount > 0 and origin.node in reach
    ]
    return max(graph.mission.frame.time[graph.settings.agents - 3]) + sum(gains)


def _is_kept(graph: Graph, fact: Fact) -> bool:
    mission = graph.mission
    if fact.kind in (Kind.HELD, Kind.UNHELD):
        return mission.items[fact.what].kept >= graph.settings.least_kept
    if fact.kind in (Kind.AT_LEAST, Kind.AT_MOST):
        return mission.counters[fact.what].lasts == MISSION
    if fact.kind == Kind.ENDED:
        return not mission.endings[fact.what].is_success
    return fact.kind in _OUTLAST_A_RUN
