"""The faults that a mission's graph proves, without playing."""

from collections.abc import Iterator

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.mission import ALLY, RETURNED, Card, Item
from chronotable.games.time_stories.rules.pieces import READING, SOLVING
from chronotable.games.time_stories.tools.logic.facts import Kind, name_of
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, Reach
from chronotable.games.time_stories.tools.logic.reasons import why_not
from chronotable.kernel.errors import advised, prefixed
from chronotable.packs.problems import KeyPath
from chronotable.workshop.findings import Severity

Fault = tuple[Severity, KeyPath, str]


class Proofs:
    """A fault hides those that merely follow from it, such as the cards of a shut location."""

    def __init__(self, pack: MissionPack, graph: Graph, given: list[Node]) -> None:
        self.pack = pack
        self.graph = graph
        self.mission = graph.mission
        self.given = given
        self.reach = Reach(given)
        self._done = {(e.kind, e.what) for e, _ in graph.effects}

    def faults(self) -> Iterator[Fault]:
        if self.graph.victory not in self.reach:
            yield self._impossible(self.graph.victory, ("endings",), "winning the mission")
        yield from self._out_of_reach()
        yield from self._deeds()
        yield from self._counters()
        for number, item in enumerate(self.mission.items):
            yield from self._item(number, item)
        for number, card in enumerate(self.mission.cards):
            yield from self._padlock(number, card)
        yield from self._idle_parts()

    def _impossible(
        self, node: Node, path: KeyPath, what: str, severity: Severity = "error"
    ) -> Fault:
        reason = why_not(self.mission, self.reach, node)
        return severity, path, prefixed(f"{what} is proved impossible: ", reason)

    def _out_of_reach(self) -> Iterator[Fault]:
        graph, mission = self.graph, self.mission
        things = [(Kind.AT, n, place.page) for n, place in enumerate(mission.locations)]
        things += [(Kind.ENDED, n, ending.page) for n, ending in enumerate(mission.endings)]
        things += [
            (Kind.STANDING, number, card.page)
            for number, card in enumerate(mission.cards)
            if graph.fact(Kind.AT, card.location) in self.reach
            and graph.fact(Kind.SEEN, card.page) not in self.reach
        ]
        for kind, number, page in things:
            if (node := graph.fact(kind, number)) not in self.reach:
                yield self._impossible(
                    node, graph.paths[page], f"reaching {name_of(mission, page)}"
                )

    def _deeds(self) -> Iterator[Fault]:
        for deed in self.graph.deeds:
            is_own = deed.choice or (deed.task and deed.task.deed != READING)
            if is_own and deed not in self.reach and deed.parts[0] in self.reach:
                yield from list(self._late_clues(deed)) or [
                    self._impossible(deed, deed.path, deed.words)
                ]
        for trigger in self.graph.triggers:
            if trigger.node not in self.reach and trigger.node.parts[1] in self.reach:
                yield self._impossible(trigger.node, trigger.path, "this trigger", "warning")

    def _late_clues(self, deed: Deed) -> Iterator[Fault]:
        if deed.task is None or deed.task.deed != SOLVING:
            return
        guessed = Reach([*self.given, deed])
        for clue in deed.parts:
            if clue.fact and clue not in self.reach and clue in guessed:
                yield (
                    "error",
                    (*deed.path, "clues"),
                    advised(
                        f"a clue comes after its puzzle: {name_of(self.mission, clue.fact.what)} "
                        f"can be seen only once {deed.words} is solved",
                        "move the clue, or open another way",
                    ),
                )

    def _counters(self) -> Iterator[Fault]:
        rises = (script.ADD, script.PUT)
        raised = {e.what for e, _ in self.graph.effects if e.kind in rises and e.amount > 0}
        for number, counter in enumerate(self.mission.counters):
            path = self.graph.paths[counter.page]
            name = f"the {'token' if counter.look else 'counter'} '{path[-1]}'"
            is_asked = (script.COUNTER, number) in self.graph.asked
            if number not in raised and not counter.start:
                effect = f"set {path[-1]}" if counter.look else f"{path[-1]} +1"
                message = advised(
                    f"{name} is never given", f"add '{effect}' somewhere, or remove it"
                )
                yield "error" if is_asked else "warning", path, message
            elif not is_asked:
                advice = "ask for it in a seal, condition or cost, or remove it"
                yield "warning", path, advised(f"{name} is never used", advice)

    def _item(self, number: int, item: Item) -> Iterator[Fault]:
        path, asked = self.graph.paths[item.page], self.graph.asked
        noun, verb = ("ally", "recruit") if item.kind == ALLY else ("item", "give")
        uses = [(script.HAS, number), (script.TEAM_HAS, number), (script.SEEN, item.page)]
        is_clue = any(c.puzzle and item.page in c.puzzle.clues for c in self.mission.cards)
        is_asked = is_clue or any(use in asked for use in uses)
        kit, name = item.kit, f"the {noun} '{item.name}'"
        acts = item.opens or item.gain or kit.powers or kit.choices or kit.triggers
        if (script.GIVE, number) not in self._done:
            message = advised(
                f"{name} is never given", f"add '{verb} {item.name}' somewhere, or remove it"
            )
            yield "error" if is_asked else "warning", path, message
        elif not (is_asked or acts or item.kind == RETURNED):
            advice = "ask for it somewhere or, if it is only to be read, make it 'returned'"
            yield "warning", path, advised(f"{name} is never used", advice)

    def _padlock(self, number: int, card: Card) -> Iterator[Fault]:
        graph, path = self.graph, self.graph.paths[card.page]
        own = [(e, cause) for e, cause in graph.effects if cause.path[: len(path)] == path]
        holds = card.padlock or any(effect.kind == script.HOLD for effect, _ in own)
        if not holds or graph.fact(Kind.STANDING, number) not in self.reach:
            return
        if graph.fact(Kind.WON, number) in self.reach:
            return
        for effect, cause in graph.effects:
            is_near = cause.place == script.NONE or (effect, cause) in own
            frees = (
                (effect.kind in (script.RELEASE, script.MOVE_TO) and is_near)
                or (effect.kind in (script.TRAVEL_TO, script.END) and (effect, cause) in own)
                or (effect.kind in (script.REMOVE, script.REPLACE) and effect.what == number)
            )
            if frees and cause.node in self.reach:
                return
        yield (
            "error",
            (*path, "padlock"),
            advised(
                f"{name_of(self.mission, card.page)} holds an agent, and nothing on it lets go, so "
                "the group cannot leave",
                "add a test that can be won, or a choice with 'release'",
            ),
        )

    def _idle_parts(self) -> Iterator[Fault]:
        hidden = [n for n, body in enumerate(self.mission.receptacles) if body.is_hidden]
        for key, kind, numbers, verb in (
            ("receptacles", script.SWAP, hidden, "swap to"),
            ("piles", script.DRAW, range(len(self.pack.piles)), "draw"),
            ("plans", script.PLAN, range(1, len(self.pack.plans)), "plan"),
        ):
            names = list(getattr(self.pack, key))
            for name in (names[n] for n in numbers if (kind, n) not in self._done):
                advice = f"add '{verb} {name}' somewhere, or remove it"
                yield (
                    "warning",
                    (key, name),
                    advised(f"the {key[:-1]} '{name}' is never used", advice),
                )
