"""Looks for the plan that best beats a given one, among rushes for one, two or three cards.

Evolution alone misses a combination whose parts are each a waste of Steam.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, islice

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, CardSet, size
from chronotable.games.futory.rules.turn import SKIP_CARDS
from chronotable.games.futory.search.policy import Shopper
from chronotable.games.futory.search.shopping_plan import ShoppingPlan
from chronotable.games.futory.search.training import wins

Progress = Callable[[str, int, int], None]
"""Is told the stage, and how much of it is done out of how much."""

Want = tuple[Card, int]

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
    answering: ShoppingPlan | None = None,
) -> tuple[list[ShoppingPlan], bool]:
    """Best first, from about so many wars; and whether those were enough to try every rush.

    They play the usual plan or, if there is one to answer, play that, with its habits
    but not its wares.
    """
    barred = [card for card in answering.wants if is_ware(card)] if answering else []
    piles = [c for c in cards.piles if c.copies and (c.need or is_ware(c)) and c not in barred]
    rest = with_wants(
        answering or usual, [want for want in wants_of(usual) if want[0] not in barred]
    )
    untried = _rushes(cards, piles, rest, luck)
    plans = [rest, *islice(untried, wars // _WARS_PER_PLAN)]
    if answering:  # perhaps any card would do as well in that plan
        for other in piles:
            wants = [(other if card in barred else card, n) for card, n in wants_of(answering)]
            plans.append(with_wants(answering, wants))
    stage = "Answers to the best rush" if answering else "Rushes for one, two and three cards"
    scores = dict.fromkeys(plans, 0)
    count, total, done = _FIRST_HEAT, len(plans) * _WARS_PER_PLAN, 0
    while count == _FIRST_HEAT or len(plans) > _FINALISTS:
        seeds = [luck.getrandbits(64) for _ in range(count)]
        for plan in plans:
            tell(stage, min(done, total), total)
            if answering:  # a war that never ends is an answer too
                scores[plan] -= wins(cards, players, Shopper(answering), [Shopper(plan)], seeds)
            else:
                scores[plan] += wins(cards, players, Shopper(plan), [Shopper(usual)], seeds)
            done += count
        plans.sort(key=lambda plan: -scores[plan])
        plans, count = plans[: max(_FINALISTS, len(plans) // 4)], min(3 * count, 200)
    tell(stage, total, total)
    return plans, next(untried, None) is None


def is_ware(card: Card) -> bool:
    """Whether it is bought for its own sake, as a Steam with an effect may be."""
    return not card.coin or card.triggers != 0


def wants_of(plan: ShoppingPlan) -> list[Want]:
    return list(zip(plan.wants, plan.counts, strict=True))


def with_wants(plan: ShoppingPlan, wants: Sequence[Want]) -> ShoppingPlan:
    return plan.with_list([card for card, _ in wants], [count for _, count in wants])


def _rushes(
    cards: CardSet, piles: list[Card], usual: ShoppingPlan, luck: random.Random
) -> Iterator[ShoppingPlan]:
    """Small combinations first. Each is tried alone, with its Steam, and before the usual list."""
    piles = sorted(piles, key=lambda card: -size(card.need))
    groups = [list(combinations(piles, count)) for count in (1, 2, 3)]
    free = [(steam, _FREE_STEAM) for steam in cards.steam if not steam.need]
    for group in groups:
        luck.shuffle(group)
    for combination in chain(*groups):
        own = [(c, c.copies if c.coin and c.triggers else _COPIES) for c in combination]
        steam = steam_for(cards, combination)
        pays_in_time = any(card.modifies >> v.PAY_IN_TIME & 1 for card in combination)
        lists = [own + steam + free, own + steam + wants_of(usual)]
        idling = [own + steam] * any(card.triggers >> v.SKIPPED & 1 for card in combination)
        for wants in lists + [own + free] * bool(pays_in_time and steam) + idling:
            plan = with_wants(usual, wants)
            if wants in idling:  # a card that pays for skipping is worth any discards
                plan.skip_room = SKIP_CARDS
            plan.uses_cards, plan.reserve = True, 1
            yield plan


def steam_for(cards: CardSet, wanted: Sequence[Card]) -> list[Want]:
    """One more of each dear Steam than these cards take, or than that Steam itself does."""
    prices = [card.price.pips for card in wanted]
    found = []
    for steam in sorted(cards.steam, key=lambda steam: -steam.colour):
        most = max(pips.count(steam.colour) for pips in prices)
        if most and steam.need and steam.copies and steam.colour != v.ANY:
            found.append((steam, most + 1))
            prices.append(steam.price.pips)
    return found
