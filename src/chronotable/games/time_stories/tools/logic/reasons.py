"""Why something is out of reach: the shortest chain of needs to the root of the trouble."""

from collections import deque

from chronotable.games.time_stories.rules.mission import RETURNED, Mission
from chronotable.games.time_stories.tools.logic.facts import Fact, Kind, in_words
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach
from chronotable.kernel.errors import Advised, advised

_LONGEST_CHAIN = 4
_MOST_ROOTS = 6
_MISSING = {
    Kind.ON_PLAN: ("nothing opens", "add 'open', 'opens' or 'travel to', or do not hide it"),
    Kind.LAID: ("nothing brings about", "add a 'replace' that lays this spare"),
    Kind.REVEALED: ("nothing does", "add a 'reveal' for it, or a seal that can be met"),
    Kind.WON: ("has no test or puzzle", "add one, or ask for 'seen' instead"),
    Kind.GIFT: ("nothing gives", "add a 'give' or 'recruit' for it"),
    Kind.BODY: ("is hidden, and nothing swaps to", "add a 'swap to' for it"),
    Kind.AT_LEAST: ("nothing gives", "add an effect that does"),
    Kind.ENDED: ("no effect leads to", "add an 'end' for it"),
    Kind.UNUSED: ("is used up", "loosen its limit"),
    Kind.DRAW: ("nothing makes", "add a 'draw' for it"),
}
_GONE = ("nothing brings about", "add an effect that does")


def why_not(mission: Mission, reach: Reach, goal: Node) -> Advised:
    """Where there are several ways, all are shut; this tells of one."""
    chain, is_circle = _chain(reach, goal)
    root, subject = chain[-1], "it"
    steps = [in_words(mission, node.fact) for node in chain[1:] if node.fact]
    if root.fact and root.fact.kind == Kind.UNUSED:
        steps += [node.words for node in chain[-2:] if isinstance(node, Deed)]
    steps = [words for words in dict.fromkeys(steps) if words]
    if goal.fact == Fact(Kind.WON_MISSION):
        subject = steps.pop(0) + ", to take one success," * (len(goal.parts) > 1)
    if len(steps) > _LONGEST_CHAIN:
        steps[:-2] = [f"{steps[0]} and, further back, {steps[-3]}"]
    needs = f"{subject} needs {', which needs '.join(steps)}" if steps else ""
    if is_circle:
        circle = f"{needs}, which" if needs else subject
        return advised(f"{circle} can come only after itself", "give one of these another source")
    if root.fact is None:
        flaw = root.flaw or "that takes a new run"
        return advised(f"{needs}{', but ' * bool(needs)}{flaw}", "change what it asks for")
    if root.flaw:
        return advised(f"{needs}, {root.flaw}", "ask for less, or give more")
    if root.fact.kind == Kind.HELD and mission.items[root.fact.what].kind == RETURNED:
        return advised(
            f"{needs}, which is 'returned', so nobody holds it", "ask for 'seen' instead"
        )
    lack, advice = _MISSING.get(root.fact.kind, _GONE)
    return (
        advised(f"{needs}, which {lack}", advice)
        if needs
        else advised(f"{lack} {subject.rstrip(',')}", advice)
    )


def _chain(reach: Reach, goal: Node) -> tuple[list[Node], bool]:
    """To a node that nothing supplies or, if there is none, round a circle."""
    chains, met = deque([[goal]]), {goal}
    ends: list[list[Node]] = []
    while chains and len(ends) < _MOST_ROOTS:
        chain = chains.popleft()
        if lacking := _lacking(reach, chain[-1]):
            chains.extend([*chain, part] for part in lacking if part not in met)
            met.update(lacking)
        else:
            ends.append(chain)
    if ends:
        # Best of all is the one lack whose remedy would be enough.
        enough = (end for end in ends if goal in Reach([*reach.given, end[-1]], goal=goal))
        return (next(enough, ends[0]) if len(ends) > 1 else ends[0]), False
    chain = [goal]
    while (step := _lacking(reach, chain[-1])[0]) not in chain:
        chain.append(step)
    return chain, True


def _lacking(reach: Reach, node: Node) -> list[Node]:
    parts = [part for part in node.parts if part not in reach and not _is_new_run(reach, part)]
    # Most cards are never revealed, and that is not what is wrong with them.
    return parts if node.needs_all else [p for p in parts if not _is_unrevealed(p)] or parts


def _is_new_run(reach: Reach, node: Node) -> bool:
    """A proof about one run leaves the next out."""
    is_left_out = isinstance(node, Deed) and all(part in reach for part in node.parts)
    return is_left_out or node.fact == Fact(Kind.NEW_RUN)


def _is_unrevealed(node: Node) -> bool:
    first = node.parts[0] if node.needs_all else node
    return first.fact is not None and first.fact.kind == Kind.REVEALED and not first.parts
