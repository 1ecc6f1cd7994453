"""Invites, each for one seat or for any. They are derived from the log, so none is stored."""

import hmac
import re
from collections.abc import Sequence

from chronotable.tables.errors import BadToken, NotNow
from chronotable.tables.roster import Roster, is_same_name
from chronotable.tables.seats import hashed, invite_of

_FORM = re.compile(r"([0-9]{1,2})-([0-9]{1,9})-[0-9a-f]{24}")


def current(roster: Roster, seat: int | None, host_token: str = "") -> str:
    """For a seat, or with None for any. The first host gets the one made at the start."""
    since, first = roster.invites.get(seat, 0), invite_of(host_token)
    if seat is None and not since and hashed(first) == roster.first_invite_hash:
        return first
    return _written(roster, seat, since)


def seats_for(roster: Roster, invite: str) -> list[int]:
    """The open seats that an invite may take. There is at least one."""
    seat, since = _read(roster, invite)
    if seat is not None and seat < len(roster.seats) and roster.seats[seat].kind == "human":
        raise NotNow(f"This invite was for seat {seat + 1}, which has been taken.")
    if since != roster.invites.get(seat, 0):
        raise BadToken("This invite has been used or withdrawn. Ask the host for a new one.")
    numbers = [
        n for n, each in enumerate(roster.seats) if each.kind == "open" and seat in (n, None)
    ]
    if not numbers:
        raise NotNow("Every seat is taken. You can watch, or ask the host to free one.")
    return numbers


def own_seat(roster: Roster, numbers: Sequence[int], tokens: Sequence[str]) -> int | None:
    """Of these seats, the one in which the holder of these old tokens last sat."""
    people = {roster.people.get(hashed(token)) for token in tokens}
    former = roster.former
    return next((n for n in numbers if n in former and former[n].person in people), None)


def likeliest(roster: Roster, numbers: Sequence[int], name: str) -> int:
    """For a guest with no old token: the seat left under that name, or else one with no past."""

    def rank(number: int) -> int:
        former = roster.former.get(number)
        return 1 if former is None else 0 if is_same_name(former.name, name) else 2

    return min(numbers, key=rank)


def _read(roster: Roster, invite: str) -> tuple[int | None, int]:
    if hashed(invite) == roster.first_invite_hash:
        return None, 0
    if parts := _FORM.fullmatch(invite):
        seat, since = int(parts[1]) - 1 if int(parts[1]) else None, int(parts[2])
        if hmac.compare_digest(invite, _written(roster, seat, since)):
            return seat, since
    raise BadToken("This invite is not for this table.")


def _written(roster: Roster, seat: int | None, since: int) -> str:
    name = f"{0 if seat is None else seat + 1}-{since}"
    return f"{name}-{hmac.digest(roster.invite_key.encode(), name.encode(), 'sha256').hex()[:24]}"
