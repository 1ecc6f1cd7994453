"""The routes of an author's own shelf."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import Field

from chronotable import catalogue
from chronotable.authoring.shelf import TITLE_LENGTH, Item, Shelves
from chronotable.kernel.events import Json
from chronotable.packs.model import Model
from chronotable.server.cookie import Known, Visitor, remember
from chronotable.server.exchange import answer, body_of, registry_of, spend
from chronotable.server.messages import Word
from chronotable.tables.people import Person

router = APIRouter(prefix="/api/workshop/shelf")

_ID = "^[0-9a-f]{32}$"
ItemId = Annotated[str, Path(pattern=_ID)]
Title = Annotated[str, Field(max_length=TITLE_LENGTH)]
Version = Annotated[int, Field(ge=0, le=10**9)]


class _Name(Model):
    title: Title


class _Draft(_Name):
    game: Word
    body: Json
    writer: str = Field(pattern=_ID)
    base: Version
    version: Version


def shelves_of(request: Request) -> Shelves:
    return Shelves(registry_of(request).store)


async def author(request: Request, visitor: Person | None) -> Person:
    """Somebody's first thing for the shelf makes them known. The answer must `remember` them."""
    if visitor:
        return visitor
    spend(request, "new people")
    return await registry_of(request).people.add("")


@router.get("")
async def listing(request: Request, person: Visitor) -> Response:
    items = await shelves_of(request).listing(person) if person else []
    return answer({"items": items, "is_known": bool(person)})


@router.get("/{name}")
async def item(request: Request, person: Known, name: ItemId) -> Response:
    return answer(await shelves_of(request).get(person, name))


@router.post("/{name}")
async def save(request: Request, visitor: Visitor, name: ItemId) -> Response:
    spend(request, "drafts")
    sent = await body_of(request, _Draft)
    draft = Item("draft", catalogue.box(sent.game).name, sent.title, sent.writer, sent.body)
    person = await author(request, visitor)
    kept = await shelves_of(request).save(person, name, draft, sent.base, sent.version)
    return remember(request, answer({"id": kept}), person)


@router.post("/{name}/title")
async def rename(request: Request, person: Known, name: ItemId) -> Response:
    spend(request, "drafts")
    await shelves_of(request).rename(person, name, (await body_of(request, _Name)).title)
    return answer({})


@router.post("/{name}/delete")
async def remove(request: Request, person: Known, name: ItemId) -> Response:
    spend(request, "drafts")
    await shelves_of(request).remove(person, name)
    return answer({})
