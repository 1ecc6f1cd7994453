"""What can raise or lower each token, counter and the TU, and how high each could ever be."""

import math
from typing import NamedTuple

from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.mission import MOST_AGENTS, Counter
from chronotable.games.time_stories.rules.script import MISSION, NONE, RUN, VISIT, Effect
from chronotable.games.time_stories.tools.logic.facts import Fact, Kind
from chronotable.games.time_stories.tools.logic.needs import Needs
from chronotable.games.time_stories.tools.logic.nodes import Node, all_of, link

_SHORT_TU = 3.0  # steers the search to the source that is enough by itself
_LAST_RESORT_TU = 50.0


class Adjustment(NamedTuple):
    effect: Effect
    origin: Node
    place: int
    limit: int
    agents: int

    def most(self, lasts: int) -> float:
        """All that it can add to an amount that lasts so long."""
        is_bounded = self.limit in (RUN, MISSION) and self.limit >= lasts
        return self.effect.amount * self.agents if is_bounded else math.inf


def supply(needs: Needs, changes: list[Adjustment], wait: Node) -> None:
    """Links every bound that the mission asks for to what can meet it."""
    by_counter: dict[int, list[Adjustment]] = {}
    for change in changes:
        if change.effect.kind in (script.ADD, script.PUT):
            by_counter.setdefault(change.effect.what, []).append(change)
    gains = [c for c in changes if c.effect.kind == script.ADD_TU and c.effect.amount > 0]
    new_run = needs.fact(Kind.NEW_RUN)
    restores = [c.origin for c in changes if c.effect.kind == script.RESTORE]
    for fact, node in needs.facts.items():
        if restores and _may_be_restored(needs, fact):
            for origin in restores:
                link(all_of(origin, tu=_LAST_RESORT_TU), node)
        if fact.kind == Kind.TU_AT_MOST:
            link(wait, node)
        elif fact.kind == Kind.TU_AT_LEAST:
            allowance = max(max(time) for time in needs.mission.frame.time)
            _fill(node, fact.amount, allowance, gains, new_run, RUN)
        elif fact.kind in (Kind.AT_LEAST, Kind.AT_MOST):
            counter = needs.mission.counters[fact.what]
            reset = {VISIT: needs.always, RUN: new_run}.get(counter.lasts)
            meet = _raise if fact.kind == Kind.AT_LEAST else _lower
            meet(node, fact, counter, by_counter.get(fact.what, []), reset)


def _may_be_restored(needs: Needs, fact: Fact) -> bool:
    """A save point could hold any amount, so nothing is proved against one."""
    if fact.kind not in (Kind.AT_LEAST, Kind.AT_MOST):
        return fact.kind == Kind.TU_AT_LEAST
    counter = needs.mission.counters[fact.what]
    return not counter.look and counter.lasts != VISIT


def _raise(
    node: Node, fact: Fact, counter: Counter, changes: list[Adjustment], reset: Node | None
) -> None:
    rises = [change for change in changes if change.effect.amount > 0]
    here = [c for c in rises if NONE in (fact.place, c.place) or c.place == fact.place]
    if rises and not here:
        node.flaw = "which lasts one visit, and is gained only in another location"
    # Agents can pool what they pass, so then even setting it adds to the whole.
    puts = [c for c in here if c.effect.kind == script.PUT and not counter.may_pass]
    adds = [change for change in here if change not in puts]
    for put in puts:
        if put.effect.amount >= fact.amount:
            link(put.origin, node)
    start = counter.start * (MOST_AGENTS if counter.may_pass else 1)
    base = max([start, *(put.effect.amount for put in puts)])
    _fill(node, fact.amount, base, adds, reset if start >= fact.amount else None, counter.lasts)


def _fill(
    node: Node, wanted: int, base: int, adds: list[Adjustment], reset: Node | None, lasts: int
) -> None:
    if reset is not None and base >= wanted:
        link(reset, node)
    ceiling = base + sum(add.most(lasts) for add in adds)
    if ceiling >= wanted:
        for add in adds:
            link(all_of(add.origin, tu=_SHORT_TU * (add.effect.amount < wanted)), node)
    elif ceiling:
        node.flaw = f"and all that the mission gives comes to {ceiling:.0f}"


def _lower(
    node: Node, fact: Fact, counter: Counter, changes: list[Adjustment], reset: Node | None
) -> None:
    if reset is not None and counter.start <= fact.amount:
        link(reset, node)
    for change in changes:
        highest = fact.amount if change.effect.kind == script.PUT else -1
        if change.effect.amount <= highest:
            link(change.origin, node)
