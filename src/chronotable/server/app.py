"""Puts the routes, the page and the guards together."""

import mimetypes
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from chronotable import catalogue
from chronotable.authoring.folders import Folders
from chronotable.authoring.job_queue import JobQueue
from chronotable.kernel.errors import ChronotableError
from chronotable.server import (
    lobby,
    me,
    play,
    programs,
    records,
    review,
    seating,
    shelf,
    workshop,
)
from chronotable.server.exchange import answer, refuse
from chronotable.server.garbage import collected_by_the_clock
from chronotable.server.guard import Guard
from chronotable.server.limits import Limiter
from chronotable.server.sockets import Sockets
from chronotable.server.warm_up import warming_up
from chronotable.tables.errors import BadRequest
from chronotable.tables.registry import Registry
from chronotable.tables.reviews import Reviews
from chronotable.web import SHELL

ROUTERS = [
    each.router for each in (play, programs, seating, me, records, review, shelf, workshop, lobby)
]
# Python takes these from the Windows registry, where other programs leave wrong ones.
_PAGE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
}


def make_app(
    registry: Registry,
    *,
    folders: Folders | None = None,
    rate_limit: bool = True,
    origins: Collection[str] = (),
    nearby: str | None = None,
    warm_up: Path | None = None,
    on_ready: Callable[[], None] = lambda: None,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with (
            registry,
            app.state.job_queue,
            app.state.folders.watched(),
            collected_by_the_clock(),
            warming_up(warm_up, registry, app.state.job_queue),
        ):
            on_ready()
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.registry = registry
    app.state.reviews = Reviews(registry)
    app.state.job_queue = JobQueue(registry.store)
    app.state.folders = folders or Folders([])
    app.state.limiter = Limiter(is_on=rate_limit)
    app.state.nearby = nearby
    app.state.public = next((origin.rstrip("/") for origin in origins), None)
    for router in ROUTERS:
        app.include_router(router)
    for ending, media_type in _PAGE_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/shell", StaticFiles(directory=SHELL))
    for name in catalogue.served():
        board = catalogue.box(name).folder / "board"
        app.mount(f"/games/{name}", StaticFiles(directory=board))
    for error in (ChronotableError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _explain)
    app.add_middleware(Guard, origins=origins)
    app.middleware_stack = Sockets(app.build_middleware_stack(), origins)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, ChronotableError):
        return refuse(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return refuse(BadRequest(f"'{first['loc'][-1]}' is refused: {first['msg']}."))
    assert isinstance(error, HTTPException)
    is_page = "text/html" in request.headers.get("accept", "")
    if error.status_code == 404 and is_page and not request.url.path.startswith("/api/"):
        return FileResponse(SHELL / "index.html", 404)
    code = "not_found" if error.status_code == 404 else "bad_request"
    return answer({"code": code, "reason": f"{error.detail}."}, error.status_code)
