"""What can still be done in this run, and the cheapest known way to each thing.

The world here has blanks for the unknown, so a route is made only of what the team has seen
happen. A route ignores what it uses up on the way; it is worked out afresh at every decision.
"""

from typing import Final

from chronotable.games.time_stories.rules import dice, script
from chronotable.games.time_stories.rules.conditions import holds, knows_answer
from chronotable.games.time_stories.rules.mission import (
    BACK_SEEN,
    REMOVED,
    SOLVED,
    UNSEALED,
    Card,
    Test,
)
from chronotable.games.time_stories.rules.pieces import (
    FIRST_CHOICE,
    FIRST_TEST,
    READING,
    SOLVING,
    Task,
)
from chronotable.games.time_stories.rules.runs import red_tu
from chronotable.games.time_stories.rules.script import ALWAYS, MISSION, RUN, Condition, Effect
from chronotable.games.time_stories.rules.tasks import effects_of, is_test, is_undone
from chronotable.games.time_stories.rules.world import World

TRAVEL_TU: Final = 2.2
STEP_TU: Final = 0.3  # agents step at the same time, and the first step is free
HOPELESS: Final = 99.0

# A fact is a kind of effect and what it is about. These two have no effect of their own.
_WON: Final = 40
_LAID: Final = 41
_KINDS: Final = 64


class OpenTask:
    """A task that is still undone, with what the team knows about it."""

    def __init__(self, task: Task, card: Card, needs: Condition, tu: float, is_new: bool) -> None:
        self.task = task
        self.card = card
        self.needs = needs
        self.tu = tu
        self.is_new = is_new
        self.is_fatal = False
        self.prices: list[Effect] = []


class Provider:
    """A task, or a threshold, that brings a fact about if its conditions hold."""

    def __init__(self, fact: int, amount: int, todo: OpenTask | None, ifs: list[Condition]) -> None:
        self.fact = fact
        self.amount = amount
        self.todo = todo
        self.ifs = ifs


