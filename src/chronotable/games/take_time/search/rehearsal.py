"""Practice. The team plays each deal a few times, and the bots lean towards what did best on it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.state import begin
from chronotable.games.take_time.search.follower import WHIMS
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.habits import TABLE
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.policy import Policy
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.team import Kinds, Team
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import Chance, seeded

_TAKES: Final = 3  # of each deal
_STEP: Final = 0.4
_GRADE: Final = 0.03
_BONUS_ODDS: Final = 32  # three deals in this many have one, two or three bonus tokens
_ANOTHER_FOLLOWER: Final = 0.2  # the odds for each seat that is neither the follower's nor a bot's


class Rehearsal:
    """With ghosts, the bots practise beside followers, and with none, among themselves.

    `face` has the loose pieces set. The weights change in place.
    """

    def __init__(
        self,
        face: Face,
        players: i64,
        ghosts: Ghosts,
        pins: list[int],
        weights: vec[float],
        wear: float,
        seed: int,
    ) -> None:
        self.face: Final = face
        self._chance: Final = seeded(seed)
        start = begin(face.clock, players, 0, seeded(0), None)
        start.face = face.copy()
        self.playout: Final = Playout(start, ghosts, Reward(face.hand, pins, _GRADE))
        self.policy: Final = Policy(self.playout, face.hand, weights, _TAKES)
        self.team: Final = Team(self.playout, self.policy)
        self.team.counts_departures = ghosts.count > 0
        self._kinds: Final[Kinds] = [None for _ in range(players)]
        self._mood: i64 = 0
        self._wear: Final = vec[float]([wear] * len(weights))
        self._ends: Final = zeros(_TAKES + 1)
        self._worths: Final = blanks(_TAKES)

    def practise(self, games: i64, exploration: float) -> None:
        sums, chance = self.policy.sums, self._chance
        self.policy.chance = chance
        self.policy.reading.learning = True
        for _ in range(games // _TAKES):
            bonus = chance.below(_BONUS_ODDS)
            self._deal(chance, bonus if bonus <= 3 else i64(0))
            sums.clear()
            mean = 0.0
            for take in range(i64(_TAKES)):
                worth = self._worths[take] = self._play()
                self._ends[take + 1] = sums.terms
                mean += worth / float(_TAKES)
            for take in range(i64(_TAKES)):
                first, end, gain = self._ends[take], self._ends[take + 1], self._worths[take] - mean
                sums.reinforce(first, end, gain, _STEP, exploration, self._wear)
        self.policy.chance = None
        self.policy.reading.learning = False

    def evaluate(self, games: i64) -> tuple[float, float]:
        """The share passed and the mean worth at the bots' best, always on the same deals."""
        chance = seeded(0)
        self.playout.deal(vec[i64](self.playout.start.deck), 0)
        passed = worth = 0.0
        for _ in range(games):
            self._deal(chance, 0)
            worth += self._play()
            passed += 1.0 if self.playout.reward.passed else 0.0
        return passed / float(games), worth / float(games)

    def _deal(self, chance: Chance, bonus: i64) -> None:
        playout = self.playout
        playout.start.allowance = playout.clock.allowance(playout.players, bonus)
        playout.shuffle(chance)
        if self.policy.reading.has_ghosts:
            self._mood = chance.below(WHIMS)
            follower = chance.below(playout.players)
            bot = (follower + 1 + chance.below(playout.players - 1)) % playout.players
            for seat in range(playout.players):
                follows = seat == follower or (
                    seat != bot and chance.fraction() < _ANOTHER_FOLLOWER
                )
                self._kinds[seat] = TABLE[chance.below(len(TABLE))] if follows else None

    def _play(self) -> float:
        playout = self.playout
        self.team.begin()
        starter: i64 = 0
        if self.policy.reading.has_ghosts:
            starter = playout.starter_among((1 << playout.players) - 1)
        else:
            while starter < playout.players - 1 and not self.policy.starts(starter, starter):
                starter += 1
        playout.begin_turn(starter)
        return self.team.finish(self._kinds, self._mood) - self.team.departures.total
