"""A refusal of a record names its fault cheaply, and a large record is read in pieces."""

import json
import tracemalloc

import pytest

from chronotable.kernel.errors import BadRecord
from chronotable.packs import record
from chronotable.packs.record import read_record
from tests.server.positions import finished, record_of

MANY = 5_000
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


@pytest.fixture
def sound():
    written = record_of(*finished("example"))
    awkward = {"steps": [']}, \\"[{'], "earlier": [{}]}
    written["steps"][1]["events"] = [awkward]
    return written | {"table": {"earlier": [awkward] * 40}}


def in_pieces(monkeypatch, raw):
    monkeypatch.setattr(record, "_VALUES_AT_ONCE", 100)
    return read_record(raw)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_that_is_read_in_pieces_is_the_same_record(monkeypatch, sound, indent, encoding):
    raw = json.dumps(sound, indent=indent).encode(encoding)
    whole, pieces = read_record(raw), in_pieces(monkeypatch, raw)
    assert not isinstance(pieces.steps, list)
    assert pieces.to_json() == whole.to_json()
    assert (list(pieces.steps[2:5]), pieces.steps[-1]) == (whole.steps[2:5], whole.steps[-1])


def test_a_step_with_too_many_events_to_parse_loses_only_those(sound):
    sound["steps"][1]["events"] = [{}] * 20_000
    assert read_record(json.dumps(sound).encode()).steps[1] == sound["steps"][1] | {"events": []}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short|not a record"),
        (lambda text: f"{text}\n{text}", "several records"),
        (lambda text: text.replace('"steps": [', '"steps": [0, ', 1), "'steps' should list"),
        (lambda text: text.replace('"earlier": [{', '"earlier": [{} {', 1), "should list|JSON"),
    ],
)
def test_damage_between_the_pieces_is_noticed(monkeypatch, sound, damage, cause):
    with pytest.raises(BadRecord, match=cause):
        in_pieces(monkeypatch, damage(json.dumps(sound)).encode())