class Routes:
    """A route is a list of tasks in an order that works; None means that no way is known."""

    def __init__(self, w: World) -> None:
        self.w = w
        self.plan = w.plan()
        self.todos: list[OpenTask] = []
        self.providers: dict[int, list[Provider]] = {}
        self._routes: dict[int, list[OpenTask] | None] = {}
        for number, card in enumerate(w.mission.cards):
            self._list_todos(number, card)
        for todo in self.todos:
            self._list_providers(effects_of(todo.card, todo.task.deed), todo, [])
            if is_test(todo.task) or todo.task.deed == SOLVING:
                self._add(_WON, todo.task.card, 1, todo, [])
        self._list_providers(w.mission.triggers[script.ON_THRESHOLD], None, [])

    def _list_todos(self, number: int, card: Card) -> None:
        w = self.w
        place = w.mission.locations[card.location]
        is_known = w.happened(card.mark + BACK_SEEN, MISSION) or number == place.first
        if (
            not is_known
            or not w.listed >> card.location & 1
            or w.happened(card.mark + REMOVED, RUN)
        ):
            return
        self._offer(OpenTask(Task(number, READING), card, ALWAYS, STEP_TU, not w.seen[card.page]))
        for index, test in enumerate(card.tests):
            task = Task(number, FIRST_TEST + index)
            self._offer(OpenTask(task, card, test.who, self._tu_of(test), not w.stamps[test.mark]))
        for index, choice in enumerate(card.choices):
            tu = STEP_TU + float(choice.is_action)
            tu -= sum(p.amount for p in choice.cost.effects if p.kind == script.ADD_TU)
            task = Task(number, FIRST_CHOICE + index)
            todo = OpenTask(task, card, choice.needs, tu, not w.stamps[choice.mark])
            todo.prices = choice.cost.effects
            self._offer(todo)
        if knows_answer(w, number):
            is_new = not w.happened(card.mark + SOLVED, MISSION)
            self._offer(OpenTask(Task(number, SOLVING), card, ALWAYS, STEP_TU, is_new))

    def _offer(self, todo: OpenTask) -> None:
        if todo.tu < HOPELESS and is_undone(self.w, todo.task):
            self.todos.append(todo)

    def _tu_of(self, test: Test) -> float:
        """Roughly, with the two fittest agents at it. A likely wound counts as half a TU."""
        w = self.w
        paces: list[float] = []
        for agent in w.living():
            body = w.body(agent)
            hand = dice.Hand(max(body.skills[skill] for skill in test.skills), body.resistance)
            if hand.dice:
                odds = dice.odds(hand, w.mission.frame.action_die, test.shields, test.hits)
                pace = odds.win if test.hits else odds.hits / dice.total(test.shields)
                paces.append(pace / (1.0 + odds.riposte / 2.0))
        pace = sum(sorted(paces)[-2:], 0.0)
        if pace < 0.02:
            return HOPELESS
        penalties = dice.count(test.shields, dice.TIME) + dice.count(test.shields, dice.HEART) / 2
        return STEP_TU + max(1.0, 1.0 / pace) + penalties / 2.0

    def _list_providers(
        self, effects: list[Effect], todo: OpenTask | None, ifs: list[Condition]
    ) -> None:
        for effect in effects:
            kind = effect.kind
            if kind == script.IF or kind == script.THRESHOLD:
                self._list_providers(effect.then, todo, [*ifs, effect.condition])
                self._list_providers(effect.otherwise, todo, ifs)
            elif kind == script.FOR or kind == script.AFTER:
                self._list_providers(effect.then, todo, ifs)
            elif kind == script.END and todo is not None and not ifs:
                todo.is_fatal = True  # a success would have been the end of the game
            else:
                self._list_provider(effect, todo, ifs)

    def _list_provider(self, effect: Effect, todo: OpenTask | None, ifs: list[Condition]) -> None:
        kind, what = effect.kind, effect.what
        if (kind == script.ADD or kind == script.PUT) and effect.amount > 0:
            self._add(script.ADD, what, effect.amount, todo, ifs)
            if todo is not None and not ifs and self._tips_over(effect):
                todo.is_fatal = True
        elif kind == script.REPLACE:
            self._add(_LAID, effect.amount, 1, todo, ifs)
        elif kind == script.TRAVEL_TO:
            self._add(script.OPEN, what, 1, todo, ifs)
        elif kind in (script.GIVE, script.OPEN, script.REVEAL, script.SWAP):
            self._add(kind, what, 1, todo, ifs)
        if kind == script.GIVE:
            for place in range(len(self.w.mission.locations)):
                if self.w.mission.items[what].opens >> place & 1:
                    self._add(script.OPEN, place, 1, todo, ifs)

    def _tips_over(self, rise: Effect) -> bool:
        """Whether it takes a counter to a threshold that has been seen to end the run."""
        w = self.w
        amount = rise.amount + (w.amount(rise.what, w.leader()) if rise.kind == script.ADD else 0)
        for threshold in w.mission.triggers[script.ON_THRESHOLD]:
            limit = threshold.condition
            is_crossed = (
                limit.kind == script.COUNTER and limit.what == rise.what and amount >= limit.low
            )
            if is_crossed and any(effect.kind == script.END for effect in threshold.then):
                return True
        return False

    def _add(
        self, kind: int, what: int, amount: int, todo: OpenTask | None, ifs: list[Condition]
    ) -> None:
        fact = what * _KINDS + kind
        self.providers.setdefault(fact, []).append(Provider(fact, amount, todo, ifs))

    def tu(self, route: list[OpenTask]) -> float:
        w = self.w
        places = [w.location]
        tu = 0.0
        for todo in route:
            tu += todo.tu
            if todo.card.location not in places:
                left = places[-1]
                if left != script.NONE:
                    tu += TRAVEL_TU + red_tu(w, left)
                places.append(todo.card.location)
        return tu

    def to(self, todo: OpenTask) -> list[OpenTask] | None:
        """A route that ends with the task."""
        w, card, number = self.w, todo.card, todo.task.card
        place = w.mission.locations[card.location]
        legs: list[list[OpenTask] | None] = []
        if card.location != w.location and not self.plan >> card.location & 1:
            legs.append(self._to_fact(script.OPEN, card.location))
        if number not in w.lying[place.first : place.first + place.size]:
            legs.append(self._to_fact(_LAID, number))
        is_there = any(agent.card == number for agent in w.living())
        if not is_there and not w.happened(card.mark + UNSEALED, RUN):
            ways = [self._to_meet(card.seal, todo), self._to_fact(script.REVEAL, number)]
            legs.append(self._cheapest(ways))
        legs.append(self._to_meet(todo.needs, todo))
        for price in todo.prices:
            if price.kind == script.TAKE:
                legs.append(self._to_meet(Condition(script.HAS, price.what), todo))
            elif price.kind == script.ADD:
                legs.append(
                    self._to_meet(Condition(script.COUNTER, price.what, -price.amount), todo)
                )
        legs.append([todo])
        return _joined(legs)

    def _to_fact(self, kind: int, what: int, least: int = 1) -> list[OpenTask] | None:
        fact = what * _KINDS + kind
        key = fact * 1000 + least
        if key not in self._routes:
            self._routes[key] = None  # a route cannot pass through its own goal
            ways: list[list[OpenTask] | None] = []
            for provider in self.providers.get(fact, []):
                todo = provider.todo
                if provider.amount >= least and (todo is None or not todo.is_fatal):
                    legs = [self._to_meet(condition, todo) for condition in provider.ifs]
                    ways.append(_joined([*legs, [] if todo is None else self.to(todo)]))
            self._routes[key] = self._cheapest(ways)
        return self._routes[key]

    def _to_meet(self, condition: Condition, todo: OpenTask | None) -> list[OpenTask] | None:
        w, kind, what = self.w, condition.kind, condition.what
        if kind == script.ALL:
            return _joined([self._to_meet(part, todo) for part in condition.parts])
        if kind == script.ANY:
            return self._cheapest([self._to_meet(part, todo) for part in condition.parts])
        if kind == script.AT:
            return [] if todo is not None and todo.card.location == what else None
        if _is_about_standing(condition) or any(holds(w, condition, a) for a in w.living()):
            return []
        if kind == script.COUNTER:
            lack = condition.low - max(w.amount(what, agent) for agent in w.living())
            return self._to_fact(script.ADD, what, lack) if lack > 0 else None
        if kind == script.HAS or kind == script.TEAM_HAS:
            return self._to_fact(script.GIVE, what)
        if kind == script.WON:
            return self._to_fact(_WON, what)
        if kind == script.IS or kind == script.WITH or kind == script.INCLUDES:
            bodies = [n for n in range(len(w.mission.receptacles)) if what >> n & 1]
            if any(w.wearer(body) is not None for body in bodies):
                return []
            return self._cheapest([self._to_fact(script.SWAP, body) for body in bodies])
        return None

    def _cheapest(self, ways: list[list[OpenTask] | None]) -> list[OpenTask] | None:
        best: list[OpenTask] | None = None
        for way in ways:
            if way is not None and (best is None or self.tu(way) < self.tu(best)):
                best = way
        return best


def _is_about_standing(condition: Condition) -> bool:
    """Agents can arrange who stands where once they are there."""
    if condition.kind == script.NOT:
        return condition.parts[0].kind == script.WITH or _is_about_standing(condition.parts[0])
    return condition.kind == script.COMPANY or condition.kind == script.ON


def _joined(legs: list[list[OpenTask] | None]) -> list[OpenTask] | None:
    route: list[OpenTask] = []
    for leg in legs:
        if leg is None:
            return None
        route += [todo for todo in leg if todo not in route]
    return route
