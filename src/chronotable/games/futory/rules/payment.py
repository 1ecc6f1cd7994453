"""Paying a price, pip by pip, in Steam or in Time Points."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules.cards import Card, Price, coin, covers, held, size
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.vocabulary import ANY, FIRE, PAY_IN_TIME, TIME
from chronotable.games.futory.rules.war import War

_TOO_MUCH: Final = 1000


def time_landmark(war: War) -> Card | None:
    """The Landmark, if any, that still lets the active player pay pips in Time Points."""
    player = war.active
    for card in player.landmarks:
        if (card.modifies >> PAY_IN_TIME) & 1 and not (war.used | player.face_down) & card.bit:
            return card
    return None


def rate(landmark: Card | None, pip: i64) -> i64:
    if landmark is not None:
        for effect in landmark.modifiers:
            if effect.verb == PAY_IN_TIME:
                return effect.rates[pip]
    return _TOO_MUCH


def cheapest(purse: i64, pip: i64) -> i64:
    """What auto-pay spends on a pip: the cheapest Steam that fits, or else TIME."""
    if pip != ANY:
        return pip if held(purse, pip) else ANY if held(purse, ANY) else TIME
    colour: i64 = FIRE
    while colour < TIME and not held(purse, colour):
        colour += 1
    return colour


def time_due(purse: i64, price: Price, first: i64, landmark: Card | None) -> i64:
    """The Time Points that auto-pay needs for the pips from `first` on."""
    due: i64 = 0
    while first < len(price.pips):
        pip: i64 = price.pips[first]
        colour = cheapest(purse, pip)
        if colour == TIME:
            due += rate(landmark, pip)
        else:
            purse -= coin(colour)
        first += 1
    return due


def steam_due(purse: i64, price: Price) -> i64:
    """The purse that auto-pay spends."""
    spent: i64 = 0
    for pip in price.pips:
        colour = cheapest(purse - spent, pip)
        if colour != TIME:
            spent += coin(colour)
    return spent


def can_pay(purse: i64, price: Price, time: i64, landmark: Card | None) -> bool:
    if covers(purse, price.need):
        return True
    return (landmark is not None or held(purse, ANY) > 0) and (
        time_due(purse, price, 0, landmark) <= time
    )


def payers(purse: i64, price: Price, place: i64, time: i64, landmark: Card | None) -> i64:
    """What can pay one pip and leave enough for the rest: a bit for each colour, and for TIME."""
    pip: i64 = price.pips[place]
    found: i64 = 0
    colour: i64 = FIRE
    while colour < TIME:
        fits = pip == ANY or colour in (ANY, pip)
        if (
            fits
            and held(purse, colour)
            and time_due(purse - coin(colour), price, place + 1, landmark) <= time
        ):
            found |= 1 << colour
        colour += 1
    if (
        landmark is not None
        and rate(landmark, pip) + time_due(purse, price, place + 1, landmark) <= time
    ):
        found |= 1 << TIME
    return found


def is_several(choices: i64) -> bool:
    return choices & (choices - 1) != 0


def has_choice(purse: i64, price: Price, time: i64, landmark: Card | None) -> bool:
    """Whether a price that can be paid can be paid in more than one way."""
    if landmark is None and not held(purse, ANY):
        if not price.has_any or size(purse) == size(price.need):
            return False
        spare = purse - price.need
        return held(spare, cheapest(spare, ANY)) < size(spare) + _any_pips(price)
    place: i64 = 0
    while place < len(price.pips):
        if is_several(payers(purse, price, place, time, landmark)):
            return True
        colour = cheapest(purse, price.pips[place])
        if colour == TIME:
            time -= rate(landmark, price.pips[place])
        else:
            purse -= coin(colour)
        place += 1
    return False


def _any_pips(price: Price) -> i64:
    found: i64 = 0
    for pip in price.pips:
        if pip == ANY:
            found += 1
    return found


def colours_in(purse: i64) -> list[int]:
    """The colour of each Steam card."""
    return [colour for colour in range(TIME) for _ in range(int(held(purse, colour)))]


def spend(war: War, player: Player, spent: i64) -> None:
    """Moves a purse of Steam from hand to History."""
    for steam in war.cards.steam:
        place: i64 = len(player.hand) - 1
        while place >= 0 and held(spent, steam.colour):
            if player.hand[place] is steam:
                player.discard(steam)
                spent -= steam.coin
            place -= 1
