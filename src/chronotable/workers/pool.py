"""Runs bots in low-priority processes, so that no bot can hold up or bring down the server."""

import asyncio
import contextlib
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar

from chronotable.workers import worker

T = TypeVar("T")


class WorkerFailed(Exception):
    """A bot crashed, or missed its deadline."""


class Workers:
    """Calls wait their turn in order. Processes start when they are first needed."""

    def __init__(self, count: int, deadline: float) -> None:
        self.deadline = deadline
        self.waiting = 0
        self._turns = asyncio.Semaphore(count)
        self._idle: list[Process] = []
        self._calls: set[asyncio.Task[Any]] = set()

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        self.waiting += 1
        try:
            await self._turns.acquire()
        finally:
            self.waiting -= 1
        # A caller that loses interest leaves the call to finish, and the process alive.
        running = asyncio.create_task(self._exchange(function, arguments))
        self._calls.add(running)
        running.add_done_callback(self._finished)
        result: T
        result, failure = await asyncio.shield(running)
        if failure:
            raise WorkerFailed(failure)
        return result

    async def close(self) -> None:
        for running in self._calls:
            running.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        while self._idle:
            await end(self._idle.pop())

    def _finished(self, running: asyncio.Task[Any]) -> None:
        self._calls.discard(running)
        self._turns.release()

    async def _exchange(self, function: object, arguments: object) -> tuple[Any, str | None]:
        process = None
        try:
            self._idle = [each for each in self._idle if each.returncode is None]
            process = self._idle.pop() if self._idle else await start("-m", worker.__name__)
            assert process.stdin
            assert process.stdout
            async with asyncio.timeout(self.deadline):
                process.stdin.write(worker.framed((self.deadline, function, arguments)))
                length = int.from_bytes(await process.stdout.readexactly(worker.LENGTH_BYTES))
                answer: tuple[Any, str | None] = pickle.loads(
                    await process.stdout.readexactly(length)
                )
        except TimeoutError:
            return None, f"no answer in {self.deadline} s"
        except Exception as error:
            return None, f"the worker failed: {error!r}"
        else:
            self._idle.append(process)
            process = None
            return answer
        finally:
            if process:
                await end(process)


async def start(*program: str) -> Process:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", *program, stdin=PIPE, stdout=PIPE, env=environment
    )


async def end(process: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.kill()
    await process.wait()
