"""Moves as numbers and as text. The numbers are the same for every clock."""

import re
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    card_named,
    long_name,
    short_name,
)
from chronotable.games.take_time.rules.clock import SECOND_HAND_STARTS
from chronotable.kernel.errors import MalformedMove, quoted

# Each kind of move is a range that starts here.
PLAY: Final = 0  # a card, its face and a segment
GIVE: Final[i64] = PLAY + CARDS * 2 * SEGMENTS  # Hand-over: a card and its face
PLACE: Final[i64] = GIVE + CARDS * 2  # Hand-over: a segment for the neighbour's card
START: Final[i64] = PLACE + SEGMENTS
WAIT: Final[i64] = START + 1
LOOK: Final[i64] = WAIT + 1  # with the places, if any, to put the Hand and the Second Hand first
_LOOKS: Final[i64] = (SEGMENTS + 1) * (SECOND_HAND_STARTS + 1)
COUNT: Final = LOOK + _LOOKS
# Only a clock that needs them has the rest: looks that also put the Sand Bird, and then KEPT.
KEPT: Final[i64] = COUNT + SEGMENTS * _LOOKS  # no objection under a rule that the players judge
LONG_COUNT: Final = KEPT + 1


def kind_of(move: i64) -> i64:
    """PLAY, GIVE, PLACE, START, WAIT, LOOK or KEPT."""
    if move < GIVE:
        return PLAY
    if move < START:
        return GIVE if move < PLACE else PLACE
    return LOOK if LOOK <= move < KEPT else move


def play(card: i64, up: bool, segment: i64) -> i64:
    return PLAY + (card * 2 + i64(up)) * SEGMENTS + segment


def give(card: i64, up: bool) -> i64:
    return GIVE + card * 2 + i64(up)


_WITH_CARD: Final[list[list[int] | None]] = [None] * (CARDS * 2 << SEGMENTS)


def with_card(card: i64, faces: i64, segments: i64) -> list[int]:
    """A card's plays at these segments, or with none its gifts: face down, or with 2 faces also up.

    The lists are kept and shared, because building them was the largest cost of a move.
    """
    key = (card * 2 + faces - 1) << SEGMENTS | segments
    listed = _WITH_CARD[key]
    if listed is None:
        ups, places = [False, True][:faces], [at for at in range(SEGMENTS) if segments >> at & 1]
        plays: list[int] = [play(card, up, at) for up in ups for at in places]
        listed = _WITH_CARD[key] = plays or [give(card, up) for up in ups]
    return listed


def is_with_card(move: i64, faces: i64, segments: i64) -> bool:
    """Whether `with_card` has a play or a gift, for the card that it names."""
    if is_up(move) and faces < 2:
        return False
    return segments >> segment_in(move) & 1 == 1 if move < GIVE else not segments


def look(hand: i64, second_hand: i64, bird: i64 = NONE) -> i64:
    return LOOK + (bird + 1) * _LOOKS + (hand + 1) * (SECOND_HAND_STARTS + 1) + second_hand + 1


def card_in(move: i64) -> i64:
    return _card_and_face(move) >> 1


def is_up(move: i64) -> bool:
    return _card_and_face(move) & 1 == 1


def segment_in(move: i64) -> i64:
    return move % SEGMENTS if kind_of(move) == PLAY else move - PLACE


def hand_in(move: i64) -> i64:
    return (move - LOOK) % _LOOKS // (SECOND_HAND_STARTS + 1) - 1


def second_hand_in(move: i64) -> i64:
    return (move - LOOK) % (SECOND_HAND_STARTS + 1) - 1


def bird_in(move: i64) -> i64:
    return (move - LOOK) // _LOOKS - 1


def _card_and_face(move: i64) -> i64:
    return move // SEGMENTS if kind_of(move) == PLAY else move - GIVE


def notation(move: i64) -> str:
    kind = kind_of(move)
    if kind in (PLAY, GIVE):
        card, face = short_name(card_in(move)), "up" if is_up(move) else "down"
        return (
            f"play {card} {segment_in(move) + 1} {face}" if kind == PLAY else f"give {card} {face}"
        )
    if kind == PLACE:
        return f"place {segment_in(move) + 1}"
    if kind in (START, WAIT):
        return "start" if move == START else "wait"
    if kind == KEPT:
        return "kept"
    hand, second, bird = hand_in(move), second_hand_in(move), bird_in(move)
    text = "look" if hand == NONE else f"look hand {hand + 1}"
    text = text if second == NONE else f"{text} second {second + 1}"
    return text if bird == NONE else f"{text} bird {bird + 1}"


def label(move: i64) -> str:
    kind = kind_of(move)
    if kind in (PLAY, GIVE):
        card = f"{long_name(card_in(move))} face {'up' if is_up(move) else 'down'}"
        return f"Play {card} at segment {segment_in(move) + 1}" if kind == PLAY else f"Give {card}"
    if kind == PLACE:
        return f"Place the card at segment {segment_in(move) + 1}"
    if kind in (START, WAIT):
        return "I'll start" if move == START else "Let someone else start"
    if kind == KEPT:
        return "We kept to it"
    hand, second, bird = hand_in(move), second_hand_in(move), bird_in(move)
    first = [] if hand == NONE else [f"the Hand before segment {hand + 1}"]
    if second != NONE:
        first.append(f"the Second Hand on segment {second + 1}")
    if bird != NONE:
        first.append(f"the Sand Bird on segment {bird + 1}")
    return f"Put {' and '.join(first)}, then look" if first else "Look at my cards"


_BY_TEXT: Final = {notation(move).lower(): move for move in range(LONG_COUNT)}


def parse(text: str) -> int:
    move = _BY_TEXT.get(text.lower())
    if move is not None:
        return move
    words = re.match(r"(?:play|give) (\S+)", text.lower())
    if words and card_named(words[1]) == NONE:
        raise MalformedMove(f"There is no card {quoted(words[1])}: cards are S1-S12 and L1-L12.")
    raise MalformedMove(
        f"{quoted(text)} is not a move. Moves look like 'look', 'start' and 'play S3 4 down', "
        "with a segment from 1 to 6."
    )
