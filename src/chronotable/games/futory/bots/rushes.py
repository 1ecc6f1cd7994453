"""Looks for the plan that best beats a given one, among rushes for one, two or three cards.

Evolution alone misses a combination whose parts are each a waste of Steam.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, islice

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, CardSet, size
from chronotable.games.futory.search.policy import Policy, Shopper
from chronotable.games.futory.search.shopping_plan import ShoppingPlan
from chronotable.games.futory.search.training import wins

Progress = Callable[[str, int, int], None]
"""Is told the stage, and how much of it is done out of how much."""

Want = tuple[Card, int]

_STAGE = "Rushes for one, two and three cards"
_FINALISTS = 4
_FIRST_HEAT = 2  # wars. Each heat has three times as many, for a quarter of the plans
_WARS_PER_PLAN = 6  # over all heats, roughly
_COPIES = 4
_FREE_STEAM = 9


def best_rushes(
    cards: CardSet,
    players: int,
    usual: ShoppingPlan,
    wars: int,
    luck: random.Random,
    tell: Progress,
) -> tuple[list[ShoppingPlan], bool]:
    """Best first, from about so many wars; and whether those were enough to try every rush."""
    untried = _rushes(cards, usual, luck)
    plans = list(islice(untried, max(1, wars // _WARS_PER_PLAN))) or [usual]
    scores = dict.fromkeys(plans, 0)
    field: list[Policy] = [Shopper(usual)]
    count, total, done = _FIRST_HEAT, len(plans) * _WARS_PER_PLAN, 0
    while len(plans) > _FINALISTS:
        seeds = [luck.getrandbits(64) for _ in range(count)]
        for plan in plans:
            tell(_STAGE, min(done, total), total)
            scores[plan] += wins(cards, players, Shopper(plan), field, seeds)
            done += count
        plans.sort(key=lambda plan: -scores[plan])
        plans, count = plans[: max(_FINALISTS, len(plans) // 4)], min(3 * count, 200)
    tell(_STAGE, total, total)
    return plans, next(untried, None) is None


def wants_of(plan: ShoppingPlan) -> list[Want]:
    return list(zip(plan.wants, plan.counts, strict=True))


def with_wants(plan: ShoppingPlan, wants: Sequence[Want]) -> ShoppingPlan:
    return plan.with_list([card for card, _ in wants], [count for _, count in wants])


def _rushes(cards: CardSet, usual: ShoppingPlan, luck: random.Random) -> Iterator[ShoppingPlan]:
    """Small combinations first. Each is tried alone, with its Steam, and before the usual list."""
    piles = sorted(
        (c for c in cards.piles if c.copies and (c.need or not c.coin)), key=lambda c: -size(c.need)
    )
    groups = [list(combinations(piles, count)) for count in (1, 2, 3)]
    free = [(steam, _FREE_STEAM) for steam in cards.steam if not steam.need]
    for group in groups:
        luck.shuffle(group)
    for combination in chain(*groups):
        own = [(card, _COPIES) for card in combination]
        steam = _steam_for(cards, combination)
        pays_in_time = any(card.modifies >> v.PAY_IN_TIME & 1 for card in combination)
        lists = [own + steam + free, own + steam + wants_of(usual)]
        for wants in lists + [own + free] * bool(pays_in_time and steam):
            plan = with_wants(usual, wants)
            plan.uses_cards, plan.reserve = True, 1
            yield plan


def _steam_for(cards: CardSet, wanted: Sequence[Card]) -> list[Want]:
    """One more of each dear Steam than these cards take, or than that Steam itself does."""
    prices = [card.price.pips for card in wanted]
    found = []
    for steam in sorted(cards.steam, key=lambda steam: -steam.colour):
        most = max(pips.count(steam.colour) for pips in prices)
        if most and steam.need and steam.copies and steam.colour != v.ANY:
            found.append((steam, most + 1))
            prices.append(steam.price.pips)
    return found
