"""Cards as the rules read them. No card changes once a game is loaded."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules.offers import Offers
from chronotable.games.futory.rules.vocabulary import (
    ANY,
    FIRE,
    GOLD,
    GROUP_OF,
    LASER,
    ONE,
    RESPONSES,
    YOU,
)

MOST_PILES: Final = 60  # so that a set of piles fits in one machine word

# A purse counts Steam cards in one number: a field for each colour, and one for their total.
_FIELD: Final = 12
_FIELD_MASK: Final = (1 << _FIELD) - 1
_TOTAL: Final = 4
_TOP_BITS: Final = 0x800800800800800


def coin(colour: i64) -> i64:
    """The purse that holds one Steam of a colour."""
    return (1 << (colour * _FIELD)) + (1 << (_TOTAL * _FIELD))


def held(purse: i64, colour: i64) -> i64:
    return (purse >> (colour * _FIELD)) & _FIELD_MASK


def size(purse: i64) -> i64:
    return purse >> (_TOTAL * _FIELD)


def covers(purse: i64, need: i64) -> bool:
    """Compares all the fields at once: one that falls short borrows its top bit."""
    return ((purse | _TOP_BITS) - need) & _TOP_BITS == _TOP_BITS


class Price:
    def __init__(self, pips: list[int]) -> None:
        # In the order they are paid: the dearest colour first, and A pips from what is left.
        self.pips = [pip for colour in (LASER, GOLD, FIRE, ANY) for pip in pips if pip == colour]
        self.has_any = ANY in pips
        self.need: i64 = 0
        for pip in pips:
            self.need += 1 << (_TOTAL * _FIELD) if pip == ANY else coin(pip)

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.pips,)


class Effect:
    """One verb, and whom and how much it affects."""

    def __init__(self, verb: i64, text: str) -> None:
        self.verb = verb
        self.group: i64 = GROUP_OF[verb]
        self.text = text
        self.label = ""  # for an option of a choice
        self.card: i64 = -1  # the index of the card that it is on, whose counters it means
        self.who: i64 = YOU
        self.amount: i64 = 1
        self.per: i64 = ONE
        # It happens only if this count lies from `least` to `most`.
        self.test: i64 = ONE
        self.least: i64 = 0
        self.most: i64 = 1
        self.source: i64 = 0
        self.destination: i64 = 0
        self.only: i64 = -1  # a card type
        self.is_optional = False
        self.is_for_strike = False  # a modifier that ends with the strike, not with the turn
        self.turns: i64 = 1  # that any other modifier lasts, this one included
        self.branches: list[list[Effect]] = []  # a die's faces, a choice's options, or what follows
        self.swaps: dict[int, int] = {}
        self.rates: list[int] = []  # Time Points for each kind of pip

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.verb, self.text


@mypyc_attr(serializable=True)
class Ability:
    def __init__(self, when: i64, target: i64, price: Price, effects: list[Effect]) -> None:
        self.when = when
        self.is_response = when in RESPONSES
        self.target = target
        self.price = price
        self.effects = effects
        self.is_once = False
        self.counters: i64 = 0  # that using it takes off its card
        self.payers: i64 = 0  # the Steam cards that could go towards its price


class Card:
    """One object stands for every copy, so no copy can be followed through a shuffle."""

    def __init__(self, index: i64, key: str, name: str, kind: i64, price: Price) -> None:
        self.index = index
        self.bit: i64 = 1 << index if index < MOST_PILES else 0
        self.key = key
        self.name = name
        self.kind = kind
        self.price = price
        self.need = price.need
        self.copies: i64 = 0
        self.hp: i64 = 0
        self.colour: i64 = -1
        self.coin: i64 = 0
        self.modifiers: list[Effect] = []
        self.modifies: i64 = 0  # the verbs of its modifiers, one bit each
        self.triggered: list[Ability] = []
        self.triggers: i64 = 0  # their triggers, one bit each
        self.action: Ability | None = None  # the ability that its owner chooses to use
        self.action_when: i64 = -1
        self.takes_counters = False

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.index, self.key, self.name, self.kind, self.price


class CardSet:
    """A pack under a table's options. The Bazaar's cards come first, by type and number."""

    def __init__(self, cards: list[Card], piles: i64, deck: list[int]) -> None:
        self.cards = cards
        self.piles = cards[:piles]
        self.deck = deck
        self.by_key = {card.key: card for card in cards}
        self.steam = [card for card in self.piles if card.coin]
        self.wares = [card for card in self.piles if not card.coin]
        self.ware_bits = bits(self.wares)
        self.offers = Offers()
        self.answers_attack: i64 = 0
        self.answers_target: i64 = 0
        self.block_at_once = True
        self.refill = True
        self.max_turns: i64 = 0  # 0 for no limit

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.cards, len(self.piles), self.deck


def take_out(cards: list[Card], card: Card) -> bool:
    """Removes the last copy of a card, if there is one. Compiled, this beats `list.remove`."""
    last: i64 = len(cards) - 1
    place = last
    while place >= 0 and cards[place] is not card:
        place -= 1
    if place < 0:
        return False
    while place < last:
        cards[place] = cards[place + 1]
        place += 1
    cards.pop()
    return True


def bits(cards: list[Card]) -> i64:
    found: i64 = 0
    for card in cards:
        found |= card.bit
    return found


def indices(cards: list[Card]) -> list[int]:
    """In Bazaar order, which says nothing of the order that the cards came in."""
    found: list[int] = [card.index for card in cards]
    found.sort()
    return found
