"""Whatever a body holds, refusing it takes the server a small multiple of its size."""

import random
from pathlib import Path

import orjson
import pytest

from chronotable.packs.pack import Pack
from tests.serving import Server

SIZE = 2_000_000
MULTIPLE = 16
WIDE = "\N{HOURGLASS}\N{GAME DIE}"  # beside these, Python keeps every letter in four bytes
SAVED = {"seats": ["human"] * 2, "pace": 0, "hints": False, "turn_seconds": None}
SAVED |= {"end_by_agreement": False, "earlier": []}


def many(value, size=SIZE):
    return [value] * (size // (len(orjson.dumps(value)) + 1))


def fillings(size=SIZE):
    """Values that take far more memory than JSON, or that a reader might take apart."""
    yield "numbers", many(0.5, size)
    yield "texts", many("ab", size)
    yield "lists", many([], size)
    yield "objects", many({"a": "a dozen more"}, size)
    yield "keys", {f"{number:x}": "ab" for number in range(size // 13)}
    yield "a long key", {"ab " * (size // 3) + WIDE: 0}
    yield "words", "ab " * (size // 3) + WIDE
    yield "escapes", "\x7f" * size


def costly_records(record):
    deal, last = record["steps"]
    game = {"options": record["options"] | {"campaign": True}, "result": {"returns": [0, 0]}}
    game["result"]["plan"] = []
    for kind, value in fillings():
        for key in ("game", "options", "names", "steps", "layers", "table", "stray"):
            yield f"{kind} as {key}", record | {key: value}
        for key in ("chance", "events", "command"):
            steps = [deal, last | {key: value}, last]
            yield f"{kind} as a step's {key}", record | {"steps": steps}
        yield f"{kind} as an option", record | {"options": {"position": value}}
        yield f"{kind} as a file", record | {"layers": [{"pack.yaml": value}]}
        for key in ("seats", "earlier"):
            yield f"{kind} as {key}", record | {"table": SAVED | {key: value}}
    # These are sound but for their ends.
    pin = {"seat": 0, "command": "target 1 9", "chance": []}
    yield "a late fault", record | {"steps": [deal, *many(pin), last, last]}
    no_bot = SAVED | {"seats": ["human", "bot:none"]}
    yield "a wrong seat", record | {"steps": [deal, *many(pin)], "table": no_bot}
    heavy = game | {"result": game["result"] | {"plan": many("ab", 4_000)}}
    for kind, each in [("games", game), ("heavy games", heavy)]:
        earlier = many(each)[:4_999]
        yield f"{kind} and a fault", record | {"table": SAVED | {"earlier": [*earlier, {}]}}
        yield f"{kind} and a wrong seat", record | {"table": no_bot | {"earlier": earlier}}
    layers = [{"pack.yaml": "\0" + "ab " * (SIZE // 3) + WIDE}]
    yield "a wrong pack", record | {"layers": layers, "pack": Pack(layers).hash}


def costly_bodies(record):
    for name, body in costly_records(record):
        yield name, "/api/records", orjson.dumps(body)
    yield "noise", "/api/records", random.Random(1).randbytes(SIZE)
    for encoding in ("cp1252", "utf-16"):
        yield encoding, "/api/records", ("né\r\n\xa0" * (SIZE // 5)).encode(encoding)[:SIZE]
    for route in ("packs", "jobs", "drafts"):
        for kind, value in fillings():
            file = {"files": {"a.yaml": value}, "stray": 0}
            for place, body in enumerate([value, {"game": value}, file]):
                yield f"{kind} {place}", f"/api/workshop/{route}", orjson.dumps(body)


def peak_bytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


@pytest.mark.slow
@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="reads Linux's count")
def test_no_refusal_takes_more_than_that_multiple_and_none_is_kept(tmp_path):
    # Or glibc keeps what each thread has freed, and one refusal would be charged for several.
    env = {"MALLOC_MMAP_THRESHOLD_": "131072"}
    with Server(tmp_path, "--no-rate-limit", env=env) as server:
        table = server.table("take-time", ["human", "human"])
        table.post(0, "commands", command="concede").raise_for_status()
        record = table.get(0, "/record").json()
        server.http.post("/api/records", json=record | {"names": ["é", "ü"]}).raise_for_status()
        before = peak_bytes(server)
        for name, route, body in costly_bodies(record):
            response = server.http.post(route, content=body)
            assert response.status_code in (400, 413), (route, name, response.text)
            assert len(response.text) < 2_000, (route, name)
            assert peak_bytes(server) - before < MULTIPLE * SIZE, (route, name)
