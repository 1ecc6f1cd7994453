"""What one client may ask of the server. docs/hosting.md states these limits."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from chronotable.tables import metrics
from chronotable.tables.errors import TooMany

MESSAGE_BYTES = 64_000
UPLOAD_BYTES = 32_000_000
UNREAD_BYTES = 128_000  # that the kernel holds for one connection
NESTING = 16
SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 200
SPECTATORS_PER_TABLE = 200
GREETING_SECONDS = 10  # for a socket's first message, or a request's body
READING_SECONDS = 10  # for a reader to make room for the next update
LONGEST_WAIT = 30

# For each kind of request: how many may come at once, and how many a second after that.
RATES = {
    "requests": (2_000, 200.0),
    "new tables": (200, 0.5),
    "new people": (200, 0.5),
    "guesses": (20, 0.1),  # at a person's code, or with a wrong invite
    "messages": (60, 2.0),
    "hints": (30, 1.0),
    "reviews": (30, 0.2),  # replaying or analysing a game that is not already held
    "drafts": (60, 2.0),
    "workshop jobs": (30, 0.5),
    "uploads and downloads": (30, 0.2),
}
_ADDRESSES_TRACKED = 50_000


@lru_cache(maxsize=1_000)
def client_at(address: str) -> str:
    """Who an address counts as. One IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address or "unknown"
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Limiter:
    """A token bucket for each client address and kind of request."""

    def __init__(self, *, is_on: bool) -> None:
        self._is_on = is_on
        self._buckets: dict[tuple[str, str], tuple[float, float]] = {}
        self._sockets: Counter[str] = Counter()
        self._open = 0
        metrics.SOCKETS.set_function(lambda: self._open)

    def spend(self, address: str, kind: str) -> None:
        if not self._is_on:
            return
        (burst, rate), now = RATES[kind], time.monotonic()
        left, then = self._buckets.pop((address, kind), (burst, now))
        left = min(burst, left + (now - then) * rate)
        self._buckets[address, kind] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _ADDRESSES_TRACKED:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            raise TooMany(f"Too many {kind} from your address. Wait a few seconds.")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        address = client_at(address)
        if self._open >= SOCKETS:
            raise TooMany("This server has all the connections it can hold.")
        if self._is_on and self._sockets[address] >= SOCKETS_PER_ADDRESS:
            raise TooMany(f"One address may hold {SOCKETS_PER_ADDRESS} connections.")
        self._open += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
