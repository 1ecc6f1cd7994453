"""A shopping plan, and a rough worth for any card, read from its data."""

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, CardSet, Effect
from chronotable.games.futory.rules.player import Player


@mypyc_attr(serializable=True)
class ShoppingPlan:
    """Buy the first card on the list that is affordable and of which too few are owned."""

    def __init__(self, wants: list[Card], counts: list[int]) -> None:
        self.wants = wants
        self.counts = counts
        self.spares: i64 = 1  # buys no slow creature while this many wait in hand
        self.caution: i64 = 12  # blocks to keep above this many TP, unless ahead
        self.skip_room: i64 = -9  # skips an idle turn if that overfills the hand by at most this
        self.reserve: i64 = 24  # spends no TP below this
        self.uses_cards = False  # whether it uses Landmarks
        # A card on the list to save up for: those after it may not spend the Steam that it takes.
        self.goal: Card | None = None
        self.saves_from: i64 = 0  # the round in which it starts to

    def with_list(self, wants: list[Card], counts: list[int]) -> "ShoppingPlan":
        twin = ShoppingPlan(wants, counts)
        twin.spares = self.spares
        twin.caution = self.caution
        twin.skip_room = self.skip_room
        twin.reserve = self.reserve
        twin.uses_cards = self.uses_cards
        twin.goal = self.goal if self.goal in wants else None
        twin.saves_from = self.saves_from
        return twin


def plain_plan(cards: CardSet) -> ShoppingPlan:
    """Creatures from the strongest down, with enough of each Steam to reach them."""
    creatures = [card for card in cards.wares if card.kind == v.CREATURE and card.hp > 0]
    creatures.sort(key=lambda card: (-card.hp, -worth(card)))
    dear = [card for card in creatures if card.hp > creatures[-1].hp]
    steam = [card for card in cards.steam if len(card.price.pips) > 0][::-1]
    free = [card for card in cards.steam if len(card.price.pips) == 0]
    cheap = creatures[len(dear) :]
    counts = [9] * len(dear) + [2 if card.colour > v.GOLD else 4 for card in steam]
    return ShoppingPlan(dear + steam + cheap + free, counts + [9] * len(cheap) + [9] * len(free))


def worth(card: Card) -> i64:
    """In FireSteams, more or less."""
    if card.kind == v.STEAM:
        return 2 * card.colour + 1
    total: i64 = card.hp + 1
    for pip in card.price.pips:
        total += 1 if pip == v.ANY else pip + 1
    return total


def owned(player: Player, card: Card) -> i64:
    found: i64 = 1 if player.creature is card else 0
    for each in player.hand:
        if each is card:
            found += 1
    for each in player.history:
        if each is card:
            found += 1
    for index in player.future:
        if index == card.index:
            found += 1
    return found


def is_kind(effects: list[Effect]) -> bool:
    """Whether an ability does its target good, so that it is best aimed at oneself."""
    for effect in effects:
        if effect.who == v.TARGET:
            return effect.verb in (v.HEAL, v.GAIN, v.DRAW, v.HP, v.STRENGTH, v.HASTE, v.SHIELD)
    return False
