"""Turns a mission's conditions and costs into nodes of its graph."""

from itertools import combinations

from chronotable.games.time_stories.rules import dice, script
from chronotable.games.time_stories.rules.mission import (
    BEATEN,
    MOST_AGENTS,
    MOST_LP,
    Mission,
    Settings,
    Test,
)
from chronotable.games.time_stories.rules.script import NONE, RUN, VISIT, Condition, Cost
from chronotable.games.time_stories.tools.logic.facts import Fact, Kind, in_words, name_of
from chronotable.games.time_stories.tools.logic.nodes import Node, all_of, any_of, never

_BOUNDS = {
    script.COUNTER: (Kind.AT_LEAST, Kind.AT_MOST),
    script.TU: (Kind.TU_AT_LEAST, Kind.TU_AT_MOST),
    script.RUN_NUMBER: (Kind.RUN_AT_LEAST, Kind.RUN_AT_MOST),
}
_OPPOSITES = {Kind.HELD: Kind.UNHELD, Kind.SEEN: Kind.UNSEEN}
_AMOUNTS = {script.LP: "lp", script.COMPANY: "company", script.AGENTS: "agents"}
_AMOUNTS |= {script.RUN_NUMBER: "run", script.TU: "tu"}
_AWKWARD_TU = 0.5


