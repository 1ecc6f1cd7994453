"""Judges plans by how a mixed table of followers does with them, always on the same deals."""

from math import log, sqrt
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
from chronotable.games.take_time.search.follower import WHIMS
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.habits import TABLE
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.team import Kinds, Team
from chronotable.games.take_time.search.variation import Variation
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import seeded

_GRADE: Final = 0.015  # a bot at the table can often save a near miss
_STRAY: Final = 0.0003  # for the square of a card's distance, so that ghosts tell the truth
_A_FAULT: Final = 0.03  # the worth that may be given up to mend one
_BATCH: Final = 8
_HOPE: Final = 1.1  # standard errors by which a challenger may trail at first


class Trial:
    """`face` has the loose pieces set."""

    def __init__(self, face: Face, players: i64, pins: list[int], deals: i64, seed: int) -> None:
        chance = seeded(seed)
        start = begin(face.clock, players, 0, chance, None)
        start.face = face.copy()
        self.deals: Final = deals
        self.games: i64 = 0  # played so far
        self.passes: i64 = 0  # by the plan that was last judged
        self.variation: Final = Variation(face, chance)
        self._pins: Final = pins
        self._ghosts: Final = Ghosts()
        self.playout: Final = Playout(start, self._ghosts, Reward(face.hand, pins, _GRADE))
        self._team: Final = Team(self.playout, None)
        self._decks: Final = zeros(deals * CARDS)
        self._kinds: Final[list[Kinds]] = []
        self._moods: Final = zeros(deals)
        self._held: Final = blanks(deals)  # each deal's worth under the best plan so far
        self._tried: Final = blanks(deals)
        for deal in range(deals):
            self.playout.shuffle(chance)
            for slot in range(i64(CARDS)):
                self._decks[deal * CARDS + slot] = self.playout.deck[slot]
            self._kinds.append([TABLE[chance.below(len(TABLE))] for _ in range(players)])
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

    def climb(self, ghosts: Ghosts, games: i64, leeway: float) -> None:
        """Changes the plan in place. To get out of a dead end, a change may lose about `leeway`."""
        end = self.games + games
        self.judge(ghosts)
        while self.games < end:
            self._ghosts.take_after(ghosts)
            self.variation.vary(self._ghosts)
            self.games += 1  # so that the climb ends even if no change is worth a game
            allowed = -leeway * log(1.0 - self.variation.chance.fraction())
            mended = self._faults(ghosts) - self._faults(self._ghosts)
            if mended >= 0 and self._does_better(allowed + (_A_FAULT if mended else 0.0)):
                ghosts.take_after(self._ghosts)
                ghosts.link()

    def _faults(self, ghosts: Ghosts) -> i64:
        """From the worst: empty segments, totals not as pinned, and values that no deal has."""
        faults: i64 = 0
        for segment in range(i64(SEGMENTS)):
            pin: i64 = self._pins[segment]
            faults += CARDS * VALUES * i64(ghosts.cards[segment] == 0)
            faults += i64(0) if pin == NONE else CARDS * distance(ghosts.totals[segment], pin)
        once: i64 = 0
        twice: i64 = 0
        for ghost in range(ghosts.count):
            value: i64 = 1 << ghosts.values[ghost]
            faults += i64(twice & value != 0)
            twice |= once & value
            once |= value
        return faults

    def _does_better(self, allowed: float) -> bool:
        """A poor challenger is dropped early."""
        gains = squares = 0.0
        is_different = False
        deal = self.variation.chance.below(self.deals)  # no deal always has the first say
        for played in range(i64(1), self.deals + 1):
            deal = deal + 1 if deal + 1 < self.deals else i64(0)
            self._tried[deal] = self.play(deal)
            gain = self._tried[deal] - self._held[deal] + allowed
            is_different = is_different or self._tried[deal] != self._held[deal]
            gains += gain
            squares += gain * gain
            if played & _BATCH - 1 == 0:
                # The bar rises from well below level, up to it.
                bar = _HOPE * min(1.4 * float(played) / float(self.deals) - 1.0, 0.0)
                if gains < bar * sqrt(squares) or (played >= 4 * _BATCH and not is_different):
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
        playout.begin_turn(playout.starter_among((1 << playout.players) - 1))
        self.games += 1
        worth = self._team.finish(self._kinds[deal], self._moods[deal])
        return worth - _STRAY * float(playout.spots.strayed)
