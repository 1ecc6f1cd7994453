"""One game in progress: the contract that pages, bots, solvers and adapters all go through."""

import operator
import secrets
import zlib
from collections.abc import Mapping, Sequence
from typing import Final, SupportsIndex, cast

from mypy_extensions import i64

from chronotable.kernel.chance import Chance, seeded
from chronotable.kernel.errors import BadOption, IllegalMove, MalformedMove, quoted
from chronotable.kernel.events import SPECTATOR, Event, Json

LISTED_MOVES: Final = 1 << 32
"""Listed moves lie below this. A larger one is a typed answer, with its text in its bytes."""

LONGEST_ANSWER: Final = 200
_ANSWER: Final = "answer "
_RESAMPLE_STREAM: Final = 1


class State:
    """A game fills in the methods under "For a game to write"; the rest is fixed.

    A state is plain data at every decision, so it can be cloned, pickled and resampled there.
    To pickle when compiled, a subclass gives its constructor's arguments in `__getnewargs__`.
    docs/python.md lists the members that are public.
    """

    def __init__(self, players: i64, chance: Chance, events: list[Event] | None = None) -> None:
        self.players = players
        self.chance = chance
        # None when nobody listens. Rules test it first, so that search never builds a sentence.
        self.events = events
        self.acting: i64 = 0  # the seats that owe a decision, one bit each
        self.winners: i64 = 0
        self.moves_made: i64 = 0
        self.is_over = False
        self.is_truncated = False
        # Rules set this when a seat learns something. That ends free undo.
        self.revealed = False
        self._names: tuple[str, ...] = ()
        self._listed: list[int] | None = None
        self._listed_for: i64 = 0

    @property
    def to_act(self) -> list[int]:
        """The seats that owe a decision. Empty exactly when the game is over."""
        if self.acting and not self.acting & (self.acting - 1):
            return [self.first_to_act()]  # the usual case, and much quicker than a list that grows
        seats: list[int] = []
        seat: i64 = 0
        while self.acting >> seat:
            if self.owes(seat):
                seats.append(seat)
            seat += 1
        return seats

    @property
    def returns(self) -> list[int]:
        """For each seat, 1 for a win and 0 otherwise."""
        return [(self.winners >> seat) & 1 for seat in range(self.players)]

    def legal_moves(self, seat: SupportsIndex) -> list[int]:
        """Never empty for a seat in `to_act`, and empty for any other."""
        index = self._seat(seat)
        return self.moves_of(index) if self.owes(index) else []

    def apply(self, seat: SupportsIndex, move: SupportsIndex) -> None:
        """Makes a move, or raises IllegalMove with the reason and changes nothing."""
        index = self._seat(seat)
        number = _whole(move)
        self._require_turn(index)
        if number >= LISTED_MOVES and self.takes_text(index):
            self._answer(index, _answer_in(number))
            self._moved()
        elif self.is_listed(index, number):
            self.make_listed(index, number)
        elif 0 <= number < self.move_count():
            raise IllegalMove(self._why_not(index, number))
        else:
            raise IllegalMove("That is not one of your moves.")

    def notation(self, seat: SupportsIndex, move: SupportsIndex) -> str:
        """The stable text of a move, as records and HTTP carry it."""
        number = _whole(move)
        if number >= LISTED_MOVES:
            return _ANSWER + _answer_in(number)
        if not 0 <= number < self.move_count():
            raise MalformedMove(f"This game has no move {number}.")
        return self._notation(self._seat(seat), number)

    def label(self, seat: SupportsIndex, move: SupportsIndex) -> str:
        """A legal move in a player's words, for buttons and screen readers."""
        index, number = self._seat(seat), _whole(move)
        if self.owes(index) and self.is_listed(index, number):
            return self._label(index, number)
        return self.notation(index, number)

    def with_names(self, names: Sequence[str]) -> "State":
        """A clone whose labels call the seats by these names."""
        twin = self.clone()
        twin._names = tuple(names)
        return twin

    def name_of(self, seat: i64) -> str:
        return self._names[seat] if self._names else f"player {seat + 1}"

    def parse(self, seat: SupportsIndex, text: str) -> int:
        """The move that `notation` wrote. `apply` decides whether it is legal."""
        index = self._seat(seat)
        words = " ".join(text.split())
        if words.startswith(_ANSWER) and self.owes(index) and self.takes_text(index):
            return _answer_move(words[len(_ANSWER) :])
        return self._parse(index, words)

    def play(self, seat: SupportsIndex, text: str) -> None:
        """Parses a move and applies it."""
        self._require_turn(self._seat(seat))
        self.apply(seat, self.parse(seat, text))

    def command(self, seat: SupportsIndex, text: str) -> None:
        """An unprompted act, such as conceding: logged, and never among the legal moves."""
        index = self._seat(seat)
        if self.is_over:
            raise IllegalMove("The game is over.")
        verb, _, rest = " ".join(text.split()).partition(" ")
        self._command(index, verb.lower(), rest)
        self._listed = None

    def view(self, seat: SupportsIndex | None) -> Json:
        """What a seat knows, or with None a spectator, ready for JSON."""
        return cast(Json, self._view(SPECTATOR if seat is None else self._seat(seat)))

    def may_speak(self, seat: SupportsIndex) -> bool:
        """Whether the table's chat is open to a seat."""
        return self._may_speak(self._seat(seat))

    def clone(self) -> "State":
        """An independent copy, with the same future dice and no listener."""
        twin = self._copy(self.chance.copy())
        twin.acting = self.acting
        twin.winners = self.winners
        twin.moves_made = self.moves_made
        twin.is_over = self.is_over
        twin.is_truncated = self.is_truncated
        twin._names = self._names
        return twin

    def resample(self, seat: SupportsIndex, seed: SupportsIndex | None = None) -> "State":
        """A state that the seat cannot tell from this one, future dice included.

        It depends only on what that seat knows and on the seed.
        """
        twin = self.clone()
        twin.chance = seeded(seed_from(seed), _RESAMPLE_STREAM)
        twin._redeal(self._seat(seat))
        return twin

    def __str__(self) -> str:
        return "over" if self.is_over else f"after {self.moves_made} moves, {self.to_act} to act"

    # For compiled loops. They check nothing: the game goes on, and the seat owes a decision.

    def first_to_act(self) -> i64:
        seat: i64 = 0
        while not self.owes(seat):
            seat += 1
        return seat

    def moves_of(self, seat: i64) -> list[int]:
        """In a list that is the caller's own."""
        return self._listing(seat).copy()

    def is_listed(self, seat: i64, move: int) -> bool:
        return 0 <= move < LISTED_MOVES and self._has_move(seat, move)

    def make_listed(self, seat: i64, move: i64) -> None:
        self._apply(seat, move)
        self._moved()

    # For a game to call.

    def owes(self, seat: i64) -> bool:
        return (self.acting >> seat) & 1 == 1

    def emit(self, audience: i64, kind: str, template: str, data: Json | None = None) -> None:
        if self.events is not None:
            self.events.append(Event(audience, kind, template, {} if data is None else data))

    def finish(self, winners: i64, truncated: bool = False) -> None:
        """Ends the game. `winners` has one bit for each seat that won."""
        self.acting = 0
        self.winners = winners
        self.is_over = True
        self.is_truncated = truncated

    # For a game to write. A seat passed to these exists; for moves, it also owes a decision.

    def move_count(self) -> int:
        """Every listed move is below this number, which is fixed for a Game."""
        raise NotImplementedError

    def _legal_moves(self, seat: i64) -> list[int]:
        raise NotImplementedError

    def _apply(self, seat: i64, move: i64) -> None:
        """Makes a legal move, and plays on until some seat owes a decision or the game ends."""
        raise NotImplementedError

    def _why_not(self, seat: i64, move: i64) -> str:
        """The reason that a move is illegal. It must give no secret away."""
        raise NotImplementedError

    def _notation(self, seat: i64, move: i64) -> str:
        raise NotImplementedError

    def _parse(self, seat: i64, text: str) -> int:
        """Raises MalformedMove for text that names no move."""
        raise NotImplementedError

    def _label(self, seat: i64, move: i64) -> str:
        raise NotImplementedError

    def _view(self, viewer: i64) -> Mapping[str, object]:
        """Built up from what a seat, or SPECTATOR, may know; never by deleting from the whole."""
        raise NotImplementedError

    def secrets(self) -> Json:
        """Everything that some seat does not know. With the views, it is the whole position."""
        raise NotImplementedError

    def components(self) -> list[str]:
        """Every physical piece, wherever it lies. Play never changes this multiset."""
        raise NotImplementedError

    def _copy(self, chance: Chance) -> "State":
        """A new state with a copy of the game's own fields."""
        raise NotImplementedError

    def _redeal(self, seat: i64) -> None:
        """Replaces, using `self.chance`, all that the seat does not know."""
        raise NotImplementedError

    # For a game to change where it needs to.

    def _has_move(self, seat: i64, move: i64) -> bool:
        """A game with a quicker way than one kept list replaces both this and `moves_of`."""
        for listed in self._listing(seat):  # noqa: SIM110 - compiled, this beats `in`
            if i64(listed) == move:
                return True
        return False

    def _command(self, seat: i64, verb: str, rest: str) -> None:
        """Checks before it changes anything, and raises IllegalMove."""
        raise MalformedMove(f"This game has no command {quoted(verb)}.")

    def _may_speak(self, seat: i64) -> bool:
        return True

    def takes_text(self, seat: i64) -> bool:
        """Whether the seat's prompt also accepts an unlisted `answer TEXT`."""
        return False

    def _answer(self, seat: i64, text: str) -> None:
        raise NotImplementedError

    def topic(self, seat: i64) -> str:
        """What a seat is being asked. Its prompt keeps its id until it answers or this changes."""
        return ""

    def is_urgent(self, seat: i64) -> bool:
        """Whether a bot in this seat moves at once: before any people, and with no pause."""
        return False

    def command_for_bots(self) -> str:
        """A command that bots need before they can finish with no person, until it is given."""
        return ""

    def may_see(self, viewer: i64, art: str) -> bool:
        """Whether a seat, or SPECTATOR, has been shown this picture from the pack."""
        return False

    def is_untouched(self) -> bool:
        """Whether the table may still put this game away for another, and record no result."""
        return False

    def result(self) -> Json:
        """What a finished game leaves for its table's series. It is public."""
        return {"returns": self.returns}

    def fingerprint(self, seat: i64) -> i64:
        """A 32-bit digest of some of what a seat knows, which varies a bot's choices."""
        return zlib.crc32(repr(self._view(seat)).encode())

    def _seat(self, seat: SupportsIndex) -> i64:
        index = _whole(seat)
        if not 0 <= index < self.players:
            raise self._no_seat(index)
        return index

    def _no_seat(self, seat: int) -> IllegalMove:
        return IllegalMove(f"There is no seat {seat}: seats are 0 to {self.players - 1}.")

    def _require_turn(self, seat: i64) -> None:
        if not self.owes(seat):
            raise IllegalMove("The game is over." if self.is_over else "It is not your turn.")

    def _moved(self) -> None:
        self._listed = None
        self.moves_made += 1

    def _listing(self, seat: i64) -> list[int]:
        # Callers list the moves and then apply one, so the check in `apply` reuses the list.
        listed = self._listed
        if listed is None or self._listed_for != seat:
            listed = self._listed = self._legal_moves(seat)
            self._listed_for = seat
        return listed


