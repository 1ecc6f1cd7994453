"""A table's WebSocket. Each reader is sent the table as it stands, so nothing queues for it."""

import asyncio
import contextlib
import logging
import re
import time
from collections.abc import Collection

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.server import limits, messages
from chronotable.server.exchange import address_of, encode, limiter_of, refusal, registry_of, spend
from chronotable.server.guard import Guard
from chronotable.server.play import act_for
from chronotable.tables.client import CLIENT
from chronotable.tables.errors import BadRequest, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.seats import hashed

_PATH = re.compile(r"/api/tables/[^/]+/live")
_ADMITTED = "chronotable.admitted"
_REFUSED = 1008

_log = logging.getLogger(__name__)


class Sockets:
    """Serves them outside the app's layers, each of which would keep objects alive for every one.

    Open sockets are most of what a full garbage collection walks, while all play waits.
    """

    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        self._app = app
        self._guard = Guard(_admit, origins)
        self._sends = _Sends()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not _PATH.fullmatch(scope["path"]):
            await self._app(scope, receive, send)
            return
        await self._guard(scope, receive, send)
        if _ADMITTED not in scope:
            return
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        try:
            async with asyncio.timeout(None) as patience:
                reader = _Reader(socket, self._sends, patience)
                await CLIENT.get().metered(reader.serve(scope["path"].split("/")[-2]))
        except (WebSocketDisconnect, TimeoutError):
            return


async def _admit(scope: Scope, _receive: Receive, _send: Send) -> None:
    scope[_ADMITTED] = True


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
                _drop(patience)


class _Reader:
    """A socket's own task listens. Another lives only for as long as there is something to tell."""

    _live: LiveTable

    def __init__(self, socket: WebSocket, sends: _Sends, patience: asyncio.Timeout) -> None:
        self._socket = socket
        self._sends = sends
        self._patience = patience
        self._client = CLIENT.get()
        self._digest: str | None = None
        self._told: int | None = None  # the version
        self._has_news = False
        self._telling: asyncio.Task[None] | None = None

    async def serve(self, table_id: str) -> None:
        try:
            with limiter_of(self._socket).socket(address_of(self._socket)):
                token = await self._greeting()
                self._digest = None if token is None else hashed(token)
                self._live = await registry_of(self._socket).find(table_id, to_read=True)
                await self._follow(token)
        except ChronotableError as error:
            await self._turn_away(error)

    def set(self) -> None:
        """There is more to see."""
        self._has_news = True
        self._telling = self._telling or asyncio.create_task(self._client.metered(self._tell()))

    async def _greeting(self) -> str | None:
        try:
            async with asyncio.timeout(limits.GREETING_SECONDS):
                raw = _text_of(await self._socket.receive())
        except TimeoutError:
            raise BadRequest('The first message should be {"token": TOKEN}.') from None
        return messages.check(messages.Greeting, messages.parse(raw)).token

    async def _follow(self, token: str | None) -> None:
        live, presence = self._live, registry_of(self._socket).presence
        seat = live.table.seat_of(token)
        if seat is None and len(live.watchers) >= limits.SPECTATORS_PER_TABLE:
            raise TooMany("This table has all the spectators it can take.")
        live.watchers.add(self)
        presence.arrive(live.table.id, seat)
        try:
            self.set()
            while True:
                await self._answer(token, _text_of(await self._socket.receive()))
        finally:
            live.watchers.discard(self)
            presence.leave(live.table.id, seat)
            if self._telling:
                self._telling.cancel()
                self._telling = None

    async def _answer(self, token: str | None, raw: bytes | str) -> None:
        spend(self._socket, "requests")  # a flood ends the connection
        try:
            data, before = messages.parse(raw), self._live.table.history.version
            if data:
                await self._live.act(act_for(token, self._said(data)))
            if self._live.table.history.version == before:
                self.set()  # a repeat, or {}, changes nothing and is answered all the same
        except ChronotableError as error:
            await self._send(refusal(error))

    async def _tell(self) -> None:
        live = self._live
        try:
            while self._has_news:
                self._has_news = False
                after, self._told = self._told, live.table.history.version
                seat = None if self._digest is None else live.table.seat_with(self._digest)
                await self._send(live.snapshot(seat, after))
            self._telling = None
        except WebSocketDisconnect:
            pass
        except ChronotableError as error:
            await self._turn_away(error)
        except Exception:
            _log.exception("socket failed", extra={"table": live.table.id})
            _drop(self._patience)

    async def _turn_away(self, error: ChronotableError) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await self._send(refusal(error))
            await self._socket.close(_REFUSED)

    def _said(self, data: Json) -> messages.Move | messages.Command | messages.Chat:
        if "chat" in data:
            spend(self._socket, "messages")
            return messages.check(messages.Chat, data)
        if "command" in data:
            return messages.check(messages.Command, data)
        return messages.check(messages.Move, data)

    async def _send(self, data: object) -> None:
        await self._sends.send(self._socket, encode(data).decode(), self._patience)


def _text_of(message: Message) -> bytes | str:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw: bytes | str = message.get("text") or message.get("bytes") or ""
    return raw


def _drop(patience: asyncio.Timeout) -> None:
    with contextlib.suppress(RuntimeError):  # it is already ending
        patience.reschedule(0)
