"""Spreads numbered pieces of work over the machine's cores, or over a cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any, Protocol, TypeVar

from chronotable.lab.errors import WorkLost

T = TypeVar("T")

_LARGEST_CHUNK = 2_000
_CHUNKS_PER_WORKER = 32
_CHUNKS_AHEAD = 8  # for each worker, so that one slow chunk leaves no other worker idle
_CHUNK_SECONDS = 0.2  # long enough to hide the cost of sending it, short enough to show progress

Work = Callable[[range], Any]

_work: Work


class Pool(Protocol):
    """Workers that all hold the same work."""

    size: int

    def start(self, chunk: range) -> Callable[[], Any]:
        """Hands a chunk out. Calling what it returns waits for the result."""

    def close(self) -> None: ...


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(
    work: Callable[[range], T], count: int, workers: int | None = None, cluster: str | None = None
) -> Generator[T, None, None]:
    """The results of `work` on chunks of range(count), in order. Few are held at once.

    Where the chunks divide varies from run to run. `cluster` is a Dask scheduler's address.
    """
    with closing(
        _start_pool(partial(_timed, work), min(workers or cores(), count), cluster)
    ) as pool:
        running: deque[tuple[range, Callable[[], Any]]] = deque()
        start, size = 0, 1
        while start < count or running:
            while start < count and len(running) < _CHUNKS_AHEAD * pool.size:
                chunk = range(start, min(start + size, count))
                running.append((chunk, pool.start(chunk)))
                start = chunk.stop
            chunk, wait = running.popleft()
            result, seconds = wait()
            timely = int(len(chunk) * _CHUNK_SECONDS / max(seconds, 1e-6))
            even = count // (pool.size * _CHUNKS_PER_WORKER)
            size = max(1, min(timely, even, 2 * size, _LARGEST_CHUNK))
            yield result


def _timed(work: Work, chunk: range) -> tuple[Any, float]:
    started = time.perf_counter()
    return work(chunk), time.perf_counter() - started


def _start_pool(work: Work, workers: int, cluster: str | None) -> Pool:
    if cluster is not None:
        from chronotable.lab.cluster import Cluster

        return Cluster(work, cluster)
    return _Processes(work, workers) if workers > 1 else _ThisProcess(work)


class _ThisProcess:
    size = 1

    def __init__(self, work: Work) -> None:
        self._work = work

    def start(self, chunk: range) -> Callable[[], Any]:
        return partial(self._work, chunk)

    def close(self) -> None:
        pass


class _Processes:
    def __init__(self, work: Work, size: int) -> None:
        self.size = size
        self._pool = ProcessPoolExecutor(size, initializer=_receive, initargs=(work,))

    def start(self, chunk: range) -> Callable[[], Any]:
        future = _unless_broken(partial(self._pool.submit, _do, chunk))
        return partial(_unless_broken, future.result)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _unless_broken(act: Callable[[], T]) -> T:
    try:
        return act()
    except BrokenExecutor:
        raise WorkLost(
            "a worker process died: it was killed, ran out of memory or crashed outside Python"
        ) from None


def _receive(work: Work) -> None:
    """Each worker gets the work once, so a game's content is not pickled for every chunk."""
    global _work
    _work = work
    become_worker()


def become_worker() -> None:
    sys.stdout = sys.stderr  # standard output is for the report
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(chunk: range) -> Any:
    return _work(chunk)
