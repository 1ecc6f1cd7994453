"""What a companion wants the team to do next.

The way to win is always something that the team has not done yet, so companions seek what is new.
"""

from typing import Final

from chronotable.games.time_stories.rules import dice, script
from chronotable.games.time_stories.rules.pieces import (
    FIRST_CHOICE,
    FIRST_TEST,
    READING,
    SOLVING,
    Task,
)
from chronotable.games.time_stories.rules.script import NONE, RUN, Condition
from chronotable.games.time_stories.rules.tasks import ReadyTask, is_test, ready_here
from chronotable.games.time_stories.rules.world import World
from chronotable.games.time_stories.search.routes import OpenTask, Routes

EASY: Final = 0  # does what is new and within reach
NORMAL: Final = 1  # also redoes what it takes to get at something new, the nearest first
STRONG: Final = 2  # also weighs what a task promises against its odds and the TU left

_NEW_PLACE: Final = 5.0
_PUZZLE: Final = 5.0
_PER_REQUIREMENT: Final = 2.0
_SIDELINE: Final = 0.25
_OLD_GROUND: Final = 0.001
_NOTHING_TO_LOSE_TU: Final = 5
_WORTH_A_TU: Final = 0.3


class Goal:
    def __init__(self, todo: OpenTask, route: list[OpenTask], tu: float, worth: float) -> None:
        self.todo = todo
        self.route = route
        self.tu = tu
        self.worth = worth
        self.rank = 0.0


class Aim:
    """The tasks to do here and, when there are none, where to go and for what."""

    def __init__(self, ready_tasks: list[ReadyTask], place: int, goal: Goal | None) -> None:
        self.ready_tasks = ready_tasks
        self.place = place
        self.goal = goal


def aim(w: World, level: int, with_people: bool) -> Aim:
    routes = Routes(w)
    goals = _goals(w, routes, level)
    urgent = _urgent(w, routes, with_people)
    ready_tasks = ready_here(w, urgent)
    needs_help = any(ready.is_test for ready in ready_tasks)
    for goal in goals:
        nearby = [goal, *(other for other in goals if _is_on_the_way(w, level, other, goal))]
        todos = [
            todo for each in nearby for todo in each.route if not _is_theirs(todo, with_people)
        ]
        # Nobody starts a test of their own while others need help with theirs.
        tasks = [d.task for d in todos if not (needs_help and is_test(d.task))]
        ready_tasks = ready_here(w, urgent + tasks)
        place = _first_stop(w, routes, goal)
        if ready_tasks or place != NONE:
            return Aim(ready_tasks, place, goal)
    return Aim(ready_tasks, NONE, None)


def _goals(w: World, routes: Routes, level: int) -> list[Goal]:
    """The best first."""
    goals: list[Goal] = []
    for todo in routes.todos:
        route = None if todo.is_fatal else routes.to(todo)
        worth = _worth(w, todo, level)
        if route is not None and worth > 0 and (level > EASY or len(route) == 1):
            goals.append(Goal(todo, route, routes.tu(route), worth))
    for goal in goals:
        worth = goal.worth
        if level == STRONG and goal.todo.is_new:
            worth += sum(other.worth for other in goals if _comes_with(other, goal)) / 2
            worth *= 1.0 if goal.tu <= w.tu else 0.05
        goal.rank = worth / (goal.tu + 1.0)
    goals.sort(key=lambda goal: -goal.rank)
    return goals


def _comes_with(other: Goal, goal: Goal) -> bool:
    is_near = other is not goal and other.todo.card.location == goal.todo.card.location
    return is_near and other.tu < goal.tu + 1.0


def _worth(w: World, todo: OpenTask, level: int) -> float:
    card, kind = todo.card, todo.task.deed
    if not todo.is_new:
        # A known task may yet do more under a condition that has never been met.
        return _OLD_GROUND if kind < FIRST_CHOICE or kind == SOLVING or _gates(todo.needs) else 0.0
    if _is_second_way_on(w, todo):
        return 2 * _OLD_GROUND
    if level < STRONG:
        return 1.0
    if not w.seen[w.mission.locations[card.location].page]:
        return _NEW_PLACE + _PER_REQUIREMENT * _is_only_lead(w, card.location)
    gates = _gates(card.seal) + _gates(todo.needs)
    if kind in (READING, SOLVING):
        return (_PUZZLE if kind == SOLVING else 1.0) + _PER_REQUIREMENT * gates
    marks = [test.mark for test in card.tests] + [choice.mark for choice in card.choices]
    if not _gates(todo.needs):
        is_unearned = kind >= FIRST_CHOICE and not todo.prices
        if is_unearned and w.tu > _NOTHING_TO_LOSE_TU:
            return 2 * _OLD_GROUND  # what is offered for nothing may well end the run
        if any(w.stamps[mark] for mark in marks):
            return _SIDELINE  # most likely another way to the same result
    return 1.0 + _PER_REQUIREMENT * (gates + _gates_unread(w, card.location))


