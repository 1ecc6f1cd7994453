"""Judges plans by how a mixed table of followers does with them, always on the same deals."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    VALUES,
    distance,
    value_of,
)
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.state import begin
from chronotable.games.take_time.search.follower import WHIMS, Follower
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.habits import Habits
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.variation import Variation
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import seeded

_GRADE: Final = 0.04  # a bot at the table can often save a near miss
_STRAY: Final = 0.003  # for each point between a card and its ghost, so that ghosts tell the truth
_BATCH: Final = 8
_HOPE: Final = 1.1  # standard errors by which a challenger may trail at first


class Trial:
    """Each seat of a deal is drawn from `kinds`. `face` has the loose pieces set."""

    def __init__(
        self, face: Face, players: i64, pins: list[int], kinds: list[Habits], deals: i64, seed: int
    ) -> None:
        chance = seeded(seed)
        start = begin(face.clock, players, 0, chance, None)
        start.face = face.copy()
        self.deals: Final = deals
        self.games: i64 = 0  # played so far
        self.passes: i64 = 0  # by the plan that was last judged
        self.variation: Final = Variation(face, chance)
        self._pins: Final = pins
        self._ghosts: Final = Ghosts()
        self._ghosts.link()
        self.playout: Final = Playout(
            start, Follower(face.clock, self._ghosts), Reward(face.hand, pins, _GRADE)
        )
        self._decks: Final = zeros(deals * CARDS)
        self._teams: list[list[Habits]] = []
        self._moods: Final = zeros(deals)
        self._held: Final = blanks(deals)  # each deal's worth under the best plan so far
        self._tried: Final = blanks(deals)
        deck = list(range(CARDS))
        for deal in range(deals):
            chance.shuffle(deck)
            for slot in range(i64(CARDS)):
                self._decks[deal * CARDS + slot] = deck[slot]
            self._teams.append([kinds[chance.below(len(kinds))] for _ in range(players)])
            self._moods[deal] = chance.below(WHIMS)

    def judge(self, ghosts: Ghosts) -> float:
        """The plan's mean worth."""
        self._ghosts.take_after(ghosts)
        self._ghosts.link()
        self.passes, whole = 0, 0.0
        for deal in range(self.deals):
            self._held[deal] = self.play(deal)
            self.passes += i64(self.playout.reward.passed)
            whole += self._held[deal]
        return whole / float(self.deals)

    def census(self, ghosts: Ghosts) -> list[list[int]]:
        """For each ghost, how often each value covered it."""
        self.judge(ghosts)
        playout, counts = self.playout, [[0] * VALUES for _ in range(ghosts.count)]
        for deal in range(self.deals):
            self.play(deal)
            for turn in range(playout.turn if playout.reward.passed else 0):
                if playout.covered[turn] != NONE:
                    counts[playout.covered[turn]][value_of(playout.cards[turn]) - 1] += 1
        return counts

    def climb(self, ghosts: Ghosts, games: i64) -> None:
        """Changes the plan in place, keeping each small change that does better."""
        end = self.games + games
        self.judge(ghosts)
        while self.games < end:
            self._ghosts.take_after(ghosts)
            self.variation.vary(self._ghosts)
            self.games += 1  # so that the climb ends even if no change is worth a game
            if self._faults(self._ghosts) <= self._faults(ghosts) and self._does_better():
                ghosts.take_after(self._ghosts)
                ghosts.link()

    def _faults(self, ghosts: Ghosts) -> i64:
        """Empty segments, and totals that are not as pinned."""
        faults: i64 = 0
        for segment in range(i64(SEGMENTS)):
            pin: i64 = self._pins[segment]
            faults += VALUES * i64(ghosts.cards[segment] == 0)
            faults += 0 if pin == NONE else distance(ghosts.totals[segment], pin)
        return faults

    def _does_better(self) -> bool:
        """A poor challenger is dropped early."""
        gains = squares = 0.0
        deal = self.variation.chance.below(self.deals)  # no deal always has the first say
        for played in range(i64(1), self.deals + 1):
            deal = deal + 1 if deal + 1 < self.deals else 0
            self._tried[deal] = self.play(deal)
            gain = self._tried[deal] - self._held[deal]
            gains += gain
            squares += gain * gain
            if played & _BATCH - 1 == 0:
                # The bar rises from well below level to a little above it.
                bar = _HOPE * (1.4 * float(played) / float(self.deals) - 1.0)
                if gains < bar * sqrt(squares) or (squares == 0.0 and played >= 4 * _BATCH):
                    return False
        if gains <= 0.0:
            return False
        for deal in range(self.deals):
            self._held[deal] = self._tried[deal]
        return True

    def play(self, deal: i64) -> float:
        playout = self.playout
        playout.deal(self._decks, deal * CARDS)
        playout.begin()
        playout.start_among((1 << playout.players) - 1)
        self.games += 1
        worth = playout.finish(self._teams[deal], self._moods[deal])
        return worth - _STRAY * float(playout.strayed)
