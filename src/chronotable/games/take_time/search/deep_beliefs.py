"""What partners' moves say about their cards, when all of them play the deep plan."""

from math import exp
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, NONE, colour_of, value_of
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.dealing import Dealing
from chronotable.games.take_time.search.policy import Policy
from chronotable.games.take_time.search.reading import HANDED
from chronotable.games.take_time.search.weight_layout import ORDER, PLACES, RANKS, STANDING
from chronotable.games.take_time.search.weight_sums import blanks, clip, zeros
from chronotable.kernel.chance import Chance

_SHARPNESS: Final = 1.3  # a partner plays the plan's best move, not a random good one
_OFF_PLAN: Final = 0.004  # the odds of a move that has nothing to do with the plan
_STANDINGS: Final = 9


def catch_up(policy: Policy, world: TakeTimeState, beliefs: "DeepBeliefs | None") -> None:
    """Plays the attempt again from its start, so that the policy has read each move."""
    replay = world.rewound()
    for turn in range(i64(len(world.kept))):
        is_placed = turn < world.face.turn
        slot: i64 = world.slots[turn] if is_placed else world.given
        place: i64 = policy.reading.place(world.segments[turn]) if is_placed else HANDED
        up = world.shown >> slot & 1 == 1
        replay.current = world.owner_of(slot)
        policy.sums.clear()
        policy.features.survey(replay, NONE)
        if beliefs is not None and replay.current != beliefs.seat:
            beliefs.note_move(policy, replay, slot, place, up)
        policy.lay(replay, slot, up, place)


class DeepBeliefs(Dealing):
    def __init__(self, world: TakeTimeState, seat: i64, chance: Chance) -> None:
        super().__init__(world, seat, chance)
        self.hands: Final = zeros(CARDS)  # for each move, the slots held
        # For each move and each card that it might have been: the plan's liking for that very
        # move, for any move with that card, and the odds of the move from a partner who strays.
        self.this_move: Final = blanks(CARDS * CARDS)
        self.any_move: Final = blanks(CARDS * CARDS)
        self.astray: Final = blanks(CARDS * CARDS)
        self.standings: Final = blanks(CARDS * _STANDINGS)

    def note_move(
        self, policy: Policy, before: TakeTimeState, slot: i64, place: i64, up: bool
    ) -> None:
        """Works out how the plan would have liked each card, as far as a spectator can tell."""
        move, sums, stage = self.note_choice(before, slot), policy.sums, policy.reading.stage
        self.hands[move] = before.hand_of(before.current)
        for at in range(i64(_STANDINGS)):
            standing = sums.weights[STANDING + stage * _STANDINGS + at]
            self.standings[move * _STANDINGS + at] = exp(_SHARPNESS * standing)
        chosen: i64 = HANDED if before.face.clock.hand_over else place
        places: i64 = 1 << HANDED if chosen == HANDED else policy.score_places(before)
        for card in range(i64(CARDS)):
            at = move * CARDS + card
            order = sums.weights[ORDER + stage * RANKS + value_of(card) - 1]
            for other in range(i64(PLACES + 1)):
                if places >> other & 1:
                    liking = exp(_SHARPNESS * (order + policy.score_at(card, other)))
                    self.any_move[at] += liking
                    if other == chosen:
                        self.this_move[at] = liking
            if before.allowance:
                term = policy.features.of_showing(card, chosen, before.allowance)
                shows = _SHARPNESS * sums.scores[term]
                self.this_move[at] /= 1.0 + exp(-shows if up else shows)
            surprise = float(value_of(card) - policy.reading.expected(chosen, colour_of(card)))
            self.astray[at] = _OFF_PLAN / (1.0 + surprise * surprise / 4.0)

    def likelihood(self, seat: i64) -> float:
        odds = 1.0
        for move in range(self.moves):
            if self.movers[move] != seat:
                continue
            played, choices = self.slots[move], self.choices[move]
            card = self.deck[played]
            whole = own = 0.0
            slot: i64 = 0
            while choices >> slot:
                if choices >> slot & 1:
                    other = self.deck[slot]
                    lead = self.sign * (value_of(other) - value_of(card))
                    if lead > 0:
                        return 0.0  # the rules would have made the partner play that one
                    if lead == 0:
                        standing = self._standing(move, value_of(other))
                        whole += standing * self.any_move[move * CARDS + other]
                        own = standing if slot == played else own
                slot += 1
            at = move * CARDS + card
            odds *= own * self.this_move[at] / whole + self.astray[at]
        return odds

    def _standing(self, move: i64, value: i64) -> float:
        hand = self.hands[move]
        higher: i64 = 0
        lower: i64 = 0
        slot: i64 = 0
        while hand >> slot:
            if hand >> slot & 1:
                other = value_of(self.deck[slot])
                higher += i64(other > value)
                lower += i64(other < value)
            slot += 1
        return self.standings[move * _STANDINGS + clip(higher, 0, 2) * 3 + clip(lower, 0, 2)]
