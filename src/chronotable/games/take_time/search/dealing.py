"""Deals that fit what a seat has seen, in proportion to how well they explain the play so far."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, colour_of
from chronotable.games.take_time.rules.clock import HIGHEST_FIRST, LOWEST_FIRST
from chronotable.games.take_time.rules.knowledge import backs_seen, values_seen
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import Chance

_SWAPS: Final = 24  # between one deal and the next
_WARM_UP: Final = 600


class Dealing:
    """`world` is any deal that fits the seat's knowledge. Swaps of unseen cards lead on from it."""

    def __init__(self, world: TakeTimeState, seat: i64, chance: Chance) -> None:
        self.world = world
        self.seat = seat
        self.chance = chance
        self.deck: Final = vec[i64](world.deck)
        seen = values_seen(world, seat)
        self.unseen: Final = vec[i64]([slot for slot in range(CARDS) if not seen >> slot & 1])
        self.backs = backs_seen(world)
        order = world.face.clock.play_order
        self.sign = i64(order == HIGHEST_FIRST) - i64(order == LOWEST_FIRST)
        # For each move that a partner made: who, its slot, and the slots that it was chosen from.
        self.moves: i64 = 0
        self.movers: Final = zeros(CARDS)
        self.slots: Final = zeros(CARDS)
        self.choices: Final = zeros(CARDS)
        # A slot that is in no hand belongs to one more seat, which has made no move.
        self._owners: Final = vec[i64](
            [world.owner_of(at) if at < world.dealt else world.players for at in range(CARDS)]
        )
        self._odds: Final = blanks(world.players + 1)
        self._is_warm = False

    def likelihood(self, seat: i64) -> float:
        """The odds of that seat's moves, if `deck` is the deal."""
        raise NotImplementedError

    def note_choice(self, before: TakeTimeState, slot: i64) -> i64:
        """Returns the move's number."""
        move, seat = self.moves, before.current
        self.moves += 1
        self.movers[move] = seat
        self.slots[move] = slot
        self.choices[move] = before.hand_of(seat) if self.sign else before.playable(seat)
        return move

    def draw(self) -> None:
        """Makes `deck` the next deal."""
        if not self._is_warm:
            self._is_warm = True
            for seat in range(self.world.players + 1):
                self._odds[seat] = self.likelihood(seat)
            self._swap_cards(_WARM_UP)
        self._swap_cards(_SWAPS)
        if self.world.face.clock.draws:
            for slot in range(self.backs, i64(CARDS - 1)):
                other = slot + self.chance.below(CARDS - slot)
                self.deck[slot], self.deck[other] = self.deck[other], self.deck[slot]

    def _swap_cards(self, swaps: i64) -> None:
        """Metropolis steps. Only cards of one colour change places, since backs are public."""
        deck, unseen, chance, odds = self.deck, self.unseen, self.chance, self._odds
        while swaps > 0 and len(unseen) > 0:
            one, other = unseen[chance.below(len(unseen))], unseen[chance.below(len(unseen))]
            if colour_of(deck[one]) != colour_of(deck[other]):
                continue
            swaps -= 1
            if one >= self.backs and other >= self.backs:
                continue
            deck[one], deck[other] = deck[other], deck[one]
            first, second = self._owners[one], self._owners[other]
            after = self.likelihood(first)
            also = after if first == second else self.likelihood(second)
            gain = after / odds[first] * (1.0 if first == second else also / odds[second])
            if gain > chance.fraction():
                odds[first], odds[second] = after, also
            else:
                deck[one], deck[other] = deck[other], deck[one]
