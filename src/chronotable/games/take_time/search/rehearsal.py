"""Self-play. The team plays each deal a few times, and leans towards what did best on it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import CARDS
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.pins import NO_PLAN
from chronotable.games.take_time.rules.state import TakeTimeState, begin
from chronotable.games.take_time.search.policy import ONE_TURN, Policy
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.weight_layout import WEIGHTS
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import Chance, seeded

TAKES: Final = 5  # of each deal
_STEP: Final = 0.5
_GRADE: Final = 0.1
_BONUS_ODDS: Final = 32  # three deals in this many have one, two or three bonus tokens


class Rehearsal:
    """A deep plan in training. `face` has the loose pieces set. The weights change in place."""

    def __init__(
        self, face: Face, players: i64, weights: vec[float], wear: float, seed: int
    ) -> None:
        self.face = face
        self.players = players
        self.chance = seeded(seed)
        self.policy = Policy(face.clock, face.hand, weights, TAKES * CARDS * ONE_TURN)
        self.reward = Reward(face.hand, NO_PLAN.targets, _GRADE)
        self._wear = vec[float]([wear] * WEIGHTS)
        self._ends = zeros(TAKES + 1)
        self._worths = blanks(TAKES)

    def practise(self, games: i64, exploration: float) -> None:
        sums, chance = self.policy.sums, self.chance
        self.policy.chance = chance
        self.policy.reading.learning = True
        for _ in range(games // TAKES):
            bonus = chance.below(_BONUS_ODDS)
            deal = self._deal(chance, bonus if bonus <= 3 else 0)
            sums.clear()
            mean = 0.0
            for take in range(i64(TAKES)):
                attempt = deal.fork()
                self._play(attempt)
                worth = self.reward.of(attempt)
                self._worths[take] = worth
                self._ends[take + 1] = sums.terms
                mean += worth / TAKES
            for take in range(i64(TAKES)):
                first, end, gain = self._ends[take], self._ends[take + 1], self._worths[take] - mean
                sums.reinforce(first, end, gain, _STEP, exploration, self._wear)
        self.policy.chance = None
        self.policy.reading.learning = False

    def evaluate(self, games: i64) -> tuple[float, float]:
        """The share passed and the mean worth at the plan's best, always on the same deals."""
        chance = seeded(0)
        passed = worth = 0.0
        for _ in range(games):
            attempt = self._deal(chance, 0)
            self._play(attempt)
            passed += 1.0 if attempt.winners else 0.0
            worth += self.reward.of(attempt)
        return passed / float(games), worth / float(games)

    def _deal(self, chance: Chance, bonus: i64) -> TakeTimeState:
        attempt = begin(self.face.clock, self.players, bonus, chance, None)
        attempt.face = self.face.copy()
        return attempt

    def _play(self, attempt: Attempt) -> None:
        if self.policy.chance is None:
            self.policy.sums.clear()
        starter: i64 = 0
        while starter < self.players - 1 and not self.policy.starts(attempt, starter, starter):
            starter += 1
        attempt.begin_turn(starter)
        while not attempt.is_over:
            self.policy.take_turn(attempt)
