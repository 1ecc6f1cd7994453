"""A table's WebSocket. Each reader is sent the table as it stands, so nothing queues for it."""

import asyncio
import contextlib
import re
import time

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.server import limits, messages
from chronotable.server.exchange import address_of, encode, limiter_of, refusal, registry_of, spend
from chronotable.server.play import act_for
from chronotable.tables.errors import BadRequest, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.seats import hashed

_PATH = re.compile(r"/api/tables/[^/]+/live")
_REFUSED = 1008


class Sockets:
    """Serves them ahead of the router, whose layers would keep a hundred objects alive for each."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sends = _Sends()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not _PATH.fullmatch(scope["path"]):
            await self._app(scope, receive, send)
            return
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        with contextlib.suppress(WebSocketDisconnect, TimeoutError):
            async with asyncio.timeout(None) as patience:
                await _Reader(socket, self._sends, patience).serve(scope["path"].split("/")[-2])


class _Sends:
    """Drops the readers that take nothing. A timer for each send would cost more than the send."""

    def __init__(self) -> None:
        self._begun: dict[object, tuple[float, asyncio.Timeout]] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def send(self, socket: WebSocket, text: str, patience: asyncio.Timeout) -> None:
        key = object()
        self._begun[key] = time.monotonic(), patience
        self._timer = self._timer or asyncio.get_running_loop().call_later(1, self._drop_slow)
        try:
            await socket.send({"type": "websocket.send", "text": text})
        except RuntimeError:  # the other task, or the server, has closed it
            raise WebSocketDisconnect from None
        finally:
            del self._begun[key]

    def _drop_slow(self) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(1, self._drop_slow) if self._begun else None
        for since, patience in self._begun.values():
            if time.monotonic() - since > limits.READING_SECONDS:
                with contextlib.suppress(RuntimeError):  # it is already ending
                    patience.reschedule(loop.time())


class _Reader:
    def __init__(self, socket: WebSocket, sends: _Sends, patience: asyncio.Timeout) -> None:
        self._socket = socket
        self._sends = sends
        self._patience = patience

    async def serve(self, table_id: str) -> None:
        try:
            with limiter_of(self._socket).socket(address_of(self._socket)):
                token = await self._greeting()
                live = await registry_of(self._socket).find(table_id, to_read=True)
                await self._follow(live, token)
        except ChronotableError as error:
            await self._send(refusal(error))
            await self._socket.close(_REFUSED)

    async def _greeting(self) -> str | None:
        try:
            async with asyncio.timeout(limits.GREETING_SECONDS):
                raw = await self._receive()
        except TimeoutError:
            raise BadRequest('The first message should be {"token": TOKEN}.') from None
        return messages.check(messages.Greeting, messages.parse(raw)).token

    async def _follow(self, live: LiveTable, token: str | None) -> None:
        seat, digest = live.table.seat_of(token), None if token is None else hashed(token)
        if seat is None and len(live.watchers) >= limits.SPECTATORS_PER_TABLE:
            raise TooMany("This table has all the spectators it can take.")
        with live.watch() as changed:
            listening = asyncio.create_task(self._listen(live, token, changed))
            listening.add_done_callback(lambda _: changed.set())
            presence = registry_of(self._socket).presence
            presence.arrive(live.table.id, seat)
            try:
                told = None
                while not listening.done():
                    changed.clear()
                    after, told = told, live.table.history.version
                    viewer = None if digest is None else live.table.seat_with(digest)
                    # No name holds the snapshot, which would keep one for every waiting reader.
                    await self._send(live.snapshot(viewer, after))
                    await changed.wait()
                listening.result()
            finally:
                presence.leave(live.table.id, seat)
                listening.cancel()

    async def _listen(self, live: LiveTable, token: str | None, changed: asyncio.Event) -> None:
        while True:
            raw = await self._receive()
            spend(self._socket, "requests")  # a flood ends the connection
            try:
                data, before = messages.parse(raw), live.table.history.version
                if data:
                    await live.act(act_for(token, self._said(data)))
                if live.table.history.version == before:
                    changed.set()  # a repeat, or {}, changes nothing and is answered all the same
            except ChronotableError as error:
                await self._send(refusal(error))

    def _said(self, data: Json) -> messages.Move | messages.Command | messages.Chat:
        if "chat" in data:
            spend(self._socket, "messages")
            return messages.check(messages.Chat, data)
        if "command" in data:
            return messages.check(messages.Command, data)
        return messages.check(messages.Move, data)

    async def _receive(self) -> bytes | str:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        raw: bytes | str = message.get("text") or message.get("bytes") or ""
        return raw

    async def _send(self, data: object) -> None:
        await self._sends.send(self._socket, encode(data).decode(), self._patience)
