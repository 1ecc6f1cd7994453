"""A graph of what needs what, and all that follows in it from some facts.

Nothing in the graph is ever used up, so it allows more than the rules do. What it cannot reach is
therefore proved impossible, while what it can reach must still be shown in play.
"""

import heapq
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from chronotable.games.time_stories.rules.mission import Choice
from chronotable.games.time_stories.rules.pieces import Task
from chronotable.games.time_stories.rules.script import NONE, Effect
from chronotable.games.time_stories.tools.logic.facts import Fact
from chronotable.packs.problems import KeyPath


@dataclass(eq=False, repr=False)
class Node:
    """Needs all of its parts, or any one of them."""

    parts: list["Node"]
    needs_all: bool
    tu: float = 0.0
    """A guess at what it takes, which steers the search and proves nothing."""
    users: list["Node"] = field(default_factory=list)
    fact: Fact | None = None
    flaw: str = ""
    """Why a node without parts can never be."""
    is_gate: bool = False
    """An `if` among effects: its first part must happen while its second holds."""


@dataclass(eq=False, repr=False)
class Deed(Node):
    """Something that a team decides to do."""

    words: str = ""
    path: KeyPath = ()
    place: int = NONE
    task: Task | None = None
    choice: Choice | None = None
    effects: list[Effect] = field(default_factory=list)
    """Those that it has without any `if`."""
    leaves: bool = False
    """Whether it may end the visit."""


class Reach:
    """The nodes that follow from some facts, each by its cheapest way."""

    def __init__(
        self,
        given: Iterable[Node],
        without: Collection[Node] = (),
        tu: Mapping[Node, float] | None = None,
        goal: Node | None = None,
    ) -> None:
        self.cost: dict[Node, float] = {}
        self.way: dict[Node, Node] = {}
        self.given = list(dict.fromkeys(given))
        self._spread(self.given, without, tu or {}, goal)

    def __contains__(self, node: Node) -> bool:
        return node in self.cost

    def support(self, node: Node) -> Sequence[Node]:
        """What the cheapest way to a node rests on."""
        if node.needs_all:
            return node.parts
        return [self.way[node]] if node in self.way else []

    def _spread(
        self,
        given: list[Node],
        without: Collection[Node],
        tu: Mapping[Node, float],
        goal: Node | None,
    ) -> None:
        """Dijkstra's search, as Knuth extends it to nodes that need all their parts."""
        cost, way = self.cost, self.way
        heap = [(0.0, order, node) for order, node in enumerate(given)]
        order, queued = len(heap), {*given, *without}
        met: dict[Node, int] = {}
        while heap and goal not in cost:
            total, _, node = heapq.heappop(heap)
            cost[node] = total
            for user in node.users:
                if user in queued:
                    continue
                if user.needs_all:
                    met[user] = count = met.get(user, 0) + 1
                    if count < len(user.parts):
                        continue
                    price = sum([cost[part] for part in user.parts]) + tu.get(user, user.tu)
                else:
                    way[user], price = node, total
                queued.add(user)
                order += 1
                heapq.heappush(heap, (price, order, user))


def link(part: Node, whole: Node) -> None:
    whole.parts.append(part)
    part.users.append(whole)


def all_of(*parts: Node, tu: float = 0.0) -> Node:
    return _over(parts, Node([], True, tu))


def any_of(*parts: Node) -> Node:
    return _over(parts, Node([], False))


def never(flaw: str) -> Node:
    return Node([], False, flaw=flaw)


def _over(parts: Iterable[Node], whole: Node) -> Node:
    for part in parts:
        link(part, whole)
    return whole
