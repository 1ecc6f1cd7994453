"""What partners' moves say about their cards, and about what kind of partner each is."""

from math import exp
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, NONE, SEGMENTS, distance, value_of
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.dealing import Dealing
from chronotable.games.take_time.search.follower import Follower
from chronotable.games.take_time.search.habits import EXACT, KINDS, Habits
from chronotable.games.take_time.search.weight_sums import blanks
from chronotable.kernel.chance import Chance

_KINDS: Final = 5  # as many as KINDS has; a constant, since the hot loops are sized by it
_USUAL_SHARES: Final = [0.3, 0.3, 0.15, 0.15, 0.1]  # of KINDS, before anyone has played
_LAPSE: Final = 0.02  # the odds of a move that has nothing to do with a partner's habits
_FORGETS_TO_SHOW: Final = 0.12
_SHOWS_ANYWAY: Final = 0.1
_DEAREST: Final = 600.0  # a cost whose odds a float can still hold


def _odds_of_face(is_due: bool, up: bool) -> float:
    shown = 1.0 - _FORGETS_TO_SHOW if is_due else _SHOWS_ANYWAY
    return shown if up else 1.0 - shown


class Beliefs(Dealing):
    def __init__(self, world: TakeTimeState, seat: i64, chance: Chance, follower: Follower) -> None:
        super().__init__(world, seat, chance)
        self.follower: Final = follower
        # For each move, each card that it might have been, and each kind of partner: the liking for
        # that very move, and for any move with that card.
        self._this_move: Final = blanks(len(world.kept) * CARDS * _KINDS)
        self._any_move: Final = blanks(len(world.kept) * CARDS * _KINDS)
        self._astray: Final = blanks(len(world.kept) * CARDS)
        self._shares: Final = blanks(_KINDS)
        self._wholes: Final = blanks(_KINDS)
        self._catch_up()

    def _catch_up(self) -> None:
        """Plays the attempt again from its start, so that the follower has read each move."""
        world, follower, replay = self.world, self.follower, self.world.rewound()
        follower.spots.clear()
        for turn in range(i64(len(world.kept))):
            is_placed = turn < world.face.turn
            slot: i64 = world.slots[turn] if is_placed else world.given
            segment: i64 = world.segments[turn] if is_placed else NONE
            up = world.shown >> slot & 1 == 1
            replay.current = world.owner_of(slot)
            if replay.current != self.seat:
                self._note_move(replay, slot, NONE if world.face.clock.hand_over else segment, up)
            if is_placed:
                follower.spots.cover(world.deck[slot], up, segment)
                replay.choose(slot, up)
                replay.place(segment)

    def _note_move(self, before: TakeTimeState, slot: i64, chosen: i64, up: bool) -> None:
        """With Hand-over no segment is chosen, and any may have been meant."""
        follower, row = self.follower, self.note_choice(before, slot) * CARDS
        segments = before.open_segments()
        for kind in range(i64(_KINDS)):
            habits = KINDS[kind]
            least = follower.base_cost(habits, follower.first_open(segments))
            for segment in range(i64(SEGMENTS)):
                for card in range(i64(CARDS if segments >> segment & 1 else 0)):
                    liking = exp(-min(follower.cost(habits, card, segment) - least, _DEAREST))
                    self._any_move[(row + card) * _KINDS + kind] += liking
                    if chosen in (NONE, segment):
                        is_due = follower.shows(habits, card, segment, segments)
                        face = _odds_of_face(is_due, up) if before.allowance else 1.0
                        self._this_move[(row + card) * _KINDS + kind] += liking * face
        wanted = follower.spots.wants[follower.first_open(segments) if chosen == NONE else chosen]
        for card in range(i64(CARDS)):
            surprise = float(distance(value_of(card), wanted))
            spread = 6.0 if up or not before.allowance else 2.0
            self._astray[row + card] = _LAPSE / (1.0 + surprise * surprise / spread)

    def likelihood(self, seat: i64) -> float:
        shares, wholes, deck = self._shares, self._wholes, self.deck
        for kind in range(i64(_KINDS)):
            shares[kind] = _USUAL_SHARES[kind]
        for move in range(self.moves):
            if self.movers[move] != seat:
                continue
            card, choices = deck[self.slots[move]], self.choices[move]
            for kind in range(i64(_KINDS)):
                wholes[kind] = 0.0
            slot: i64 = 0
            while choices >> slot:
                if choices >> slot & 1:
                    lead = self.sign * (value_of(deck[slot]) - value_of(card))
                    if lead > 0:
                        return 0.0  # the rules would have made the partner play that one
                    if lead == 0:
                        row = (move * CARDS + deck[slot]) * _KINDS
                        for kind in range(i64(_KINDS)):
                            wholes[kind] += self._any_move[row + kind]
                slot += 1
            at = move * CARDS + card
            for kind in range(i64(_KINDS)):
                shares[kind] *= (
                    self._this_move[at * _KINDS + kind] / wholes[kind] + self._astray[at]
                )
        whole = 0.0
        for kind in range(i64(_KINDS)):
            whole += shares[kind]
        return whole

    def team(self) -> list[Habits]:
        """A kind for each seat, drawn by how well it explains the deal last dealt."""
        team: list[Habits] = []
        for seat in range(self.world.players):
            ticket = self.chance.fraction() * self.likelihood(seat)
            kind: i64 = 0
            while kind < _KINDS - 1 and ticket >= self._shares[kind]:
                ticket -= self._shares[kind]
                kind += 1
            team.append(EXACT if seat == self.seat else KINDS[kind])
        return team
