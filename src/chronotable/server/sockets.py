"""A table's WebSocket. Each reader is sent the table as it stands, so nothing queues for it."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.server import limits, messages
from chronotable.server.exchange import address_of, encode, limiter_of, refusal, registry_of, spend
from chronotable.server.play import act_for
from chronotable.tables.errors import BadRequest, TooMany
from chronotable.tables.live import LiveTable

_REFUSED = 1008

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live_table(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, TimeoutError):
        try:
            with limiter_of(socket).socket(address_of(socket)):
                await _serve(socket, table_id)
        except ChronotableError as error:
            await _send(socket, refusal(error))
            await socket.close(_REFUSED)


async def _serve(socket: WebSocket, table_id: str) -> None:
    try:
        async with asyncio.timeout(limits.GREETING_SECONDS):
            token = messages.check(messages.Greeting, messages.parse(await _receive(socket))).token
    except TimeoutError:
        raise BadRequest('The first message should be {"token": TOKEN}.') from None
    live = await registry_of(socket).find(table_id)
    seat = live.table.seat_of(token)
    if seat is None and len(live.watchers) >= limits.SPECTATORS_PER_TABLE:
        raise TooMany("This table has all the spectators it can take.")
    with live.watch() as changed:
        changed.set()
        listening = asyncio.create_task(_listen(socket, live, token, changed))
        listening.add_done_callback(lambda _: changed.set())
        live.present[seat] += 1
        try:
            await _tell(socket, live, token, changed, listening)
        finally:
            live.present[seat] -= 1
            listening.cancel()


async def _tell(
    socket: WebSocket,
    live: LiveTable,
    token: str | None,
    changed: asyncio.Event,
    listening: asyncio.Task[None],
) -> None:
    told = None
    while True:
        await changed.wait()
        changed.clear()
        if listening.done():
            return listening.result()
        # No name holds the snapshot, which would keep one alive for every waiting reader.
        after, told = told, live.table.history.version
        await _send(socket, live.snapshot(live.table.seat_of(token), after))


async def _listen(
    socket: WebSocket, live: LiveTable, token: str | None, changed: asyncio.Event
) -> None:
    while True:
        raw = await _receive(socket)
        spend(socket, "requests")  # a flood ends the connection
        try:
            data, before = messages.parse(raw), live.table.history.version
            if data:
                await live.act(act_for(token, _said(socket, data)))
            if live.table.history.version == before:
                changed.set()  # a repeat, or {}, changes nothing and is answered all the same
        except ChronotableError as error:
            await _send(socket, refusal(error))


def _said(socket: WebSocket, data: Json) -> messages.Move | messages.Command | messages.Chat:
    if "chat" in data:
        spend(socket, "messages")
        return messages.check(messages.Chat, data)
    if "command" in data:
        return messages.check(messages.Command, data)
    return messages.check(messages.Move, data)


async def _receive(socket: WebSocket) -> bytes | str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw: bytes | str = message.get("text") or message.get("bytes") or ""
    return raw


async def _send(socket: WebSocket, data: object) -> None:
    text = encode(data).decode()
    try:
        async with asyncio.timeout(limits.READING_SECONDS):
            await socket.send_text(text)
    except RuntimeError:  # the other task, or the server, has closed it
        raise WebSocketDisconnect from None
