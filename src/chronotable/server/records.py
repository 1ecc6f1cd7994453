"""The routes that take finished games out of the server and bring them in."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from chronotable import catalogue
from chronotable.packs.record import read_record
from chronotable.server import limits
from chronotable.server.exchange import Live, answer, raw_body, registry_of, spend
from chronotable.tables import saved
from chronotable.tables.errors import Forbidden

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/record")
async def export(
    request: Request,
    live: Live,
    round: int | None = None,
    spoilers: bool = False,
    table: bool = False,
    mine: Annotated[list[int] | None, Query()] = None,
) -> Response:
    spend(request, "uploads and downloads")
    number = live.table.history.round if round is None else round
    record, seatings = await registry_of(request).record(live, number)
    if live.table.box.has_spoilers and not spoilers:
        raise Forbidden("A record holds the whole mission. To have it anyway, add spoilers=true.")
    if table:
        record = replace(record, table=saved.describe(live.table, number, seatings[-1], mine or ()))
    return answer(record.to_json())


@router.post("/records")
async def bring_in(request: Request) -> Response:
    spend(request, "uploads and downloads")
    raw = await raw_body(request, limits.UPLOAD_BYTES)
    record = await asyncio.to_thread(read_record, raw, catalogue.built_in_pack)
    return answer(await registry_of(request).open_saved(record))
