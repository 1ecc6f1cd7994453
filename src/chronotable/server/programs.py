"""The routes of a seat that a program plays from elsewhere, as `chronotable seat` does."""

from base64 import b64encode
from dataclasses import replace

import orjson
from fastapi import APIRouter, Response

from chronotable.kernel import samples
from chronotable.kernel.templates import line
from chronotable.server.exchange import Live, Token, answer
from chronotable.server.play import act_and_answer
from chronotable.tables.errors import Forbidden, NotNow
from chronotable.tables.table import Change, Table

router = APIRouter(prefix="/api/tables")


@router.post("/{table_id}/program")
async def declare(live: Live, token: Token) -> Response:
    def mark(now: Table) -> Change | None:
        number = now.require_seat(token)
        seat = now.history.seats[number]
        if seat.is_program:
            return None
        news = line("seat", "{@seat} is played by a program.", seat=number)
        marked = replace(seat, is_program=True)
        return Change({"kind": "seat", "seat": number, "now": marked, "news": news})

    return await act_and_answer(live, token, mark)


@router.get("/{table_id}/knowledge")
async def knowledge(live: Live, token: Token) -> Response:
    """All that the table's own bots are given for a decision. Only a declared program may ask."""
    table = live.table
    seat = table.require_seat(token)
    if not table.history.seats[seat].is_program:
        raise Forbidden("This is only for a seat that the table knows to be a program's.")
    if table.prompt_id(seat) is None:
        raise NotNow("You have nothing to decide now.")
    sample = b64encode(samples.dump(table.named_state(), seat)).decode()
    snapshot = orjson.Fragment(live.snapshot(seat))
    return answer({"snapshot": snapshot, "terms": table.game.terms, "sample": sample})
