"""The routes that let people in and move seats about."""

from collections.abc import Callable
from functools import partial

import segno
from fastapi import APIRouter, Request, Response

from chronotable.server import messages
from chronotable.server.exchange import Live, Token, address_of, answer, body_of, registry_of, spend
from chronotable.server.network import is_loopback
from chronotable.server.play import act_and_answer
from chronotable.tables import invites, proposals, seating
from chronotable.tables.errors import BadRequest, BadToken, NotNow
from chronotable.tables.live import LiveTable
from chronotable.tables.seats import new_seat
from chronotable.tables.table import Change, Table

router = APIRouter(prefix="/api")


def _is_here(request: Request) -> bool:
    """The machine's own address on its network is only for someone who sits at it."""
    return is_loopback(address_of(request)) and is_loopback(request.url.hostname or "")


@router.get("/address")
async def address(request: Request) -> Response:
    """For links, when the page's own address is one that no other device can reach."""
    state = request.app.state
    return answer({"address": (state.public or state.nearby) if _is_here(request) else None})


def _invites(request: Request, table: Table, token: str | None) -> Response:
    roster = table.history.roster
    seats = [
        invites.current(roster, number) if seat.kind == "open" else None
        for number, seat in enumerate(roster.seats)
    ]
    nearby = request.app.state.nearby if _is_here(request) else None
    return answer(
        {"invite": invites.current(roster, None, str(token)), "seats": seats, "nearby": nearby}
    )


@router.get("/tables/{table_id}/invite")
async def invite(request: Request, live: Live, token: Token) -> Response:
    live.table.require_host(token)
    return _invites(request, live.table, token)


@router.post("/tables/{table_id}/invite/withdraw")
async def withdraw(request: Request, live: Live, token: Token) -> Response:
    number = (await body_of(request, messages.AnySeat)).seat
    spend(request, "messages")

    def act(now: Table) -> Change:
        now.require_host(token)
        seating.require_seat_number(now, number or 0)
        return seating.withdraw_invite(number)

    await live.act(act)
    return _invites(request, live.table, token)


def _seats_for(request: Request, live: LiveTable, invite: str) -> list[int]:
    try:
        return invites.seats_for(live.table.history.roster, invite)
    except BadToken:
        spend(request, "guesses")
        raise


@router.post("/tables/{table_id}/invite/check")
async def check(request: Request, live: Live) -> Response:
    wish = await body_of(request, messages.Invite)
    numbers = _seats_for(request, live, wish.invite)
    own = invites.own_seat(live.table.history.roster, numbers, wish.old_tokens)
    return answer({"seats": numbers if own is None else [own]})


@router.post("/tables/{table_id}/join")
async def join(request: Request, live: Live) -> Response:
    wish = await body_of(request, messages.Join)
    _seats_for(request, live, wish.invite)
    given: dict[str, object] = {}

    def sit(now: Table) -> Change:
        change, given["seat"], given["token"] = seating.join(
            now, wish.invite, wish.name, wish.seat, wish.old_tokens
        )
        return change

    await live.act(sit)
    return answer(given)


@router.post("/tables/{table_id}/seats/{number}")
async def hand_over(request: Request, live: Live, token: Token, number: int) -> Response:
    wish = await body_of(request, messages.HandOver)
    spend(request, "messages")
    given: dict[str, object] = {"seat": number}

    def hand(now: Table) -> Change:
        now.require_host(token)
        seating.require_seat_number(now, number)
        seat, given["token"] = new_seat(now.game, number, wish.to, wish.name)
        return seating.hand_over(now, number, seat)

    await live.act(hand)
    return answer(given)


@router.post("/tables/{table_id}/leave")
async def leave(request: Request, live: Live, token: Token) -> Response:
    to = (await body_of(request, messages.Leave)).to
    spend(request, "messages")
    await live.act(lambda now: seating.leave(now, now.require_seat(token), to))
    return answer(live.snapshot(None))


@router.post("/tables/{table_id}/return")
async def come_back(request: Request, live: Live, token: Token) -> Response:
    spend(request, "messages")
    await live.act(lambda now: seating.come_back(now, token))
    return answer(live.snapshot(live.table.seat_of(token)))


@router.post("/tables/{table_id}/host")
async def pass_on(request: Request, live: Live, token: Token) -> Response:
    number = (await body_of(request, messages.OneSeat)).seat
    spend(request, "messages")

    def act(now: Table) -> Change | None:
        now.require_host(token)
        seating.require_seat_number(now, number)
        return seating.make_host(now, number)

    return await act_and_answer(live, token, act)


@router.post("/tables/{table_id}/proposal")
async def propose(request: Request, live: Live, token: Token) -> Response:
    wish = await body_of(request, messages.Propose)
    spend(request, "messages")
    is_here = await _who_is_at(request, live)

    def act(now: Table) -> Change | None:
        own = now.require_seat(token)
        about = own if wish.what == "host" or wish.seat is None else wish.seat
        if about != own and about in now.people and is_here(about):
            name = now.history.seats[about].name
            raise NotNow(f"{name} has the table open, and has not kept it waiting for long.")
        return proposals.propose(now, own, wish.what, about)

    return await act_and_answer(live, token, act)


@router.post("/tables/{table_id}/proposal/answer")
async def answer_proposal(request: Request, live: Live, token: Token) -> Response:
    agrees = (await body_of(request, messages.Consent)).agree
    return await act_and_answer(
        live, token, lambda now: proposals.answer(now, now.require_seat(token), agrees)
    )


@router.post("/tables/{table_id}/proposal/go-ahead")
async def go_ahead(request: Request, live: Live, token: Token) -> Response:
    is_here = await _who_is_at(request, live)
    return await act_and_answer(
        live, token, lambda now: proposals.go_ahead(now, now.require_seat(token), is_here)
    )


async def _who_is_at(request: Request, live: LiveTable) -> Callable[[int], bool]:
    present = await registry_of(request).presence.seats_at(live.table.id, live.table.state.players)
    return partial(live.is_here, present)


@router.post("/tables/{table_id}/name")
async def rename(request: Request, live: Live, token: Token) -> Response:
    name = (await body_of(request, messages.Rename)).name
    spend(request, "messages")
    return await act_and_answer(
        live, token, lambda now: seating.rename(now, now.require_seat(token), name)
    )


@router.post("/qr")
async def qr(request: Request) -> Response:
    """A POST, because the text is a secret link and must stay out of addresses and logs."""
    text = (await body_of(request, messages.QrText)).text
    spend(request, "messages")
    try:
        code = segno.make_qr(text, error="m", mask=0)
    except segno.DataOverflowError:
        raise BadRequest("That text is too long for a QR code.") from None
    return answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
