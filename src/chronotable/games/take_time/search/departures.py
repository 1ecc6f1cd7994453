"""What it costs to leave the plan: a move that partners cannot explain must pass more deals."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import SEGMENTS, distance, excess, value_of
from chronotable.games.take_time.search.follower import Follower
from chronotable.games.take_time.search.habits import EXACT
from chronotable.games.take_time.search.playout import Playout

# Each is a share of the deals.
ANY_DEPARTURE: Final = 0.012
_A_POINT_WORSE: Final = 0.006  # than the plan's own move
_MISLEADING: Final = 0.02  # for each point after the first between a face-down card and its ghost

_FURTHEST: Final = 5.0


class Departures:
    """`survey` after the playout's `offer`, and ask before the card is placed."""

    def __init__(self, playout: Playout, follower: Follower) -> None:
        self.total = 0.0
        self._playout: Final = playout
        self._follower: Final = follower
        self._least = 0.0

    def survey(self) -> None:
        playout = self._playout
        self._least = self.fit(playout.offered[0], self.segment_for(playout.offered[0]))
        for index in range(i64(1), playout.offers):
            card = playout.offered[index]
            self._least = min(self._least, self.fit(card, self.segment_for(card)))

    def fit(self, card: i64, segment: i64) -> float:
        """The briefing's score for a move, in points off a ghost."""
        return self._follower.cost(EXACT, card, segment) / EXACT.off_value

    def segment_for(self, card: i64) -> i64:
        """Where the plan would put this card."""
        best: i64 = 0
        least = 1e9
        for segment in range(i64(SEGMENTS)):
            if self._playout.open >> segment & 1 and (fit := self.fit(card, segment)) < least:
                best, least = segment, fit
        return best

    def is_planned(self, card: i64, segment: i64) -> bool:
        return self.fit(card, segment) <= self._least

    def cost(self, card: i64, up: bool, segment: i64) -> float:
        playout = self._playout
        if playout.dealt - playout.turn == 1:
            return 0.0  # nobody has to read the last card
        cost, worse = 0.0, self.fit(card, segment) - self._least
        if worse > 0.0:
            cost = ANY_DEPARTURE + _A_POINT_WORSE * min(worse, _FURTHEST)
        if not up:
            off = distance(value_of(card), playout.spots.wants[segment])
            cost += _MISLEADING * float(excess(off, 1))
        return cost
