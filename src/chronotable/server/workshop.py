"""The Workshop page's routes. They only pass an author's files on to worker processes."""

import asyncio
import hashlib
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, Field

from chronotable import catalogue
from chronotable.authoring import jobs
from chronotable.authoring.job_queue import JobQueue
from chronotable.authoring.shelf import Item
from chronotable.authoring.uploads import MOST_TEXT, MOST_UPLOADED
from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.packs.files import MOST_FILES
from chronotable.packs.index import PackIndex
from chronotable.packs.model import Model
from chronotable.packs.pack import Pack
from chronotable.server.cookie import Visitor, remember
from chronotable.server.exchange import answer, raw_body, registry_of, spend
from chronotable.server.messages import Word, check, parse
from chronotable.server.shelf import ItemId, Title, author, shelves_of
from chronotable.tables.client import CLIENT, in_thread
from chronotable.tables.errors import BadRequest, BadToken, Forbidden, TooMany
from chronotable.tables.people import Person
from chronotable.workshop.page import POLICY

router = APIRouter(prefix="/api/workshop")

MOST_GAMES = 5_000
_BODY_BYTES = MOST_TEXT * 3 // 2  # Base64 is a third longer
_LARGE_BODY_BYTES = MOST_UPLOADED * 7 // 5
_TYPES = {
    "html": "text/html",
    "pdf": "application/pdf",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
_INERT = f"{POLICY}; sandbox allow-downloads allow-popups allow-popups-to-escape-sandbox"

Yaml = Annotated[str, Field(max_length=10_000)]


class _PackSource(Model):
    """Either files, or a game and the name or hash of one of its packs."""

    files: dict[Annotated[str, Field(max_length=200)], Base64Bytes] = Field(
        default_factory=dict, max_length=MOST_FILES
    )
    game: Word | None = None
    pack: Word | None = None
    options: Yaml = ""


class _Upload(_PackSource):
    keep: bool = True
    shelve: bool = False


class _JobRequest(_PackSource):
    task: jobs.JobKind
    games: int | None = Field(default=None, ge=2, le=MOST_GAMES)
    players: int | None = None
    against: Yaml = ""
    paper: Literal["a4", "letter"] = "a4"
    spoilers: bool = False
    shelve: Title | None = None
    """The name under which its report goes on the shelf."""


@router.get("")
async def offer(request: Request) -> Response:
    games = await asyncio.to_thread(_games, registry_of(request).library.pack_indexes)
    limits = {"bytes": MOST_UPLOADED, "games": MOST_GAMES, "seconds": jobs.JOB_SECONDS}
    problems = request.app.state.folders.public_problems()
    return answer({"games": games, "limits": limits, "problems": problems})


@router.get("/starters/{game}")
async def starter(request: Request, game: str) -> Response:
    spend(request, "uploads and downloads")
    await asyncio.to_thread(catalogue.box(game).workshop)
    return _file(await _job_queue(request).call(jobs.starter, game), f"my-{game}", "zip")


@router.post("/packs")
async def upload(request: Request, visitor: Visitor) -> Response:
    spend(request, "drafts")
    length = int(request.headers.get("content-length", 0))
    if length <= _BODY_BYTES:
        return await _take_upload(request, visitor, _BODY_BYTES)
    room = _job_queue(request).large_uploads
    if room.locked():
        raise TooMany("Another large pack is being read. Try again in a minute.")
    async with room:
        return await _take_upload(request, visitor, min(length, _LARGE_BODY_BYTES))


async def _take_upload(request: Request, visitor: Person | None, most: int) -> Response:
    sent = await in_thread(check, _Upload, parse(await raw_body(request, most)))
    if is_kept := sent.keep and sent.files:
        spend(request, "uploads and downloads")
    read = await _job_queue(request).call(jobs.read, await _source(request, sent))
    if isinstance(read, ChronotableError):
        raise read
    summary, layers = read
    if layers and is_kept:
        await registry_of(request).library.keep(Pack(layers))
        if sent.shelve:
            person, digest = await author(request, visitor), summary["hash"]
            body = {"hash": digest, "findings": summary["findings"]}
            size = sum(len(text) for layer in layers for text in layer.values())
            item = Item("upload", summary["game"], summary["title"], digest, body, pack_bytes=size)
            return remember(request, answer(summary | await _shelve(request, person, item)), person)
    return answer(summary)


async def _shelve(request: Request, person: Person, item: Item) -> Json:
    """What has been made is still given, if there is no room to keep it."""
    try:
        return {"shelved": await shelves_of(request).put(person, item)}
    except (TooMany, BadToken) as error:
        return {"unshelved": str(error)}


@router.post("/drafts")
async def editable(request: Request) -> Response:
    spend(request, "drafts")
    sent = check(_PackSource, parse(await raw_body(request, _BODY_BYTES)))
    source = jobs.PackSource(sent.files, [], "", sent.game)
    read = await _job_queue(request).call(jobs.editable, source)
    if isinstance(read, ChronotableError):
        raise read
    return answer(read)


@router.post("/jobs")
async def submit(request: Request, visitor: Visitor) -> Response:
    spend(request, "workshop jobs")
    sent = check(_JobRequest, parse(body := await raw_body(request, _BODY_BYTES)))
    if sent.game and catalogue.box(sent.game).has_spoilers and not sent.spoilers:
        raise Forbidden("This would give the mission away. To have it anyway, add spoilers: true.")
    source = await _source(request, sent)
    order = jobs.JobRequest(sent.task, source, sent.games, sent.players, sent.against, sent.paper)
    if not (sent.shelve and sent.game and sent.task in ("check", "balance")):
        return answer({"id": await _job_queue(request).submit(order, CLIENT.get().address)})
    person, digest = await author(request, visitor), hashlib.sha256(body).hexdigest()
    report = partial(Item, "report", sent.game, sent.shelve, digest)
    name = await _job_queue(request).submit(
        order, CLIENT.get().address, lambda made: _shelve(request, person, report(file=made.file))
    )
    return remember(request, answer({"id": name}), person)


@router.get("/jobs/{name}")
async def status(request: Request, name: str) -> Response:
    return answer(await _job_queue(request).store.status(name))


@router.post("/jobs/{name}/stop")
async def stop(request: Request, name: str) -> Response:
    job_queue = _job_queue(request)
    if (await job_queue.store.status(name))["state"] in ("waiting", "running"):
        await job_queue.stop(name, "Stopped.")
    return answer(await job_queue.store.status(name))


@router.get("/jobs/{name}/file")
async def result(request: Request, name: str) -> Response:
    spend(request, "uploads and downloads")
    ending, file = await _job_queue(request).store.file(name)
    return _file(file, "report" if ending == "html" else "pack", ending)


@router.get("/reports/{name}")
async def shelved_report(request: Request, name: ItemId) -> Response:
    spend(request, "uploads and downloads")
    return _file(await shelves_of(request).report(name), "report", "html")


def _job_queue(request: Request) -> JobQueue:
    job_queue: JobQueue = request.app.state.job_queue
    return job_queue


async def _source(request: Request, sent: _PackSource) -> jobs.PackSource:
    if sent.files:
        return jobs.PackSource(sent.files, [], sent.options)
    if not (sent.game and sent.pack):
        raise BadRequest("Send 'files', or a 'game' and its 'pack'.")
    pack = await registry_of(request).library.find(sent.game, sent.pack)
    return jobs.PackSource({}, pack.layers, sent.options, sent.game, pack.guesses)


def _file(body: bytes, name: str, ending: str) -> Response:
    way = "inline" if ending == "html" else "attachment"
    headers = {"content-disposition": f'{way}; filename="{name}.{ending}"'}
    return Response(body, 200, headers | {"content-security-policy": _INERT}, _TYPES[ending])


def _games(pack_indexes: dict[str, PackIndex]) -> list[Json]:
    return [
        {
            "name": box.name,
            "packs": pack_indexes[box.name].names(),
            "has_sheets": box.has_sheets,
            "compares": box.workshop().compares,
            "start": box.workshop().start,
            "palette": box.workshop().palette(),
        }
        for box in map(catalogue.box, catalogue.having("workshop"))
    ]
