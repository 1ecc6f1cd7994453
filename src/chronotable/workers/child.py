"""Inside a worker process: answers pickled calls from its server until the pipe ends."""

import contextlib
import faulthandler
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable
from typing import BinaryIO, Literal

LENGTH_BYTES = 4
MOST_MEMORY = 2_000_000_000
_NICENESS = 15

Kind = Literal["progress", "result", "failure"]

_answers: BinaryIO


def framed(value: object) -> bytes:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(LENGTH_BYTES) + body


def report(progress: object) -> None:
    """Tells the server how far the call in hand has got."""
    _send("progress", progress)


def timed(function: Callable[[], object]) -> tuple[object, float]:
    """Its result, and its processor time, which a busy machine does not stretch."""
    started = time.process_time()
    return function(), time.process_time() - started


def main() -> None:
    global _answers
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with contextlib.suppress(ImportError, OSError, ValueError):  # not every system has this
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    calls, _answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a bot prints must not get into the answers
    while header := calls.read(LENGTH_BYTES):
        try:
            deadline, function, arguments = pickle.loads(calls.read(int.from_bytes(header)))
            # The server kills a late worker, but it may have died itself.
            faulthandler.dump_traceback_later(2 * deadline, exit=True)
            _send("result", function(*arguments))
        except Exception:
            _send("failure", traceback.format_exc())
        faulthandler.cancel_dump_traceback_later()


def _send(kind: Kind, value: object) -> None:
    try:
        _answers.write(framed((kind, value)))
        _answers.flush()
    except BrokenPipeError:
        os._exit(0)
