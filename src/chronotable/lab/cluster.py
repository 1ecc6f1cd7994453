"""The workers of a Dask cluster. Its scheduler gives a dead worker's chunks to the others."""

import pickle
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from importlib.metadata import version
from typing import Any

from chronotable.kernel.errors import BadOption, ChronotableError, quoted
from chronotable.kernel.extras import needing
from chronotable.kernel.state import is_compiled
from chronotable.lab.errors import WorkLost

with needing("cluster", "A cluster"):
    import distributed

CONNECT_SECONDS = 10
WAIT_FOR_WORKERS_SECONDS = 60
_POLL_SECONDS = 1
_SAME_INSTALL = "The scheduler and every worker need Chronotable {}"

_held = threading.local()  # a worker's threads share no game and no bot


class Cluster:
    def __init__(self, work: Callable[[range], Any], address: str) -> None:
        self._address = quoted(address)
        self._dask: Any = distributed  # most of it has no annotations
        if not address.strip():  # Dask would start a cluster of its own
            raise BadOption("a cluster's address looks like tcp://HOST:8786, and this one is empty")
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError, OverflowError) as error:
            raise BadOption(f"no Dask scheduler answers at {self._address}: {error}") from None
        self.size = max(1, self._threads())
        # A task, unlike scattered data, is made again if the worker that holds it dies.
        self._parcel = self._client.submit(bytes, pickle.dumps(work), pure=False)
        self._version = _installed()

    def start(self, chunk: range) -> Callable[[], Any]:
        arguments = (self._version, self._parcel, chunk)
        submit = partial(self._client.submit, _do, *arguments, pure=False, priority=-chunk.start)
        return partial(self._explaining, partial(self._wait, self._explaining(submit)))

    def close(self) -> None:
        self._client.close()

    def _threads(self) -> int:
        return sum(self._client.nthreads().values())

    def _wait(self, future: Any) -> Any:
        staffed_at = time.monotonic()
        while time.monotonic() - staffed_at < WAIT_FOR_WORKERS_SECONDS:
            try:
                return future.result(timeout=_POLL_SECONDS)
            except TimeoutError:
                if future.status == "error":
                    raise
            if threads := self._threads():
                self.size, staffed_at = threads, time.monotonic()
        raise WorkLost(
            f"the cluster at {self._address} has had no worker for {WAIT_FOR_WORKERS_SECONDS} s"
        )

    def _explaining(self, act: Callable[[], Any]) -> Any:
        try:
            return act()
        except ChronotableError:
            raise
        except self._dask.KilledWorker:
            cause = "lost every worker that tried one chunk of games"
        except (CancelledError, OSError) as error:
            cause = f"stopped answering ({type(error).__name__})"
        except Exception as error:
            cause = f"failed: {error}. {_SAME_INSTALL.format(self._version)}"
        raise WorkLost(f"the cluster at {self._address} {cause}")


def _installed() -> str:
    """Some bots prepare less when uncompiled, so a mixed cluster would not repeat its results."""
    return f"{version('chronotable')} ({'compiled' if is_compiled() else 'uncompiled'})"


def _do(wanted: str, parcel: bytes, chunk: range) -> Any:
    if getattr(_held, "parcel", None) != parcel:
        if (installed := _installed()) != wanted:
            raise WorkLost(f"a worker has Chronotable {installed}. {_SAME_INSTALL.format(wanted)}")
        _held.work, _held.parcel = pickle.loads(parcel), parcel
    return _held.work(chunk)
