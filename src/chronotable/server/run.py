"""Runs the app under uvicorn."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Awaitable

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chronotable.server import limits
from chronotable.server.connection import Handshake
from chronotable.server.exchange import refuse
from chronotable.tables import metrics
from chronotable.tables.errors import Stopping


def run(app: FastAPI, listening: socket.socket) -> None:
    _allow_many_sockets()
    metrics.start_every_series()
    # A commit takes the interpreter's lock a dozen times, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.UNREAD_BYTES)
    # The kernel ends a connection whose reader takes nothing, which closing it never would.
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        patience = 3 * limits.READING_SECONDS * 1000
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, patience)
    config = uvicorn.Config(
        _answering_at_stop(app),
        interface="asgi3",
        ws=Handshake,
        ws_ping_interval=None,  # a `Connection` does its own
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it costs more time and memory than it saves
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listening])


def _answering_at_stop(app: ASGIApp) -> ASGIApp:
    """Uvicorn cancels the requests that outlast its grace, and would answer them with 500."""

    async def serve_http(scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def send_noting(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await app(scope, receive, send_noting)
        except asyncio.CancelledError:
            if not has_begun:
                stopping = Stopping("The server is stopping. Try again shortly.")
                await refuse(stopping)(scope, receive, send)

    def serve(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (serve_http if scope["type"] == "http" else app)(scope, receive, send)

    return serve


def _allow_many_sockets() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS
        if soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE,
                (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard),
            )
