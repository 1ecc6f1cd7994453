"""The routes of the person behind a browser: their code, tables, results and notices."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from chronotable import catalogue
from chronotable.kernel.errors import unknown
from chronotable.server import messages
from chronotable.server.cookie import Known, Visitor, remember
from chronotable.server.exchange import Live, answer, body_of, registry_of, spend
from chronotable.tables import codes, my_tables, next_rival
from chronotable.tables.daily import today
from chronotable.tables.errors import BadToken, NotFound
from chronotable.tables.people import Person

router = APIRouter(prefix="/api/me")


def _as(request: Request, person: Person | None, **more: object) -> Response:
    me = person and {"id": person.id, "name": person.name}
    return remember(request, answer({"me": me, **more}), person)


@router.get("")
async def me(request: Request, person: Visitor) -> Response:
    return _as(request, person)


@router.post("/name")
async def rename(request: Request, person: Visitor) -> Response:
    name = (await body_of(request, messages.Rename)).name
    spend(request, "messages")
    if person:
        await registry_of(request).people.rename(person, name)
    return answer({})


@router.post("/code")
async def code(request: Request, person: Known) -> Response:
    if (await body_of(request, messages.ShowCode)).new:
        spend(request, "guesses")
        person = await registry_of(request).people.change_code(person)
    return _as(request, person, code=codes.written(person.code))


@router.post("/recover")
async def recover(request: Request, visitor: Visitor) -> Response:
    wish, people = await body_of(request, messages.Recover), registry_of(request).people
    spend(request, "guesses")
    person = await people.find(codes.read_code(wish.code))
    if person is None:
        raise BadToken("Nobody here has that code. It may be mistyped, or have been replaced.")
    if wish.merge and visitor and visitor.id != person.id:
        await people.merge(visitor, person)
    return _as(request, person)


@router.post("/forget")
async def forget(request: Request, person: Known) -> Response:
    await registry_of(request).people.forget(person)
    return _as(request, None)


@router.get("/tables")
async def tables(
    request: Request, person: Known, skip: Annotated[int, Query(ge=0)] = 0
) -> Response:
    return answer(await my_tables.listing(registry_of(request), person, skip))


@router.post("/tables/{table_id}")
async def keys(request: Request, live: Live, person: Visitor) -> Response:
    """Keeps the tokens that a browser brings, and gives all that the person has for this table."""
    wish, people = await body_of(request, messages.Tokens), registry_of(request).people
    kept = set(await people.tokens(person, live.table.id)) if person else set()
    if new := my_tables.known_tokens(live.table, wish.tokens) - kept:
        if person is None:
            spend(request, "new people")
            person = await people.add(wish.name)
        await people.keep(person, live.table, new)
    return _as(request, person, **my_tables.sorted_out(live.table, kept | new))


@router.post("/tables/{table_id}/forget")
async def forget_table(request: Request, person: Known, table_id: messages.TableId) -> Response:
    await registry_of(request).people.forget_table(person, table_id)
    return answer({})


@router.get("/results")
async def results(request: Request, person: Known) -> Response:
    spend(request, "reviews")
    return answer(await my_tables.results(registry_of(request), person))


@router.get("/rivals/{game}")
async def rivals(request: Request, person: Visitor, game: str) -> Response:
    with_rivals = [name for name in catalogue.names() if catalogue.box(name).game_class.rivals()]
    if game not in with_rivals:
        raise NotFound(unknown("game with rivals", game, with_rivals))
    spend(request, "reviews")
    duels = await next_rival.duels_of(registry_of(request), person, game) if person else []
    return answer(next_rival.suggestion(catalogue.box(game).game_class, duels))


@router.get("/daily/{game}")
async def daily(request: Request, person: Visitor, game: str) -> Response:
    day = today().isoformat()
    table = person and await registry_of(request).people.daily_table(person, game, day)
    return answer({"table": table})


@router.get("/push")
async def push_key(request: Request) -> Response:
    return answer({"key": await registry_of(request).push.public_key()})


@router.post("/push")
async def subscribe(request: Request, person: Known) -> Response:
    subscription = (await body_of(request, messages.Subscription)).model_dump()
    spend(request, "messages")
    await registry_of(request).push.subscribe(person, subscription, request.url.hostname or "")
    return answer({})


@router.post("/push/end")
async def unsubscribe(request: Request) -> Response:
    endpoint = (await body_of(request, messages.Endpoint)).endpoint
    spend(request, "messages")
    await registry_of(request).push.unsubscribe(endpoint)
    return answer({})
