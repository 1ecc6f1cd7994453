"""Why something is out of reach: the shortest chain of needs to the root of the trouble."""

from collections import deque

from chronotable.games.time_stories.rules.mission import RETURNED, Mission
from chronotable.games.time_stories.tools.facts import Kind, in_words
from chronotable.games.time_stories.tools.nodes import Node, Reach

_LONGEST_CHAIN = 4
_MISSING = {
    Kind.ON_PLAN: ("nothing opens", "add 'open', 'opens' or 'travel to', or do not hide it"),
    Kind.LAID: ("nothing brings about", "add a 'replace' that lays this spare"),
    Kind.REVEALED: ("nothing does", "add a 'reveal' for it, or a seal that can be met"),
    Kind.WON: ("has no test or puzzle", "add one, or ask for 'seen' instead"),
    Kind.GIFT: ("nothing gives", "add a 'give' or 'recruit' for it"),
    Kind.BODY: ("is hidden, and nothing swaps to", "add a 'swap to' for it"),
    Kind.AT_LEAST: ("nothing gives", "add an effect that does"),
    Kind.ENDED: ("no effect leads to", "add an 'end' for it"),
    Kind.DRAW: ("nothing makes", "add a 'draw' for it"),
}
_GONE = ("nothing brings back", "")


def why_not(mission: Mission, reach: Reach, goal: Node) -> str:
    """A cause and a suggestion. Where there are several ways, all are shut; this tells of one."""
    chain, is_circle = _chain(reach, goal)
    steps = [in_words(mission, node.fact) for node in chain[1:] if node.fact]
    steps = [words for words in dict.fromkeys(steps) if words]
    if len(steps) > _LONGEST_CHAIN:
        steps[1:-2] = [f"in the end {steps[-3]}"]
    needs = f"it needs {', which needs '.join(steps)}" if steps else ""
    root = chain[-1]
    if is_circle:
        circle = f"{needs}, which" if needs else "it"
        return f"{circle} can come only after itself; give one of these another source"
    if root.fact is None:
        return f"{needs}{', but ' * bool(needs)}{root.flaw}; change what it asks for"
    if root.flaw:
        return f"{needs}, {root.flaw}; ask for less, or give more"
    if root.fact.kind == Kind.HELD and mission.items[root.fact.what].kind == RETURNED:
        return f"{needs}, which is 'returned', so nobody holds it; ask for 'seen' instead"
    lack, advice = _MISSING.get(root.fact.kind, _GONE)
    return f"{needs}, which {lack}; {advice}" if needs else f"{lack} it; {advice}"


def _chain(reach: Reach, goal: Node) -> tuple[list[Node], bool]:
    """To the nearest node that nothing supplies or, if there is none, round a circle."""
    chains = deque([[goal]])
    met = {goal}
    while chains:
        chain = chains.popleft()
        lacking = _lacking(reach, chain[-1])
        if not lacking:
            return chain, False
        chains.extend([*chain, part] for part in lacking if part not in met)
        met.update(lacking)
    chain = [goal]
    while (step := _lacking(reach, chain[-1])[0]) not in chain:
        chain.append(step)
    return chain, True


def _lacking(reach: Reach, node: Node) -> list[Node]:
    parts = [part for part in node.parts if part not in reach]
    # Most cards are never revealed, and that is not what is wrong with them.
    return parts if node.needs_all else [p for p in parts if not _is_unrevealed(p)] or parts


def _is_unrevealed(node: Node) -> bool:
    first = node.parts[0] if node.needs_all else node
    return first.fact is not None and first.fact.kind == Kind.REVEALED and not first.parts
