"""Workers that are started as they are needed, and kept between calls."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from chronotable.kernel.state import is_compiled
from chronotable.workers import child
from chronotable.workers.queue import Claim, Queue
from chronotable.workers.worker import Worker

T = TypeVar("T")


class Workers:
    """`count` is the number of places for each kind of work."""

    def __init__(self, count: int, deadline: float, engine: str = "") -> None:
        self.is_compiled = is_compiled() or bool(engine)
        self._engine = engine
        self.deadline = deadline
        self.queue: Queue[asyncio.Event] = Queue(count)
        self._idle: list[Worker] = []
        self._calls: set[asyncio.Task[Any]] = set()

    async def run(
        self, claim: Claim, prepare: Callable[[], Callable[[], T]], patience: float = 1
    ) -> T:
        """`prepare` makes the call once its turn has come. `patience` multiplies the deadline."""
        ticket = self.queue.join(claim, admitted := asyncio.Event())
        self._admit()
        try:
            await admitted.wait()
            function = prepare()
        except BaseException:
            self._finish(claim, 0) if admitted.is_set() else self.queue.withdraw(ticket)
            raise
        # A caller that loses interest leaves the call to finish, and the process alive.
        call = claim.meter(self._call(claim, function, patience * self.deadline))
        running: asyncio.Task[T] = asyncio.create_task(call)
        self._calls.add(running)
        running.add_done_callback(partial(self._finished, claim, time.monotonic()))
        return await asyncio.shield(running)

    async def end_idle(self, keep: int = 0) -> None:
        while len(self._idle) > keep:
            await self._idle.pop(0).aclose()

    async def close(self) -> None:
        for running in self._calls:
            running.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        await self.end_idle()

    def _admit(self) -> None:
        while ticket := self.queue.admit():
            ticket.holder.set()

    def _finish(self, claim: Claim, seconds: float) -> None:
        self.queue.finish(claim, seconds)
        self._admit()

    def _finished(self, claim: Claim, started: float, running: asyncio.Task[Any]) -> None:
        self._calls.discard(running)
        self._finish(claim, time.monotonic() - started)
        if not running.cancelled():
            running.exception()  # its caller may have left, and asyncio would complain

    async def _call(self, claim: Claim, function: Callable[[], T], deadline: float) -> T:
        worker = self._idle.pop() if self._idle else Worker(self._engine)
        try:
            result, seconds = await worker.call(deadline, child.timed, function)
        finally:
            self._idle.append(worker)
        claim.took(seconds)
        return cast(T, result)
