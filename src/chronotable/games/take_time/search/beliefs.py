"""What partners' moves say about their cards, and about what kind of partner each is."""

from math import exp
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    colour_of,
    distance,
    value_of,
)
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.dealing import Dealing
from chronotable.games.take_time.search.features import card_rows
from chronotable.games.take_time.search.habits import KINDS
from chronotable.games.take_time.search.policy import Policy
from chronotable.games.take_time.search.reading import HANDED
from chronotable.games.take_time.search.team import Kinds, Team
from chronotable.games.take_time.search.weight_sums import blanks, zeros
from chronotable.kernel.chance import Chance

# A partner is a bot, or a follower of one of KINDS. Constants, since hot loops are sized by them.
_BOT: Final = 0
_KINDS: Final = 6
_FOLLOWERS_SHARES: Final = [0.3, 0.3, 0.15, 0.15, 0.1]  # before anyone has played
_BOTS_SHARE: Final = [0.0, 0.0, 0.1, 0.45, 0.55]  # by the number of players
# The odds of a move that has nothing to do with a partner's habits, or with a deep plan.
_LAPSE: Final = 0.015
_DEEP_LAPSE: Final = 0.004
_SHARPNESS: Final = (
    0.8  # a bot is less sure than its practice: it searches, and knows its own cards
)
_FORGETS_TO_SHOW: Final = 0.12
_SHOWS_ANYWAY: Final = 0.1
_DEAREST: Final = 600.0  # a cost whose odds a float can still hold


def _odds_of_face(is_due: bool, up: bool) -> float:
    shown = 1.0 - _FORGETS_TO_SHOW if is_due else _SHOWS_ANYWAY
    return shown if up else 1.0 - shown


