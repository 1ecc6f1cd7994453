"""An attempt behind the kernel's interface: its text, commands, views and copies."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.attempt import (
    DISCUSSION,
    HAND_OVER,
    JUDGING,
    PLACEMENT,
    WHO_STARTS,
    Attempt,
)
from chronotable.games.take_time.rules.cards import (
    CARDS,
    SEGMENTS,
    colour_of,
    long_name,
    short_name,
    size,
)
from chronotable.games.take_time.rules.clock import SECOND_HAND_STARTS, Clock
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.knowledge import Dealer, values_seen
from chronotable.games.take_time.rules.pins import NO_PLAN, number_in
from chronotable.games.take_time.rules.view import view_of
from chronotable.games.take_time.view_types import View
from chronotable.kernel.chance import Chance, mix
from chronotable.kernel.errors import IllegalMove, MalformedMove, quoted
from chronotable.kernel.events import EVERYONE, Event, Json
from chronotable.kernel.state import State

_MUST_PLAY: Final = (
    "",
    "your highest card",
    "your lowest card",
    "your leftmost card",
    "a Solar card",
)
_ASKED: Final = (
    "This is the discussion: look at your cards when you are ready.",
    "Everyone has looked: say whether you will start.",
    "It is your turn to choose a card.",
    "Choose a segment for the card that you were handed.",
    "Say whether the team kept its own rule: play 'kept', or give the command 'broken'.",
)
_DECK: Final = list(range(CARDS))


class TakeTimeState(Attempt):
    def __init__(
        self, players: i64, chance: Chance, face: Face, deck: list[int], events: list[Event] | None
    ) -> None:
        super().__init__(players, chance, face, deck, events)
        self.plan = NO_PLAN

    def _notation(self, seat: i64, move: i64) -> str:
        return moves.notation(move)

    def _parse(self, seat: i64, text: str) -> int:
        return moves.parse(text)

    def _label(self, seat: i64, move: i64) -> str:
        return moves.label(move)

    def topic(self, seat: i64) -> str:
        return _ASKED[self.phase]

    def _why_not(self, seat: i64, move: i64) -> str:
        kind = moves.kind_of(move)
        if self.phase == DISCUSSION and kind == moves.LOOK:
            if moves.bird_in(move) >= 0 and not self.may_put_bird():
                return self._why_no_bird()
            return self._why_fixed(moves.hand_in(move) >= 0 and not self.face.clock.loose_hand)
        if self.phase == WHO_STARTS and move == moves.WAIT:
            return "Everyone else is waiting, so you must start."
        if self.phase == PLACEMENT and kind in (moves.PLAY, moves.GIVE):
            if (kind == moves.GIVE) != self.face.clock.hand_over:
                if self.face.clock.hand_over:
                    return "With Hand-over you give a card, and your neighbour places it."
                return "You place your own cards on this clock."
            return self._why_not_card(seat, move)
        if self.phase == HAND_OVER and kind == moves.PLACE:
            return self._why_not_there(moves.segment_in(move))
        return _ASKED[self.phase]

    def _why_not_card(self, seat: i64, move: i64) -> str:
        card = moves.card_in(move)
        slot = self.slot_of(card)
        if not self.hand_of(seat) >> slot & 1:
            return f"{long_name(card)} is not in your hand."
        if not self.playable(seat) >> slot & 1:
            return f"You must play {_MUST_PLAY[self.face.clock.play_order]}."
        if moves.is_up(move) and not self.allowance:
            return "The team has no face-up card left."
        return self._why_not_there(moves.segment_in(move))

    def _why_not_there(self, segment: i64) -> str:
        return self.face.explain(self.obstacle(segment), segment)

    def _why_fixed(self, is_hand: bool) -> str:
        if is_hand and not self.face.clock.loose_hand:
            return "The Hand is printed on this clock."
        if self.looked:
            return "Nothing can be moved once a player has looked."
        if not self.face.clock.second_hand_starts:
            return "This clock has no Second Hand."
        if len(self.face.clock.second_hand_starts) == 1:
            return "The Second Hand has only one start on this clock."
        return "From there the Second Hand would close a segment just when a card must go to it."

    def _why_no_bird(self) -> str:
        if self.face.clock.loose_bird:
            return self._why_fixed(False)
        return "This clock has no Sand Bird whose start the team chooses."

    def _command(self, seat: i64, verb: str, rest: str) -> None:
        if verb == "concede" and not rest:
            self.fail("conceded", "{@seat} gives up the attempt. The clock is failed.", seat)
            return
        if verb == "broken" and not rest:
            if self.phase != JUDGING:
                raise IllegalMove("A rule in free text is judged once the layout has passed.")
            self.fail(
                "resolution", "{@seat} says that the rule was broken. The clock is failed.", seat
            )
            return
        if verb not in ("hand", "second", "bird", "target", "note"):
            raise MalformedMove(
                f"{quoted(f'{verb} {rest}'.strip())} is not a command. "
                "The commands are hand, second, bird, target, note, broken and concede."
            )
        where, _, text = rest.partition(" ")
        if verb == "bird":
            segment = number_in(rest, "A segment", 1, SEGMENTS) - 1
            if not self.may_put_bird():
                raise IllegalMove(self._why_no_bird())
            self.put_bird(seat, segment)
        elif verb in ("hand", "second"):
            self._move_piece(seat, verb == "hand", number_in(rest, "A segment", 1, SEGMENTS) - 1)
        else:
            self._pin(seat, verb == "target", number_in(where, "A segment", 1, SEGMENTS) - 1, text)

    def _move_piece(self, seat: i64, is_hand: bool, segment: i64) -> None:
        if is_hand and self.may_put_hand():
            self.move_hand(seat, segment)
        elif not is_hand and self.may_put_second_hand(segment):
            self.move_second_hand(seat, segment % SECOND_HAND_STARTS)
        else:
            raise IllegalMove(self._why_fixed(is_hand))

    def _pin(self, seat: i64, is_target: bool, segment: i64, text: str) -> None:
        if not self._may_speak(seat):
            raise IllegalMove(
                "You have looked at your cards, so you can no longer change the plan."
            )
        if is_target:
            self.plan = self.plan.with_target(segment, text)
            pins = "{@seat} pins the target {pin} on segment {segment}."
            clears = "{@seat} clears the target on segment {segment}."
        else:
            self.plan = self.plan.with_note(segment, text)
            pins = "{@seat} pins “{pin}” on segment {segment}."
            clears = "{@seat} clears the note on segment {segment}."
        data = {"pin": text, "seat": seat, "segment": segment + 1}
        self.emit(EVERYONE, "pin", pins if text else clears, data)

    def _may_speak(self, seat: i64) -> bool:
        return self.is_revealed() or not self.looked >> seat & 1

    def is_untouched(self) -> bool:
        return not self.looked

    def _view(self, viewer: i64) -> View:
        return view_of(self, self.plan, viewer)

    def result(self) -> Json:
        return {"returns": self.returns, "plan": self.plan.to_json()}

    def secrets(self) -> Json:
        return {"deck": [short_name(card) for card in self.deck]}

    def components(self) -> list[str]:
        in_play = self.left_to_right(self.held) + self.slots + [self.given] * (self.given >= 0)
        waiting = [slot for slot in range(CARDS) if self.late >> slot & 1 or slot >= self.dealt]
        return [short_name(self.deck[slot]) for slot in in_play + waiting]

    def fingerprint(self, seat: i64) -> i64:
        seen = values_seen(self, seat)
        digest: i64 = 0
        for slot in range(self.dealt):
            card: i64 = self.deck[slot]
            digest = mix(digest, card if seen >> slot & 1 else CARDS + colour_of(card))
        return digest

    def _copy(self, chance: Chance) -> State:
        # The deck is replaced, never changed, so copies share it.
        twin = TakeTimeState(self.players, chance, self.face.copy(), self.deck, None)
        twin.phase = self.phase
        twin.looked = self.looked
        twin.hand_placed = self.hand_placed
        twin.allowance = self.allowance
        twin.current = self.current
        twin.dealt = self.dealt
        twin.owned = self.owned.copy()
        twin.held = self.held
        twin.arrivals = self.arrivals.copy()
        twin.late = self.late
        twin.shown = self.shown
        twin.given = self.given
        twin.slots = self.slots.copy()
        twin.segments = self.segments.copy()
        twin.kept = self.kept.copy()
        twin.ended_by = self.ended_by
        twin.plan = self.plan
        return twin

    def fork(self) -> "TakeTimeState":
        """`clone`, under its own type."""
        twin = self.clone()
        assert isinstance(twin, TakeTimeState)
        return twin

    def rewound(self) -> "TakeTimeState":
        """The same deal before its first card, for search to play through."""
        start = TakeTimeState(self.players, self.chance, self.face.rewound(), self.deck, None)
        start.deal(0)
        start.allowance = self.allowance + size(self.shown)
        return start

    def _redeal(self, seat: i64) -> None:
        self.deck = Dealer(self, seat).deal(self.chance)


def begin(
    clock: Clock, players: i64, bonus: i64, chance: Chance, events: list[Event] | None
) -> TakeTimeState:
    deck = _DECK.copy()
    chance.shuffle(deck)
    state = TakeTimeState(players, chance, Face(clock), deck, events)
    state.deal(bonus)
    return state
