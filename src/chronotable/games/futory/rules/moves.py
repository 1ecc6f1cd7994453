"""Moves as numbers and as text. Their count depends on the pack alone."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules.cards import Card, CardSet
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.vocabulary import COLOURS
from chronotable.kernel.errors import MalformedMove, quoted, unknown

MOST_PLAYERS: Final = 4
MOST_OPTIONS: Final = 6

END: Final = 0
SKIP: Final = 1
PASS: Final = 2
BLOCK: Final = 3
ATTACK: Final = 4  # plus a seat
AIM: Final = 8  # plus a seat
OPTION: Final = 12  # plus an option's place
PAY_WITH: Final = 18  # plus a colour, or TIME
FIRST_CARD_MOVE: Final = 23
_PLAIN: Final = (
    ["end", "skip", "pass", "block"]
    + [f"attack {seat}" for seat in range(MOST_PLAYERS)]
    + [f"target {seat}" for seat in range(MOST_PLAYERS)]
    + [f"option {place + 1}" for place in range(MOST_OPTIONS)]
    + [f"pay {colour}" for colour in COLOURS]
)

BUY: Final = 0
PAY_FOR: Final = 1
PLAY: Final = 2
USE: Final = 3
TURN_UP: Final = 4
SUMMON: Final = 5
DISCARD: Final = 6
PICK: Final = 7
_ACTS: Final = ["buy", "pay-for", "play", "use", "turn-up", "summon", "discard", "pick"]


def is_attack(move: i64) -> bool:
    return ATTACK <= move < AIM


def is_aim(move: i64) -> bool:
    return AIM <= move < OPTION


def names_card(move: i64) -> bool:
    return move >= FIRST_CARD_MOVE


def card_move(act: i64, card: Card) -> i64:
    return FIRST_CARD_MOVE + (card.index << 3) + act


def act_of(move: i64) -> i64:
    """What a move does with its card, or -1 if it names none."""
    return (move - FIRST_CARD_MOVE) & 7 if names_card(move) else i64(-1)


def pile_of(move: i64) -> i64:
    return (move - FIRST_CARD_MOVE) >> 3


def card_of(cards: CardSet, move: i64) -> Card:
    return cards.piles[pile_of(move)]


def move_count(cards: CardSet) -> int:
    return FIRST_CARD_MOVE + len(_ACTS) * len(cards.piles)


def add_each(moves: MoveList, act: i64, cards: list[Card]) -> None:
    """Adds one move for each different card."""
    seen: i64 = 0
    for card in cards:
        if not seen & card.bit:
            seen |= card.bit
            moves.add(card_move(act, card))


def write(cards: CardSet, move: i64) -> str:
    if move < FIRST_CARD_MOVE:
        return _PLAIN[move]
    return f"{_ACTS[act_of(move)]} {card_of(cards, move).key}"


def read(cards: CardSet, text: str) -> int:
    words = text.lower()
    if words in _PLAIN:
        return _PLAIN.index(words)
    act, _, key = words.partition(" ")
    if act not in _ACTS:
        raise MalformedMove(
            f"Futory Cards has no move {quoted(text)}. Moves look like 'end' or 'attack 1'."
        )
    card = cards.by_key.get(key)
    if card is None or card.index >= len(cards.piles):
        known = [pile.key for pile in cards.piles]
        raise MalformedMove(f"The Bazaar has {unknown('card', key, known)}")
    return card_move(_ACTS.index(act), card)
