"""An open WebSocket's frames, pings and closing. Uvicorn makes the handshake, and hands it over.

Through ASGI, each socket would keep a task, a queue and a coroutine for every layer. A full
garbage collection would walk them all, and every message would pass through them.
"""

import asyncio
import struct
from collections.abc import Callable
from contextvars import Context
from typing import Any, Protocol

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import protocol
from websockets.frames import CTRL_OPCODES, CloseCode, Frame

from chronotable.server import limits

TAKE_OVER = "chronotable.take_over"
"""In a socket's scope: a function that gives its `Connection`, once it has been accepted."""

_PARSED_AT_ONCE = 1_024  # bytes, since a tiny frame takes thirty times its size once parsed
_WHOLE_TEXT = 0x81
_NO_CONTEXT = Context()  # or each timer would keep a copy of one


class Listener(Protocol):
    def wake(self) -> None:
        """There may be a message to take, or room to send. Or the connection has ended."""

    def count_frame(self) -> None:
        """Raises an error, which `take` passes on, to stop a flood."""


class Connection(asyncio.Protocol):
    """Nothing is parsed until it is asked for, and nothing is sent unless there is room."""

    listener: Listener

    def __init__(self, transport: asyncio.Transport, open_ones: set[Any]) -> None:
        self.has_ended = False
        self._transport = transport
        self._open_ones = open_ones
        self._parser = protocol.Protocol(protocol.SERVER, max_size=limits.MESSAGE_BYTES)
        self._unparsed = bytearray()
        self._frames: list[Any] = []
        self._message = bytearray()
        self._is_full = False
        self._is_waiting = False  # for room
        self._is_closing = False
        self._is_heard = True  # since the last ping
        self._controls = 0  # its pings and pongs since then
        self._timer = _timer(limits.PING_SECONDS, self._ping)
        open_ones.add(self)
        transport.set_protocol(self)

    def take(self) -> bytes | None:
        """The next whole message. Those that came before the client left are still given."""
        while self._frames or self._unparsed:
            if self._is_full and not self.has_room():  # for the answer
                break
            if not self._frames:
                self._parse()
            elif (message := self._read(self._frames.pop(0))) is not None:
                return message
        return None

    def has_room(self) -> bool:
        """If not, the listener is woken when there is. A client that makes none is dropped."""
        if not self._is_open():
            return False
        if self._is_full and not self._is_waiting:
            self._is_waiting = True
            self._set_timer(limits.READING_SECONDS, self._transport.abort)
        return not self._is_full

    def send(self, text: bytes) -> None:
        if self._is_open():
            self._transport.write(_heading(len(text)) + text)

    def close(self, code: int) -> None:
        """The client has a while to answer, since hanging up could lose it the last message."""
        if self._is_open():
            self._parser.send_close(code)
            self._flush()
            self._transport.resume_reading()
            self._set_timer(limits.READING_SECONDS, self._transport.abort)
        self._is_closing = True
        self._unparsed.clear()
        self._frames.clear()

    def release(self) -> None:
        """Once it has ended, so that no cycle is left."""
        del self.listener
        self._parser.parser.close()

    # For asyncio.

    def data_received(self, data: bytes) -> None:
        if self._is_closing:
            self._transport.write_eof()
            return
        self._is_heard = True
        self._unparsed += data
        if len(self._unparsed) > limits.MESSAGE_BYTES:
            self._transport.pause_reading()
        self.listener.wake()

    def pause_writing(self) -> None:
        self._is_full = True

    def resume_writing(self) -> None:
        was_waiting, self._is_waiting, self._is_full = self._is_waiting, False, False
        if was_waiting and self._is_open():
            self._set_timer(limits.PING_SECONDS, self._ping)
            self.listener.wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self.has_ended, self._is_full = True, False
        self._timer.cancel()
        self._open_ones.discard(self)
        self.listener.wake()

    # For uvicorn.

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def _is_open(self) -> bool:
        return not (self._is_closing or self.has_ended or self._transport.is_closing())

    def _parse(self) -> None:
        self._parser.receive_data(self._unparsed[:_PARSED_AT_ONCE])
        was_many = len(self._unparsed) > limits.MESSAGE_BYTES
        del self._unparsed[:_PARSED_AT_ONCE]
        if was_many and len(self._unparsed) <= limits.MESSAGE_BYTES and self._is_open():
            self._transport.resume_reading()
        self._frames = self._parser.events_received()
        self._flush()

    def _read(self, frame: Frame) -> bytes | None:
        if frame.opcode in CTRL_OPCODES:
            self._controls += 1
            if self._controls > limits.FREE_PINGS:
                self.listener.count_frame()
            return None
        self.listener.count_frame()
        self._message += frame.data
        if not frame.fin:
            return None
        message = bytes(self._message)
        self._message.clear()
        return message

    def _flush(self) -> None:
        """What the parser has to say: pings, pongs and the close."""
        for data in self._parser.data_to_send():
            if not data:
                self._transport.close()
            elif self._is_open():
                self._transport.write(data)

    def _ping(self) -> None:
        if not (self._is_heard and self._is_open()):
            self._transport.abort()
            return
        self._is_heard, self._controls = False, 0
        self._parser.send_ping(b"")
        self._flush()
        self._set_timer(limits.PING_SECONDS, self._ping)

    def _set_timer(self, seconds: float, then: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = _timer(seconds, then)


def _timer(seconds: float, then: Callable[[], None]) -> asyncio.TimerHandle:
    return asyncio.get_running_loop().call_later(seconds, then, context=_NO_CONTEXT)


def _heading(length: int) -> bytes:
    """Of a text frame. The library would take longer over this than over the JSON."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)


class Handshake(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][TAKE_OVER] = {"connection": self._hand_over}
        try:
            await super().run_asgi()
        finally:
            # These refer to their owner, which would not be freed.
            self.scope["extensions"].clear()
            if isinstance(self.transport, _HandedOver):
                self.conn.parser.close()

    def _hand_over(self) -> Connection:
        transport, self.transport = self.transport, _HandedOver()
        self.handshake_complete = True
        self.connections.discard(self)
        if self.read_paused:  # for frames that came before they were allowed
            transport.resume_reading()
        return Connection(transport, self.connections)


class _HandedOver(asyncio.Transport):
    def close(self) -> None:
        """Uvicorn closes a socket when the app returns."""
