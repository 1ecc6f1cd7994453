"""Takes a playout's turns, each seat in its own way."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import NONE
from chronotable.games.take_time.search.departures import Departures
from chronotable.games.take_time.search.follower import Follower
from chronotable.games.take_time.search.habits import Habits
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.policy import Policy

Kinds = list[Habits | None]
"""For each seat, a follower's habits, or None for a bot that plays as it has practised."""

_MOOD_A_TURN: Final = 149


class Team:
    """With no policy, every seat must be a follower."""

    def __init__(self, playout: Playout, policy: Policy | None) -> None:
        self.playout: Final = playout
        self.policy: Final = policy
        self.follower: Final = Follower(playout.clock, playout.spots)
        self.departures: Final = Departures(playout, self.follower)
        self.counts_departures = False
        self._hand_over: Final = playout.clock.hand_over

    def begin(self) -> None:
        self.playout.begin()
        self.departures.total = 0.0
        if self.policy is not None:
            self.policy.reading.clear()

    def repeat(self, world: Attempt, turn: i64) -> None:
        """Makes that turn's move of a real attempt, with the playout's own deck."""
        is_placed = turn < world.face.turn
        slot: i64 = world.slots[turn] if is_placed else world.given
        self.playout.choose(self.playout.deck[slot], world.shown >> slot & 1 == 1)
        if is_placed:
            self.place(world.segments[turn])

    def place(self, segment: i64) -> None:
        if self.policy is not None:
            self.policy.reading.note(segment)
        self.playout.place(segment)

    def finish(self, kinds: Kinds, mood: i64) -> float:
        """Returns the attempt's worth. The same mood gives the followers the same whims."""
        playout = self.playout
        while playout.open:
            whims, habits = mood + playout.turn * _MOOD_A_TURN, kinds[playout.seat]
            is_counted = self.counts_departures and (habits is None or self._hand_over)
            segment: i64 = NONE
            if playout.given == NONE:
                playout.offer()
                if is_counted:
                    self.departures.survey()
                segment = self._choose(habits, whims)
            if self._hand_over:
                segment = self._receive(kinds[playout.following(playout.seat)], whims)
            if is_counted:
                self.departures.total += self.departures.cost(playout.given, playout.is_up, segment)
            self.place(segment)
        return playout.worth()

    def _choose(self, habits: Habits | None, whims: i64) -> i64:
        """Returns the segment that the card is meant for."""
        playout, follower = self.playout, self.follower
        if habits is None:
            assert self.policy is not None
            return self.policy.choose_card()
        follower.choose(habits, playout.offered, playout.offers, playout.open, whims)
        card, segment = follower.card, follower.segment
        up = playout.allowance > 0 and follower.shows(habits, card, segment, playout.open)
        playout.choose(card, up)
        return segment

    def _receive(self, habits: Habits | None, whims: i64) -> i64:
        playout, follower = self.playout, self.follower
        if habits is None:
            assert self.policy is not None
            return self.policy.choose_segment()
        if not playout.is_up:
            return playout.spots.first_open(playout.open)
        playout.offered[0] = playout.given
        follower.choose(habits, playout.offered, 1, playout.open, whims)
        return follower.segment
