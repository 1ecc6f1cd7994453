"""What holds for every request: its origin, its cost, and the headers of its answer."""

from collections.abc import Collection
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chronotable.kernel.errors import ChronotableError
from chronotable.server.exchange import address_of, limiter_of, refuse, spend
from chronotable.server.transit import Transit
from chronotable.tables.client import CLIENT
from chronotable.tables.errors import Forbidden

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; worker-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-cache",
}
# For an author's SVG: even opened on its own, it runs nothing and fetches nothing.
INERT = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox"}


class Guard:
    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        self._app = app
        self._origins = {origin.rstrip("/").lower() for origin in origins}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        send_with_headers = partial(_send_with_headers, send)
        if not scope.get("path", "").startswith("/api/"):
            await self._app(scope, receive, send_with_headers)
            return
        connection = HTTPConnection(scope)
        limiter = limiter_of(connection)
        CLIENT.set(client := limiter.client_at(address_of(connection)))
        with ExitStack() as held:
            try:
                self._check(connection)
                if scope["type"] == "http":
                    hold = held.enter_context(limiter.request(client))
                    transit = Transit(scope, receive, send_with_headers, hold)
                    receive, send = transit.receive, transit.send
            except ChronotableError as error:
                await refuse(error)(scope, receive, send_with_headers)
            else:
                await client.metered(self._app(scope, receive, send))

    def _check(self, connection: HTTPConnection) -> None:
        spend(connection, "requests")
        origin = connection.headers.get("origin", "").lower()
        if not origin or origin in self._origins:  # only browsers send one
            return
        hosts = [connection.headers.get(name, "").lower() for name in ("host", "x-forwarded-host")]
        try:
            host = urlsplit(origin).netloc
        except ValueError:
            host = ""
        if not host or host not in hosts:
            raise Forbidden(
                "This request comes from another site. "
                "If that site is this server's own address, start the server with --origin."
            )


async def _send_with_headers(send: Send, message: Message) -> None:
    if message["type"] == "http.response.start":
        own = {name for name, _ in message["headers"]}
        message["headers"] += [each for each in _HEADERS.items() if each[0] not in own]
    await send(message)
