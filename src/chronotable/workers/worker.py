"""One low-priority process that makes calls for the server, so that none can hold it up."""

import asyncio
import contextlib
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar, cast

from chronotable.workers import child

T = TypeVar("T")

MOST_ANSWER_BYTES = 50_000_000


class WorkerFailed(Exception):
    """A call raised an error, or its process died."""


class TooSlow(WorkerFailed):
    """A call missed its deadline."""


class AnswerTooLarge(WorkerFailed):
    """A call's result has more than MOST_ANSWER_BYTES."""


class Worker:
    """Its process starts with the first call, and afresh after a call that did not end.

    `engine` is a folder with a compiled copy of the package, to be run in place of the server's.
    """

    def __init__(self, engine: str = "") -> None:
        self._engine = engine
        self._process: Process | None = None

    async def call(
        self,
        deadline: float,
        function: Callable[..., T],
        *arguments: object,
        on_progress: Callable[[Any], None] = lambda _: None,
    ) -> T:
        """Cancelling it ends the process. `on_progress` gets what `child.report` is given."""
        kind: child.Kind = "progress"
        try:
            if self._process is None or self._process.returncode is not None:
                self._process = await _start(self._engine)
            calls, answers = self._process.stdin, self._process.stdout
            assert calls
            assert answers
            async with asyncio.timeout(deadline):
                calls.write(child.framed((deadline, function, arguments)))
                kind, value = await _receive(answers)
                while kind == "progress":
                    on_progress(value)
                    kind, value = await _receive(answers)
        except TimeoutError:
            raise TooSlow(f"no answer in {deadline} s") from None
        except WorkerFailed:
            raise
        except Exception as error:
            raise WorkerFailed(f"the worker failed: {error!r}") from None
        finally:
            if kind == "progress":
                await self.aclose()
        if kind == "failure":
            raise WorkerFailed(value)
        return cast(T, value)

    async def aclose(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _start(engine: str) -> Process:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, [engine, *sys.path]))}
    program = f"from {child.__name__} import main; main()"
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-c", program, stdin=PIPE, stdout=PIPE, env=environment
    )


async def _receive(answers: asyncio.StreamReader) -> tuple[child.Kind, Any]:
    length = int.from_bytes(await answers.readexactly(child.LENGTH_BYTES))
    if length > MOST_ANSWER_BYTES:
        raise AnswerTooLarge(f"an answer of {length} bytes")
    return cast(tuple[child.Kind, Any], pickle.loads(await answers.readexactly(length)))
