"""Tries a seat's likeliest moves on imagined deals, with everyone playing the deep plan on.

Partners read a move as the plan means it, so the plan's own move stands unless another is
clearly better.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.deep_beliefs import DeepBeliefs, catch_up
from chronotable.games.take_time.search.policy import Policy
from chronotable.games.take_time.search.reading import HANDED
from chronotable.games.take_time.search.reward import Reward
from chronotable.kernel.chance import Chance

_MOST_OPTIONS: Final = 8
_BATCH: Final = 8  # deals between two looks at the standings
_OVERHEAD: Final = 2  # setting a deal up and judging it, in turns
_DOUBT: Final = 1.0  # standard errors by which an option must beat the plan's own
_HOPE: Final = 1.0
_LEAST_GAIN: Final = 0.01
_GRADE: Final = 0.01  # among failures, a near miss is still the better bet


class Option:
    def __init__(self, slot: i64, place: i64, up: bool) -> None:
        self.slot = slot
        self.place = place
        self.up = up
        self.deals: i64 = 0
        self.passes: i64 = 0
        # Over the deals, its worth less that of the plan's own move, and the squares of that.
        self.gains = 0.0
        self.squares = 0.0

    def gain(self, errors: float) -> float:
        """The mean gain, plus some standard errors. A few deals alike prove little."""
        deals = float(self.deals + 1)
        spread = self.squares - self.gains * self.gains / deals + 0.5
        return (self.gains + errors * sqrt(spread)) / deals


class DeepLookahead:
    """`world` fits the seat's knowledge. The first of `options` is always the plan's own move."""

    def __init__(self, policy: Policy, world: TakeTimeState) -> None:
        self.policy = policy
        self.world = world
        self.options: list[Option] = []

    def consult_plan(self, beliefs: DeepBeliefs | None) -> Option:
        policy, world = self.policy, self.world
        catch_up(policy, world, beliefs)
        policy.sums.clear()
        chooses = world.given == NONE
        if chooses:
            policy.list_cards(world)
        else:
            policy.list_places(world)
        ranked = sorted(range(policy.count), key=lambda option: -policy.scores[option])
        for option in ranked[:_MOST_OPTIONS]:
            slot, place = policy.slots[option], policy.places[option]
            self.options.append(Option(slot, place, chooses and policy.shows(world, slot, place)))
        own = self.options[0]
        if chooses and world.allowance and world.dealt - world.face.turn > 1:
            self.options.insert(min(3, len(self.options)), Option(own.slot, own.place, not own.up))
        return own

    def search(self, seat: i64, turns: i64, chance: Chance) -> Option:
        """`turns` is the budget: how many cards may be placed in imagination."""
        beliefs = DeepBeliefs(self.world, seat, chance)
        own = self.consult_plan(beliefs)
        reward = Reward(self.policy.reading.hand, self.world.plan.targets, _GRADE)
        cost = self.world.dealt - self.world.face.turn + _OVERHEAD
        # With many cards to go, the budget is too thin to share among many options.
        rivals = self.options[1 : 2 + turns // (cost * _BATCH * 6)]
        while rivals and turns > 0:
            for _ in range(_BATCH):
                beliefs.draw()
                deck = [card for card in beliefs.deck]  # noqa: C416 - `list` would box the vector
                standard = self._try(own, deck, reward)
                for rival in rivals:
                    gain = self._try(rival, deck, reward) - standard
                    rival.gains += gain
                    rival.squares += gain * gain
            turns -= _BATCH * (cost * (len(rivals) + 1) + _OVERHEAD)
            bar = max([_LEAST_GAIN] + [rival.gain(-_HOPE) for rival in rivals])
            rivals = [rival for rival in rivals if rival.gain(_HOPE) > bar]
            if own.passes == own.deals >= 3 * _BATCH:
                break
        best, most = own, 0.0
        for rival in rivals:
            if rival.gain(-_DOUBT) > most:
                best, most = rival, rival.gain(-_DOUBT)
        return best

    def move(self, option: Option) -> i64:
        if self.world.given != NONE:
            return moves.PLACE + self.policy.reading.segment(option.place)
        card: i64 = self.world.deck[option.slot]
        if option.place == HANDED:
            return moves.give(card, option.up)
        return moves.play(card, option.up, self.policy.reading.segment(option.place))

    def _try(self, option: Option, deck: list[int], reward: Reward) -> float:
        policy, attempt = self.policy, self.world.fork()
        attempt.deck = deck
        policy.reading.read(attempt, NONE)
        policy.lay(attempt, option.slot, option.up, option.place)
        while not attempt.is_over:
            policy.sums.clear()
            policy.take_turn(attempt)
        option.deals += 1
        option.passes += i64(attempt.winners != 0)
        return reward.of(attempt)
