"""Spreads numbered pieces of work over the machine's cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_LARGEST_CHUNK = 2_000
_CHUNKS_PER_WORKER = 32

_work: Callable[[range], Any]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(work: Callable[[range], T], count: int, workers: int | None = None) -> Iterator[T]:
    """The results of `work` on chunks of range(count), in order. Few are held at once."""
    workers = min(workers or cores(), count)
    size = max(1, min(_LARGEST_CHUNK, count // (max(workers, 1) * _CHUNKS_PER_WORKER)))
    chunks = (range(start, min(start + size, count)) for start in range(0, count, size))
    if workers <= 1:
        yield from map(work, chunks)
        return
    pool = ProcessPoolExecutor(workers, initializer=_receive, initargs=(work,))
    try:
        running: deque[Future[T]] = deque()
        for chunk in chunks:
            running.append(pool.submit(_do, chunk))
            if len(running) > 4 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _receive(work: Callable[[range], Any]) -> None:
    """Each worker gets the work once, so a game's content is not pickled for every chunk."""
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _do(chunk: range) -> Any:
    return _work(chunk)
