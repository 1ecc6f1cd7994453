"""The routes of a table."""

import asyncio
import contextlib
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from chronotable.kernel.events import SPECTATOR
from chronotable.server import limits, messages
from chronotable.server.cookie import Visitor
from chronotable.server.exchange import Live, Token, answer, body_of, registry_of, spend
from chronotable.server.guard import INERT
from chronotable.tables import acts, proposals, undo
from chronotable.tables.client import CLIENT, in_thread
from chronotable.tables.daily import open_daily, today
from chronotable.tables.entries import TableSettings
from chronotable.tables.errors import NotFound
from chronotable.tables.live import Act, LiveTable
from chronotable.tables.registry import TableSetup
from chronotable.tables.seats import hashed

router = APIRouter(prefix="/api/tables")


def act_for(token: str | None, said: messages.Move | messages.Command | messages.Chat) -> Act:
    """The seat is looked up as the act is done, since it may change hands at any moment."""
    if isinstance(said, messages.Move):
        return lambda now: acts.move(now, now.require_seat(token), said.prompt, said.move)
    if isinstance(said, messages.Command):
        CLIENT.get().spend("commands")
        return lambda now: proposals.command(now, now.require_seat(token), said.command, said.id)
    return lambda now: acts.chat(now, now.require_seat(token), said.chat, said.id)


async def act_and_answer(live: LiveTable, token: str | None, act: Act) -> Response:
    seat, before = live.table.seat_of(token), live.table.history.version
    await live.act(act)
    return answer(live.snapshot(seat, before))


@router.post("")
async def open_table(request: Request) -> Response:
    wish = await body_of(request, messages.NewTable)
    spend(request, "new tables")
    settings = TableSettings(
        wish.pace, wish.hints, wish.turn_seconds, end_by_agreement=wish.end_by_agreement
    )
    seating = TableSetup(wish.seats, wish.names, settings, wish.seed)
    return answer(await registry_of(request).open(wish.game, wish.options, seating))


@router.post("/daily")
async def daily(request: Request, person: Visitor) -> Response:
    wish = await body_of(request, messages.DailyDeal)
    spend(request, "new tables")
    return answer(
        await open_daily(registry_of(request), wish.game, today(), wish.name, wish.pace, person)
    )


@router.get("/{table_id}")
async def look(
    live: Live,
    token: Token,
    after: int | None = None,
    wait: Annotated[float, Query(ge=0, le=limits.LONGEST_WAIT)] = 0,
) -> Response:
    live.table.seat_of(token)
    if wait:
        with live.watch() as changed, contextlib.suppress(TimeoutError):
            async with asyncio.timeout(wait):
                while live.table.history.version == after:
                    await changed.wait()
                    changed.clear()
    return answer(live.snapshot(live.table.seat_of(token), after))


@router.post("/{table_id}/moves")
async def move(request: Request, live: Live, token: Token) -> Response:
    return await act_and_answer(live, token, act_for(token, await body_of(request, messages.Move)))


@router.post("/{table_id}/commands")
async def command(request: Request, live: Live, token: Token) -> Response:
    said = await body_of(request, messages.Command)
    return await act_and_answer(live, token, act_for(token, said))


@router.post("/{table_id}/chat")
async def chat(request: Request, live: Live, token: Token) -> Response:
    spend(request, "messages")
    return await act_and_answer(live, token, act_for(token, await body_of(request, messages.Chat)))


@router.post("/{table_id}/undo")
async def take_back(request: Request, live: Live, token: Token) -> Response:
    seen = (await body_of(request, messages.Undo)).version
    return await act_and_answer(
        live, token, lambda now: undo.undo(now, now.require_seat(token), seen)
    )


@router.post("/{table_id}/consent")
async def consent(request: Request, live: Live, token: Token) -> Response:
    agrees = (await body_of(request, messages.Consent)).agree
    return await act_and_answer(
        live, token, lambda now: undo.answer(now, now.require_seat(token), agrees)
    )


@router.post("/{table_id}/next")
async def next_game(request: Request, live: Live, token: Token) -> Response:
    wish = await body_of(request, messages.NextGame)
    live.table.require_member(token)
    await registry_of(request).next_game(live, wish.options, wish.round)
    return answer(live.snapshot(live.table.seat_of(token)))


@router.post("/{table_id}/hint")
async def hint(request: Request, live: Live, token: Token) -> Response:
    spend(request, "hints")
    return answer(await registry_of(request).hint(live, live.table.require_seat(token)))


@router.get("/{table_id}/results")
async def results(live: Live, token: Token) -> Response:
    table = live.table
    returns = [each.played.result["returns"] for each in table.finished]
    seat, sat = table.seat_of(token), table.own_seats([hashed(token or "")])
    return answer({"game": table.history.game, "seat": seat, "returns": returns, "sat": sat})


@router.get("/{table_id}/about")
async def about(live: Live) -> Response:
    box = live.table.box
    return answer(await in_thread(box.describe, box.content(live.table.pack)))


@router.get("/{table_id}/art/{name:path}")
async def art(live: Live, token: Token, name: str) -> Response:
    seat = live.table.seat_of(token)
    is_shown = live.table.state.may_see(SPECTATOR if seat is None else seat, name)
    picture = live.table.pack.art(name) if is_shown else None
    if picture is None:
        raise NotFound("You have not been shown that picture.")
    return Response(picture.body, 200, {**INERT, "cache-control": "no-store"}, picture.media_type)
