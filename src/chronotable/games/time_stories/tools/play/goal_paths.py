"""The deeds on the cheapest way to a goal, and which of them must wait for which."""

from collections.abc import Sequence

from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach


class GoalPath:
    def __init__(self, reach: Reach, goal: Node) -> None:
        self._reach = reach
        self._under: dict[Node, list[Deed]] = {}
        self.before: dict[Deed, set[Deed]] = {}
        self.facts: list[Node] = []
        self.relied: list[tuple[Node, list[Deed]]] = []
        """Each fact that is so now and must stay so, with the deeds that it must outlast."""
        self._given: dict[Node, list[Node]] = {}
        self._fleeting: list[Deed] = []
        self.deeds = self._gather(goal) if goal in reach else []

    def ready(self) -> list[Deed]:
        return [deed for deed in self.deeds if not self.before[deed]] or self.deeds[:1]

    def strike(self, done: Deed) -> None:
        self.deeds = [deed for deed in self.deeds if deed is not done]
        for waits in self.before.values():
            waits.discard(done)

    def is_last_visit(self, place: int) -> bool:
        """Whether all that is planned there can be done in one visit, now."""
        here = [deed for deed in self.deeds if deed.place == place]
        return all(other.place == place for deed in here for other in self.before[deed])

    def _gather(self, goal: Node) -> list[Deed]:
        # A chain of needs can be longer than Python lets a recursion be.
        stack = [goal]
        while stack:
            node = stack[-1]
            parts = self._reach.support(node)
            if waiting := [part for part in parts if part not in self._under]:
                stack += reversed(waiting)
            elif stack.pop() not in self._under:
                self._settle(node, parts)
        return self._under[goal]

    def _settle(self, node: Node, support: Sequence[Node]) -> None:
        parts = [self._under[part] for part in support]
        under = list(dict.fromkeys(deed for part in parts for deed in part))
        given = [fact for part in support for fact in self._given[part]]
        if node.fact:
            self.facts.append(node)
            if node.fact.place != NONE:
                self._fleeting += under[-1:]
        if node.is_gate and parts[0]:
            last = parts[0][-1]
            self._delay(last, parts[1])
            under.sort(key=lambda deed: deed is last)
        if node.is_gate or isinstance(node, Deed):
            self.relied += [(fact, under[:-1] if node.is_gate else under.copy()) for fact in given]
        if isinstance(node, Deed):
            # What lasts one visit is fetched on the visit that it is for.
            for deed in self._fleeting:
                if deed in under and deed.place == node.place:
                    self._delay(deed, [other for other in under if other.place != node.place])
            self.before[node] = set(under)
            under.append(node)
        self._under[node] = under
        if node.fact or isinstance(node, Deed):
            given = [] if support else [node]
        self._given[node] = given

    def _delay(self, deed: Deed, others: list[Deed]) -> None:
        self.before[deed] |= {o for o in others if o is not deed and deed not in self.before[o]}
