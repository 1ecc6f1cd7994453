"""The queue of the Workshop page's jobs. docs/workshop.md states its limits."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from chronotable.authoring import jobs
from chronotable.authoring.job_store import WAITING, JobStore, failed
from chronotable.authoring.jobs import JOB_SECONDS, JobRequest, JobResult
from chronotable.kernel.events import Json
from chronotable.tables.client import CLIENT
from chronotable.tables.errors import StorageDown, TooLarge, TooMany
from chronotable.tables.storage.store import Store
from chronotable.workers.pool import Workers
from chronotable.workers.queue import Work
from chronotable.workers.worker import AnswerTooLarge, TooSlow, Worker, WorkerFailed

T = TypeVar("T")
Keep = Callable[[JobResult], Awaitable[Json]]
"""Puts a result away for its owner, and gives what the job's status should say of that."""

READING_SECONDS = 120  # enough to scale an upload's pictures
MOST_LARGE_UPLOADS = 1
MOST_WAITING = 8
UNWATCHED_SECONDS = 90  # a hidden tab asks only once a minute
_PROGRESS_SECONDS = 0.5
_QUIET_SECONDS = 3  # after which a job says that it is alive, and learns if it was stopped

_log = logging.getLogger(__name__)


@dataclass
class _QueuedJob:
    id: str
    request: JobRequest
    keep: Keep | None
    status: Json = field(default_factory=lambda: WAITING)
    work: "asyncio.Task[JobResult | str]" = field(init=False)
    follower: "asyncio.Task[None]" = field(init=False)

    def cancel(self) -> None:
        if not self.work.cancelling():  # a second time would cut short the end of its process
            self.work.cancel()


class JobQueue:
    """One process reads packs. Jobs take turns, each in a process of its own.

    A job runs on the server that took it. All that a page may ask about it is in `store`.
    """

    def __init__(self, store: Store, deadline: float = JOB_SECONDS) -> None:
        self.engine = ""
        self.store = JobStore(store)
        self.large_uploads = asyncio.Semaphore(MOST_LARGE_UPLOADS)  # each is held in memory
        self._deadline = deadline
        self._reader = Workers(1, READING_SECONDS)
        self._turn = asyncio.Lock()
        self._adding = asyncio.Lock()
        self._jobs: dict[str, _QueuedJob] = {}

    async def __aenter__(self) -> "JobQueue":
        return self

    async def __aexit__(self, *_: object) -> None:
        stops = [self.stop(name, "The server is stopping.") for name in self._jobs]
        await asyncio.gather(*stops, return_exceptions=True)
        await self._reader.close()

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        claim = CLIENT.get().claim(Work.QUESTION)
        if self._reader.queue.calls_of(claim) > MOST_WAITING:
            raise TooMany("The workshop is busy. Try again in a moment.")
        try:
            return await self._reader.run(claim, lambda: partial(function, *arguments))
        except WorkerFailed as failure:
            _log.warning("a pack could not be read: %s", failure)
            raise TooLarge(
                f"This pack could not be read in {READING_SECONDS} s and the memory allowed. "
                "`chronotable check` has no such limits."
            ) from None

    async def submit(self, request: JobRequest, address: str, keep: Keep | None = None) -> str:
        """A job whose result will be kept goes on when nobody is watching."""
        async with self._adding:
            if len(self._jobs) > MOST_WAITING:
                raise TooMany("The workshop's queue is full. Try again in a minute.")
            name = await self.store.add(address)
            queued = self._jobs[name] = _QueuedJob(name, request, keep)
            queued.work = asyncio.create_task(self._work(queued))
            queued.follower = asyncio.create_task(self._follow(queued))
        return name

    async def stop(self, name: str, reason: str) -> None:
        """Another server's job stops when it next reports."""
        if queued := self._jobs.get(name):
            queued.cancel()
            await asyncio.wait([queued.follower])
        await self.store.end(name, failed(reason))

    async def _follow(self, queued: _QueuedJob) -> None:
        """Keeps the database told."""
        try:
            said, when = WAITING, time.monotonic()
            while not (await asyncio.wait([queued.work], timeout=_PROGRESS_SECONDS))[0]:
                if queued.status != said or time.monotonic() - when > _QUIET_SECONDS:
                    said, when = queued.status, time.monotonic()
                    with suppress(StorageDown):  # the job outlasts a short outage
                        if not await self._is_wanted(queued):
                            queued.cancel()
            if not queued.work.cancelled():
                with suppress(StorageDown):  # it is then reported as lost
                    await self._finish(queued, queued.work.result())
        finally:
            del self._jobs[queued.id]

    async def _is_wanted(self, queued: _QueuedJob) -> bool:
        asked = await self.store.report(queued.id, queued.status)
        if asked is not None and not queued.keep and time.time() - asked > UNWATCHED_SECONDS:
            reason = "Nobody was waiting for this job, so it was stopped."
            await self.store.end(queued.id, failed(reason))
            return False
        return asked is not None

    async def _finish(self, queued: _QueuedJob, answer: JobResult | str) -> None:
        if isinstance(answer, str):
            await self.store.end(queued.id, failed(answer))
        else:
            status = {"state": "done", "file": answer.ending, **answer.summary}
            status |= await queued.keep(answer) if queued.keep else {}
            await self.store.end(queued.id, status, answer)

    async def _work(self, queued: _QueuedJob) -> JobResult | str:
        def show(progress: Json) -> None:
            queued.status = {"state": "running", **progress}

        async with self._turn, aclosing(Worker(self.engine)) as worker:
            show({"stage": "Starting", "done": 0, "total": 0})
            try:
                return await worker.call(self._deadline, jobs.run, queued.request, on_progress=show)
            except TooSlow:
                return (
                    f"A job may take {self._deadline:g} s. Ask for fewer games, or use the command."
                )
            except AnswerTooLarge:
                return "The result is too large for the page. Use the command."
            except WorkerFailed as failure:
                _log.warning("a workshop job failed: %s", failure)
                return "The job crashed, or ran out of memory. The server's log has the cause."
