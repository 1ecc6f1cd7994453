"""On whose behalf the server is working, and what that address may still use."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Generator, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, Final, TypeVar

from chronotable.tables.errors import TooMany
from chronotable.workers.queue import Claim, Work

T = TypeVar("T")

# Allowances that are spent by what a thing costs, and not by the request.
SECONDS: Final = "seconds of work"
PLAY_BYTES: Final = "bytes of play"
TABLE_BYTES: Final = "bytes of new tables"
PACK_BYTES: Final = "bytes of packs"
SHELF_BYTES: Final = "bytes of drafts and reports"

Rates = Mapping[str, tuple[float, float]]
"""For each allowance: how much may be used at once, and how much comes back in a second."""


class Client:
    """A token bucket for each allowance. With no rates, nothing is counted."""

    def __init__(self, address: str, rates: Rates | None) -> None:
        self.address = address
        self.is_limited = rates is not None
        self._rates = rates or {}
        self._full_at: dict[str, float] = {}
        self._turn = asyncio.Lock()

    def ask(self, kind: str) -> None:
        """One more request of a kind. None is served while its client owes processor time."""
        self.spend(SECONDS, 0)
        self.spend(kind)

    def spend(self, kind: str, amount: float = 1) -> None:
        """With an amount of 0, it refuses only a client that is in debt."""
        if wait := self.wait_for(kind, amount):
            raise TooMany(f"Too many {kind} from your address. Wait {_in_words(wait)}.")
        self.owe(kind, amount)

    def owe(self, kind: str, amount: float) -> None:
        """For a cost that is known only afterwards."""
        if self.is_limited:
            full_at = max(self._full_at.get(kind, 0), time.monotonic())
            self._full_at[kind] = full_at + amount / self._rates[kind][1]

    def wait_for(self, kind: str, amount: float = 0, share: float = 0) -> float:
        """The seconds until this much is left, on top of a share of the whole allowance."""
        if not self.is_limited:
            return 0
        burst, rate = self._rates[kind]
        refilling = max(0, self._full_at.get(kind, 0) - time.monotonic())
        return max(0, refilling - (burst * (1 - share) - amount) / rate)

    def timed(self, function: Callable[..., T], *arguments: object) -> T:
        if not self.is_limited:
            return function(*arguments)
        started = time.thread_time()
        try:
            return function(*arguments)
        finally:
            self.owe(SECONDS, time.thread_time() - started)

    def metered(self, work: Awaitable[T]) -> Coroutine[Any, Any, T]:
        """Counts the processor time of each of its steps, and none of its waiting."""
        assert isinstance(work, Coroutine)
        return _Metered(self, work) if self.is_limited else work

    def claim(self, work: Work, seconds: float = 0) -> Claim:
        return Claim(work, self.address, seconds, self.metered)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """A client's large pieces of work run one at a time, so that their memory never adds up."""
        if not self.is_limited or _HAS_TURN.get():
            yield
            return
        async with self._turn:
            self.spend(SECONDS, 0)
            before = _HAS_TURN.set(True)
            try:
                yield
            finally:
                _HAS_TURN.reset(before)


SERVER: Final = Client("", None)
CLIENT: ContextVar[Client] = ContextVar("client", default=SERVER)
"""Whose request is in hand. Tasks that it starts inherit this."""

_HAS_TURN: ContextVar[bool] = ContextVar("has turn", default=False)


async def in_thread(function: Callable[..., T], *arguments: object) -> T:
    """For work whose size a client chooses. It runs off the server's thread, at their cost."""
    client = CLIENT.get()
    async with client.turn():
        return await asyncio.to_thread(partial(client.timed, function, *arguments))


class _Metered(Coroutine[Any, Any, T]):
    def __init__(self, client: Client, work: Coroutine[Any, Any, T]) -> None:
        self._client = client
        self._work = work

    def send(self, value: Any = None) -> Any:
        return self._client.timed(self._work.send, value)

    def throw(self, *error: Any) -> Any:
        return self._client.timed(self._work.throw, *error)

    def close(self) -> None:
        self._work.close()

    __next__ = send

    def __await__(self) -> Generator[Any, Any, T]:
        return self  # type: ignore[return-value]


def _in_words(seconds: float) -> str:
    if seconds <= 15:
        return "a few seconds"
    for unit, length in [("hours", 3_600), ("minutes", 60)]:
        if seconds > 2 * length:
            return f"{math.ceil(seconds / length)} {unit}"
    return f"{math.ceil(seconds)} seconds"
