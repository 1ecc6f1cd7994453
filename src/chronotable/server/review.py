"""The routes of a finished game's review. Whoever has the table's link may use them."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field, StrictInt

from chronotable.kernel.errors import quoted
from chronotable.packs.model import Model
from chronotable.server.exchange import Live, answer, body_of, registry_of, spend
from chronotable.server.guard import INERT
from chronotable.server.messages import Word
from chronotable.tables.client import in_thread
from chronotable.tables.entries import TableSettings
from chronotable.tables.errors import BadRequest, Forbidden, NotFound
from chronotable.tables.registry import TableSetup
from chronotable.tables.replay import Replay, Viewer
from chronotable.tables.reviews import Reviews, finished

router = APIRouter(prefix="/api/tables/{table_id}/reviews")


class PlayOn(Model):
    move: StrictInt
    seats: list[Word] = Field(max_length=20)
    names: list[Word] = Field(default_factory=list, max_length=20)
    pace: float = Field(default=0, ge=0, le=5)
    hints: bool = False


def _reviews_of(request: Request) -> Reviews:
    reviews: Reviews = request.app.state.reviews
    return reviews


async def _replay(request: Request, live: Live, number: int, spoilers: bool = False) -> Replay:
    if live.table.box.has_spoilers and not spoilers:
        raise Forbidden("A review gives the mission away. To see it anyway, add spoilers=true.")
    return await _reviews_of(request).replay(live, number, lambda: spend(request, "reviews"))


async def _viewer(seat: str = "all") -> Viewer:
    if seat == "all":
        return "all"
    try:
        return int(seat)
    except ValueError:
        raise BadRequest(f"'seat' is a seat's number or 'all', not {quoted(seat)}.") from None


Finished = Annotated[Replay, Depends(_replay)]
Looking = Annotated[Viewer, Depends(_viewer)]


@router.get("")
async def listing(live: Live) -> Response:
    return answer({"reviews": finished(live.table)})


@router.get("/{number}")
async def story(replay: Finished, seat: Looking) -> Response:
    return answer(await in_thread(replay.story, seat))


@router.get("/{number}/moves/{move}")
async def position(replay: Finished, move: int, seat: Looking) -> Response:
    return answer(replay.position(move, seat))


@router.get("/{number}/analysis", dependencies=[Depends(_replay)])
async def analysis(request: Request, live: Live, number: int) -> Response:
    found = await _reviews_of(request).analysis(live, number, lambda: spend(request, "reviews"))
    return answer({"analysis": found})


@router.get("/{number}/art/{name:path}")
async def art(replay: Finished, name: str) -> Response:
    picture = replay.art(name)
    if picture is None:
        raise NotFound("Nobody was shown that picture in this game.")
    return Response(picture.body, 200, {**INERT, "cache-control": "no-store"}, picture.media_type)


@router.post("/{number}/tables")
async def play_on(request: Request, replay: Finished) -> Response:
    wish = await body_of(request, PlayOn)
    # People's games have no limit on their length, so bots alone might never stop.
    if all(seat.startswith("bot") for seat in wish.seats):
        raise BadRequest("Leave at least one seat for a person.")
    spend(request, "new tables")
    spend(request, "reviews")
    seating = TableSetup(wish.seats, wish.names, TableSettings(wish.pace, wish.hints))
    return answer(await registry_of(request).open_from(replay.until(wish.move), seating))
