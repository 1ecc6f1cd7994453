"""Counts a large body or answer against its client for as long as it is in memory."""

from collections.abc import Callable

from starlette.types import Message, Receive, Scope, Send

from chronotable.server.exchange import refuse
from chronotable.server.limits import SMALL_BYTES
from chronotable.tables.errors import TooMany


class Transit:
    def __init__(
        self, scope: Scope, receive: Receive, send: Send, hold: Callable[[int], None]
    ) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._hold = hold
        self._is_refused = False

    async def receive(self) -> Message:
        message = await self._receive()
        self._hold(len(message.get("body", b"")))
        return message

    async def send(self, message: Message) -> None:
        if self._is_refused:
            return
        # Any other method has made its change by now, and a refusal must have changed nothing.
        if message["type"] == "http.response.start" and self._scope["method"] == "GET":
            try:
                self._hold(int(dict(message["headers"]).get(b"content-length", 0)))
            except TooMany as error:
                self._is_refused = True
                await refuse(error)(self._scope, self._receive, self._send)
                return
        body, start = message.get("body", b""), 0
        # In pieces, each of which waits for the reader. A whole one would wait in a buffer, unseen.
        while len(body) - start > SMALL_BYTES:
            piece = body[start : (start := start + SMALL_BYTES)]
            await self._send({**message, "body": piece, "more_body": True})
        await self._send({**message, "body": body[start:]} if start else message)
