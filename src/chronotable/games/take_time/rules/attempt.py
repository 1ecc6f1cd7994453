"""One attempt at one clock: discussion, placement and resolution."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    SOLAR,
    colour_of,
    opposite,
    value_of,
    values_in,
)
from chronotable.games.take_time.rules.clock import (
    ANY_CARD,
    DEALT,
    HIGHEST_FIRST,
    LEFTMOST_FIRST,
    SECOND_HAND_STARTS,
    SOLAR_FIRST,
)
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.verdict import Verdict, paragraph
from chronotable.games.take_time.view_types import Ending
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import EVERYONE, Event, Json, phrase
from chronotable.kernel.state import State

DISCUSSION: Final = 0
WHO_STARTS: Final = 1
PLACEMENT: Final = 2
HAND_OVER: Final = 3
JUDGING: Final = 4

LATE_AFTER: Final = 4  # two players pick up their last cards after this many are placed
FIRST_CARDS: Final = 4  # of each of their hands
_FIRST_HANDS: Final = 2 * FIRST_CARDS

_FACE_UP: Final = ("Solar {value} face up", "Lunar {value} face up")
_FACE_DOWN: Final = ("a Solar card face down", "a Lunar card face down")
_DIAL_TURNS: Final = (
    "The dial turns one step clockwise.",
    "The dial turns one step counterclockwise.",
)
_FLIGHTS: Final = (
    "The Sand Bird flies {far:# segment/# segments} clockwise.",
    "The Sand Bird flies {far:# segment/# segments} clockwise, across the Hand.",
    "The Sand Bird flies {far:# segment/# segments} counterclockwise.",
    "The Sand Bird flies {far:# segment/# segments} counterclockwise, across the Hand.",
)


class Attempt(State):
    """Cards are tracked by slot, their place in the shuffled deck.

    Where each slot lies is public. Which card is in it is the only secret, and `deck` holds that.
    """

    def __init__(
        self, players: i64, chance: Chance, face: Face, deck: list[int], events: list[Event] | None
    ) -> None:
        super().__init__(players, chance, events)
        self.face = face
        self.deck = deck
        self.phase: i64 = DISCUSSION
        self.looked: i64 = 0  # seats, one bit each
        self.hand_placed = False  # until it is, a loose Hand lies before segment 1
        self.allowance: i64 = 0
        self.current: i64 = NONE  # whose turn it is
        self.dealt: i64 = DEALT
        self.owned = [0] * players  # for each seat, the slots ever dealt to it, one bit each
        self.held: i64 = 0  # slots in hands
        self.arrivals: list[int] = []  # slots, in the order that they reached a hand
        self.late: i64 = 0  # slots dealt, but not yet picked up
        self.shown: i64 = 0  # slots that are face up
        self.given: i64 = NONE  # the slot that waits for a neighbour to place it
        self.slots: list[int] = []  # for each turn, the slot placed, and where
        self.segments: list[int] = []
        self.kept: list[int] = []  # for each card chosen, the slots that its owner kept back
        self.ended_by: Ending | None = None

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.players, self.chance, self.face, self.deck, None

    def deal(self, bonus: i64) -> None:
        each = (_FIRST_HANDS if self.players == 2 else DEALT) // self.players
        for slot in range(i64(DEALT)):
            if slot < each * self.players:
                self._deal_to(slot // each, slot)
                self._pick_up(slot)
            else:
                self._deal_to((slot - _FIRST_HANDS) // 2, slot)
                self.late |= 1 << slot
        self.allowance = self.face.clock.allowance(self.players, bonus)
        self.acting = self.everyone()
        if self.events is not None:
            template = "The cards are dealt for clock {clock}. Talk before you look."
            self.emit(EVERYONE, "deal", template, {"clock": self.face.clock.name})

    def tell(self, kind: str, template: str, seat: i64, segment: i64 = NONE) -> None:
        """Public news of a seat, and perhaps of a segment."""
        if self.events is not None:
            where = {} if segment == NONE else {"segment": segment + 1}
            self.emit(EVERYONE, kind, template, {"seat": seat, **where})

    def everyone(self) -> i64:
        return (1 << self.players) - 1

    def hand_may_move(self) -> bool:
        """Now, or at resolution."""
        clock = self.face.clock
        return clock.hand_moves_at_resolution() or (clock.loose_hand and not self.looked)

    def may_put_hand(self) -> bool:
        return self.face.clock.loose_hand and not (self.looked or self.is_over)

    def may_put_second_hand(self, segment: i64) -> bool:
        is_start = segment % SECOND_HAND_STARTS in self.face.clock.second_hand_starts
        return is_start and not (self.looked or self.is_over)

    def may_put_bird(self) -> bool:
        return self.face.clock.loose_bird and not (self.looked or self.is_over)

    def is_revealed(self) -> bool:
        return self.is_over or self.phase == JUDGING

    def hand_of(self, seat: i64) -> i64:
        owned: i64 = self.owned[seat]
        return owned & self.held

    def values_held(self, seat: i64) -> i64:
        """Bit 0 is value 1."""
        hand = self.hand_of(seat)
        cards: i64 = 0
        for slot in range(self.dealt):
            if hand >> slot & 1:
                cards |= 1 << i64(self.deck[slot])
        return values_in(cards)

    def owner_of(self, slot: i64) -> i64:
        seat: i64 = 0
        while not i64(self.owned[seat]) >> slot & 1:
            seat += 1
        return seat

    def slot_of(self, card: i64) -> i64:
        slot: i64 = 0
        for each in self.deck:
            if i64(each) == card:
                break
            slot += 1
        return slot

    def playable(self, seat: i64) -> i64:
        """The slots that the clock's order of play allows."""
        hand, order = self.hand_of(seat), self.face.clock.play_order
        if order == ANY_CARD:
            return hand
        if order == LEFTMOST_FIRST:
            return 1 << self.left_to_right(hand)[0]
        best: i64 = 0
        best_rank: i64 = -CARDS
        for slot in range(self.dealt):
            if hand >> slot & 1:
                card: i64 = self.deck[slot]
                if order == SOLAR_FIRST:
                    rank = i64(colour_of(card) == SOLAR)
                else:
                    rank = value_of(card) if order == HIGHEST_FIRST else -value_of(card)
                if rank > best_rank:
                    best, best_rank = 0, rank
                if rank == best_rank:
                    best |= 1 << slot
        return best

    def left_to_right(self, slots: i64) -> list[int]:
        """Cards lie in a hand in the order that they reached it."""
        return [slot for slot in self.arrivals if slots >> slot & 1]

    def draws_at(self, segment: i64) -> bool:
        return self.dealt < CARDS and self.face.draws_at(segment)

    def obstacle(self, segment: i64) -> i64:
        return self.face.obstacle(segment, self._ends() >> segment & 1 == 1)

    def open_segments(self) -> i64:
        return self.face.open_segments(self._ends())

    def _ends(self) -> i64:
        """The segments at which the next card would be the last, one bit each."""
        ends: i64 = 0
        if self.dealt - self.face.turn == 1:
            for segment in range(i64(SEGMENTS)):
                ends |= i64(not self.draws_at(segment)) << segment
        return ends

    def verdict(self) -> Verdict:
        return Verdict(self.face, [self.deck[slot] for slot in self.slots], self.segments)

    def move_count(self) -> int:
        clock = self.face.clock
        return moves.LONG_COUNT if clock.loose_bird or clock.judged else moves.COUNT

    def moves_of(self, seat: i64) -> list[int]:
        """With no list kept, since `_has_move` needs none."""
        return self._legal_moves(seat)

    def _has_move(self, seat: i64, move: i64) -> bool:
        if self.phase != PLACEMENT:
            return move in self._legal_moves(seat)
        if move >= moves.PLACE or not self.playable(seat) >> self._slot_in(move) & 1:
            return False
        return moves.is_with_card(move, self._faces(), self._own_segments())

    def _legal_moves(self, seat: i64) -> list[int]:
        if self.phase == PLACEMENT:
            return self._card_moves(seat)
        if self.phase == HAND_OVER:
            segments = self.open_segments()
            return [moves.PLACE + at for at in range(SEGMENTS) if segments >> at & 1]
        if self.phase == WHO_STARTS:
            return [moves.START] if self.acting == 1 << seat else [moves.START, moves.WAIT]
        if self.phase == JUDGING:
            return [moves.KEPT]  # to object is a command, since no bot could know when to
        return [moves.LOOK] if self.looked else self._first_looks()

    def _card_moves(self, seat: i64) -> list[int]:
        playable, faces, segments = self.playable(seat), self._faces(), self._own_segments()
        listed: list[int] = []
        slot: i64 = 0
        while playable >> slot:
            if playable >> slot & 1:
                listed += moves.with_card(self.deck[slot], faces, segments)
            slot += 1
        return listed

    def _faces(self) -> i64:
        return 2 if self.allowance else 1

    def _own_segments(self) -> i64:
        """Where a player may place their own card: with Hand-over, nowhere."""
        return i64(0) if self.face.clock.hand_over else self.open_segments()

    def _slot_in(self, move: i64) -> i64:
        return self.slot_of(moves.card_in(move))

    def _first_looks(self) -> list[int]:
        # Bots and agents only make moves, so the first look can also set the loose pieces.
        clock = self.face.clock
        if not (clock.loose_hand or clock.loose_bird) and len(clock.second_hand_starts) < 2:
            return [moves.LOOK]
        hands = list(range(NONE, SEGMENTS if clock.loose_hand else 0))
        seconds = [NONE] + (clock.second_hand_starts if len(clock.second_hand_starts) > 1 else [])
        birds = range(NONE, SEGMENTS if clock.loose_bird else 0)
        return [moves.look(h, second, bird) for bird in birds for h in hands for second in seconds]

    def _apply(self, seat: i64, move: i64) -> None:
        kind = moves.kind_of(move)
        if kind in (moves.PLAY, moves.GIVE):
            self.choose(self._slot_in(move), moves.is_up(move))
            if kind == moves.PLAY:
                self.place(moves.segment_in(move), True)
            else:
                self._hand_over()
        elif kind == moves.PLACE:
            self.place(moves.segment_in(move), True)
        elif kind == moves.START:
            self.tell("start", "{@seat} starts.", seat)
            self.begin_turn(seat)
        elif kind == moves.WAIT:
            self.acting &= ~(1 << seat)
            self.tell("wait", "{@seat} lets someone else start.", seat)
        elif kind == moves.KEPT:
            self.acting &= ~(1 << seat)
            self.tell("kept", "{@seat} has no objection.", seat)
            if not self.acting:
                self._resolve(False)
        else:
            self._look(seat, moves.hand_in(move), moves.second_hand_in(move), moves.bird_in(move))

    def move_hand(self, seat: i64, segment: i64) -> None:
        self.face.move_hand(segment)
        self.hand_placed = True
        self.tell("hand", "{@seat} puts the Hand before segment {segment}.", seat, segment)

    def move_second_hand(self, seat: i64, segment: i64) -> None:
        self.face.second_hand = segment
        if self.events is not None:
            template = "{@seat} puts the Second Hand on {segment} and {opposite}."
            data = {"seat": seat, "segment": segment + 1, "opposite": opposite(segment) + 1}
            self.emit(EVERYONE, "second-hand", template, data)

    def put_bird(self, seat: i64, segment: i64) -> None:
        self.face.put_bird(segment)
        self.tell("bird-start", "{@seat} puts the Sand Bird on segment {segment}.", seat, segment)

    def _look(self, seat: i64, hand: i64, second_hand: i64, bird: i64) -> None:
        if bird != NONE:
            self.put_bird(seat, bird)
        if hand != NONE:
            self.move_hand(seat, hand)
        if second_hand != NONE:
            self.move_second_hand(seat, second_hand)
        self.looked |= 1 << seat
        self.acting &= ~(1 << seat)
        self.tell("look", "{@seat} looks, and falls silent.", seat)
        if not self.acting:
            self.phase = WHO_STARTS
            self.acting = self.everyone()

    def begin_turn(self, seat: i64) -> None:
        self.phase = PLACEMENT
        self.current = seat
        self.acting = 1 << seat
        if not self.open_segments():
            self.fail("stuck", "{@seat} has no legal move. The clock is failed.", seat)

    # Search calls `begin_turn`, `choose` and `place` itself, with choices that it knows are legal.

    def choose(self, slot: i64, up: bool) -> None:
        self.given = slot
        self.held &= ~(1 << slot)
        self.kept.append(self.hand_of(self.current))
        if up:
            self.shown |= 1 << slot
            self.allowance -= 1

    def _hand_over(self) -> None:
        neighbour = (self.current + 1) % self.players
        self.phase = HAND_OVER
        self.acting = 1 << neighbour
        if self.events is not None:
            data = {"seat": self.current, "other": neighbour, "card": self._given_card()}
            data["turn"] = self.face.turn + 1
            self.emit(EVERYONE, "give", "{@seat} hands {@other} {card}.", data)

    def place(self, segment: i64, may_ask: bool = False) -> None:
        """Search leaves out `may_ask`, and so takes it that the judged rules are kept."""
        draws = self.draws_at(segment)
        if self.events is not None:
            self._tell_placement(segment, draws)
        self.slots.append(self.given)
        self.segments.append(segment)
        self.given = NONE
        self.face.advance(segment)
        if draws:
            self._deal_to(self.current, self.dealt)
            self._pick_up(self.dealt)
            self.dealt += 1
        if self.late and self.face.turn == LATE_AFTER:
            for slot in range(_FIRST_HANDS, DEALT):
                self._pick_up(slot)
            self.late = 0
            self.emit(EVERYONE, "pick-up", "Both players pick up their last two cards.")
        if not self.held:
            self._resolve(may_ask)
            return
        seat = (self.current + 1) % self.players
        while not self.hand_of(seat):
            seat = (seat + 1) % self.players
        self.begin_turn(seat)

    def _resolve(self, may_ask: bool) -> None:
        verdict = self.verdict()
        passed = verdict.passes()
        if may_ask and passed and self.face.clock.judged:
            self.phase, self.current, self.acting = JUDGING, NONE, self.everyone()
            self.revealed = True
            self.emit(EVERYONE, "judging", "The layout passes. The team now judges its own rule.")
            return
        self.ended_by = "resolution"
        self.finish(self.everyone() if passed else 0)
        if passed:
            self.emit(EVERYONE, "resolution", "The clock is passed!")
        elif self.events is not None:
            faults = {"faults": paragraph(verdict.faults())}
            self.emit(EVERYONE, "resolution", "The clock is failed. {faults}", faults)

    def fail(self, cause: Ending, template: str, seat: i64) -> None:
        self.ended_by = cause
        self.finish(0)
        self.tell(cause, template, seat)

    def _deal_to(self, seat: i64, slot: i64) -> None:
        self.owned[seat] = i64(self.owned[seat]) | 1 << slot

    def _pick_up(self, slot: i64) -> None:
        self.held |= 1 << slot
        self.arrivals.append(slot)

    def _given_card(self) -> Json:
        card = self.deck[self.given]
        if self.shown >> self.given & 1:
            return phrase(_FACE_UP[colour_of(card)], {"value": value_of(card)})
        return phrase(_FACE_DOWN[colour_of(card)])

    def _tell_placement(self, segment: i64, draws: bool) -> None:
        face = self.face
        placer = (self.current + 1) % self.players if self.phase == HAND_OVER else self.current
        data: Json = {"seat": placer, "turn": face.turn + 1, "segment": segment + 1}
        data["card"] = self._given_card()
        self.emit(EVERYONE, "place", "{@seat} places {card} at segment {segment}.", data)
        if flight := face.flight(segment):
            template = _FLIGHTS[2 * int(flight < 0) + int(face.crosses(flight))]
            self.emit(EVERYONE, "bird", template, {"steps": flight, "far": abs(int(flight))})
        if steps := face.clock.dial_steps[face.column_at(segment)]:
            self.emit(EVERYONE, "dial", _DIAL_TURNS[int(steps < 0)])
        if draws:
            self.tell("draw", "{@seat} draws a card.", self.current)
