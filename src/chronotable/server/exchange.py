"""What every route needs: the request's token, table and body, and JSON answers."""

import asyncio
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect, HTTPConnection

from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.server import limits
from chronotable.server.messages import M, check, parse
from chronotable.tables import metrics
from chronotable.tables.encoding import encode
from chronotable.tables.errors import BadRequest, BadToken, TooLarge
from chronotable.tables.live import LiveTable
from chronotable.tables.registry import Registry

_STATUS = {
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "illegal_move": 409,
    "not_now": 409,
    "stale_prompt": 409,
    "damaged_table": 409,
    "too_large": 413,
    "too_many": 429,
    "stopping": 503,
    "storage_down": 503,
}


def registry_of(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry


def limiter_of(connection: HTTPConnection) -> limits.Limiter:
    limiter: limits.Limiter = connection.app.state.limiter
    return limiter


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def spend(connection: HTTPConnection, kind: str) -> None:
    limiter_of(connection).client_at(address_of(connection)).ask(kind)


async def _token(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise BadToken("The Authorization header should be 'Bearer TOKEN'.")
    return token.strip()


async def _table(request: Request, table_id: str) -> LiveTable:
    return await registry_of(request).find(table_id, to_read=request.method == "GET")


Token = Annotated[str | None, Depends(_token)]
Live = Annotated[LiveTable, Depends(_table)]


async def raw_body(request: Request, most: int) -> bytes:
    too_large = TooLarge(f"This request may hold {most:,} bytes.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.GREETING_SECONDS) as patience:
            first_due = patience.when() or 0
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
                patience.reschedule(first_due + len(body) / limits.SLOWEST_BODY)
    except (TimeoutError, ClientDisconnect):
        raise BadRequest("The request's body did not arrive.") from None
    return bytes(body)


async def body_of(request: Request, model: type[M]) -> M:
    return check(model, parse(await raw_body(request, limits.MESSAGE_BYTES)))


def answer(data: object, status: int = 200) -> Response:
    """Bytes are JSON already."""
    body = data if isinstance(data, bytes) else encode(data)
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


def refusal(error: ChronotableError) -> Json:
    metrics.REFUSALS.labels(error.code).inc()
    return {"code": error.code, "reason": str(error)}


def refuse(error: ChronotableError) -> Response:
    return answer(refusal(error), _STATUS.get(error.code, 400))
