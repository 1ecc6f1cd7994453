"""Self-play. The team plays each deal a few times, and leans towards what did best on it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import CARDS, NONE, value_of
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.state import TakeTimeState, begin
from chronotable.games.take_time.search.chart import Chart, ChartCounter
from chronotable.games.take_time.search.follower import Follower
from chronotable.games.take_time.search.policy import ONE_TURN, Policy
from chronotable.games.take_time.search.reading import HANDED
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.weight_layout import PLACES, WEIGHTS
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import Chance, seeded

TAKES: Final = 5  # of each deal
_STEP: Final = 0.5
_GRADE: Final = 0.1
_OFF_CHART: Final = 0.025  # the cost of a card that the chart would not lead a partner to expect
_BONUS_ODDS: Final = 32  # three deals in this many have one, two or three bonus tokens
_NEAR_MISS: Final = 0.1  # a failure's weight in the chart, against a pass


class Rehearsal:
    """One plan in training. `face` has the loose pieces set. The weights change in place."""

    def __init__(
        self, face: Face, players: i64, pins: list[int], weights: vec[float], wear: float, seed: int
    ) -> None:
        self.face = face
        self.players = players
        self.chance = seeded(seed)
        self.policy = Policy(face.clock, face.hand, weights, TAKES * CARDS * ONE_TURN)
        self.follower = Follower(face.clock, face.hand, Chart())
        self.reward = Reward(face.hand, pins, _GRADE)
        self.has_chart = False
        self._wear = vec[float]([wear] * WEIGHTS)
        self._ends = zeros(TAKES + 1)
        self._worths = blanks(TAKES)

    def practise(self, games: i64, exploration: float, with_follower: float) -> None:
        """`with_follower` is the share of deals in which one seat knows only the chart."""
        sums, chance = self.policy.sums, self.chance
        self.policy.chance = chance
        self.policy.reading.learning = True
        for _ in range(games // TAKES):
            bonus = chance.below(_BONUS_ODDS)
            deal = self._deal(chance, bonus if bonus <= 3 else 0)
            follows = self.has_chart and chance.fraction() < with_follower
            follower: i64 = chance.below(self.players) if follows else NONE
            sums.clear()
            mean = 0.0
            for take in range(i64(TAKES)):
                attempt = deal.fork()
                self._play(attempt, follower)
                worth = self.reward.of(attempt) - _OFF_CHART * float(self._departures(attempt))
                self._worths[take] = worth
                self._ends[take + 1] = sums.terms
                mean += worth / TAKES
            for take in range(i64(TAKES)):
                first, end, gain = self._ends[take], self._ends[take + 1], self._worths[take] - mean
                sums.reinforce(first, end, gain, _STEP, exploration, self._wear)
        self.policy.chance = None
        self.policy.reading.learning = False

    def evaluate(self, games: i64, with_follower: bool) -> tuple[float, float]:
        """The share passed and the mean worth at the plan's best, always on the same deals."""
        chance = seeded(0)
        passed = worth = 0.0
        for game in range(games):
            attempt = self._deal(chance, 0)
            self._play(attempt, game % self.players if with_follower else NONE)
            passed += 1.0 if attempt.winners else 0.0
            worth += self.reward.of(attempt)
        return passed / float(games), worth / float(games)

    def draw_chart(self, games: i64) -> None:
        """Sums up what the plan does now, and finds the order of play that suits a follower."""
        counter = ChartCounter(self.face.clock, self.face.hand)
        for _ in range(games):
            attempt = self._deal(self.chance, 0)
            self.policy.sums.clear()
            counter.add_start(attempt, self.policy.starts(attempt, 0, 0))
            self._play(attempt, NONE)
            counter.add(attempt, 1.0 if attempt.winners else _NEAR_MISS)
        chart = self.follower.chart = counter.chart()
        self.has_chart = True
        worths: list[float] = []
        for order in range(-1, 2):
            chart.order = order
            worths.append(self.evaluate(games // 2, True)[1])
        chart.order = worths.index(max(worths)) - 1

    def _deal(self, chance: Chance, bonus: i64) -> TakeTimeState:
        attempt = begin(self.face.clock, self.players, bonus, chance, None)
        attempt.face = self.face.copy()
        return attempt

    def _play(self, attempt: Attempt, follower: i64) -> None:
        if self.policy.chance is None:
            self.policy.sums.clear()
        starter: i64 = 0
        while starter < self.players - 1 and not self._starts(attempt, starter, follower):
            starter += 1
        attempt.begin_turn(starter)
        while not attempt.is_over:
            if attempt.current == follower and attempt.given == NONE:
                self._follow(attempt)
            else:
                self.policy.take_turn(attempt)

    def _starts(self, attempt: Attempt, seat: i64, follower: i64) -> bool:
        if seat == follower:
            return self.follower.starts(attempt, seat)
        return self.policy.starts(attempt, seat, seat)

    def _follow(self, attempt: Attempt) -> None:
        follower = self.follower
        follower.decide(attempt, self.chance)
        place: i64 = HANDED if self.face.clock.hand_over else follower.place
        self.policy.reading.read(attempt, NONE)
        self.policy.lay(attempt, follower.slot, follower.up, place)

    def _departures(self, attempt: Attempt) -> i64:
        if not self.has_chart:
            return 0
        chart, places = self.follower.chart, self.policy.reading.places
        counts = zeros(PLACES)
        departures: i64 = 0
        for turn in range(attempt.face.turn):
            place, value = places[turn], value_of(attempt.deck[attempt.slots[turn]])
            counts[place] += 1
            departures += i64(counts[place] > chart.cards[place])
            departures += i64(value < chart.lows[place] or value > chart.highs[place])
        return departures
