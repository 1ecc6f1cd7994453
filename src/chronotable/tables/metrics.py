"""What a host can watch, in Prometheus's terms."""

from functools import cache
from typing import get_args, get_type_hints

from prometheus_client import Counter, Gauge, Histogram

from chronotable import catalogue
from chronotable.kernel.errors import ChronotableError
from chronotable.tables.entries import Entry

TABLES = Gauge("chronotable_tables_in_memory", "Tables held in memory")
TABLE_BYTES = Gauge("chronotable_table_bytes_in_memory", "Their estimated size, with their packs")
SOCKETS = Gauge("chronotable_sockets", "Open WebSockets")
BOT_QUEUE = Gauge("chronotable_bot_calls_waiting", "Bot calls that wait for a worker")
LONGEST_COLLECTION = Gauge(
    "chronotable_longest_collection_seconds", "The longest pause for garbage collection so far"
)
OPENED = Counter("chronotable_tables_opened", "Tables started", ["game"])
REFUSALS = Counter("chronotable_refusals", "Requests refused", ["code"])
BOT_FALLBACKS = Counter("chronotable_bot_fallbacks", "Moves made in place of a bot that failed")
STORAGE_FAILURES = Counter("chronotable_storage_failures", "Reads and writes that failed")
_STORING = Histogram(
    "chronotable_entry_seconds",
    "From accepting an entry to having it on disk",
    ["kind"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
)


def start_every_series() -> None:
    """An alert on a rise misses the first event of a series that was not there at zero."""
    for game in catalogue.names():
        OPENED.labels(game)
    for entry in get_args(Entry):
        _storing(*get_args(get_type_hints(entry)["kind"]))
    errors = [ChronotableError]
    for error in errors:
        REFUSALS.labels(error.code)
        errors += error.__subclasses__()


def count_entry(kind: str, seconds: float) -> None:
    _storing(kind).observe(seconds)


@cache
def _storing(kind: str) -> Histogram:
    return _STORING.labels(kind)
