"""Refusing a record costs little more than reading it."""

import json
import tracemalloc

import pytest

from chronotable.kernel.errors import BadRecord
from chronotable.packs.record import read_record
from tests.server.positions import finished, record_of

MANY = 30_000
WRONG = [1.5] * MANY
STRAYS = {f"k{number}": 1 for number in range(MANY)}
FAULTS = {
    "chance": ({"steps": [{"chance": WRONG}]}, "should be a whole number"),
    "a shuffle": ({"steps": [{"chance": [WRONG]}]}, "should be a whole number"),
    "steps": ({"steps": WRONG}, "'steps' should"),
    "names": ({"names": WRONG}, "'names' should be text"),
    "returns": ({"returns": WRONG}, "'returns' should be a whole number"),
    "layers": ({"layers": WRONG}, "'layers' should"),
    "files": ({"layers": [STRAYS]}, "more than .* files"),
    "keys": (STRAYS, "no key 'k0'"),
    "a step's keys": ({"steps": [STRAYS]}, "no key 'k0'"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_many_wrong_values_take_no_more_memory_than_parsing_them(fault):
    damage, cause = FAULTS[fault]
    raw = json.dumps(record_of(*finished("example")) | damage).encode()
    tracemalloc.start()
    try:
        with pytest.raises(BadRecord, match=cause):
            read_record(raw)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 30 * len(raw)
