"""Has the engine compiled while the server already serves, and then hands it to the workers."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from chronotable.authoring.job_queue import JobQueue
from chronotable.tables.registry import Registry


@asynccontextmanager
async def warming_up(
    script: Path | None, registry: Registry, jobs: JobQueue
) -> AsyncIterator[None]:
    """The script prints the engine's folder and ends, or prints nothing if it cannot make one.

    It gives up when its input closes, and so also when the server is killed.
    """
    if script is None:
        yield
        return

    async def hand_over(compiler: Process) -> None:
        assert compiler.stdout
        jobs.engine = os.fsdecode(await compiler.stdout.read()).strip()
        await registry.end_warm_up(jobs.engine)

    registry.is_warming_up = True
    compiler = await asyncio.create_subprocess_exec(sys.executable, script, stdin=PIPE, stdout=PIPE)
    waiting = asyncio.create_task(hand_over(compiler))
    try:
        yield
    finally:
        assert compiler.stdin
        compiler.stdin.close()
        await asyncio.gather(waiting, compiler.wait())
