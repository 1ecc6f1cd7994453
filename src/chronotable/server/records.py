"""The routes that take finished games out of the server and bring them in."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from chronotable import catalogue
from chronotable.authoring import jobs
from chronotable.packs.record import Record, read_record
from chronotable.server import limits
from chronotable.server.exchange import Live, answer, raw_body, registry_of, spend
from chronotable.tables import saved
from chronotable.tables.client import CLIENT, in_thread
from chronotable.tables.errors import Forbidden, TooLarge
from chronotable.tables.simple_json import require_short

router = APIRouter(prefix="/api")

# A real record has a bracket in about 25 bytes. Each takes time to find and to read.
_BYTES_PER_BRACKET = 12
_BRACKETS = range(10_000, 1_500_000)
_MOST_COMMAS = 4_000_000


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
    async with CLIENT.get().turn():
        record, seatings = await registry_of(request).record(live, number)
        if live.table.box.has_spoilers and not spoilers:
            raise Forbidden(
                "A record holds the whole mission. To have it anyway, add spoilers=true."
            )
        if table:
            described = saved.describe(live.table, number, seatings[-1], mine or ())
            record = replace(record, table=described)
        return answer(record.to_json())


@router.post("/records")
async def bring_in(request: Request) -> Response:
    spend(request, "uploads and downloads")
    raw, registry = await raw_body(request, limits.UPLOAD_BYTES), registry_of(request)
    async with CLIENT.get().turn():
        record = await in_thread(_read, raw)
        game, pack = record.terms.game, record.pack
        # A faulty pack can cost far more than its size, so a new one is tried where uploads are.
        if not await registry.library.knows(game, pack) and (
            fault := await request.app.state.job_queue.call(jobs.fault_of, game, pack.layers)
        ):
            raise fault
        return answer(await registry.open_saved(record))


def _read(raw: bytes) -> Record:
    most_brackets = min(_BRACKETS.start + len(raw) // _BYTES_PER_BRACKET, _BRACKETS.stop)
    if raw.count(b"[") + raw.count(b"{") > most_brackets or raw.count(b",") > _MOST_COMMAS:
        raise TooLarge("This file holds more values than a record of its size can.")
    record = read_record(raw, catalogue.built_in_pack)
    require_short(record.terms.options, "A record's options")
    return record
