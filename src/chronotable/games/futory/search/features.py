"""A war as one seat knows it, in numbers. A position has about 50 of some 550 features."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.futory.rules import measures
from chronotable.games.futory.rules.cards import Card, CardSet
from chronotable.games.futory.rules.player import BOTH_DICE, ONE_DIE, Player
from chronotable.games.futory.rules.turn import SKIP_CARDS
from chronotable.games.futory.rules.war import END_DRAW, War

_MOST_COUNTED: Final = 9

# For the whole table.
_BIAS: Final = 0
_MY_TURN: Final = 1
_MY_DRAW: Final = 2  # plus 1 for a skip
_THEIR_DRAW: Final = 4  # the same
_EXTRA_TURN: Final = 6
_MY_TIME: Final = 7
_THEIR_TIME: Final = 8
_LEAST_TIME: Final = 9
_MY_HP: Final = 10
_THEIR_HP: Final = 11
_THEIR_HAND: Final = 12
_THEIR_DESTINY: Final = 13
_MY_LANDMARKS: Final = 14
_THEIR_LANDMARKS: Final = 15
_OPPONENTS: Final = 16  # one for each number left
_MY_HAND: Final = 20  # one for each size
_MY_FUTURE: Final = 30  # the same
_MY_TOTAL: Final = 40  # one for each total of TP
_THEIR_TOTAL: Final = 65  # the same
_TABLE_FEATURES: Final = 90

# For each pile of the Bazaar.
_IN_HAND: Final = 0  # one for each copy, up to five
_IN_FUTURE: Final = 5
_IN_HISTORY: Final = 6
_IN_PLAY: Final = 7
_THEY_SHOW: Final = 8
_THEY_HIDE: Final = 9
_THEIR_HISTORY: Final = 10
_THEY_FIELD: Final = 11
_SOLD_OUT: Final = 12
_NEARLY_OUT: Final = 13
_PILE_FEATURES: Final = 14

_PER_CARD: Final = 0.3


def feature_names(cards: CardSet) -> list[str]:
    """Names that stay the same from set to set, so that weights carry over."""
    names = [f"/{place}" for place in range(_TABLE_FEATURES)]
    return names + [f"{c.key}/{place}" for c in cards.piles for place in range(_PILE_FEATURES)]


class Features:
    """The first `count` of `indices` are the features present; `values` is by feature."""

    def __init__(self, cards: CardSet) -> None:
        size = _TABLE_FEATURES + _PILE_FEATURES * len(cards.piles)
        self.indices: Final = vec[i64]([0] * size)
        self.values: Final = vec[float]([0.0] * size)
        self.count: i64 = 0

    def read(self, war: War, me: Player) -> None:
        while self.count > 0:
            self.count -= 1
            self.values[self.indices[self.count]] = 0.0
        self._add(_BIAS, 1.0)
        is_mine = war.active is me
        self._add(_MY_TURN, 1.0 if is_mine else 0.0)
        if war.phase == END_DRAW:
            is_skip: i64 = 1 if war.end_draw == SKIP_CARDS else 0
            self._add((_MY_DRAW if is_mine else _THEIR_DRAW) + is_skip, 1.0)
        if war.extra_turns > 0:
            self._add(_EXTRA_TURN, 1.0 if is_mine else -1.0)
        self._read_own(war, me)
        opponents: i64 = 0
        least: i64 = BOTH_DICE
        for player in war.seats:
            if player is not me and player.is_in():
                opponents += 1
                least = min(least, player.time)
        self._add(_OPPONENTS + opponents, 1.0)
        if opponents > 1:
            self._add(_LEAST_TIME, float(least) / ONE_DIE)
        for player in war.seats:
            if player is not me and player.is_in():
                self._read_opponent(war, player, 1.0 / float(opponents))
        for card in war.cards.piles:
            if not war.on_sale & card.bit:
                self._mark(card, _SOLD_OUT, 0.5 if card.copies else 0.0)
            elif war.stock[card.index] == 1:
                self._mark(card, _NEARLY_OUT, 0.5)

    def _read_own(self, war: War, me: Player) -> None:
        self._add(_MY_TIME, float(me.time) / ONE_DIE)
        self._add(_MY_TOTAL + me.time, 1.0)
        self._add(_MY_HAND + min(len(me.hand), _MOST_COUNTED), 1.0)
        self._add(_MY_FUTURE + min(len(me.future), _MOST_COUNTED), 0.5)
        for card in me.hand:
            place: i64 = _IN_HAND
            while place < _IN_FUTURE - 1 and self.values[_at(card.index, place)] != 0.0:
                place += 1
            self._mark(card, place, 0.7)
        for index in me.future:
            self._add(_at(index, _IN_FUTURE), _PER_CARD)
        for card in me.history:
            self._mark(card, _IN_HISTORY, _PER_CARD)
        if me.creature is not None:
            self._mark(me.creature, _IN_PLAY, 1.0)
            self._add(_MY_HP, float(measures.health(war, me)) / 4.0)
        for card in me.landmarks:
            self._mark(card, _IN_PLAY, 1.0 if me.is_face_up(card) else 0.5)
            self._add(_MY_LANDMARKS, 0.5)

    def _read_opponent(self, war: War, player: Player, share: float) -> None:
        self._add(_THEIR_TIME, share * float(player.time) / ONE_DIE)
        self._add(_THEIR_TOTAL + player.time, share)
        self._add(_THEIR_HAND, share * float(len(player.hand)) / 4.0)
        self._add(_THEIR_DESTINY, share if len(player.future) == 0 else 0.0)
        # Hand and Future are read as one pool, which is public.
        for card in player.hand:
            self._mark(card, _THEY_HIDE, share * _PER_CARD)
        for index in player.future:
            self._add(_at(index, _THEY_HIDE), share * _PER_CARD)
        for card in player.shown:
            self._mark(card, _THEY_SHOW, share * 0.5)
        for card in player.history:
            self._mark(card, _THEIR_HISTORY, share * _PER_CARD)
        if player.creature is not None:
            self._mark(player.creature, _THEY_FIELD, share)
            self._add(_THEIR_HP, share * float(measures.health(war, player)) / 4.0)
        for card in player.landmarks:
            self._mark(card, _THEY_FIELD, share if player.is_face_up(card) else share / 2.0)
            self._add(_THEIR_LANDMARKS, share * 0.5)

    def _mark(self, card: Card, place: i64, value: float) -> None:
        self._add(_at(card.index, place), value)

    def _add(self, index: i64, value: float) -> None:
        if value == 0.0:
            return
        if self.values[index] == 0.0:
            self.indices[self.count] = index
            self.count += 1
        self.values[index] += value


def _at(pile: i64, place: i64) -> i64:
    return _TABLE_FEATURES + pile * _PILE_FEATURES + place
