"""A mission's graph: its deeds, and the facts that each brings about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.rules import dice, script
from chronotable.games.time_stories.rules.mission import (
    PICKED,
    READ,
    RETURNED,
    SOLVED,
    TESTS_CLOSED,
    Card,
    Choice,
    Kit,
    Settings,
    Test,
)
from chronotable.games.time_stories.rules.pieces import (
    FIRST_CHOICE,
    FIRST_TEST,
    READING,
    SOLVING,
    Task,
)
from chronotable.games.time_stories.rules.script import MISSION, NO_LIMIT, NONE, RUN, VISIT, Effect
from chronotable.games.time_stories.rules.world import World
from chronotable.games.time_stories.tools.logic.amounts import Adjustment, supply
from chronotable.games.time_stories.tools.logic.facts import Fact, Kind, is_so, name_of
from chronotable.games.time_stories.tools.logic.needs import Needs
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node, all_of, any_of, link
from chronotable.packs.problems import KeyPath

_STEP_TU = 0.3
_TRAVEL_TU = 2.0
_MISHAP_TU = 12.0  # what takes a miss, a death or a long wait is the last resort
_NEW_RUN_TU = 60.0
_HITS_PER_TU = 4.0
_BRINGS = {
    script.GIVE: Kind.GIFT,
    script.TAKE: Kind.UNHELD,
    script.REVEAL: Kind.REVEALED,
    script.TRAVEL_TO: Kind.ARRIVAL,
    script.OPEN: Kind.ON_PLAN,
    script.SWAP: Kind.BODY,
    script.DRAW: Kind.DRAW,
    script.END: Kind.ENDED,
}


@dataclass(frozen=True)
class Origin:
    """What sets some effects off, where they are written, and how often that can be."""

    node: Node
    path: KeyPath
    limit: int
    place: int = NONE
    deed: Deed | None = None
    agents: int = 1


class Graph(Needs):
    def __init__(self, pack: MissionPack, settings: Settings) -> None:
        super().__init__(pack.assembly.mission, settings)
        self.paths = _paths(pack)
        """Where each page's thing is written."""
        self.deeds: list[Deed] = []
        self.tasks: dict[tuple[int, int], Deed] = {}
        self.effects: list[tuple[Effect, Origin]] = []
        self.triggers: list[Origin] = []
        self.new_run, self.victory = self.fact(Kind.NEW_RUN), self.fact(Kind.WON_MISSION)
        self.give_up = self._deed("a new run", (), [self.always], _NEW_RUN_TU)
        self.wait = self._deed("waiting", (), [self.always], _MISHAP_TU)
        link(self.give_up, self.new_run)
        self._add_locations()
        for number, card in enumerate(self.mission.cards):
            self._add_card(number, card)
        self._add_belongings()
        self._add_story(pack)
        self._add_resets()
        changes = [Adjustment(e, c.node, c.place, c.limit, c.agents) for e, c in self.effects]
        supply(self, changes, self.wait)

    def truths(self, w: World) -> list[Node]:
        return [node for fact, node in self.facts.items() if is_so(w, fact)]

    def ways_out(self, card: int) -> list[Deed]:
        """The deeds that open a card's padlock."""
        won = self.fact(Kind.WON, card).parts
        frees = (script.RELEASE, script.MOVE_TO, script.REMOVE, script.REPLACE, script.TRAVEL_TO)
        others = [origin.deed for effect, origin in self.effects if effect.kind in frees]
        deeds = [deed for deed in [*won, *others] if isinstance(deed, Deed)]
        return [deed for deed in deeds if deed.task and deed.task.card == card]

    def undoes(self, deed: Deed, fact: Node) -> bool:
        """Whether a deed is sure to raise an amount, or give an item, that the fact is against."""
        kind, what, most, _ = fact.fact or Fact(Kind.ALWAYS)
        kinds = {Kind.AT_MOST: (script.ADD, script.PUT), Kind.UNHELD: (script.GIVE,)}.get(kind)
        return kinds is not None and any(
            e.kind in kinds and e.what == what and (e.amount > most or kind == Kind.UNHELD)
            for e in deed.effects
        )

    def _deed(self, words: str, path: KeyPath, needs: list[Node], tu: float) -> Deed:
        deed = Deed([], True, tu, words=words, path=path)
        for need in needs:
            link(need, deed)
        self.deeds.append(deed)
        return deed

    def _add_locations(self) -> None:
        for number, place in enumerate(self.mission.locations):
            path, here = self.paths[place.page], self.fact(Kind.AT, number)
            listed, arrival = self.fact(Kind.ON_PLAN, number), self.fact(Kind.ARRIVAL, number)
            journey = self._deed(f"going to '{place.name}'", path, [listed], _TRAVEL_TU)
            journey.place = number
            link(journey, arrival)
            link(arrival, here)
            link(arrival, self.fact(Kind.SEEN, place.page))
            self._add(place.arrive, Origin(arrival, (*path, "arrive"), NO_LIMIT, number))
            self._add(place.leave, Origin(here, (*path, "leave"), NO_LIMIT, number))

    def _add_card(self, number: int, card: Card) -> None:
        path, place, name = self.paths[card.page], card.location, name_of(self.mission, card.page)
        standing, revealed = self.fact(Kind.STANDING, number), self.fact(Kind.REVEALED, number)
        in_sight = self._in_sight(number)
        is_shut = card.seal.kind == script.ANY and not card.seal.parts
        unsealed = revealed if is_shut else any_of(self.condition(card.seal, place), revealed)
        link(all_of(in_sight, unsealed), standing)

        def task(kind: int, words: str, key: KeyPath, needs: list[Node], tu: float) -> Deed:
            deed = self._deed(words, (*path, *key), [standing, *needs], tu)
            deed.place, deed.task = place, Task(number, kind)
            self.tasks[number, kind] = deed
            return deed

        reading = task(READING, f"reading {name}", (), [], _STEP_TU)
        read = any_of(reading, all_of(revealed, in_sight, tu=_STEP_TU))
        link(read, self.fact(Kind.SEEN, card.page))
        first = all_of(read, self.unused(card.mark + READ, RUN))
        self._add(card.read, Origin(first, (*path, "read"), RUN, place, reading))
        self._add(card.step, Origin(reading, (*path, "step"), NO_LIMIT, place, reading))
        for index, test in enumerate(card.tests):
            is_open = self.unused(card.mark + TESTS_CLOSED, RUN if card.once else VISIT)
            needs = [self.condition(test.who, place), self.able(test), is_open]
            words, key = f"the test “{test.label}” on {name}", ("tests", index)
            deed = task(FIRST_TEST + index, words, key, needs, _test_tu(test))
            link(deed, self.fact(Kind.WON, number))
            won = Origin(deed, (*deed.path, "success"), RUN if card.once else NO_LIMIT, place, deed)
            self._add(test.success, won)
            self._add_mishap(test.failure, deed, "failure")
            self._add_mishap(test.special, deed, "special")
        for index, choice in enumerate(card.choices):
            words, key = f"the choice “{choice.label}” on {name}", ("choices", index)
            picks = [self.unused(card.mark + PICKED, choice.limit)] if card.pick_one else []
            self._add_choice(choice, task(FIRST_CHOICE + index, words, key, picks, _STEP_TU))
        if card.puzzle:
            needs = [self.fact(Kind.SEEN, clue) for clue in card.puzzle.clues]
            needs.append(self.unused(card.mark + SOLVED, RUN))
            deed = task(SOLVING, f"the puzzle on {name}", ("puzzle",), needs, _STEP_TU)
            link(deed, self.fact(Kind.WON, number))
            self._add(card.puzzle.success, Origin(deed, (*deed.path, "success"), RUN, place, deed))
            self._add_mishap(card.puzzle.wrong, deed, "wrong", reading)

    def _in_sight(self, card: int) -> Node:
        place = self.mission.cards[card].location
        return all_of(self.fact(Kind.AT, place), self.fact(Kind.LAID, card))

    def _add_mishap(
        self, effects: list[Effect], deed: Deed, key: str, after: Node | None = None
    ) -> None:
        if effects:
            # A test that nobody can win can still be failed.
            tried = [after] if after else deed.parts[:2]
            node = all_of(*tried, tu=_MISHAP_TU)
            self._add(effects, Origin(node, (*deed.path, key), NO_LIMIT, deed.place))

    def _add_choice(self, choice: Choice, deed: Deed) -> None:
        needs = [self.condition(choice.needs, deed.place), *self.cost(choice.cost, deed.place)]
        for need in [*needs, self.unused(choice.mark, choice.limit)]:
            link(need, deed)
        deed.choice = choice
        deed.tu += choice.is_action - sum(
            price.amount for price in choice.cost.effects if price.kind == script.ADD_TU
        )
        origin = Origin(deed, (*deed.path, "do"), choice.limit, deed.place, deed)
        self._add(choice.cost.effects, replace(origin, path=(*deed.path, "cost")))
        self._add(choice.effects, origin)

    def _add_belongings(self) -> None:
        for number, item in enumerate(self.mission.items):
            gift, held = self.fact(Kind.GIFT, number), self.fact(Kind.HELD, number)
            link(gift, self.fact(Kind.SEEN, item.page))
            if item.kind != RETURNED:
                link(gift, held)
            for place in range(len(self.mission.locations)):
                if item.opens >> place & 1:
                    link(held, self.fact(Kind.ON_PLAN, place))
            self._add(item.gain, Origin(gift, (*self.paths[item.page], "gain"), NO_LIMIT))
            self._add_kit(item.kit, held, item.page)
        for number, body in enumerate(self.mission.receptacles):
            worn = self.fact(Kind.BODY, number)
            if not body.is_hidden:
                link(self.new_run, worn)
                self._add(
                    body.start, Origin(all_of(self.new_run, worn), self.paths[body.page], RUN)
                )
            self._add_kit(body.kit, worn, body.page)

    def _add_kit(self, kit: Kit, owned: Node, page: int) -> None:
        path = self.paths[page]
        for index, choice in enumerate(kit.choices):
            words = f"the choice “{choice.label}” of {name_of(self.mission, page)}"
            self._add_choice(choice, self._deed(words, (*path, "choices", index), [owned], 0.1))
        for index, power in enumerate(kit.powers):
            needs = [owned, self.condition(power.condition, NONE), *self.cost(power.cost, NONE)]
            used = Origin(all_of(*needs, tu=_MISHAP_TU), (*path, "powers", index), NO_LIMIT)
            self._add(power.cost.effects, used)
        self._add_triggers(kit.triggers, owned, (*path, "triggers"))

    def _add_triggers(self, by_moment: list[list[Effect]], owned: Node, path: KeyPath) -> None:
        # Marks are given out in the order of writing.
        written = sorted((t.mark, m, t) for m, each in enumerate(by_moment) for t in each)
        for index, (_, moment, trigger) in enumerate(written):
            is_start = moment == script.ON_START
            node = all_of(
                self.new_run if is_start else self.always,
                owned,
                self.condition(trigger.condition, NONE),
                self.unused(trigger.mark, trigger.amount),
                tu=_MISHAP_TU if moment in (script.ON_END, script.ON_DEATH) else _STEP_TU,
            )
            limit = RUN if is_start and trigger.amount != MISSION else trigger.amount
            self.triggers.append(Origin(node, (*path, index), limit))
            self._add(trigger.then, Origin(node, (*path, index, "do"), limit))

    def _add_story(self, pack: MissionPack) -> None:
        mission, frame = self.mission, self.mission.frame
        self._add_triggers(mission.triggers, self.always, ("triggers",))
        for number, (name, entries) in enumerate(zip(pack.piles, mission.piles, strict=True)):
            for index, entry in enumerate(entries):
                drawn = all_of(self.fact(Kind.DRAW, number), self.unused(entry.mark, RUN))
                self._add(entry.then, Origin(drawn, ("piles", name, index), RUN))
        link(self.wait, self.fact(Kind.ENDED, frame.out_of_time))
        for number in (frame.all_dead, frame.abandoned):
            link(self.give_up, self.fact(Kind.ENDED, number))
        for number, ending in enumerate(mission.endings):
            ended, path = self.fact(Kind.ENDED, number), self.paths[ending.page]
            if ending.is_success:
                link(ended, self.victory)
            else:
                origin = Origin(all_of(ended, self.new_run), (*path, "next_run"), RUN)
                self._add(ending.next_run, origin)

    def _add_resets(self) -> None:
        """What is back in place when a run begins."""
        mission, frame = self.mission, self.mission.frame
        start = frame.start if self.settings.start == NONE else self.settings.start
        for (kind, what, amount, _), node in self.facts.items():
            if kind == Kind.LAID:
                place = mission.locations[mission.cards[what].location]
                is_reset = what < place.first + place.size
            else:
                is_reset = (
                    (kind == Kind.ON_PLAN and frame.first_plan >> what & 1 == 1)
                    or (kind == Kind.ARRIVAL and what == start)
                    or (kind == Kind.UNUSED and amount == RUN)
                    or (kind == Kind.UNHELD and mission.items[what].kept < self.settings.least_kept)
                )
            if is_reset:
                link(self.new_run, node)
            elif kind == Kind.RUN_AT_LEAST:
                link(self.give_up, node)

    def _add(self, effects: list[Effect], origin: Origin) -> None:
        for effect in effects:
            self.effects.append((effect, origin))
            kind, node = effect.kind, origin.node
            if isinstance(node, Deed):
                node.effects.append(effect)
            if kind in _BRINGS:
                link(node, self.fact(_BRINGS[kind], effect.what))
            if kind in (script.TRAVEL_TO, script.END) and origin.deed:
                origin.deed.leaves = True
            elif kind == script.MOVE_TO:
                moved = all_of(node, self._in_sight(effect.what))
                link(moved, self.fact(Kind.STANDING, effect.what))
            elif kind == script.REPLACE:
                # A removed card can still be replaced, so the old one is not asked for.
                link(node, self.fact(Kind.LAID, effect.amount))
                stays = all_of(node, self.fact(Kind.STANDING, effect.what), tu=_STEP_TU)
                link(stays, self.fact(Kind.STANDING, effect.amount))
            for inner, within in self._blocks(effect, origin):
                self._add(inner, within)

    def _blocks(self, effect: Effect, origin: Origin) -> Iterator[tuple[list[Effect], Origin]]:
        if effect.kind == script.IF:
            for inner, wanted in ((effect.then, True), (effect.otherwise, False)):
                gate = all_of(origin.node, self.condition(effect.condition, origin.place, wanted))
                gate.is_gate = True
                yield inner, replace(origin, node=gate)
        elif effect.kind == script.FOR:
            agents = 1 if effect.what == script.CHOSEN else self.settings.agents
            yield effect.then, replace(origin, agents=origin.agents * agents)
        elif effect.kind == script.AFTER and effect.then:
            running = self.fact(Kind.TIMER, effect.then[0].mark)
            link(origin.node, running)
            node = all_of(running, self.wait)
            yield effect.then, replace(origin, node=node, place=NONE, deed=None)


def _test_tu(test: Test) -> float:
    risks = dice.total(test.shields) - dice.count(test.shields, dice.NORMAL)
    return 0.7 + (dice.total(test.shields) + risks + 2 * test.hits) / _HITS_PER_TU


def _paths(pack: MissionPack) -> dict[int, KeyPath]:
    mission = pack.assembly.mission
    cards = [
        ("locations", name, key, card)
        for name, place in pack.locations.items()
        for key in ("cards", "spares")
        for card in getattr(place, key)
    ]
    written: list[KeyPath] = [
        (key, name)
        for key in ("locations", "items", "allies", "receptacles", "tokens", "counters", "endings")
        for name in getattr(pack, key)
    ]
    pages = [each.page for each in mission.locations] + [each.page for each in mission.items]
    pages += [each.page for each in mission.receptacles] + [each.page for each in mission.counters]
    pages += [each.page for each in mission.endings] + [each.page for each in mission.cards]
    return dict(zip(pages, [*written, *cards], strict=True))
