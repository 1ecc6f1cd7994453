"""What a seat knows of the deck, and decks drawn evenly from all that fit that knowledge."""

from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    CARDS,
    LUNAR,
    NONE,
    SOLAR,
    VALUES,
    card_of,
    colour_of,
)
from chronotable.games.take_time.rules.clock import HIGHEST_FIRST, LOWEST_FIRST
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import SPECTATOR


def values_seen(attempt: Attempt, viewer: i64) -> i64:
    """The slots whose card a seat, or SPECTATOR, has seen."""
    if attempt.is_revealed():
        return (1 << attempt.dealt) - 1
    if viewer == SPECTATOR or not attempt.looked >> viewer & 1:
        return attempt.shown
    owned: i64 = attempt.owned[viewer]
    return attempt.shown | (owned & ~attempt.late)


def backs_seen(attempt: Attempt) -> i64:
    """How many slots show their colour: all those dealt, and the next where it can be drawn."""
    return attempt.dealt + i64(attempt.face.clock.draws != 0 and attempt.dealt < CARDS)


class Dealer:
    """Reads only what the seat knows, and can then deal any number of decks."""

    def __init__(self, attempt: Attempt, seat: i64) -> None:
        seen = values_seen(attempt, seat)
        self.backs = backs_seen(attempt)
        self.colours = [colour_of(attempt.deck[slot]) for slot in range(self.backs)]
        self.known = [attempt.deck[slot] if seen >> slot & 1 else NONE for slot in range(CARDS)]
        order = attempt.face.clock.play_order
        self.descending = order == HIGHEST_FIRST
        ranked = order in (HIGHEST_FIRST, LOWEST_FIRST) and len(attempt.kept) > 0
        self.passed_over_for = _passed_over_for(attempt) if ranked else []
        self._ways: dict[int, float] = {}

    def deal(self, chance: Chance) -> list[int]:
        deck = self.known.copy()
        if self.passed_over_for:
            self._deal_by_rank(deck, chance)
        unseen = [card for card in range(CARDS) if card not in deck]
        chance.shuffle(unseen)
        for slot in range(self.backs):
            if deck[slot] == NONE:
                index: i64 = 0
                while colour_of(unseen[index]) != self.colours[slot]:
                    index += 1
                deck[slot] = unseen.pop(index)
        # Taking the first card of a colour leaves the rest in a biased order.
        chance.shuffle(unseen)
        for slot in range(self.backs, i64(CARDS)):
            deck[slot] = unseen.pop()
        return deck

    # Under "highest first" or "lowest first", each play bounds the rest of its hand. Few random
    # decks respect that, so the values are dealt in rank order, weighted by the ways to finish.

    def _deal_by_rank(self, deck: list[int], chance: Chance) -> None:
        filled: i64 = 0
        for rank in range(i64(VALUES)):
            ticket = chance.fraction() * self._count_ways(rank, filled)
            chosen: i64 = 0
            for slots in self._choices(rank, filled):
                ways = self._count_ways(rank + 1, filled | slots)
                if ways > 0 and ticket >= 0:
                    chosen = slots
                    ticket -= ways
            for slot in range(self.backs):
                if chosen >> slot & 1:
                    deck[slot] = card_of(self.colours[slot], self._value(rank))
            filled |= chosen

    def _count_ways(self, rank: i64, filled: i64) -> float:
        if rank == VALUES:
            return 1.0 if filled == (1 << self.backs) - 1 else 0.0
        key = filled * VALUES + rank
        if key not in self._ways:
            ways = 0.0
            for slots in self._choices(rank, filled):
                ways += self._count_ways(rank + 1, filled | slots)
            self._ways[key] = ways
        return self._ways[key]

    def _choices(self, rank: i64, filled: i64) -> list[int]:
        """Each set of slots that can take this rank's Solar and Lunar cards."""
        choices: list[int] = []
        lunars = self._possible_slots(card_of(LUNAR, self._value(rank)), filled)
        for solar in self._possible_slots(card_of(SOLAR, self._value(rank)), filled):
            for lunar in lunars:
                slots = (0 if solar == NONE else 1 << solar) | (0 if lunar == NONE else 1 << lunar)
                if self._may_fill(solar, filled | slots) and self._may_fill(lunar, filled | slots):
                    choices.append(slots)
        return choices

    def _possible_slots(self, card: i64, filled: i64) -> list[int]:
        """The slots where a card can be. NONE stands for the undealt pile."""
        if card in self.known:
            return [self.known.index(card)]
        return [NONE] + [
            slot
            for slot in range(self.backs)
            if self.known[slot] == NONE
            and self.colours[slot] == colour_of(card)
            and not filled >> slot & 1
        ]

    def _may_fill(self, slot: i64, filled: i64) -> bool:
        return slot == NONE or self.passed_over_for[slot] & ~filled == 0

    def _value(self, rank: i64) -> i64:
        return VALUES - rank if self.descending else rank + 1


def _passed_over_for(attempt: Attempt) -> list[int]:
    """For each slot, the slots that its owner chose to play while holding it."""
    earlier = [0] * CARDS
    for turn, kept in enumerate(attempt.kept):
        chosen: i64 = attempt.slots[turn] if turn < len(attempt.slots) else attempt.given
        for slot in range(CARDS):
            if kept >> slot & 1:
                earlier[slot] |= 1 << chosen
    return earlier
