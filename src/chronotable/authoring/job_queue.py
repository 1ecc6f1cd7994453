"""The queue of the Workshop page's jobs. docs/workshop.md states its limits."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import TypeVar

from chronotable.authoring import jobs
from chronotable.authoring.jobs import JOB_SECONDS, JobRequest, JobResult
from chronotable.kernel.events import Json
from chronotable.tables.errors import NotFound, TooLarge, TooMany
from chronotable.workers.pool import Workers
from chronotable.workers.worker import AnswerTooLarge, TooSlow, Worker, WorkerFailed

T = TypeVar("T")

READING_SECONDS = 120  # enough to scale an upload's pictures
MOST_LARGE_UPLOADS = 1
MOST_WAITING = 8
MOST_PER_ADDRESS = 3
UNWATCHED_SECONDS = 90  # a hidden tab asks only once a minute
KEPT_JOBS = 50
KEPT_BYTES = 100_000_000

_log = logging.getLogger(__name__)


@dataclass
class QueuedJob:
    address: str
    task: "asyncio.Task[None]" = field(init=False)
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    status: Json = field(default_factory=lambda: {"state": "waiting"})
    result: JobResult = field(default_factory=JobResult)
    asked: float = field(default_factory=time.monotonic)

    def stop(self, reason: str) -> None:
        if not self.task.done():
            self.status = {"state": "failed", "reason": reason}
            self.task.cancel()


class JobQueue:
    """One process reads packs. Jobs take turns, each in a process of its own."""

    def __init__(self, deadline: float = JOB_SECONDS) -> None:
        self.engine = ""
        self.large_uploads = asyncio.Semaphore(MOST_LARGE_UPLOADS)  # each is held in memory
        self._deadline = deadline
        self._reader = Workers(1, READING_SECONDS)
        self._turn = asyncio.Lock()
        self._jobs: dict[str, QueuedJob] = {}

    async def __aenter__(self) -> "JobQueue":
        return self

    async def __aexit__(self, *_: object) -> None:
        for queued in self._jobs.values():
            queued.stop("The server is stopping.")
        await asyncio.gather(*(each.task for each in self._jobs.values()), return_exceptions=True)
        await self._reader.close()

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        if self._reader.waiting >= MOST_WAITING:
            raise TooMany("The workshop is busy. Try again in a moment.")
        try:
            return await self._reader.call(function, *arguments)
        except WorkerFailed as failure:
            _log.warning("a pack could not be read: %s", failure)
            raise TooLarge(
                f"This pack could not be read in {READING_SECONDS} s and the memory allowed. "
                "`chronotable check` has no such limits."
            ) from None

    def submit(self, request: JobRequest, address: str) -> QueuedJob:
        unfinished = [each.address for each in self._jobs.values() if not each.task.done()]
        if unfinished.count(address) >= MOST_PER_ADDRESS:
            raise TooMany(
                f"One address may have {MOST_PER_ADDRESS} jobs. Wait for one, or stop it."
            )
        if len(unfinished) > MOST_WAITING:
            raise TooMany("The workshop's queue is full. Try again in a minute.")
        self._forget()
        queued = QueuedJob(address)
        queued.task = asyncio.create_task(self._run(queued, request))
        self._jobs[queued.id] = queued
        return queued

    def find(self, name: str) -> QueuedJob:
        if name not in self._jobs:
            raise NotFound("This job is no longer kept. Run it again.")
        self._jobs[name].asked = time.monotonic()
        return self._jobs[name]

    def _forget(self) -> None:
        finished = [each for each in self._jobs.values() if each.task.done()]
        while len(finished) > KEPT_JOBS or sum(len(t.result.file) for t in finished) > KEPT_BYTES:
            del self._jobs[finished.pop(0).id]

    async def _run(self, queued: QueuedJob, request: JobRequest) -> None:
        def show(progress: Json) -> None:
            if time.monotonic() - queued.asked > UNWATCHED_SECONDS:
                queued.stop("Nobody was waiting for this job, so it was stopped.")
            elif queued.status["state"] != "failed":
                queued.status = {"state": "running", **progress}

        async with self._turn, aclosing(Worker(self.engine)) as worker:
            show({"stage": "Starting", "done": 0, "total": 0})
            try:
                answer = await worker.call(self._deadline, jobs.run, request, on_progress=show)
            except TooSlow:
                answer = (
                    f"A job may take {self._deadline:g} s. Ask for fewer games, or use the command."
                )
            except AnswerTooLarge:
                answer = "The result is too large for the page. Use the command."
            except WorkerFailed as failure:
                _log.warning("a workshop job failed: %s", failure)
                answer = "The job crashed, or ran out of memory. The server's log has the cause."
        if isinstance(answer, str):
            queued.status = {"state": "failed", "reason": answer}
        else:
            queued.result = answer
            queued.status = {"state": "done", "file": answer.ending, **answer.summary}
