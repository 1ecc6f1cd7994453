"""Plays an attempt to its end with followers in every seat, many times over.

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
    distance,
    value_of,
)
from chronotable.games.take_time.rules.clock import (
    ANY_CARD,
    HIGHEST_FIRST,
    LEFTMOST_FIRST,
    LOWEST_FIRST,
)
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import WHOLE_CLOCK
from chronotable.games.take_time.search.follower import Follower
from chronotable.games.take_time.search.habits import Habits
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.weight_sums import zeros

_MOOD_A_TURN: Final = 149


class Playout:
    """Goes on from `world`, with other cards. `deal`, `begin`, perhaps `lay`, and then `finish`."""

    def __init__(self, world: Attempt, follower: Follower, reward: Reward) -> None:
        clock = world.face.clock
        self.world: Final = world
        self.follower: Final = follower
        self.reward: Final = reward
        self.players: Final = world.players
        self.face = world.face
        self.deck: Final = zeros(CARDS)
        # For each turn.
        self.cards: Final = zeros(CARDS)
        self.segments: Final = zeros(CARDS)
        self.covered: Final = zeros(CARDS)  # the ghost, or NONE
        self.turn: i64 = 0
        self.strayed: i64 = 0  # how far all the cards were from their ghosts
        self.seat: i64 = 0
        self._dealt: i64 = 0
        self._allowance: i64 = 0
        self._last_open: i64 = 0
        self._hands: Final = zeros(world.players * CARDS)  # each from left to right
        self._held: Final = zeros(world.players)
        self._layout: Final = Layout(clock.shrinking_highs, 0)
        self._order: Final = clock.play_order
        self._draws: Final = clock.draws != 0
        self._moves: Final = world.face.bird != NONE or clock.dial_turns()
        self._is_still: Final = not (self._moves or self._draws) and world.face.second_hand == NONE
        # Where nothing moves, each turn's open segments are found once.
        self._open: Final = zeros(2 * CARDS)
        face = world.face.copy()
        for turn in range(i64(CARDS)):
            face.turn = turn
            self._open[2 * turn] = face.open_segments(0)
            self._open[2 * turn + 1] = face.open_segments(WHOLE_CLOCK)
        self._owners: Final = vec[i64]([world.owner_of(slot) for slot in range(world.dealt)])
        given = 0 if world.given == NONE else 1 << world.given
        self._in_hand: Final = vec[i64](world.left_to_right(world.held | given))
        self._placed: Final = vec[i64](world.slots)
        self._places: Final = vec[i64](world.segments)

    def deal(self, decks: vec[i64], first: i64) -> None:
        for slot in range(i64(CARDS)):
            self.deck[slot] = decks[first + slot]

    def begin(self) -> None:
        world, spots = self.world, self.follower.spots
        if not self._is_still:
            self.face = world.face.copy()
        self.turn, self.seat, self.strayed = len(self._placed), world.current, 0
        self._dealt, self._allowance = world.dealt, world.allowance
        for seat in range(self.players):
            self._held[seat] = 0
        for slot in self._in_hand:
            self._pick_up(self._owners[slot], slot)
        spots.clear()
        for turn in range(self.turn):
            slot = self._placed[turn]
            self.cards[turn], self.segments[turn] = self.deck[slot], self._places[turn]
            spots.cover(self.deck[slot], world.shown >> slot & 1 == 1, self._places[turn])

    def start_among(self, seats: i64) -> None:
        """The first of these seats that holds an opener starts, or else the last of them."""
        self.seat = 0
        while seats >> self.seat + 1 and not (seats >> self.seat & 1 and self._may_open()):
            self.seat += 1

    def _may_open(self) -> bool:
        values: i64 = 0
        for index in range(self._held[self.seat]):
            values |= 1 << value_of(self._hands[self.seat * CARDS + index]) - 1
        return values & self.follower.ghosts.openers != 0

    def finish(self, team: list[Habits], mood: i64) -> float:
        """Returns the attempt's worth. The reward says whether it passed."""
        follower = self.follower
        while self.turn < self._dealt:
            segments = self._last_open = self._open_segments()
            if not segments:
                return self.reward.of_stuck(self._dealt - self.turn)
            habits = team[self.seat]
            self._offer_cards()
            follower.choose(habits, segments, mood + self.turn * _MOOD_A_TURN)
            card, segment = follower.card, follower.segment
            up = self._allowance > 0 and follower.shows(habits, card, segment, segments)
            if self.face.clock.hand_over and not up:
                segment = follower.first_open(segments)
            self.lay(card, up, segment)
        layout = self._layout
        layout.clear(self.face.crossings)
        for turn in range(self.turn):
            at = self.segments[turn]
            layout.add(self.cards[turn], self.face.column_at(at) if self._moves else at)
        return self.reward.of_layout(self.face, layout)

    def could_be_saved(self) -> bool:
        """After `finish`: whether the last card would have passed the clock at another segment."""
        if self._moves or self._draws or self.turn < self._dealt:
            return False
        card, at = self.cards[self.turn - 1], self.segments[self.turn - 1]
        if self._layout.counts[at] == 1:
            return False
        for other in range(i64(SEGMENTS)):
            if self._last_open >> other & 1 and other != self.segments[self.turn - 1]:
                self._layout.take_back(card, at)
                self._layout.add(card, other)
                at = other
                if self.reward.would_pass(self.face, self._layout):
                    return True
        return False

    def lay(self, card: i64, up: bool, segment: i64) -> None:
        seat, spots = self.seat, self.follower.spots
        self.cards[self.turn], self.segments[self.turn] = card, segment
        self.covered[self.turn] = spots.next[segment]
        self.strayed += distance(value_of(card), spots.wants[segment])
        spots.cover(card, up, segment)
        if up and not (self.world.given != NONE and self.turn == len(self._placed)):
            self._allowance -= 1
        kept = seat * CARDS
        for at in range(seat * CARDS, seat * CARDS + self._held[seat]):
            if self._hands[at] != card:
                self._hands[kept] = self._hands[at]
                kept += 1
        self._held[seat] -= 1
        if self._draws and self.face.dealt_after(segment, self._dealt) > self._dealt:
            self._pick_up(seat, self._dealt)
            self._dealt += 1
        if not self._is_still:
            self.face.advance(segment)
        self.turn += 1
        if self.turn == LATE_AFTER and self.world.late:
            for slot in range(self.world.dealt):
                if self.world.late >> slot & 1:
                    self._pick_up(self._owners[slot], slot)
        if self.turn < self._dealt:
            self.seat = seat + 1 if seat + 1 < self.players else 0
            while not self._held[self.seat]:
                self.seat = self.seat + 1 if self.seat + 1 < self.players else 0

    def _pick_up(self, seat: i64, slot: i64) -> None:
        self._hands[seat * CARDS + self._held[seat]] = self.deck[slot]
        self._held[seat] += 1

    def _open_segments(self) -> i64:
        is_last = self._dealt - self.turn == 1
        if self._is_still:
            return self._open[2 * self.turn + i64(is_last)]
        ends: i64 = 0
        for segment in range(i64(SEGMENTS if is_last else 0)):
            ends |= i64(self.face.dealt_after(segment, self._dealt) == self._dealt) << segment
        return self.face.open_segments(ends)

    def _offer_cards(self) -> None:
        follower, first = self.follower, self.seat * CARDS
        follower.held = 0
        best: i64 = -CARDS
        for index in range(self._held[self.seat]):
            card = self._hands[first + index]
            rank: i64 = 0 if self._order == ANY_CARD else self._rank(card, index)
            if rank > best:
                follower.held, best = 0, rank
            if rank == best:
                follower.cards[follower.held] = card
                follower.held += 1

    def _rank(self, card: i64, index: i64) -> i64:
        if self._order == LEFTMOST_FIRST:
            return -index
        if self._order in (HIGHEST_FIRST, LOWEST_FIRST):
            return value_of(card) if self._order == HIGHEST_FIRST else -value_of(card)
        return i64(colour_of(card) == SOLAR)
