import asyncio
import os

import pytest

from chronotable import catalogue
from chronotable.authoring import job_store, jobs
from chronotable.authoring.job_queue import JobQueue
from chronotable.authoring.job_store import JobStore
from chronotable.tables.errors import NotFound, TooMany
from chronotable.tables.storage import schema

UNITY = jobs.PackSource({}, catalogue.box("futory").open_pack("unity").layers, "")
ENDLESS = jobs.JobRequest("balance", UNITY, games=5000)


async def reason_of(store, name):
    for _ in range(1_000):
        if reason := (await JobStore(store).status(name)).get("reason"):
            return reason
        await asyncio.sleep(0.05)
    return "it never failed"


def test_a_job_that_outlasts_its_deadline_is_ended(store):
    async def run():
        async with JobQueue(store, deadline=0.5) as queue:
            return await reason_of(store, await queue.submit(ENDLESS, "here"))

    assert "may take 0.5 s" in asyncio.run(run())


def test_a_job_says_that_its_server_stopped(store):
    async def run():
        async with JobQueue(store) as queue:
            name = await queue.submit(ENDLESS, "here")
        return await reason_of(store, name)

    assert asyncio.run(run()) == "The server is stopping."


def test_a_job_that_nobody_asks_after_is_stopped(store, monkeypatch):
    monkeypatch.setattr("chronotable.authoring.job_queue.UNWATCHED_SECONDS", 0)

    async def run():
        async with JobQueue(store) as queue:
            return await reason_of(store, await queue.submit(ENDLESS, "here"))

    assert "Nobody was waiting" in asyncio.run(run())


def test_the_jobs_of_a_server_that_died_are_lost_and_leave_room_for_more(store):
    async def run():
        names = [await JobStore(store).add("here") for _ in range(3)]
        with pytest.raises(TooMany):
            await JobStore(store).add("here")
        await store.change(schema.jobs.update().values(written=schema.jobs.c.written - 31))
        await JobStore(store).add("here")
        return await reason_of(store, names[0])

    assert "has stopped" in asyncio.run(run())


def test_the_oldest_results_make_room_and_a_running_job_stays(store, monkeypatch):
    monkeypatch.setattr(job_store, "KEPT_BYTES", 2_500)

    async def run():
        kept = JobStore(store)
        running, *names = [await kept.add(address) for address in "abcd"]
        for name in names:
            await kept.end(name, {"state": "done"}, jobs.JobResult({}, "pdf", bytes(1_000)))
        with pytest.raises(NotFound):
            await kept.file(names[0])
        assert [await kept.file(name) for name in names[1:]] == [("pdf", bytes(1_000))] * 2
        assert await kept.status(running) == {"state": "waiting"}

    asyncio.run(run())


def test_packs_are_read_at_the_lowest_priority(store):
    async def run():
        async with JobQueue(store) as queue:
            await queue.call(jobs.read, UNITY)
            return await queue.call(os.nice, 0)

    assert asyncio.run(run()) == 19