class Beliefs(Dealing):
    """Under a deep plan, every partner is a bot. Making one uses the team's playout."""

    def __init__(
        self, world: TakeTimeState, seat: i64, chance: Chance, team: Team, policy: Policy
    ) -> None:
        super().__init__(world, seat, chance)
        self._team: Final = team
        self._policy: Final = policy
        self._kinds: Final = i64(_KINDS if policy.reading.has_ghosts else 1)
        # For each move, each card that it might have been, and each kind of partner: the liking for
        # that very move, and for any move with that card.
        moves: i64 = len(world.kept)
        self._this_move: Final = blanks(moves * CARDS * _KINDS)
        self._any_move: Final = blanks(moves * CARDS * _KINDS)
        self._astray: Final = blanks(moves * CARDS)
        # For each move: the slots held, and the stage of play.
        self._hands: Final = zeros(moves)
        self._stages: Final = zeros(moves)
        self._usual: Final = blanks(_KINDS)
        self._usual[_BOT] = _BOTS_SHARE[world.players]
        for kind in range(i64(1), i64(_KINDS)):
            self._usual[kind] = _FOLLOWERS_SHARES[kind - 1] * (1.0 - self._usual[_BOT])
        self._shares: Final = blanks(_KINDS)
        self._wholes: Final = blanks(_KINDS)
        self._catch_up()

    def _catch_up(self) -> None:
        """Plays the attempt again from its start, and notes each partner's move."""
        world, team, replay = self.world, self._team, self.world.rewound()
        team.playout.deal(self.deck, 0)
        team.begin()
        for turn in range(i64(len(world.kept))):
            is_placed = turn < world.face.turn
            slot: i64 = world.slots[turn] if is_placed else world.given
            segment: i64 = world.segments[turn] if is_placed else NONE
            up = world.shown >> slot & 1 == 1
            replay.current = world.owner_of(slot)
            team.playout.begin_turn(replay.current)
            if replay.current != self.seat:
                move = self.note_choice(replay, slot)
                self._hands[move] = replay.hand_of(replay.current)
                chosen: i64 = NONE if world.face.clock.hand_over else segment
                self._note_for_bots(move, chosen, up)
                for kind in range(i64(1), self._kinds):
                    self._note_for_followers(move, kind, chosen, up)
            team.repeat(world, turn)
            if is_placed:
                replay.choose(slot, up)
                replay.place(segment)

    def _note_for_bots(self, move: i64, chosen: i64, up: bool) -> None:
        """How a bot would have liked each card there, as far as a spectator can tell."""
        policy, playout = self._policy, self._team.playout
        reading = policy.reading
        policy.survey(playout.players, chosen == NONE)
        place = i64(HANDED) if chosen == NONE else reading.place(chosen)
        self._stages[move] = reading.stage()
        for card in range(i64(CARDS)):
            row = move * CARDS + card
            this_move = any_move = exp(_SHARPNESS * policy.score_at(card, place))
            for segment in range(i64(0 if chosen == NONE else SEGMENTS)):
                if playout.open >> segment & 1 and segment != chosen:
                    any_move += exp(_SHARPNESS * policy.score_at(card, reading.place(segment)))
            if playout.allowance:
                shows = _SHARPNESS * policy.score_of_showing(card, place)
                this_move /= 1.0 + exp(-shows if up else shows)
            self._this_move[row * _KINDS + _BOT] = this_move
            self._any_move[row * _KINDS + _BOT] = any_move
            surprise = float(distance(value_of(card), reading.expected(place, colour_of(card))))
            spread = 6.0 if up or not playout.allowance else 3.0
            lapse = _LAPSE if reading.has_ghosts else _DEEP_LAPSE
            self._astray[row] = lapse / (1.0 + surprise * surprise / spread)

    def _note_for_followers(self, move: i64, kind: i64, chosen: i64, up: bool) -> None:
        """With Hand-over no segment is chosen, and any may have been meant."""
        follower, playout, habits = self._team.follower, self._team.playout, KINDS[kind - 1]
        segments = playout.open
        least = follower.base_cost(habits, playout.spots.first_open(segments))
        for segment in range(i64(SEGMENTS)):
            for card in range(i64(CARDS if segments >> segment & 1 else 0)):
                at = (move * CARDS + card) * _KINDS + kind
                liking = exp(-min(follower.cost(habits, card, segment) - least, _DEAREST))
                self._any_move[at] += liking
                if chosen == NONE or chosen == segment:  # noqa: SIM109 - `in` would box both
                    is_due = follower.shows(habits, card, segment, segments)
                    face = _odds_of_face(is_due, up) if playout.allowance else 1.0
                    self._this_move[at] += liking * face

    def likelihood(self, seat: i64) -> float:
        shares, wholes, deck, kinds = self._shares, self._wholes, self.deck, self._kinds
        for kind in range(kinds):
            shares[kind] = self._usual[kind]
        for move in range(self.moves):
            if self.movers[move] != seat:
                continue
            played, choices = self.slots[move], self.choices[move]
            card = deck[played]
            for kind in range(kinds):
                wholes[kind] = 0.0
            values, twice = self._values(self._hands[move])
            own = 0.0
            slot: i64 = 0
            while choices >> slot:
                if choices >> slot & 1:
                    lead = self.sign * (value_of(deck[slot]) - value_of(card))
                    if lead > 0:
                        return 0.0  # the rules would have made the partner play that one
                    if lead == 0:
                        row = (move * CARDS + deck[slot]) * _KINDS
                        liking = self._liking(move, value_of(deck[slot]), values, twice)
                        own = liking if slot == played else own
                        wholes[_BOT] += liking * self._any_move[row + _BOT]
                        for kind in range(i64(1), kinds):
                            wholes[kind] += self._any_move[row + kind]
                slot += 1
            wholes[_BOT] /= own
            at = move * CARDS + card
            for kind in range(kinds):
                usual = self._this_move[at * _KINDS + kind] / wholes[kind]
                shares[kind] *= usual + self._astray[at]
        whole = 0.0
        for kind in range(kinds):
            whole += shares[kind]
        return whole

    def _liking(self, move: i64, value: i64, values: i64, twice: i64) -> float:
        """A bot's, for playing that value from such a hand, wherever it goes."""
        weights = self._policy.sums.weights
        order, standing, high, low = card_rows(self._stages[move], value, values, twice)
        return exp(_SHARPNESS * (weights[order] + weights[standing] + weights[high] + weights[low]))

    def _values(self, hand: i64) -> tuple[i64, i64]:
        """Those in these slots, and those that are there twice."""
        values: i64 = 0
        twice: i64 = 0
        slot: i64 = 0
        while hand >> slot:
            if hand >> slot & 1:
                bit: i64 = 1 << value_of(self.deck[slot]) - 1
                twice |= values & bit
                values |= bit
            slot += 1
        return values, twice

    def draw_kinds(self, kinds: Kinds) -> None:
        """A kind for each other seat, drawn by how well it explains the deal last dealt."""
        for seat in range(self.world.players if self._kinds > 1 else i64(0)):
            if seat != self.seat:
                ticket = self.chance.fraction() * self.likelihood(seat)
                kind: i64 = 0
                while kind < _KINDS - 1 and ticket >= self._shares[kind]:
                    ticket -= self._shares[kind]
                    kind += 1
                kinds[seat] = None if kind == _BOT else KINDS[kind - 1]
