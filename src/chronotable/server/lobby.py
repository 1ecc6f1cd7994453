"""The routes that say what this server is and offers, and the page itself."""

import asyncio
from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from chronotable import __version__, catalogue
from chronotable.box import AnyBox
from chronotable.kernel.errors import unknown
from chronotable.kernel.events import Json
from chronotable.packs.index import PackIndex
from chronotable.packs.pictures import Picture
from chronotable.server.exchange import answer, registry_of
from chronotable.server.guard import INERT
from chronotable.tables.errors import NotFound
from chronotable.web import SHELL

router = APIRouter()


@router.get("/")
@router.get("/workshop")
@router.get("/t/{_table_id}")
@router.get("/t/{_table_id}/review/{_round}")
async def page() -> Response:
    return FileResponse(SHELL / "index.html")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, since a worker serves only the pages at or below its own address."""
    return FileResponse(SHELL / "service-worker.js")


@router.get("/api/health")
async def health(request: Request) -> Response:
    registry = registry_of(request)
    engine = {"compiled": registry.workers.is_compiled, "warming_up": registry.is_warming_up}
    return answer({"ok": True, "version": __version__, **engine})


@router.get("/api/ready")
async def ready(request: Request) -> Response:
    await registry_of(request).store.require_ready()
    return answer({"ok": True})


@router.get("/metrics")
async def measure() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/games")
async def games() -> Response:
    lists = {"games": catalogue.names(), "referees": catalogue.referees()}
    return answer({key: [_cover(catalogue.box(name)) for name in lists[key]] for key in lists})


@router.get("/api/games/{name}/packs")
async def packs(request: Request, name: str) -> Response:
    pack_index = _pack_index(request, name)
    return answer({"packs": await asyncio.to_thread(_packs, catalogue.box(name), pack_index)})


@router.get("/api/games/{name}/packs/{pack_name}/cover")
async def pack_cover(request: Request, name: str, pack_name: str) -> Response:
    pack_index = _pack_index(request, name)
    picture = await asyncio.to_thread(_pack_cover, catalogue.box(name), pack_index, pack_name)
    if picture is None:
        raise NotFound("There is no such pack, or it has no cover.")
    return Response(picture.body, 200, INERT, picture.media_type)


def _pack_index(request: Request, name: str) -> PackIndex:
    if name not in catalogue.served():
        raise NotFound(unknown("game", name, catalogue.names()))
    return registry_of(request).library.pack_indexes[name]


def _pack_cover(box: AnyBox, pack_index: PackIndex, name: str) -> Picture | None:
    if name not in pack_index.names():
        return None
    pack = pack_index.get(name)
    cover = box.describe(box.content(pack)).get("cover")
    return pack.art(cover) if cover else None


def _cover(box: AnyBox) -> Json:
    return {
        "name": box.name,
        "title": box.title,
        "tagline": box.tagline,
        "minutes": box.minutes,
        "players": list(box.player_counts),
        "default_players": box.default_players,
        "default_pack": box.default_pack,
        "bots": list(box.game_class.bots),
        "rivals": {
            key: {**asdict(rival), "strengths": list(rival.strengths)}
            for key, rival in box.game_class.rivals().items()
        },
        "shelf": box.shelf,
        "has_daily": box.has("daily"),
        "is_cooperative": box.is_cooperative,
        "referees": box.referees or None,
        "has_spoilers": box.has_spoilers,
        "has_guide": (box.folder / "board" / "lessons.js").is_file(),
    }


def _packs(box: AnyBox, pack_index: PackIndex) -> list[Json]:
    listed = []
    for name in sorted(pack_index.names(), key=lambda name: name != box.default_pack):
        pack = pack_index.get(name)
        content = box.content(pack)
        about = box.describe(content)
        listed.append({"name": name, "title": content.title, "hash": pack.hash, "about": about})
    return listed
