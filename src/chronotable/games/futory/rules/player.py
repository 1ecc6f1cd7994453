"""One player's cards and Time Points, and what the others know of their hand."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules.cards import Card, CardSet, bits, indices, size, take_out
from chronotable.games.futory.rules.moves import MOST_PLAYERS
from chronotable.kernel.chance import Chance

ONE_DIE: Final = 12
BOTH_DICE: Final = 2 * ONE_DIE


class Player:
    """Every card is gained and lost in the open, so hand and Future together are public."""

    def __init__(self, seat: i64, model: "Player | None" = None) -> None:
        """A player with nothing, or a copy of `model`."""
        self.seat = seat
        self.time: i64 = model.time if model else i64(BOTH_DICE)
        self.hand: list[Card] = model.hand.copy() if model else []
        self.future: list[int] = model.future.copy() if model else []  # the top card is last
        self.history: list[Card] = model.history.copy() if model else []
        self.landmarks: list[Card] = model.landmarks.copy() if model else []
        # Sums of the hand and of the Landmarks, which every move asks for. Only the methods below
        # change those two lists, and they keep these up to date.
        self._purse: i64 = model._purse if model else i64(0)
        self.built: i64 = model.built if model else i64(0)
        self._verbs: i64 = model._verbs if model else i64(0)
        self._whens: i64 = model._whens if model else i64(0)
        self.face_down: i64 = model.face_down if model else i64(0)  # one bit for each Landmark
        self.creature: Card | None = model.creature if model else None
        self.damage: i64 = model.damage if model else i64(0)
        self.is_ready: bool = model.is_ready if model else False
        self.always_passes: bool = model.always_passes if model else False
        # The hand cards that everyone can name, and beyond them, those that one seat has seen.
        self.shown: list[Card] = model.shown.copy() if model else []
        self.glimpses: list[int] = model.glimpses if model else []  # replaced, never changed
        # By the index of a card in play. It too is replaced, never changed.
        self.counters: dict[int, int] = model.counters if model else {}

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.seat,)

    def is_in(self) -> bool:
        return self.time > 0

    def has_day_die(self) -> bool:
        """Nobody rises past a lost Day Die, so the total alone says whether it is lost."""
        return self.time > ONE_DIE

    def most_time(self) -> i64:
        return BOTH_DICE if self.has_day_die() else ONE_DIE

    def time_after(self, loss: i64) -> i64:
        return max(self.time - loss, 0)

    def purse(self) -> i64:
        return self._purse

    def holds_only_steam(self) -> bool:
        return size(self._purse) == len(self.hand)

    def has_built(self, landmark: Card) -> bool:
        return self.built & landmark.bit != 0

    def has_landmark_with(self, verb: i64) -> bool:
        """Whether any, face up or down, has such a modifier."""
        return (self._verbs >> verb) & 1 == 1

    def has_landmark_for(self, when: i64) -> bool:
        """Whether any, face up or down, is set off or can be used then."""
        return (self._whens >> when) & 1 == 1

    def is_face_up(self, landmark: Card) -> bool:
        return self.face_down & landmark.bit == 0

    def counters_on(self, index: i64) -> i64:
        return self.counters.get(index, 0)

    def set_counters(self, card: Card, count: i64) -> None:
        self.counters = {**self.counters, card.index: count}

    def set_hand(self, cards: list[Card]) -> None:
        self.hand, self._purse = cards, 0
        for card in cards:
            self._purse += card.coin

    def hold(self, card: Card) -> None:
        """Takes a card into the hand, unseen."""
        self.hand.append(card)
        self._purse += card.coin

    def receive(self, card: Card) -> None:
        """Takes a card into the hand, in the open."""
        self.hold(card)
        self.shown.append(card)

    def release(self, card: Card) -> None:
        """Takes a card out of the hand, in the open."""
        take_out(self.hand, card)
        self._purse -= card.coin
        if not take_out(self.shown, card) and len(self.glimpses) > 0:
            left = self.glimpses.copy()
            for viewer in range(MOST_PLAYERS):
                if _glimpse(viewer, card) in left:
                    left.remove(_glimpse(viewer, card))
            self.glimpses = left

    def discard(self, card: Card) -> None:
        self.release(card)
        self.history.append(card)

    def remove_creature(self) -> Card:
        card = self.creature
        assert card is not None
        self.creature = None
        self.damage = 0
        self.is_ready = False
        if card.takes_counters:
            self.set_counters(card, 0)
        return card

    def build(self, landmark: Card) -> None:
        self.landmarks.append(landmark)
        self._sum_landmarks()

    def _sum_landmarks(self) -> None:
        self.built = self._verbs = self._whens = 0
        for card in self.landmarks:
            self.built |= card.bit
            self._verbs |= card.modifies
            self._whens |= card.triggers
            if card.action is not None:
                self._whens |= 1 << card.action_when

    def remove_landmark(self, landmark: Card) -> None:
        take_out(self.landmarks, landmark)
        self._sum_landmarks()
        self.face_down &= ~landmark.bit
        if landmark.takes_counters:
            self.set_counters(landmark, 0)

    def give_up_all(self, cards: CardSet) -> list[Card]:
        """Empties every zone."""
        gone = self.hand + self.history + self.landmarks + [cards.cards[i] for i in self.future]
        if self.creature is not None:
            gone.append(self.remove_creature())
        self.set_hand([])
        self.history, self.landmarks, self.future = [], [], []
        self._sum_landmarks()
        self.shown, self.glimpses, self.face_down, self.counters = [], [], 0, {}
        return [cards.cards[index] for index in indices(gone)]

    def show_hand(self) -> None:
        """With the Future empty, anyone who counts cards can name the whole hand."""
        self.shown = self.hand.copy()
        if len(self.glimpses) > 0:
            self.glimpses = []

    def show(self, card: Card) -> None:
        self.release(card)
        self.receive(card)

    def show_to(self, viewer: i64) -> None:
        unseen = self.hand.copy()
        for card in self.shown:
            take_out(unseen, card)
        others = [each for each in self.glimpses if each % MOST_PLAYERS != viewer]
        self.glimpses = others + [_glimpse(viewer, card) for card in unseen]

    def known_to(self, cards: CardSet, viewer: i64) -> list[Card]:
        """The hand cards that a seat, or a spectator, can name."""
        if viewer == self.seat:
            return self.hand.copy()
        seen = [each for each in self.glimpses if each % MOST_PLAYERS == viewer]
        return self.shown + [cards.cards[each // MOST_PLAYERS] for each in seen]

    def unplaced(self, known: list[Card]) -> list[int]:
        """The cards of hand and Future, without those known to be in the hand."""
        hidden = self.hand.copy()
        for card in known:
            take_out(hidden, card)
        pool = indices(hidden) + self.future
        pool.sort()
        return pool

    def might_hold(self, wanted: i64) -> bool:
        """Whether, by public facts alone, the hand could hold one of these cards."""
        if bits(self.hand) & wanted:
            return True
        if len(self.hand) > len(self.shown):
            for each in self.future:
                index: i64 = each
                if (wanted >> index) & 1:
                    return True
        return False

    def redeal(self, cards: CardSet, viewer: i64, chance: Chance) -> None:
        known = self.known_to(cards, viewer)
        pool = self.unplaced(known)
        chance.shuffle(pool)
        hand = [cards.cards[index] for index in indices(known)]
        while len(hand) < len(self.hand):
            hand.append(cards.cards[pool.pop()])
        self.future = pool
        self.shown = [cards.cards[index] for index in indices(self.shown)]
        if viewer != self.seat:
            self.set_hand(hand)
            # What a third player saw of this hand is itself a secret.
            self.glimpses = [each for each in self.glimpses if each % MOST_PLAYERS == viewer]


def _glimpse(viewer: i64, card: Card) -> int:
    return card.index * MOST_PLAYERS + viewer
