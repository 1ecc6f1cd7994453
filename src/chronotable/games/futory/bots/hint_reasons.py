"""What a move is for, in a sentence that teaches more than its odds do."""

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card
from chronotable.games.futory.rules.state import WarState

_MOST_NAMED = 3
_OF_A_PURCHASE = {
    v.STEAM: "Steam comes round again, and more of it pays for dearer cards.",
    v.LANDMARK: "A Landmark stays in play, so it repays an early purchase most.",
    v.ARTIFACT: "An Artifact is free to play each time that you draw it.",
    v.SPARK: "A Spark works at once, and does not thicken your deck.",
}


def purpose(world: WarState, seat: int, move: int) -> str:
    """Empty where the move's label says it all."""
    if m.act_of(move) == m.BUY:
        return _of_buying(world, seat, move)
    if m.act_of(move) == m.SUMMON:
        return "Summoned now, it can attack next turn."
    if m.is_attack(move):
        return "The attack also frees your Creature Zone for another creature."
    if move == m.BLOCK:
        return "Your creature takes the damage before your Time Points do."
    if move == m.PASS and m.BLOCK in world.legal_moves(seat):
        return "Your creature keeps its strength for its own attack."
    if move == m.SKIP:
        return "You draw one card more, for a stronger hand next turn."
    if move == m.END and _could_spend(world, seat):
        return "Steam that you keep in hand goes towards a dearer card next turn."
    return ""


def _of_buying(world: WarState, seat: int, move: int) -> str:
    card = m.card_of(world.cards, move)
    if card.kind == v.CREATURE:
        strength = f"with {card.hp} HP" if card.hp else "by its ability"
        return f"It fights {strength} each time that you summon it."
    if card.kind == v.STEAM and (opened := _opened_by(world, seat, move)):
        names = " or ".join(each.name for each in opened[:_MOST_NAMED])
        return f"With it you can buy {names} this turn."
    return _OF_A_PURCHASE[card.kind]


def _opened_by(world: WarState, seat: int, move: int) -> list[Card]:
    """The cards that a move makes affordable, dearest first."""
    after = world.clone()
    after.apply(seat, move)
    assert isinstance(after, WarState)
    if after.revealed:  # what came up in this imagined world is no promise
        return []
    before = _for_sale(world, seat)
    opened = [each for each in _for_sale(after, seat) if each not in before]
    return sorted(opened, key=lambda each: -len(each.price.pips))


def _could_spend(world: WarState, seat: int) -> bool:
    holds_steam = any(card.kind == v.STEAM for card in world.active.hand)
    return holds_steam and any(card.price.pips for card in _for_sale(world, seat))


def _for_sale(world: WarState, seat: int) -> list[Card]:
    moves = world.legal_moves(seat)
    return [m.card_of(world.cards, move) for move in moves if m.act_of(move) == m.BUY]
