"""The Workshop page's jobs and their results, in the database, where every server finds them."""

import secrets
import time

import orjson
import sqlalchemy as sa

from chronotable.authoring.jobs import JobResult
from chronotable.kernel.events import Json
from chronotable.tables.errors import NotFound, TooMany
from chronotable.tables.seats import hashed
from chronotable.tables.storage.schema import jobs
from chronotable.tables.storage.store import Store

MOST_PER_ADDRESS = 3
KEPT_JOBS = 200
KEPT_BYTES = 100_000_000
KEPT_SECONDS = 86_400
LOST_SECONDS = 30  # with no word from the server that has the job
WAITING: Json = {"state": "waiting"}
_ASKED_SECONDS = 10  # asking more often than this writes nothing


def failed(reason: str) -> Json:
    return {"state": "failed", "reason": reason}


class JobStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, address: str) -> str:
        name, now, asker = secrets.token_hex(16), int(time.time()), hashed(address)
        row = {"id": name, "asker": asker, "asked": now, "is_over": False, **_written(WAITING)}
        is_live = ~jobs.c.is_over & (jobs.c.written > time.time() - LOST_SECONDS)
        count = sa.select(sa.func.count()).where(jobs.c.asker == asker, is_live)

        def insert(connection: sa.Connection) -> None:
            if connection.execute(count).scalar_one() >= MOST_PER_ADDRESS:
                raise TooMany(
                    f"One address may have {MOST_PER_ADDRESS} jobs. Wait for one, or stop it."
                )
            connection.execute(jobs.insert(), row)

        await self._store.write(insert)
        return name

    async def status(self, name: str) -> Json:
        job = await self._find(name, jobs.c.status, jobs.c.is_over, jobs.c.asked, jobs.c.written)
        if not job.is_over:
            if job.written <= time.time() - LOST_SECONDS:
                return failed("The server that had this job has stopped. Run it again.")
            if job.asked < time.time() - _ASKED_SECONDS:
                await self._store.change(_update(name).values(asked=int(time.time())))
        status: Json = orjson.loads(job.status)
        return status

    async def file(self, name: str) -> tuple[str, bytes]:
        """Its ending and its bytes."""
        job = await self._find(name, jobs.c.ending, jobs.c.file)
        if not job.ending:
            raise NotFound("This job has made no file.")
        return job.ending, job.file

    async def report(self, name: str, status: Json) -> int | None:
        """When somebody last asked after the job, or None if it has been ended."""
        update = _update(name).values(_written(status)).returning(jobs.c.asked)
        asked: int | None = await self._store.write(lambda connection: connection.scalar(update))
        return asked

    async def end(self, name: str, status: Json, result: JobResult | None = None) -> None:
        """The first ending counts. The oldest results make room for this one."""
        row = {"is_over": True, **_written(status)}
        if result:
            row |= {"ending": result.ending, "file": result.file}
            row["size"] += len(result.file)

        def end(connection: sa.Connection) -> None:
            if connection.execute(_update(name).values(row)).rowcount:
                _make_room(connection)

        await self._store.write(end)

    async def _find(self, name: str, *columns: sa.Column[object]) -> sa.Row[tuple[object, ...]]:
        rows = name.isalnum() and await self._store.read(
            sa.select(*columns).where(jobs.c.id == name)
        )
        if not rows:
            raise NotFound("This job is no longer kept. Run it again.")
        job: sa.Row[tuple[object, ...]] = rows[0]
        return job


def _written(status: Json) -> Json:
    text = orjson.dumps(status, option=orjson.OPT_NON_STR_KEYS)
    return {"status": text.decode(), "size": len(text), "written": time.time()}


def _update(name: str) -> sa.Update:
    return jobs.update().where(jobs.c.id == name, ~jobs.c.is_over)


def _make_room(connection: sa.Connection) -> None:
    newest_first, now = jobs.c.written.desc(), time.time()
    ended = (
        sa.select(
            jobs.c.id,
            jobs.c.written,
            sa.func.row_number().over(order_by=newest_first).label("place"),
            sa.func.sum(jobs.c.size).over(order_by=newest_first).label("bytes"),
        )
        .where(jobs.c.is_over | (jobs.c.written <= now - LOST_SECONDS))
        .subquery()
    ).c
    is_spare = (
        (ended.place > KEPT_JOBS)
        | (ended.bytes > KEPT_BYTES)
        | (ended.written < now - KEPT_SECONDS)
    )
    connection.execute(jobs.delete().where(jobs.c.id.in_(sa.select(ended.id).where(is_spare))))
