"""What one client may ask of the server. docs/limits.md states these limits."""

import ipaddress
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from chronotable.tables import metrics
from chronotable.tables.client import (
    PACK_BYTES,
    PLAY_BYTES,
    SECONDS,
    SHELF_BYTES,
    TABLE_BYTES,
    Client,
)
from chronotable.tables.errors import TooMany

MESSAGE_BYTES = 64_000
UPLOAD_BYTES = 32_000_000
UNREAD_BYTES = 128_000  # that the kernel holds for one connection
SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 200
SPECTATORS_PER_TABLE = 200
OPEN_REQUESTS_PER_ADDRESS = 500
GREETING_SECONDS = 10  # for a socket's first message, or a request's body
SLOWEST_BODY = 100_000  # bytes a second, after that
READING_SECONDS = 10  # for a reader to make room for the next update
PING_SECONDS = 20  # between pings, and to answer one
FREE_PINGS = 30  # of a client's own in that time. More count as requests
LONGEST_WAIT = 30

# Of bodies and answers that are on their way. Small ones are never refused, so play goes on.
SMALL_BYTES = 256_000
TRANSIT_BYTES = 400_000_000
TRANSIT_BYTES_PER_ADDRESS = 200_000_000

# For each allowance: how much may be used at once, and how much comes back in a second.
# A whole class may sit behind one address, and all do the same thing at the same moment.
RATES = {
    "requests": (2_000, 200.0),
    "new tables": (200, 0.5),
    "new people": (200, 0.5),
    "guesses": (20, 0.1),  # at a person's code, or with a wrong invite
    "messages": (200, 4.0),
    "commands": (600, 10.0),  # such as pins and notes
    "hints": (200, 5.0),
    "reviews": (150, 0.5),  # replaying or analysing a game that is not already held
    "drafts": (60, 2.0),
    "workshop jobs": (30, 0.5),
    "uploads and downloads": (100, 0.5),
    SECONDS: (60, 0.5),
    PLAY_BYTES: (500_000_000, 10_000.0),
    TABLE_BYTES: (100_000_000, 2_000.0),
    PACK_BYTES: (500_000_000, 2_000.0),
    SHELF_BYTES: (100_000_000, 500.0),
}
_ADDRESSES_TRACKED = 50_000


@lru_cache(maxsize=1_000)
def counted_as(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address or "unknown"
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Limiter:
    """Knows each address's allowances, and what it holds open."""

    def __init__(self, *, is_on: bool) -> None:
        self._rates = RATES if is_on else None
        self._clients: dict[str, Client] = {}  # the most recent last
        self._sockets = _Tally(SOCKETS, SOCKETS_PER_ADDRESS if is_on else None, "connections")
        self._requests = _Tally(None, OPEN_REQUESTS_PER_ADDRESS if is_on else None, "requests open")
        own_bytes = TRANSIT_BYTES_PER_ADDRESS if is_on else None
        self._transit = _Tally(TRANSIT_BYTES, own_bytes, "bytes on their way")
        metrics.SOCKETS.set_function(lambda: self._sockets.total)

    def client_at(self, address: str) -> Client:
        address = counted_as(address)
        client = self._clients.pop(address, None) or Client(address, self._rates)
        self._clients[address] = client
        if len(self._clients) > _ADDRESSES_TRACKED:
            del self._clients[next(iter(self._clients))]
        return client

    def add_socket(self, address: str) -> None:
        self._sockets.add(counted_as(address), 1)

    def remove_socket(self, address: str) -> None:
        self._sockets.remove(counted_as(address), 1)

    @contextmanager
    def request(self, client: Client) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts more bytes as the request's, or refuses them."""
        size = counted = 0

        def hold(more: int) -> None:
            nonlocal size, counted
            if (size := size + more) > SMALL_BYTES:
                self._transit.add(client.address, size - counted)
                counted = size

        self._requests.add(client.address, 1)
        try:
            yield hold
        finally:
            self._requests.remove(client.address, 1)
            self._transit.remove(client.address, counted)


class _Tally:
    """What is held at this moment, in all and by each address. None is no limit."""

    def __init__(self, most: int | None, most_each: int | None, what: str) -> None:
        self.total = 0
        self._each: Counter[str] = Counter()
        self._most, self._most_each, self._what = most, most_each, what

    def add(self, address: str, amount: int) -> None:
        if self._most_each and self._each[address] + amount > self._most_each:
            raise TooMany(f"One address may hold {self._most_each:,} {self._what}.")
        if self._most and self.total + amount > self._most:
            raise TooMany(f"This server has all the {self._what} that it can hold.")
        self.total += amount
        self._each[address] += amount

    def remove(self, address: str, amount: int) -> None:
        self.total -= amount
        self._each[address] -= amount
        if not self._each[address]:
            del self._each[address]
