"""Goes straight for one card: buys the Steam that it takes, and keeps that Steam in hand."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, Price, held, size
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.rules.turn import Turn
from chronotable.games.futory.rules.war import END_PHASE, War
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, owned

_COLOURS: Final[list[int]] = [v.FIRE, v.GOLD, v.LASER]


def is_purchase(move: int) -> bool:
    return m.act_of(move) in (m.BUY, m.PAY_FOR)


def towards(war: WarState, wanted: Card, moves: Sequence[int]) -> int | None:
    """A purchase or a discard that brings the card nearer, if there is one to make."""
    if not isinstance(war.stack[-1], Turn):
        return None
    if m.card_move(m.BUY, wanted) in moves:
        return m.card_move(m.BUY, wanted)
    goal = next_goal(war, wanted)
    if war.phase != END_PHASE:
        return m.card_move(m.BUY, goal) if m.card_move(m.BUY, goal) in moves else None
    purse = war.active.purse()
    discards = [move for move in moves if m.act_of(move) == m.DISCARD]

    def loss(move: int) -> tuple[int, int]:
        card = m.card_of(war.cards, move)
        return -_paid(purse - card.coin, goal.price), card.kind == v.CREATURE

    return min(discards, key=loss, default=None)


def saved_for(war: War, plan: ShoppingPlan) -> Card | None:
    """The plan's goal, for as long as the active player is saving up for it."""
    goal, player = plan.goal, war.active
    if goal is None or war.turn < plan.saves_from * war.players or not war.on_sale & goal.bit:
        return None
    return None if player.has_built(goal) or owned(player, goal) > 0 else goal


def kept_back(war: War, plan: ShoppingPlan) -> Price | None:
    """What the plan keeps Steam in hand for: to reach its goal, or to use it in the next attack."""
    goal, player = plan.goal, war.active
    if goal is None:
        return None
    if saved_for(war, plan) is not None:
        return next_goal(war, goal).price
    is_armed = player.has_built(goal) and player.creature is not None
    if is_armed and goal.action is not None and goal.action_when == v.BEFORE_ATTACK:
        return goal.action.price
    return None


def can_spare(purse: i64, spent: i64, kept: Price | None) -> bool:
    """Whether what is left of a purse goes as far towards a price as all of it does."""
    return kept is None or _paid(purse - spent, kept) >= _paid(purse, kept)


def next_goal(war: War, wanted: Card) -> Card:
    """The card itself once the player owns enough Steam, and until then the Steam they lack."""
    purse: i64 = 0
    for steam in war.cards.steam:
        purse += owned(war.active, steam) * steam.coin
    goal, untried = wanted, war.on_sale & ~wanted.bit
    while _paid(purse, goal.price) < size(goal.need):
        short = [c for c in _COLOURS if held(purse, c) < held(goal.need, c)] or _COLOURS
        piles = [
            steam
            for steam in war.cards.steam
            if untried & steam.bit and (steam.colour == v.ANY or steam.colour in short)
        ]
        if not piles:
            break
        goal = min(piles, key=lambda steam: size(steam.need))
        untried &= ~goal.bit
    return goal


def _paid(purse: i64, price: Price) -> i64:
    """How many of a price's pips a purse covers."""
    unpaid: i64 = 0
    for colour in _COLOURS:
        unpaid += max(held(price.need, colour) - held(purse, colour), 0)
    return min(size(purse), size(price.need) - max(unpaid - held(purse, v.ANY), 0))
