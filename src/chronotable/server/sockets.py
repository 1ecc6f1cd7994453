"""A table's WebSocket. Each reader is sent the table as it stands, so nothing queues for it."""

import asyncio
import logging
import re
from collections.abc import Collection

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from websockets.frames import CloseCode

from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.server import limits, messages
from chronotable.server.connection import TAKE_OVER, Connection
from chronotable.server.exchange import address_of, limiter_of, refusal, registry_of
from chronotable.server.guard import Guard
from chronotable.server.play import act_for
from chronotable.tables.client import CLIENT
from chronotable.tables.encoding import encode
from chronotable.tables.errors import BadRequest, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.seats import hashed

_PATH = re.compile(r"/api/tables/[^/]+/live")

_log = logging.getLogger(__name__)


class Sockets:
    """Admits them outside the app's layers, which have nothing to do for them."""

    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        self._app = app
        self._guard = Guard(self._accept, origins)
        self._tasks: set[asyncio.Task[None]] = set()  # the loop would not keep them

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_live = scope["type"] == "websocket" and _PATH.fullmatch(scope["path"])
        await (self._guard if is_live else self._app)(scope, receive, send)

    async def _accept(self, scope: Scope, _receive: Receive, send: Send) -> None:
        await send({"type": "websocket.accept"})
        connection: Connection = scope["extensions"][TAKE_OVER]["connection"]()
        connection.listener = _Reader(connection, HTTPConnection(scope), self._tasks)


class _Reader:
    """It has a task only for as long as it has a message in hand."""

    def __init__(
        self, connection: Connection, request: HTTPConnection, tasks: set[asyncio.Task[None]]
    ) -> None:
        self._connection = connection
        self._tasks = tasks
        self._loop = asyncio.get_running_loop()
        self._registry, self._limiter = registry_of(request), limiter_of(request)
        self._address = address_of(request)
        self._client = CLIENT.get()
        self._table_id = request.scope["path"].split("/")[-2]
        self._live: LiveTable | None = None  # once it has been greeted
        self._token: str | None = None
        self._digest: str | None = None
        self._first_seat: int | None = None
        self._told: int | None = None  # the version
        self._has_news = False
        self._task: asyncio.Task[None] | None = None
        self._patience: asyncio.TimerHandle | None = None
        self._is_counted = False
        try:
            self._limiter.add_socket(self._address)
        except TooMany as error:
            self._turn_away(error)
        else:
            self._is_counted = True
            self._patience = self._loop.call_later(limits.GREETING_SECONDS, self._miss_greeting)

    def wake(self) -> None:
        if self._task is None:
            self._task = self._loop.create_task(self._client.metered(self._listen()))
            self._tasks.add(self._task)
        if self._has_news:
            self._loop.call_soon(self._client.timed, self._tell)

    def count_frame(self) -> None:
        self._client = self._limiter.client_at(self._address)
        self._client.ask("requests")

    def set(self) -> None:
        """There is more to see."""
        if not self._has_news:
            self._has_news = True
            self._loop.call_soon(self._client.timed, self._tell)

    async def _listen(self) -> None:
        try:
            while (raw := self._connection.take()) is not None:
                CLIENT.set(self._client)
                await (self._answer(self._live, raw) if self._live else self._greet(raw))
        except Exception as error:
            self._turn_away(error)
        finally:
            self._tasks.discard(self._task)
            self._task = None
            if self._connection.has_ended:
                self._leave()

    async def _greet(self, raw: bytes) -> None:
        self._end_patience()
        self._token = token = messages.check(messages.Greeting, messages.parse(raw)).token
        self._digest = None if token is None else hashed(token)
        live = await self._registry.find(self._table_id, to_read=True)
        seat = live.table.seat_of(token)
        if seat is None and len(live.watchers) >= limits.SPECTATORS_PER_TABLE:
            raise TooMany("This table has all the spectators it can take.")
        self._live, self._first_seat = live, seat
        live.watchers.add(self)
        self._registry.presence.arrive(live.table.id, seat)
        self.set()

    async def _answer(self, live: LiveTable, raw: bytes) -> None:
        try:
            data, before = messages.parse(raw), live.table.history.version
            if data:
                await live.act_unshielded(act_for(self._token, self._said(data)))
            if live.table.history.version == before:
                self.set()  # a repeat, or {}, changes nothing and is answered all the same
        except ChronotableError as error:
            self._connection.send(encode(refusal(error)))

    def _said(self, data: Json) -> messages.Move | messages.Command | messages.Chat:
        if "chat" in data:
            self._client.ask("messages")
            return messages.check(messages.Chat, data)
        if "command" in data:
            return messages.check(messages.Command, data)
        return messages.check(messages.Move, data)

    def _tell(self) -> None:
        live = self._live
        if not (live and self._has_news and self._connection.has_room()):
            return
        self._has_news = False
        after, self._told = self._told, live.table.history.version
        try:
            seat = None if self._digest is None else live.table.seat_with(self._digest)
            self._connection.send(live.snapshot(seat, after))
        except Exception as error:
            self._turn_away(error)

    def _miss_greeting(self) -> None:
        self._turn_away(BadRequest('The first message should be {"token": TOKEN}.'))

    def _end_patience(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None

    def _turn_away(self, error: Exception) -> None:
        if isinstance(error, ChronotableError):
            self._connection.send(encode(refusal(error)))
            self._connection.close(CloseCode.POLICY_VIOLATION)
        else:
            _log.error("socket failed", exc_info=error, extra={"table": self._table_id})
            self._connection.close(CloseCode.INTERNAL_ERROR)

    def _leave(self) -> None:
        self._end_patience()
        self._connection.release()
        if self._is_counted:
            self._limiter.remove_socket(self._address)
        if self._live:
            self._live.watchers.discard(self)
            self._registry.presence.leave(self._table_id, self._first_seat)
