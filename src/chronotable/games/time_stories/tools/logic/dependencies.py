"""The milestones on the way to a mission's successes, and which of them need which."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chronotable.games.time_stories.rules.pieces import SOLVING
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.tools.logic.facts import Kind
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach

_IN_BETWEEN = {Kind.STANDING, Kind.REVEALED, Kind.LAID, Kind.WON, Kind.ARRIVAL, Kind.ON_PLAN}
_IN_BETWEEN |= {Kind.GIFT, Kind.DRAW, Kind.TIMER}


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


def milestones(graph: Graph, given: list[Node]) -> list[Milestone]:
    """They form no circle, and no need is listed that follows from the others."""
    return _Walk(graph, given).gather()


class _Walk:
    def __init__(self, graph: Graph, given: list[Node]) -> None:
        self.graph, self.given, self.mission = graph, given, graph.mission
        self.reach = Reach(given)
        self.found: dict[tuple[str, int], Milestone] = {}
        self.todo: list[tuple[Milestone, Node]] = []
        self.nodes: dict[Milestone, list[Node]] = {}

    def gather(self) -> list[Milestone]:
        for ending in self.graph.victory.parts:
            self._milestone(ending)
        pairs = []
        while self.todo:
            milestone, node = self.todo.pop(0)
            pairs += [(milestone, node, need) for need in self._needs(milestone, node)]
        lacking = {need: Reach(self.given, nodes) for need, nodes in self.nodes.items()}
        arrows = [(node not in lacking[need], milestone, need) for milestone, node, need in pairs]
        for is_sure, milestone, need in sorted(arrows, key=lambda arrow: not arrow[0]):
            if not need.rests_on(milestone):
                milestone.needs.setdefault(need, is_sure)
        for milestone in self.found.values():
            for need, is_sure in list(milestone.needs.items()):
                others = [
                    o for o, sure in milestone.needs.items() if o is not need and sure >= is_sure
                ]
                if any(other.rests_on(need, is_sure) for other in others):
                    del milestone.needs[need]
        return list(self.found.values())

    def _needs(self, milestone: Milestone, goal: Node) -> Iterator[Milestone]:
        """The nearest milestones below it."""
        stack, met = [goal], {goal}
        while stack:
            node = stack.pop()
            if isinstance(node, Deed) and node.task:
                title = self.mission.locations[node.place].title
                milestone.places += [] if title in milestone.places else [title]
            for part in self._ways(milestone, node):
                if (need := self._milestone(part)) and need is not milestone:
                    yield need
                elif part not in met and (part.fact is None or part.fact.kind in _IN_BETWEEN):
                    met.add(part)
                    stack.append(part)

    def _ways(self, milestone: Milestone, node: Node) -> Sequence[Node]:
        if node not in self.reach:
            return node.parts
        # A place is often opened from many others, and only the nearest is worth an arrow.
        if milestone.kind == "location" or self.reach.cost[node] == 0:
            return self.reach.support(node)
        return [part for part in node.parts if part in self.reach]

    def _milestone(self, node: Node) -> Milestone | None:
        kind, page = self._kind_and_page(node)
        if page == NONE:
            return None
        milestone = self.found.setdefault(
            (kind, page), Milestone(kind, self.mission.pages[page].title)
        )
        if node not in self.nodes.setdefault(milestone, []):
            self.nodes[milestone].append(node)
            self.todo.append((milestone, node))
            milestone.is_reached |= node in self.reach
        return milestone

    def _kind_and_page(self, node: Node) -> tuple[str, int]:
        mission = self.mission
        if isinstance(node, Deed) and node.task and node.task.deed == SOLVING:
            return "puzzle", mission.cards[node.task.card].page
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
