"""Goes straight for one card: buys the Steam that it takes, and keeps that Steam in hand."""

from collections.abc import Sequence

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, held, size
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.rules.turn import Turn
from chronotable.games.futory.rules.war import END_PHASE
from chronotable.games.futory.search.shopping_plan import owned


def is_purchase(move: int) -> bool:
    return m.act_of(move) in (m.BUY, m.PAY_FOR)


def towards(war: WarState, wanted: Card, moves: Sequence[int]) -> int | None:
    """A purchase or a discard that brings the card nearer, if there is one to make."""
    if not isinstance(war.stack[-1], Turn):
        return None
    if m.card_move(m.BUY, wanted) in moves:
        return m.card_move(m.BUY, wanted)
    goal = _next_goal(war, wanted)
    if war.phase != END_PHASE:
        return m.card_move(m.BUY, goal) if m.card_move(m.BUY, goal) in moves else None
    purse = war.active.purse()
    discards = [move for move in moves if m.act_of(move) == m.DISCARD]

    def loss(move: int) -> tuple[int, int]:
        card = m.card_of(war.cards, move)
        return -_paid(purse - card.coin, goal), card.kind == v.CREATURE

    return min(discards, key=loss, default=None)


def _next_goal(war: WarState, wanted: Card) -> Card:
    """The card itself once the player owns enough Steam, and until then the Steam they lack."""
    purse = sum(owned(war.active, steam) * steam.coin for steam in war.cards.steam)
    goal, tried = wanted, {wanted.key}
    while _paid(purse, goal) < size(goal.need):
        short = [c for c in range(v.ANY) if held(purse, c) < held(goal.need, c)] or range(v.ANY)
        piles = [
            steam
            for steam in war.cards.steam
            if war.on_sale & steam.bit and steam.colour in (*short, v.ANY)
            if steam.key not in tried
        ]
        if not piles:
            break
        goal = min(piles, key=lambda steam: size(steam.need))
        tried.add(goal.key)
    return goal


def _paid(purse: int, card: Card) -> int:
    """How many of a card's pips a purse covers."""
    matched = sum(min(held(purse, colour), held(card.need, colour)) for colour in range(v.ANY))
    any_pips = card.price.pips.count(v.ANY)
    return min(size(purse), size(card.need), matched + any_pips + held(purse, v.ANY))
