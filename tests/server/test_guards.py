"""Past each stated limit comes a quick, clear refusal."""

import re
import socket
import sys
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from chronotable.server import limits
from tests.serving import Server, refused

NEW = {"game": "take-time", "seats": ["human", "human"]}


def measured(server, name):
    return float(re.search(rf"^{re.escape(name)} (.*)$", server.http.get("/metrics").text, re.M)[1])


@pytest.mark.parametrize("path", ["/", "/t/x", "/shell/main.js", "/api/health", "/api/nothing"])
def test_every_answer_has_a_strict_policy_and_sends_no_referrer(server, path):
    headers = server.http.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["x-content-type-options"] == "nosniff"


def test_another_sites_page_can_neither_post_nor_open_a_socket(server):
    table = server.table(**NEW)
    for origin in ("https://elsewhere.example", "null", "http://["):
        refused(
            server.http.post("/api/tables", json=NEW, headers={"origin": origin}), 403, "forbidden"
        )
        with pytest.raises(InvalidStatus, match="403"):
            table.socket(0, origin=origin)
    with table.socket(0, origin=server.url) as own:
        assert own.receive()["seat"] == 0


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "not JSON"),
        (b"[]", 400, "a JSON object"),
        (b'{"game": "\\ud800"}', 400, "not JSON"),
        (b"{}", 400, "'game' is missing"),
        (b'{"a":' * 20 + b"1" + b"}" * 20, 413, "nested 16 deep"),
        (b"[" * 50_000, 400, "not JSON"),
        (b" " * (limits.MESSAGE_BYTES + 1), 413, "64,000 bytes"),
    ],
    ids=range(7),
)
def test_a_malformed_request_is_refused_with_its_cause(server, body, status, cause):
    for content in (body, iter([body])):  # with its length stated, and without
        response = server.http.post("/api/tables", content=content)
        assert response.status_code == status
        assert cause in response.json()["reason"]


def test_an_oversized_message_closes_its_socket_and_no_other(server):
    table = server.table(**NEW)
    with table.socket(0) as loud, table.socket(1) as other:
        loud.receive(), other.receive()
        loud.send(chat="x" * limits.MESSAGE_BYTES)
        with pytest.raises(ConnectionClosed, match="1009"):
            loud.receive()
        other.send(chat="hello")
        assert other.receive()["version"] == 2


def test_a_socket_to_no_table_or_with_a_wrong_token_is_told_why(server):
    table = server.table(**NEW)
    table.tokens[0] = "wrong"
    with table.socket(0) as wrong:
        assert wrong.receive()["code"] == "bad_token"
    table.path = "/api/tables/%00"
    with table.socket(None) as lost:
        assert lost.receive()["code"] == "not_found"


def test_rates_and_sockets_are_limited_for_each_address(tmp_path):
    with Server(tmp_path, "--origin", "https://tables.example") as server, ExitStack() as held:
        table = server.table(**NEW)
        said = [table.post(0, "chat", chat="hello") for _ in range(2 * limits.RATES["messages"][0])]
        assert {each.status_code for each in said[: limits.RATES["messages"][0]]} == {200}
        assert "Too many messages" in next(e for e in said if e.status_code == 429).text
        assert table.move(0, "look")["view"]["seats"][0]["looked"]

        for _ in range(limits.SOCKETS_PER_ADDRESS):
            held.enter_context(table.socket(0, origin="https://tables.example")).receive()
        with pytest.raises(ConnectionClosed, match="1008"), table.socket(0) as extra:  # noqa: PT012
            assert extra.receive()["code"] == "too_many"
            extra.receive()
        assert measured(server, "chronotable_sockets") == limits.SOCKETS_PER_ADDRESS
        assert measured(server, 'chronotable_refusals_total{code="too_many"}') >= 2
        assert measured(server, 'chronotable_entry_seconds_count{kind="step"}') == 1


@pytest.mark.slow
def test_a_slow_reader_is_dropped_without_holding_up_its_table(tmp_path):
    with Server(tmp_path, "--no-rate-limit") as server:
        table = server.table("futory", ["human", "human"])
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", server.port))
        slow = table.socket(None, sock=narrow, max_queue=1, close_timeout=0, ping_interval=None)
        with slow, table.socket(1) as quick:
            for number in range(2, 500):
                quick.send(chat="x" * 500)
                quick.until(lambda now, version=number: now["version"] == version)
            deadline = time.monotonic() + 6 * limits.READING_SECONDS
            while measured(server, "chronotable_sockets") > 1:
                assert time.monotonic() < deadline
                time.sleep(0.5)
            quick.send(chat="still here")
            assert quick.receive()["version"] == 500


def test_the_pages_files_keep_their_types_where_the_system_has_wrong_ones(tmp_path):
    wrong = "import mimetypes as m\nfor e in list(m.types_map): m.add_type('text/plain', e)"
    program = [sys.executable, "-c", f"{wrong}\nfrom chronotable.cli.main import main; main()"]
    paths = ["/", "/shell/main.js", "/games/futory/board.js", "/shell/base.css", "/shell/mark.svg"]
    with Server(tmp_path, program=program) as server:
        types = [server.http.get(path).headers["content-type"].split(";")[0] for path in paths]
    assert types == ["text/html", *["text/javascript"] * 2, "text/css", "image/svg+xml"]
