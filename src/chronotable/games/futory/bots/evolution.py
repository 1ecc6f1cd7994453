"""Evolves shopping plans: mutate the leaders, play everyone on the same deals, keep the best."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, CardSet
from chronotable.games.futory.search.policy import Policy, Shopper
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, plain_plan
from chronotable.games.futory.search.training import wins

_LEADERS = 4
_POPULATION = 24
_LONGEST_LIST = 20
_RANGES = {"spares": (1, 4), "caution": (0, 24), "skip_room": (-2, 3), "reserve": (1, 24)}
_SAVERS_RANGES = {"saves_from": (0, 15)}


def random_plan(cards: CardSet, luck: random.Random) -> ShoppingPlan:
    plan = plain_plan(cards)
    plan.uses_cards, plan.skip_room = True, 1
    for _ in range(luck.randint(2, 12)):
        plan = mutated(plan, cards.piles, luck)
    return plan


def mutated(plan: ShoppingPlan, piles: Sequence[Card], luck: random.Random) -> ShoppingPlan:
    wants = list(zip(plan.wants, plan.counts, strict=True))
    habits, ranges = {}, _RANGES | (_SAVERS_RANGES if plan.goal else {})
    for _ in range(luck.randint(1, 3)):
        change = luck.choice(["add", "add", "drop", "move", "move", "count", "count", "habit"])
        if change == "habit":
            habit = luck.choice(list(ranges))
            habits[habit] = luck.randint(*ranges[habit])
        elif change == "add" or not wants:
            card = luck.choice(piles)
            wants.insert(luck.randint(0, len(wants)), (card, _some(card, luck)))
        else:
            place = luck.randrange(len(wants))
            card, count = wants.pop(place)
            if change == "move":
                wants.insert(luck.randint(0, len(wants)), (card, count))
            elif change == "count":
                wants.insert(place, (card, _some(card, luck)))
    wants = _reachable(wants)[:_LONGEST_LIST]
    child = plan.with_list([card for card, _ in wants], [count for _, count in wants])
    for habit, value in habits.items():
        setattr(child, habit, value)
    return child


def _some(card: Card, luck: random.Random) -> int:
    if card.kind in (v.LANDMARK, v.SPARK):
        return 1
    return luck.randint(1, 15 if card.kind == v.STEAM else 6)


def _reachable(wants: list[tuple[Card, int]]) -> list[tuple[Card, int]]:
    """Without the entries that an earlier one for the same card makes pointless."""
    most: dict[str, int] = {}
    kept = []
    for card, count in wants:
        if count > most.get(card.key, 0):
            most[card.key] = count
            kept.append((card, count))
    return kept


def evolve(
    cards: CardSet,
    players: int,
    luck: random.Random,
    games: int,
    leaders: Sequence[ShoppingPlan] = (),
    rivals: Sequence[Policy] = (),
) -> Iterator[list[ShoppingPlan]]:
    """Each generation's leaders, best first, without end.

    With no rivals, plans meet the present leaders and all past champions, so that the
    population cannot go round in circles.
    """
    population = list(leaders) or [random_plan(cards, luck) for _ in range(_POPULATION)]
    champions: list[Policy] = [Shopper(plan) for plan in leaders or [plain_plan(cards)]]
    while True:
        field = list(rivals) or [
            *luck.choices(champions, k=4),
            *map(Shopper, population[:_LEADERS]),
        ]
        score = partial(_wins, cards, players, field)
        population = next_leaders(population, cards.piles, score, luck, games)
        champions.append(Shopper(population[0]))
        yield population.copy()


def next_leaders(
    parents: Sequence[ShoppingPlan],
    piles: Sequence[Card],
    score: Callable[[ShoppingPlan, list[int]], float],
    luck: random.Random,
    games: int,
) -> list[ShoppingPlan]:
    """One generation, whose mutants buy from these piles. `score` plays a plan on some seeds."""
    population = list(parents)
    while len(population) < _POPULATION:
        population.append(mutated(luck.choice(parents), piles, luck))
    scores = dict.fromkeys(population, 0.0)
    # Most mutants are plainly worse, so only the better third play the longer second heat.
    for count, kept in ((games, _POPULATION // 3), (3 * games, _LEADERS)):
        seeds = [luck.getrandbits(64) for _ in range(count)]
        for plan in population:
            scores[plan] += score(plan, seeds)
        population = sorted(population, key=lambda plan: -scores[plan])[:kept]
    return population


def _wins(
    cards: CardSet, players: int, field: list[Policy], plan: ShoppingPlan, seeds: list[int]
) -> int:
    return wins(cards, players, Shopper(plan), field, seeds)