def seed_from(seed: SupportsIndex | None) -> int:
    """The caller's seed, or 128 bits from the operating system."""
    if isinstance(seed, int):
        return seed
    if seed is None:
        return secrets.randbits(128)
    try:
        return operator.index(seed)
    except TypeError:
        raise BadOption(f"a seed is a whole number, not {quoted(seed)}") from None


def _whole(number: SupportsIndex) -> int:
    return number if isinstance(number, int) else _index(number)


def _index(number: SupportsIndex) -> int:
    """Apart from `_whole`, so that the usual case is small enough to be inlined."""
    try:
        return operator.index(number)
    except TypeError:
        raise MalformedMove(f"Seats and moves are whole numbers, not {quoted(number)}.") from None


def _answer_move(text: str) -> int:
    if len(text) > LONGEST_ANSWER:
        raise MalformedMove(f"An answer has at most {LONGEST_ANSWER} characters.")
    return int.from_bytes(b"\x01" + text.encode("utf-8", "replace"), "big") * LISTED_MOVES


def _answer_in(move: int) -> str:
    packed = move // LISTED_MOVES
    return packed.to_bytes((packed.bit_length() + 7) // 8, "big")[1:].decode("utf-8", "replace")


def is_compiled() -> bool:
    return not hasattr(seed_from, "__code__")
