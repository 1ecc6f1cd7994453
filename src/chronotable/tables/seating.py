"""The acts that change who sits at a table, or hosts it. Like all acts, none alters the table."""

from collections.abc import Sequence
from dataclasses import replace

from chronotable.kernel.events import phrase
from chronotable.kernel.templates import Line, line
from chronotable.tables import invites
from chronotable.tables.entries import How, SeatEntry
from chronotable.tables.errors import BadRequest, BadToken, NotFound, NotNow
from chronotable.tables.seats import Seat, hashed, new_seat, tidy_name
from chronotable.tables.table import Change, Table


def join(
    table: Table, invite: str, name: str, wished: int | None, old_tokens: Sequence[str]
) -> tuple[Change, int, str | None]:
    """Gives the guest's seat and token too. Someone who sat here before gets that seat again."""
    roster = table.history.roster
    numbers = invites.seats_for(roster, invite)
    if wished not in (None, *numbers):
        raise NotNow("That seat is not open to this invite.")
    own = invites.own_seat(roster, numbers, old_tokens)
    number = wished if own is None else own
    if number is None:
        number = invites.likeliest(roster, numbers, tidy_name(name))
    if own is None:
        seat, token = new_seat(table.game, number, "human", name)
    else:
        seat, token = new_seat(table.game, number, "human", name or roster.former[own].name)
        seat = replace(seat, first_hash=roster.former[own].person)
    seat = roster.told_apart(number, seat)
    news = _handed("{sitter} takes seat {seat}.", table, number, seat)
    is_own_invite = invite == invites.current(roster, number)
    return _seated(number, seat, news, "invited" if is_own_invite else None), number, token


def hand_over(table: Table, number: int, seat: Seat) -> Change:
    old, seat = table.history.seats[number], table.history.roster.told_apart(number, seat)
    if seat.kind == "open":
        text = "The host opens seat {seat}, which was {old}'s."
    elif old.kind == "open":
        text = "{sitter} takes seat {seat}."
    else:
        text = "The host hands {old}'s seat to {sitter}."
    how: How = "removed" if old.person else "invited"
    return _seated(number, seat, _handed(text, table, number, seat), how)


def leave(table: Table, number: int, to: str, *, is_absent: bool = False) -> Change:
    """The person can come back for as long as no other takes the seat."""
    if to == "human":
        raise BadRequest("A seat is left 'open', or to 'bot:LEVEL'.")
    seat = table.history.roster.told_apart(number, new_seat(table.game, number, to)[0])
    if is_absent:
        text = "By agreement, {sitter} plays for {old}, who is away."
    elif seat.level:
        text = "{old} leaves, and {sitter} plays on in that seat."
    else:
        text = "{old} leaves, and seat {seat} is open."
    return _seated(number, seat, _handed(text, table, number, seat), "left")


def come_back(table: Table, token: str | None) -> Change | None:
    roster, digest = table.history.roster, hashed(token or "")
    if any(seat.token_hash == digest for seat in roster.seats):
        return None
    for number in roster.away:
        if (seat := roster.former[number]).token_hash == digest:
            news = _handed("{sitter} is back in seat {seat}.", table, number, seat)
            return _seated(number, seat, news, "back")
    raise BadToken("No seat is being kept for you. Ask the host for an invite.")


def rename(table: Table, number: int, name: str) -> Change | None:
    old = table.history.seats[number]
    seat = table.history.roster.told_apart(number, replace(old, name=tidy_name(name)))
    if not seat.name:
        raise BadRequest("A name needs at least one character.")
    if seat == old:
        return None
    if not table.state.may_speak(number):
        raise NotNow("The rules keep you silent now, and a new name could say something.")
    return _seated(
        number, seat, line("seat", "{old} is now called {new}.", old=old.name, new=seat.name)
    )


def withdraw_invite(number: int | None) -> Change:
    return Change({"kind": "invite", "seat": number})


def make_host(table: Table, number: int) -> Change | None:
    """The seat's own token then does all that the host's did."""
    person = table.history.seats[number].person
    if person is None:
        raise NotNow("Only a person can be the host.")
    if person == table.history.roster.host_person:
        return None
    news = line("seat", "{@seat} is now the host.", seat=number)
    return Change({"kind": "host", "person": person, "news": news})


def new_link(table: Table, number: int | None, token: str) -> Change:
    """For whoever runs the server: a new token for a seat's last person, or for the host."""
    if number is None:
        news = line("seat", "Whoever runs the server has made a new link for the host.")
        return Change({"kind": "host", "token_hash": hashed(token), "news": news})
    old = table.history.roster.former.get(number, table.history.seats[number])
    if old.person is None:
        old = new_seat(table.game, number, "human")[0]
    seat = replace(old, token_hash=hashed(token), first_hash=old.person, is_program=False)
    seat = table.history.roster.told_apart(number, seat)
    text = "Whoever runs the server has made a new link for {sitter}."
    return _seated(number, seat, _handed(text, table, number, seat), "back")


def require_seat_number(table: Table, number: int) -> None:
    if not 0 <= number < table.state.players:
        raise NotFound(f"Seats are 0 to {table.state.players - 1}.")


def _handed(text: str, table: Table, number: int, seat: Seat) -> Line:
    who = {"name": seat.name, "level": seat.level}
    sitter = phrase("{name} ({level} bot)", who) if seat.level else seat.name
    new = f"{seat.name} ({seat.level} bot)" if seat.level else seat.name  # for released clients
    old = table.history.seats[number].name
    return line("seat", text, seat=number + 1, old=old, new=new, sitter=sitter)


def _seated(number: int, seat: Seat, news: Line, how: How | None = None) -> Change:
    entry: SeatEntry = {"kind": "seat", "seat": number, "now": seat, "news": news}
    if how:
        entry["how"] = how
    return Change(entry)
