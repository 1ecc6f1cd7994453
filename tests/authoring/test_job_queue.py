import asyncio
import os

from chronotable import catalogue
from chronotable.authoring import jobs
from chronotable.authoring.job_queue import JobQueue

UNITY = jobs.PackSource({}, catalogue.box("futory").open_pack("unity").layers, "")


def test_a_job_that_outlasts_its_deadline_is_ended():
    async def run():
        async with JobQueue(deadline=0.5) as room:
            queued = room.submit(jobs.JobRequest("balance", UNITY, games=5000), "here")
            await queued.task
            return queued.status

    status = asyncio.run(run())
    assert status["state"] == "failed"
    assert "may take 0.5 s" in status["reason"]


def test_packs_are_read_at_the_lowest_priority():
    async def run():
        async with JobQueue() as room:
            await room.call(jobs.read, UNITY)
            return await room.call(os.nice, 0)

    assert asyncio.run(run()) == 19
