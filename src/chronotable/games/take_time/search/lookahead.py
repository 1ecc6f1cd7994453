"""Tries a seat's likeliest moves on imagined deals, with imagined partners playing on from there.

Partners read a move as it was practised, so that move stands unless another is clearly better.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE, size
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search import options
from chronotable.games.take_time.search.beliefs import Beliefs
from chronotable.games.take_time.search.follower import WHIMS
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.options import Option
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.policy import Policy
from chronotable.games.take_time.search.reward import Reward
from chronotable.games.take_time.search.team import Kinds, Team
from chronotable.kernel.chance import Chance

_GRADE: Final = 0.01  # among failures, a near miss is still the better bet
_OVERHEAD: Final = 2  # setting a deal up and judging it, in turns


class Lookahead:
    """`world` fits the seat's knowledge. With no ghosts, the weights are those of a deep plan."""

    def __init__(
        self,
        ghosts: Ghosts,
        hand: i64,
        weights: vec[float],
        pins: list[int],
        world: TakeTimeState,
        seat: i64,
        chance: Chance,
    ) -> None:
        self.world: Final = world
        self.seat: Final = seat
        self.chance: Final = chance
        self.playout: Final = Playout(world.rewound(), ghosts, Reward(hand, pins, _GRADE))
        self.policy: Final = Policy(self.playout, hand, weights, 0)
        self.team: Final = Team(self.playout, self.policy)
        self._kinds: Final[Kinds] = [None for _ in range(world.players)]
        self._beliefs: Beliefs | None = None
        self._starter: Final = world.owner_of(world.slots[0]) if world.slots else world.current
        self.catch_up()
        if world.current == NONE:
            listed = options.starts(self.team, seat)
        elif world.given == NONE:
            listed = options.cards(self.team, self.policy)
        else:
            listed = options.places(self.team, self.policy)
        self.options: Final = sorted(listed, key=lambda option: -option.score)

    def catch_up(self) -> None:
        """Brings the playout to the present position, with the deck that it has."""
        self.team.begin()
        if self._starter != NONE:
            self.playout.begin_turn(self._starter)
        for turn in range(i64(len(self.world.kept))):
            self.team.repeat(self.world, turn)

    def beliefs(self) -> Beliefs:
        if self._beliefs is None:
            self._beliefs = Beliefs(self.world, self.seat, self.chance, self.team, self.policy)
        return self._beliefs

    def planned(self) -> Option:
        """The plan's own move. Of several that are as good, the one that practice prefers."""
        return next(option for option in self.options if option.is_planned)

    def option_for(self, move: i64) -> Option:
        return next(option for option in self.options if option.move == move)

    def starts(self) -> bool:
        """Under a deep plan."""
        return self.policy.starts(self.seat, self.world.players - size(self.world.acting))

    def compare(self, tried: list[Option], deals: i64) -> None:
        """Tries each against the first, with the same deals, partners and moods."""
        beliefs = self.beliefs()
        for _ in range(deals):
            beliefs.draw()
            beliefs.draw_kinds(self._kinds)
            self.playout.deal(beliefs.deck, 0)
            mood, standard = self.chance.below(WHIMS), 0.0
            for option in tried:
                worth = self._try(option, mood) - option.cost
                if option is tried[0]:
                    standard = worth
                option.gains += worth - standard
                option.squares += (worth - standard) * (worth - standard)
                option.deals += 1
                option.passes += i64(self.playout.reward.passed)

    def turns_for(self, tried: i64) -> i64:
        """What one deal costs with so many options, in cards placed."""
        return tried * (self.world.dealt - self.world.face.turn + _OVERHEAD) + 2 * _OVERHEAD

    def _try(self, option: Option, mood: i64) -> float:
        playout = self.playout
        self.catch_up()
        if option.move == moves.START:
            playout.begin_turn(self.seat)
        elif option.move == moves.WAIT:
            playout.begin_turn(playout.starter_among(self.world.acting & ~(1 << self.seat)))
        elif option.card == NONE:
            self.team.place(option.segment)
        else:
            playout.choose(option.card, option.up)
            if not playout.clock.hand_over:
                self.team.place(option.segment)
        return self.team.finish(self._kinds, mood)