def _is_only_lead(w: World, location: int) -> bool:
    """Whether it is the one unvisited place that the story has put on the plan."""
    earned = w.listed & ~w.mission.frame.first_plan
    places = enumerate(w.mission.locations)
    return [n for n, place in places if earned >> n & 1 and not w.seen[place.page]] == [location]


def _gates_unread(w: World, location: int) -> int:
    """Of the most sealed card that lies unread there. What is untried beside it may be the key."""
    place = w.mission.locations[location]
    cards = [w.mission.cards[n] for n in w.lying[place.first : place.first + place.size]]
    return max([0] + [_gates(card.seal) for card in cards if not w.seen[card.page]])


def _is_second_way_on(w: World, todo: OpenTask) -> bool:
    """A test that can hurt, where another has already opened a place, likely leads there too."""
    if not is_test(todo.task):
        return False
    row = todo.card.tests[todo.task.deed - FIRST_TEST].shields
    return dice.total(row) > dice.count(row, dice.NORMAL) and any(
        effect.kind == script.OPEN and w.happened(effect.mark, RUN)
        for card in w.mission.cards
        if card.location == todo.card.location
        for test in card.tests
        for effect in test.success
    )


def _gates(condition: Condition) -> int:
    """How many things must be won first. Authors put the story behind them."""
    if condition.kind == script.ALL:
        return sum(_gates(part) for part in condition.parts)
    if condition.kind == script.ANY:
        return min([_gates(part) for part in condition.parts] or [1])
    won = (script.COUNTER, script.HAS, script.TEAM_HAS, script.WON)
    return int(condition.kind in won and condition.low > 0)


def _is_on_the_way(w: World, level: int, other: Goal, goal: Goal) -> bool:
    """Whether to do another goal's tasks in this location before moving on."""
    if other is goal or other.worth < _SIDELINE:
        return False
    is_here = all(todo.card.location == w.location for todo in other.route)
    if level < STRONG:
        return is_here
    if not is_here:
        return other.rank > goal.rank / 2 and other.tu + goal.tu < w.tu
    is_pressed = goal.tu <= w.tu < goal.tu + other.tu + 1.0 and goal.worth > other.worth
    return other.worth / other.tu > _WORTH_A_TU and not is_pressed


def _first_stop(w: World, routes: Routes, goal: Goal) -> int:
    """Where the route can be taken up, and if possible never come back to."""
    stops: list[int] = []
    later: list[int] = []
    for todo in goal.route:
        place = todo.card.location
        before = routes.to(todo) or []
        if any(each.card.location != place for each in before):
            later.append(place)
        elif place != w.location and routes.plan >> place & 1:
            stops.append(place)
    return ([place for place in stops if place not in later] or stops or [NONE])[0]


def _is_theirs(todo: OpenTask, with_people: bool) -> bool:
    """The story's choices are left to people, unless they suggest one."""
    return with_people and FIRST_CHOICE <= todo.task.deed < SOLVING


def _urgent(w: World, routes: Routes, with_people: bool) -> list[Task]:
    """What was suggested, a test that a person is at, and any way out of a padlock."""
    tasks = [] if w.suggested is None else [w.suggested]
    held = [agent.card for agent in w.agents if agent.is_held]
    rolled = w.agents[w.roll.agent].card if with_people and w.roll is not None else NONE
    ways = [todo for todo in routes.todos if todo.task.card in held and not todo.is_fatal]
    ways.sort(key=lambda todo: (not is_test(todo.task) or not todo.is_new, todo.tu))
    tasks += [todo.task for todo in ways]
    return tasks + [d.task for d in routes.todos if d.task.card == rolled and is_test(d.task)]
