"""What requests may cost: the limits that the manual states, and the memory of refusals."""

import asyncio
import socket
import time
from contextlib import ExitStack

import orjson
import pytest

from chronotable.packs.pack import Pack
from chronotable.server import limits
from chronotable.server.limits import Limiter, counted_as
from chronotable.tables.client import CLIENT, SECONDS, Client, in_thread
from chronotable.tables.errors import TooMany
from tests.checkouts import ROOT
from tests.serving import Server, Table, eventually, refused

NEW = {"game": "take-time", "seats": ["human", "human"]}


def test_the_manual_states_every_allowance():
    manual = (ROOT / "docs" / "limits.md").read_text()
    for kind, (burst, rate) in limits.RATES.items():
        row = next(line for line in manual.splitlines() if line.startswith(f"| {kind} |"))
        assert row.split(" | ")[1:3] == [f"{burst:,}", f"{60 * rate:,.0f}"], kind


def test_an_ipv6_network_counts_as_one_address():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::ffff:2") != counted_as("2001:db9::1")
    assert counted_as("::ffff:10.0.0.1") == counted_as("10.0.0.1") != counted_as("10.0.0.2")


def test_processor_time_is_counted_in_a_request_and_its_threads_but_waiting_is_not():
    def work(seconds):
        until = time.thread_time() + seconds
        while time.thread_time() < until:
            pass

    async def on_the_loop():
        await asyncio.sleep(0)
        work(0.06)

    async def is_in_debt_after(request):
        CLIENT.set(client := Client("ada", {SECONDS: (0.05, 1e-6)}))
        await client.metered(request)
        return client.wait_for(SECONDS) > 0

    async def story():
        assert not await is_in_debt_after(asyncio.sleep(0.1))
        assert await is_in_debt_after(on_the_loop())
        assert await is_in_debt_after(in_thread(work, 0.06))
        with pytest.raises(TooMany, match="seconds of work"):
            await in_thread(work, 0)

    asyncio.run(story())


def test_bytes_on_their_way_are_limited_for_each_address_and_in_all_but_small_ones_pass():
    limiter = Limiter(is_on=True)

    def hold(held, address, size):
        held.enter_context(limiter.request(limiter.client_at(address)))(size)

    for _ in range(2):  # all is given back
        with ExitStack() as held:
            hold(held, "ada", limits.TRANSIT_BYTES_PER_ADDRESS)
            with pytest.raises(TooMany, match="One address"):
                hold(held, "ada", 1_000_000)
            hold(held, "bo", limits.TRANSIT_BYTES_PER_ADDRESS)
            with pytest.raises(TooMany, match="This server"):
                hold(held, "cy", 1_000_000)
            hold(held, "ada", limits.MESSAGE_BYTES)


def finished_record(server):
    table = server.table(**NEW)
    table.post(0, "commands", command="concede").raise_for_status()
    return table.get(0, "/record").json()


@pytest.mark.parametrize("number", [-(2**63), 2**63, 2**64 - 1])
def test_a_records_numbers_out_of_range_get_400(server, number):
    record = finished_record(server)
    deal, concede = record["steps"]
    for steps in ([deal, concede | {"seat": number}], [deal | {"chance": [number]}]):
        response = server.http.post("/api/records", json=record | {"steps": steps})
        assert "should be" in refused(response, 400, "bad_record")
    refused(server.http.post("/api/records", json=record | {"players": number}), 400, "bad_record")


@pytest.mark.slow
def test_a_class_behind_one_address_plays_pins_saves_and_reviews_unrefused(tmp_path):
    with Server(tmp_path) as server, ExitStack() as held:
        for _ in range(40):
            table = server.table(**NEW)
            held.enter_context(table.socket(0)).receive()
            for segment in range(1, 7):
                table.post(0, "commands", command=f"target {segment} 9").raise_for_status()
            for route, body in [("name", {"name": "Ada"}), ("chat", {"chat": "Hello"})] * 2:
                table.post(0, route, **body).raise_for_status()
            table.post(0, "commands", command="concede").raise_for_status()
            record = table.get(0, "/record").raise_for_status().content
            server.http.post("/api/records", content=record).raise_for_status()
            table.get(0, "/reviews/1").raise_for_status()
            table.post(0, "reviews/1/tables", move=3, seats=NEW["seats"]).raise_for_status()


@pytest.mark.slow
def test_a_series_of_thousands_of_games_opens_from_its_file_and_goes_on(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(**NEW)
        for _ in range(2):
            table.post(0, "next").raise_for_status()
            for segment in range(1, 7):
                table.post(0, "commands", command=f"note {segment} {'é' * 40}").raise_for_status()
            table.post(0, "commands", command="concede").raise_for_status()
        saved = table.get(0, "/record", table=True, mine=0).json()
        saved["table"]["earlier"] *= 4_000
        opened = server.http.post("/api/records", json=saved).raise_for_status().json()
        assert Table(server, opened).post(0, "next").json()["round"] == 2


@pytest.mark.slow
def test_answers_that_nobody_reads_count_against_their_address_until_it_hangs_up(tmp_path):
    with Server(tmp_path) as server:
        record = finished_record(server)
        layers = [{**record["layers"][0], "art/large.svg": "x" * 25_000_000}]
        large = orjson.dumps(record | {"layers": layers, "pack": Pack(layers).hash})
        opened = server.http.post("/api/records", content=large).raise_for_status().json()
        path = f"/api/tables/{opened['id']}/record"
        with ExitStack() as held:
            for _ in range(7):
                idle = held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                idle.sendall(f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
                assert idle.recv(12) == b"HTTP/1.1 200"
            assert "on their way" in refused(server.http.get(path), 429, "too_many")
            elsewhere = server.http.get(path, headers={"x-forwarded-for": "10.0.0.2"})
            assert elsewhere.json()["layers"] == layers
        eventually(lambda: server.http.get(path).status_code == 200)
