"""A few workers that are kept between calls. Calls wait their turn in order."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from chronotable.kernel.state import is_compiled
from chronotable.workers.worker import Worker

T = TypeVar("T")


class Workers:
    def __init__(self, count: int, deadline: float, engine: str = "") -> None:
        self.is_compiled = is_compiled() or bool(engine)
        self._engine = engine
        self.deadline = deadline
        self.waiting = 0
        self._turns = asyncio.Semaphore(count)
        self._idle: list[Worker] = []
        self._calls: set[asyncio.Task[Any]] = set()

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        self.waiting += 1
        try:
            await self._turns.acquire()
        finally:
            self.waiting -= 1
        # A caller that loses interest leaves the call to finish, and the process alive.
        running = asyncio.create_task(self._call(function, arguments))
        self._calls.add(running)
        running.add_done_callback(self._finished)
        return await asyncio.shield(running)

    async def end_idle(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()

    async def close(self) -> None:
        for running in self._calls:
            running.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        await self.end_idle()

    def _finished(self, running: asyncio.Task[Any]) -> None:
        self._calls.discard(running)
        self._turns.release()
        if not running.cancelled():
            running.exception()  # its caller may have left, and asyncio would complain

    async def _call(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        worker = self._idle.pop() if self._idle else Worker(self._engine)
        try:
            return await worker.call(self.deadline, function, *arguments)
        finally:
            self._idle.append(worker)