class Needs:
    """`place` is always the location where a thing is asked for, or NONE for anywhere."""

    def __init__(self, mission: Mission, settings: Settings) -> None:
        self.mission = mission
        self.settings = settings
        self.facts: dict[Fact, Node] = {}
        self.always = self.fact(Kind.ALWAYS)
        self.asked: set[tuple[int, int]] = set()
        """The kind and subject of every phrase in a condition, and of every cost."""

    def fact(self, kind: Kind, what: int = 0, amount: int = 0, place: int = NONE) -> Node:
        fact = Fact(kind, what, amount, place)
        if fact not in self.facts:
            self.facts[fact] = Node([], False, fact=fact)
        return self.facts[fact]

    def unused(self, mark: int, limit: int) -> Node:
        comes_back = limit in (VISIT, script.NO_LIMIT)
        return self.always if comes_back else self.fact(Kind.UNUSED, mark, limit)

    def condition(self, condition: Condition, place: int, wanted: bool = True) -> Node:
        """What it takes for a condition to be true or, if that is not wanted, false."""
        kind = condition.kind
        if kind == script.NOT:
            return self.condition(condition.parts[0], place, not wanted)
        if kind in (script.ALL, script.ANY):
            parts = [self.condition(part, place, wanted) for part in condition.parts]
            if (kind == script.ALL) == wanted:
                return self._together(parts)
            return any_of(*parts) if parts else never("its condition is never true")
        self.asked.add((kind, condition.what))
        if kind not in script.COMPARISONS:
            return self._truth(condition, place) if wanted else self._denial(condition, place)
        low, high = condition.low, condition.high
        ranges = [(low, high)] if wanted else [(0, low - 1), (high + 1, script.BOUNDLESS)]
        ways = [self._range(condition, *each, place) for each in ranges]
        ways = [way for way in ways if not way.flaw] or ways[:1]
        return ways[0] if len(ways) == 1 else any_of(*ways)

    def cost(self, cost: Cost, place: int) -> list[Node]:
        needs = []
        for price in cost.effects:
            if price.kind == script.TAKE:
                need = Condition(script.HAS, price.what)
            elif price.kind == script.ADD_LP:
                need = Condition(script.LP, 0, 1 - price.amount)
            else:
                kind = script.TU if price.kind == script.ADD_TU else script.COUNTER
                need = Condition(kind, price.what, -price.amount)
            needs.append(self.condition(need, place))
        return needs

    def able(self, test: Test) -> Node:
        """A receptacle that may try a test, and could roll the hits."""
        bodies = range(len(self.mission.receptacles))
        hits = {n: self._most_hits(test, n) for n in bodies if _may_be(test.who, n, True)}
        able = [self.fact(Kind.BODY, n) for n in hits if hits[n] >= max(1, test.hits)]
        if able:
            return any_of(*able)
        if most := max(hits.values(), default=0):
            return never(f"it takes {test.hits} hits in one roll, and nobody can roll over {most}")
        return never("no receptacle that may try it can roll a hit in its skill")

    def _most_hits(self, test: Test, number: int) -> int:
        mission = self.mission
        body = mission.receptacles[number]
        powers = [p for kit in [body.kit, *(i.kit for i in mission.items)] for p in kit.powers]
        powers += [p for other in mission.receptacles for p in other.kit.powers if p.helps]
        best = max(dice.hits_on(face) for face in mission.frame.action_die)
        most = 0
        for skill in test.skills:
            hand = dice.Hand(body.skills[skill], 0)
            for power in powers:
                if not power.skills or skill in power.skills:
                    hand.dice += max(0, power.dice)
                    hand.hits += max(0, power.hits)
            if body.skills[skill]:
                most = max(most, hand.counted_hits(hand.size() * best))
        return most

    def _together(self, parts: list[Node]) -> Node:
        parts = [leaf for part in parts for leaf in (part.parts if part.needs_all else [part])]
        for one, other in combinations([part.fact for part in parts if part.fact], 2):
            if _excludes(one, other) or _excludes(other, one):
                both = " and ".join(in_words(self.mission, fact) for fact in (one, other))
                return never(f"it asks for {both} at once")
        parts = [part for part in parts if part is not self.always] or [self.always]
        return parts[0] if len(parts) == 1 else all_of(*parts)

    def _range(self, condition: Condition, low: int, high: int, place: int) -> Node:
        kind, what, mission = condition.kind, condition.what, self.mission
        least, most = {
            script.LP: (
                0,
                MOST_LP if mission.raises_lp else max(b.lp for b in mission.receptacles),
            ),
            script.COMPANY: (0, MOST_AGENTS),
            script.AGENTS: (3, MOST_AGENTS),
            script.RUN_NUMBER: (1, script.BOUNDLESS),
            script.TU: (0, script.BOUNDLESS),
        }.get(kind) or (0, mission.counters[what].most)
        if max(low, least) > min(high, most):
            name = _AMOUNTS.get(kind) or mission.pages[mission.counters[what].page].name
            wanted = f"{low} or more" if low > most else f"{high} or less"
            return never(f"it asks for '{name}' at {wanted}, and that lies from {least} to {most}")
        if kind not in _BOUNDS:
            return all_of(self.always, tu=_AWKWARD_TU)
        is_counter = kind == script.COUNTER
        place = place if is_counter and mission.counters[what].lasts == VISIT else NONE
        parts = [self.fact(_BOUNDS[kind][0], what, low, place)] if low > least else []
        if high < most and not (is_counter and mission.counters[what].may_pass):
            parts.append(self.fact(_BOUNDS[kind][1], what, high))
        return self._together(parts)

    def _truth(self, condition: Condition, place: int) -> Node:
        kind, what = condition.kind, condition.what
        if kind in (script.IS, script.WITH, script.INCLUDES):
            bodies = [n for n in range(len(self.mission.receptacles)) if what >> n & 1]
            if not bodies:
                return never("it asks for a skill or a tag that no receptacle has")
            return any_of(*(self.fact(Kind.BODY, body) for body in bodies))
        if kind == script.AT and place not in (NONE, what):
            there = name_of(self.mission, self.mission.locations[what].page)
            return never(f"it asks for the group to be at {there}, and it is somewhere else")
        kinds = {script.AT: Kind.AT, script.ON: Kind.STANDING, script.WON: Kind.WON}
        kinds |= {script.SEEN: Kind.SEEN, script.HAS: Kind.HELD, script.TEAM_HAS: Kind.HELD}
        return self.fact(kinds[kind], what)

    def _denial(self, condition: Condition, place: int) -> Node:
        kind, what = condition.kind, condition.what
        if kind == script.AT and place == what:
            return never("it asks for the group not to be where it is")
        if kind == script.WON:
            return self.unused(self.mission.cards[what].mark + BEATEN, RUN)
        if kind in (script.TEAM_HAS, script.SEEN):
            return self.fact(Kind.UNSEEN if kind == script.SEEN else Kind.UNHELD, what)
        return self.always


def _excludes(one: Fact, other: Fact) -> bool:
    if one.what != other.what:
        return False
    if (one.kind, other.kind) in _BOUNDS.values():
        return one.amount > other.amount
    return _OPPOSITES.get(one.kind) == other.kind


def _may_be(condition: Condition, body: int, wanted: bool) -> bool:
    """Whether a condition could have the wanted value for an agent in this receptacle."""
    if condition.kind == script.NOT:
        return _may_be(condition.parts[0], body, not wanted)
    if condition.kind in (script.ALL, script.ANY):
        parts = [_may_be(part, body, wanted) for part in condition.parts]
        return all(parts) if (condition.kind == script.ALL) == wanted else any(parts)
    return condition.kind != script.IS or bool(condition.what >> body & 1) == wanted
