"""What a socket does with frames, silence and leaving, and what it leaves behind."""

import json
import signal
import socket
import struct
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from chronotable.server import limits
from tests.serving import Server, eventually

NEW = {"game": "futory", "seats": ["human", "human"]}
TURNED_AWAY = Frame(Opcode.CLOSE, (1008).to_bytes(2)).serialize(mask=False)
IMPATIENT = """
import gc, signal
from chronotable.server import garbage, limits
from chronotable.cli.main import main
limits.PING_SECONDS = limits.GREETING_SECONDS = 1
garbage.YOUNG_SECONDS = 1_000
signal.signal(signal.SIGUSR1, lambda *_: print("counts", gc.collect(), len(gc.get_objects())))
main()
"""


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    program = [sys.executable, "-c", IMPATIENT, "serve"]
    with Server(tmp_path_factory.mktemp("impatient"), program=program) as running:
        yield running
    assert '"level":"error"' not in running.log.read_text()


def begin_handshake(table, address="127.0.0.1"):
    bare = socket.create_connection(("127.0.0.1", table.server.port), timeout=60)
    bare.sendall(
        f"GET {table.path}/live HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
        f"X-Forwarded-For: {address}\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    return bare


def bare_socket(table, address="127.0.0.1"):
    """One that answers nothing by itself."""
    bare = begin_handshake(table, address)
    assert bare.recv(4_096).startswith(b"HTTP/1.1 101")
    return bare


def frames(*messages):
    texts = (json.dumps(message).encode() for message in messages)
    return b"".join(Frame(Opcode.TEXT, text).serialize(mask=True) for text in texts)


def until_the_end(bare):
    return b"".join(iter(lambda: bare.recv(65_536), b""))


def until(bare, wanted):
    heard = b""
    while wanted not in heard:
        heard += (more := bare.recv(65_536))
        assert more
    return heard


def open_sockets(server):
    return float(server.http.get("/metrics").text.partition("\nchronotable_sockets ")[2].split()[0])


def test_a_message_may_come_in_fragments_or_as_bytes_and_pings_are_answered(server):
    with server.table(**NEW).socket(0) as ada:
        ada.receive()
        ada.connection.send(['{"chat"', "", ': "héllo"}'])
        assert ada.receive()["log"][-1]["data"]["message"] == "héllo"
        assert ada.connection.ping().wait(60)
        ada.connection.send(b"\xff")
        assert ada.receive()["code"] == "bad_request"


def test_a_long_snapshot_arrives_whole(server):
    table = server.table(**NEW)
    with table.socket(0) as ada:
        for _ in range(70):
            ada.send(chat="é" * 500)
        ada.until(lambda now: now["version"] == 71)
    with table.socket(None) as late:
        assert len(text := late.connection.recv(decode=False)) > 2**16
        assert json.loads(text) == table.look()


def test_messages_that_are_sent_at_once_all_count_in_order_though_their_sender_leaves(server):
    table, said = server.table(**NEW), [f"{number} {'x' * 480}" for number in range(180)]
    with bare_socket(table) as bare:
        sent = frames({"token": table.tokens[0]}, *({"chat": text} for text in said))
        assert len(sent) > limits.MESSAGE_BYTES
        bare.sendall(sent + Frame(Opcode.CLOSE, b"").serialize(mask=True))
        until_the_end(bare)
    table.until(lambda now: now["version"] == 1 + len(said))
    log = table.look()["log"]
    assert [line["data"]["message"] for line in log if line["kind"] == "chat"] == said


def test_a_client_that_answers_no_ping_is_dropped_and_one_that_does_stays(impatient):
    table = impatient.table(**NEW)
    with table.socket(0) as ada, bare_socket(table) as bare:
        bare.sendall(frames({"token": None}))
        assert until_the_end(bare).endswith(Frame(Opcode.PING, b"").serialize(mask=False))
        ada.send(chat="still here")
        ada.until(lambda now: now["version"] == 2)


def test_a_client_that_says_nothing_is_told_what_to_say(impatient):
    with bare_socket(impatient.table(**NEW)) as bare:
        assert b"The first message should be" in until(bare, TURNED_AWAY)


def test_an_open_socket_is_few_objects_and_a_closed_one_leaves_nothing(impatient):
    def collected():
        impatient.process.send_signal(signal.SIGUSR1)
        line = next(line for line in impatient.process.stdout if line.startswith("counts"))
        return [int(count) for count in line.split()[1:]]

    table, count = impatient.table(**NEW), 40
    for _ in range(2):  # the first time fills caches
        _, before = collected()
        with ExitStack() as held:
            for _ in range(count):
                ada = held.enter_context(table.socket(0, max_queue=None))
                ada.send(chat="hello")
                ada.send(move="none")
                ada.until(lambda message: "code" in message)
            _, meanwhile = collected()
        eventually(lambda: open_sockets(impatient) == 0)
        left_in_cycles, after = collected()
    assert meanwhile - before < 35 * count
    assert max(left_in_cycles, after - before) < 3 * count


def test_clients_that_hang_up_during_the_handshake_hold_no_place(impatient):
    table = impatient.table(**NEW)
    for number in range(40):
        with begin_handshake(table) as bare:  # every other one by a reset
            bare.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", number % 2, 0))
    with table.socket(0) as ada:
        ada.receive()
        eventually(lambda: open_sockets(impatient) == 1)


def test_a_message_that_is_too_long_ends_its_connection(server):
    with bare_socket(server.table(**NEW)) as bare:
        half = b" " * (limits.MESSAGE_BYTES // 2 + 1)
        bare.sendall(Frame(Opcode.TEXT, half, fin=False).serialize(mask=True))
        bare.sendall(Frame(Opcode.CONT, half).serialize(mask=True)[:8])  # its heading is enough
        assert until_the_end(bare)[2:4] == (1009).to_bytes(2)


def test_a_flood_of_pings_ends_its_connection(impatient):
    with bare_socket(impatient.table(**NEW), "10.0.0.2") as bare:
        ping = Frame(Opcode.PING, b"").serialize(mask=True)
        bare.sendall(frames({"token": None}) + ping * 5 * limits.RATES["requests"][0])
        assert b"Too many requests" in until(bare, TURNED_AWAY)


@pytest.mark.slow
def test_a_server_that_stops_says_so(tmp_path):
    with Server(tmp_path) as server, server.table(**NEW).socket(0) as ada:
        ada.receive()
        server.stop()
        with pytest.raises(ConnectionClosed, match="1012"):
            ada.receive()
