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
    if player.has_landmark_with(PAY_IN_TIME):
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
        return pip if held(purse, pip) else i64(ANY if held(purse, ANY) else TIME)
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
    if not price.has_any and covers(purse, price.need):
        return price.need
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


def _time_with(payer: i64, purse: i64, price: Price, place: i64, landmark: Card | None) -> i64:
    """As `time_due`, but with this colour, or TIME, for the first of those pips."""
    pip: i64 = price.pips[place]
    if payer == TIME:
        return rate(landmark, pip) + time_due(purse, price, place + 1, landmark)
    if held(purse, payer) and (pip == ANY or payer in (ANY, pip)):
        return time_due(purse - coin(payer), price, place + 1, landmark)
    return _TOO_MUCH


def payers(purse: i64, price: Price, place: i64, time: i64, landmark: Card | None) -> i64:
    """What can pay one pip and leave enough for the rest: a bit for each colour, and for TIME."""
    found: i64 = 0
    for payer in range(i64(TIME + 1)):
        if _time_with(payer, purse, price, place, landmark) <= time:
            found |= 1 << payer
    return found


def is_several(choices: i64) -> bool:
    return choices & (choices - 1) != 0


def time_for_another_way(purse: i64, price: Price, landmark: Card | None) -> i64:
    """The fewest Time Points with which a buyer can pay otherwise than auto-pay would."""
    if landmark is None and not held(purse, ANY):
        return 0 if _has_choice_of_colours(purse, price) else _TOO_MUCH
    fewest: i64 = _TOO_MUCH
    paid: i64 = 0
    for place in range(i64(len(price.pips))):
        usual = cheapest(purse, price.pips[place])
        for payer in range(i64(TIME + 1)):
            if payer != usual:
                fewest = min(fewest, paid + _time_with(payer, purse, price, place, landmark))
        if usual == TIME:
            paid += rate(landmark, price.pips[place])
        else:
            purse -= coin(usual)
    return fewest


def _has_choice_of_colours(purse: i64, price: Price) -> bool:
    """Whether some Steam is left over, and that and the A pips' Steam are not all of one colour."""
    if not price.has_any or size(purse) == size(price.need):
        return False
    spare = purse - price.need
    return held(spare, cheapest(spare, ANY)) < size(spare) + price.pips.count(ANY)


def colours_in(purse: i64) -> list[int]:
    """The colour of each Steam card."""
    return [colour for colour in range(TIME) for _ in range(int(held(purse, colour)))]


def spend(war: War, player: Player, spent: i64) -> None:
    """Moves a purse of Steam from hand to History."""
    for steam in war.cards.steam:
        if not spent:
            return
        place: i64 = len(player.hand) - 1
        while place >= 0 and held(spent, steam.colour):
            if player.hand[place] is steam:
                player.discard(steam)
                spent -= steam.coin
            place -= 1
