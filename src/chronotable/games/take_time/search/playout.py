"""An attempt that can be played many times over, with any deck.

It keeps the hands itself, since that is several times as fast as playing on copies of the attempt.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import LATE_AFTER, Attempt
from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    SOLAR,
    colour_of,
    value_of,
)
from chronotable.games.take_time.rules.clock import (
    ANY_CARD,
    HIGHEST_FIRST,
    LOWEST_FIRST,
    SOLAR_FIRST,
)
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import WHOLE_CLOCK
from chronotable.games.take_time.search.ghosts import Ghosts, Spots
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.weight_sums import zeros
from chronotable.kernel.chance import Chance


class Playout:
    """`start` has no card placed. `begin`, `begin_turn`, then `choose` and `place` each card."""

    def __init__(self, start: Attempt, ghosts: Ghosts, reward: Reward) -> None:
        clock = start.face.clock
        self.start: Final = start
        self.clock: Final = clock
        self.spots: Final = Spots(clock, ghosts)
        self.reward: Final = reward
        self.players: Final = start.players
        self.face = start.face
        self.deck: Final = vec[i64](start.deck)
        self.turn: i64 = 0
        self.dealt: i64 = 0
        self.allowance: i64 = 0
        self.seat: i64 = 0
        self.open: i64 = 0  # the segments for the next card, one bit each; none at the end
        self.given: i64 = NONE  # the card that is chosen, and not yet placed
        self.is_up = False
        # For each turn.
        self.cards: Final = zeros(CARDS)
        self.segments: Final = zeros(CARDS)
        self.owners: Final = zeros(CARDS)
        self.covered: Final = zeros(CARDS)  # the ghost, or NONE
        # For each seat.
        self.hands: Final = zeros(start.players * CARDS)  # each from left to right
        self.held: Final = zeros(start.players)
        # The cards that `offer` found.
        self.offered: Final = zeros(CARDS)
        self.offers: i64 = 0
        self._layout: Final = Layout(clock.shrinking_highs, 0)
        self._order: Final = clock.play_order
        self._draws: Final = clock.draws != 0
        self._moves: Final = start.face.bird != NONE or clock.dial_turns()
        self._is_still: Final = not (self._moves or self._draws) and start.face.second_hand == NONE
        # Where nothing moves, each turn's open segments are found once.
        self._always_open: Final = zeros(start.dealt)
        face = start.face.copy()
        for turn in range(start.dealt):
            face.turn = turn
            is_last = turn == start.dealt - 1
            self._always_open[turn] = face.open_segments(WHOLE_CLOCK if is_last else 0)
        self._dealt_to: Final = vec[i64]([start.owner_of(slot) for slot in range(start.dealt)])

    def deal(self, decks: vec[i64], first: i64) -> None:
        for slot in range(i64(CARDS)):
            self.deck[slot] = decks[first + slot]

    def shuffle(self, chance: Chance) -> None:
        deck = self.deck
        for slot in range(i64(CARDS) if self._draws else self.start.dealt):
            other = slot + chance.below(CARDS - slot)
            deck[slot], deck[other] = deck[other], deck[slot]

    def begin(self) -> None:
        start = self.start
        if not self._is_still:
            self.face = start.face.copy()
        self.turn, self.dealt, self.allowance, self.given = 0, start.dealt, start.allowance, NONE
        for seat in range(self.players):
            self.held[seat] = 0
        self._pick_up_all(start.held)
        self.spots.clear()

    def values_held(self, seat: i64) -> i64:
        """Bit 0 is value 1."""
        values: i64 = 0
        for at in range(seat * CARDS, seat * CARDS + self.held[seat]):
            values |= 1 << value_of(self.hands[at]) - 1
        return values

    def starter_among(self, seats: i64) -> i64:
        """The first of these seats that holds one of the plan's openers, or else the last."""
        seat: i64 = 0
        while seats >> seat + 1:
            if seats >> seat & 1 and self.values_held(seat) & self.spots.ghosts.openers:
                break
            seat += 1
        return seat

    def begin_turn(self, seat: i64) -> None:
        self.seat = seat
        if self._is_still:
            self.open = self._always_open[self.turn]
            return
        ends: i64 = 0
        if self.dealt - self.turn == 1:
            for segment in range(i64(SEGMENTS)):
                ends |= i64(self.face.dealt_after(segment, self.dealt) == self.dealt) << segment
        self.open = self.face.open_segments(ends)

    def following(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else i64(0)

    def offer(self) -> None:
        """Finds the cards that the order of play allows now."""
        first = self.seat * CARDS
        offers: i64 = 0
        best: i64 = -CARDS
        for index in range(self.held[self.seat]):
            card = self.hands[first + index]
            rank = self._rank(card, index)
            if rank > best:
                offers, best = 0, rank
            if rank == best:
                self.offered[offers] = card
                offers += 1
        self.offers = offers

    def _rank(self, card: i64, index: i64) -> i64:
        if self._order == ANY_CARD:
            return 0
        if self._order == HIGHEST_FIRST:
            return value_of(card)
        if self._order == LOWEST_FIRST:
            return -value_of(card)
        return i64(colour_of(card) == SOLAR) if self._order == SOLAR_FIRST else -index

    def choose(self, card: i64, up: bool) -> None:
        self.given, self.is_up = card, up
        self.allowance -= i64(up)
        seat, hands = self.seat, self.hands
        kept = seat * CARDS
        for at in range(seat * CARDS, seat * CARDS + self.held[seat]):
            other = hands[at]
            hands[kept] = other
            kept += i64(other != card)
        self.held[seat] -= 1

    def place(self, segment: i64) -> None:
        turn, seat = self.turn, self.seat
        self.cards[turn], self.segments[turn], self.owners[turn] = self.given, segment, seat
        self.covered[turn] = self.spots.next[segment]
        self.spots.cover(self.given, self.is_up, segment)
        self.given = NONE
        if self._draws and self.face.dealt_after(segment, self.dealt) > self.dealt:
            self._pick_up(seat, self.dealt)
            self.dealt += 1
        if not self._is_still:
            self.face.advance(segment)
        self.turn = turn + 1
        if self.turn == LATE_AFTER:
            self._pick_up_all(self.start.late)
        if self.turn == self.dealt:
            self.open = 0
            return
        seat = self.following(seat)
        while not self.held[seat]:
            seat = self.following(seat)
        self.begin_turn(seat)

    def worth(self) -> float:
        """Once no segment is open. The reward then says whether the attempt passed."""
        if self.turn < self.dealt:
            return self.reward.of_stuck(self.dealt - self.turn)
        layout = self._layout
        layout.clear(self.face.crossings)
        for turn in range(self.turn):
            at = self.segments[turn]
            layout.add(self.cards[turn], self.face.column_at(at) if self._moves else at)
        return self.reward.of_layout(self.face, layout)

    def _pick_up_all(self, slots: i64) -> None:
        slot: i64 = 0
        while slots >> slot:
            if slots >> slot & 1:
                self._pick_up(self._dealt_to[slot], slot)
            slot += 1

    def _pick_up(self, seat: i64, slot: i64) -> None:
        self.hands[seat * CARDS + self.held[seat]] = self.deck[slot]
        self.held[seat] += 1
