"""The routes that let people in and move seats about."""

import segno
from fastapi import APIRouter, Request, Response

from chronotable.server import messages
from chronotable.server.exchange import Live, Token, address_of, answer, body_of, spend
from chronotable.server.network import is_loopback
from chronotable.server.play import act_and_answer
from chronotable.tables import acts
from chronotable.tables.errors import BadRequest, NotFound
from chronotable.tables.seats import invite_of, new_seat
from chronotable.tables.table import Change, Table

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/invite")
async def invite(request: Request, live: Live, token: Token) -> Response:
    live.table.require_host(token)
    # The machine's own address on its network is only for someone who sits at it.
    is_here = is_loopback(address_of(request)) and is_loopback(request.url.hostname or "")
    nearby = request.app.state.nearby if is_here else None
    return answer({"invite": invite_of(str(token)), "nearby": nearby})


@router.post("/tables/{table_id}/join")
async def join(request: Request, live: Live) -> Response:
    wish = await body_of(request, messages.Join)
    given: dict[str, object] = {}

    def sit(now: Table) -> Change:
        number = acts.join(now, wish.invite)
        seat, token = new_seat(now.game, number, "human", wish.name)
        given.update(seat=number, token=token)
        return acts.hand_over(now, number, seat)

    await live.act(sit)
    return answer(given)


@router.post("/tables/{table_id}/seats/{number}")
async def hand_over(request: Request, live: Live, token: Token, number: int) -> Response:
    wish = await body_of(request, messages.HandOver)
    spend(request, "messages")
    live.table.require_host(token)
    if not 0 <= number < live.table.state.players:
        raise NotFound(f"Seats are 0 to {live.table.state.players - 1}.")
    seat, new_token = new_seat(live.table.game, number, wish.to, wish.name)
    await live.act(lambda now: acts.hand_over(now, number, seat))
    return answer({"seat": number, "token": new_token})


@router.post("/tables/{table_id}/name")
async def rename(request: Request, live: Live, token: Token) -> Response:
    name = (await body_of(request, messages.Rename)).name
    spend(request, "messages")
    return await act_and_answer(
        live, token, lambda now: acts.rename(now, now.require_seat(token), name)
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
