"""The milestones on the way to a mission's successes, and which of them need which."""

from dataclasses import dataclass, field

from chronotable.games.time_stories.rules.pieces import SOLVING
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.tools.facts import Kind
from chronotable.games.time_stories.tools.graph import Graph
from chronotable.games.time_stories.tools.nodes import Deed, Node, Reach

_IN_BETWEEN = {Kind.STANDING, Kind.REVEALED, Kind.LAID, Kind.WON, Kind.ARRIVAL, Kind.ON_PLAN}
_IN_BETWEEN |= {Kind.GIFT, Kind.DRAW, Kind.TIMER}
_DEEPEST = 60


@dataclass(eq=False)
class Milestone:
    kind: str
    title: str
    is_reached: bool = False
    places: list[str] = field(default_factory=list)
    """Where it is got."""
    needs: dict["Milestone", bool] = field(default_factory=dict)
    """True for what every way needs, and False for what only some do."""

    def rests_on(self, other: "Milestone", surely: bool = False) -> bool:
        stack, met = [self], {self}
        while stack and other not in met:
            more = [n for n, is_sure in stack.pop().needs.items() if is_sure or not surely]
            stack += [need for need in more if need not in met]
            met.update(more)
        return other in met


def milestones(graph: Graph, reach: Reach) -> list[Milestone]:
    """They form no circle, and no need is listed that follows from the others."""
    return _Walk(graph, reach).gather()


class _Walk:
    def __init__(self, graph: Graph, reach: Reach) -> None:
        self.graph, self.reach, self.mission = graph, reach, graph.mission
        self.found: dict[tuple[str, int], Milestone] = {}
        self.todo: list[tuple[Milestone, Node]] = []
        self.met: set[Node] = set()
        self._below: dict[Node, dict[Milestone, bool]] = {}

    def gather(self) -> list[Milestone]:
        for ending in self.graph.victory.parts:
            self._milestone(ending)
        arrows: list[tuple[bool, Milestone, Milestone]] = []
        while self.todo:
            stone, node = self.todo.pop(0)
            self._below = {}
            needs = self._needs(node, stone, 0)
            arrows += [(is_sure, stone, need) for need, is_sure in needs.items()]
        for is_sure, stone, need in sorted(arrows, key=lambda arrow: not arrow[0]):
            if not need.rests_on(stone):
                stone.needs.setdefault(need, is_sure)
        for stone in self.found.values():
            for need, is_sure in list(stone.needs.items()):
                others = [o for o, sure in stone.needs.items() if o is not need and sure >= is_sure]
                if any(other.rests_on(need, is_sure) for other in others):
                    del stone.needs[need]
        return list(self.found.values())

    def _needs(self, node: Node, stone: Milestone, depth: int) -> dict[Milestone, bool]:
        if node in self._below or depth > _DEEPEST:
            return self._below.get(node, {})
        self._below[node] = {}
        if isinstance(node, Deed) and node.errand:
            title = self.mission.locations[node.place].title
            stone.places += [] if title in stone.places else [title]
        # A place is often opened from many others, and only the nearest is worth an arrow.
        is_nearest = node in self.reach and (stone.kind == "location" or self._is_at_hand(node))
        parts = self.reach.support(node) if is_nearest else node.parts
        parts = [part for part in parts if part in self.reach] if node in self.reach else parts
        ways = [self._through(part, stone, depth + 1) for part in parts]
        sure = any if node.needs_all else all
        is_only = len(parts) == len(node.parts) or not is_nearest or self._is_at_hand(node)
        self._below[node] = {
            need: is_only and sure(way.get(need, False) for way in ways)
            for each in ways
            for need in each
        }
        return self._below[node]

    def _is_at_hand(self, node: Node) -> bool:
        return self.reach.cost[node] == 0

    def _through(self, node: Node, stone: Milestone, depth: int) -> dict[Milestone, bool]:
        need = self._milestone(node)
        if need is not None and need is not stone:
            return {need: True}
        if node.fact is None or node.fact.kind in _IN_BETWEEN:
            return self._needs(node, stone, depth)
        return {}

    def _milestone(self, node: Node) -> Milestone | None:
        kind, page = self._kind_and_page(node)
        if page == NONE:
            return None
        stone = self.found.setdefault((kind, page), Milestone(kind, self.mission.pages[page].title))
        if node not in self.met:
            self.met.add(node)
            self.todo.append((stone, node))
            stone.is_reached |= node in self.reach
        return stone

    def _kind_and_page(self, node: Node) -> tuple[str, int]:
        mission = self.mission
        if isinstance(node, Deed) and node.errand and node.errand.deed == SOLVING:
            return "puzzle", mission.cards[node.errand.card].page
        if node.fact is None:
            return "", NONE
        kind, what = node.fact.kind, node.fact.what
        if kind == Kind.HELD:
            return "item", mission.items[what].page
        if kind == Kind.AT_LEAST and not mission.counters[what].may_pass:
            return "token", mission.counters[what].page
        if kind == Kind.AT and not mission.frame.first_plan >> what & 1:
            return "location", mission.locations[what].page
        if kind == Kind.SEEN and mission.pages[what].kind != "location":
            return "clue", what
        if kind == Kind.ENDED and mission.endings[what].is_success:
            return "ending", mission.endings[what].page
        return "", NONE
