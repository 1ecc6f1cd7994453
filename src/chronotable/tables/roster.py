"""Who sits at a table, who sat there before, who hosts it, and which invites are current."""

import unicodedata
from dataclasses import replace

from chronotable.tables.entries import HostEntry, OpenEntry, SeatEntry
from chronotable.tables.seats import LONGEST_NAME, Seat

Seats = tuple[Seat, ...]


class Roster:
    def __init__(self, opening: OpenEntry) -> None:
        self.host_hash: str | None = opening["host"]
        self.host_person: str | None = None  # once the role has passed to a player
        self.invite_key = opening["host"]
        self.first_invite_hash = opening["invite"]
        # By seat, and under None for any seat: the version that its current invite dates from.
        self.invites: dict[int | None, int] = {}
        self.former: dict[int, Seat] = {}  # the last person in each seat that now has none
        self.away: set[int] = set()  # the seats that those people may take back unasked
        self.guests: set[int] = set()  # the seats taken with the invite for any seat
        self.people: dict[str, str] = {}  # by the hash of every token that ever sat here
        self.seat_by_token: dict[str, int] = {}  # likewise
        self._called: dict[str, str] = {}  # whose each name is
        self.seats: Seats = tuple(self._enter(*each) for each in enumerate(opening["seats"]))

    @property
    def host_seat(self) -> int | None:
        if self.host_person is None:
            return None
        people = enumerate(seat.person for seat in self.seats)
        return next((n for n, person in people if person == self.host_person), None)

    def seat(self, version: int, entry: SeatEntry) -> None:
        number, how = entry["seat"], entry.get("how")
        old, new = self.seats[number], self._enter(number, entry["now"])
        self.seats = (*self.seats[:number], new, *self.seats[number + 1 :])
        if old.person and old.person == new.person:
            return
        self.invites[number] = version
        if how == "removed" and number in self.guests:
            self.invites[None] = version
        if new.person:
            self.former.pop(number, None)
            self.away.discard(number)
            if how != "back":
                self.guests.discard(number)
            if how is None and old.kind == "open":
                self.guests.add(number)
        elif old.person:
            self.former[number] = old
            if how == "left":
                self.away.add(number)
            else:
                self.guests.discard(number)

    def host(self, entry: HostEntry) -> None:
        self.host_hash, self.host_person = entry.get("token_hash"), entry.get("person")

    def told_apart(self, number: int, seat: Seat) -> Seat:
        """With a number after its name, if someone else here has or had that name."""
        name, count, owner = seat.name, 1, _owner(number, seat)
        while seat.kind != "open" and self._called.get(_folded(name), owner) != owner:
            count += 1
            suffix = f" ({count})"
            name = seat.name[: LONGEST_NAME - len(suffix)] + suffix
        return replace(seat, name=name)

    def _enter(self, number: int, seat: Seat) -> Seat:
        seat = self.told_apart(number, seat)
        if seat.kind != "open":
            self._called[_folded(seat.name)] = _owner(number, seat)
        if seat.token_hash and seat.person:
            self.people[seat.token_hash] = seat.person
            self.seat_by_token[seat.token_hash] = number
        return seat


def is_same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def _owner(number: int, seat: Seat) -> str:
    return seat.person or f"bot {number}"


def _folded(name: str) -> str:
    """What is left of a name when differences that a reader would miss are taken away."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in letters if unicodedata.category(each) != "Cf").strip()
