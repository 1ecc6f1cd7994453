"""A real server in a process of its own, and a client for its tables."""

import asyncio
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from chronotable.tables.storage.connect import connect as open_database
from chronotable.tables.storage.store import Store


class Server:
    def __init__(
        self,
        folder,
        *flags,
        db=None,
        program=(sys.executable, "-m", "chronotable", "serve"),
        env=None,
    ):
        self.env = os.environ | {"PYTHONUNBUFFERED": "1"} | (env or {})
        self.db = db or f"sqlite:///{Path(folder) / 'tables.db'}"
        self.log = Path(folder) / f"server-{id(self)}.log"
        self.command = [*program, "--no-browser", "--db", self.db, *flags]
        self.port = 0
        self.start()

    def start(self):
        """Also starts it again, on the same port and database."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self.log.parent,
                env=self.env,
            )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Chronotable is at "), self.log.read_text()
        self.url = greeting.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def stop(self, *, kill=False):
        self.http.close()
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=60)

    def is_ready(self):
        return self.http.get("/api/ready").is_success

    def restart(self, *, kill=False):
        self.stop(kill=kill)
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()

    def table(self, game, seats, options=None, **more):
        wish = {"game": game, "seats": seats, "options": options or {}, **more}
        response = self.http.post("/api/tables", json=wish)
        assert response.status_code == 200, response.text
        return Table(self, response.json())


@contextmanager
def two_servers(tmp_path_factory, db, *flags):
    folders = [tmp_path_factory.mktemp("node") for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:  # at once, so that both meet an empty database
        one, other = pool.map(lambda folder: Server(folder, *flags, db=db), folders)
    with one, other:
        yield one, other


class Clock:
    """The time of day, which can be put forward, for servers started with its `program`."""

    def __init__(self, folder):
        self._file, self._ahead = Path(folder) / "clock", 0
        self.advance(0)
        script = (
            "import pathlib, time\n"
            f"real, file = time.time, pathlib.Path({str(self._file)!r})\n"
            "time.time = lambda: real() + float(file.read_text())\n"
            "from chronotable.cli.main import main\n"
            "main()"
        )
        self.program = (sys.executable, "-c", script, "serve")

    def now(self):
        return time.time() + self._ahead

    def advance(self, seconds):
        self._ahead += seconds
        written = self._file.with_suffix(".new")
        written.write_text(str(self._ahead))
        written.replace(self._file)


def eventually(look, seconds=60):
    """The first answer that is not empty."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Browser:
    """What a browser is to the server: a jar of cookies."""

    def __init__(self, server):
        self.server = server
        self.cookies = httpx.Cookies()

    def get(self, route=""):
        return self.send("GET", f"/api/me{route}")

    def post(self, route, **body):
        return self.send("POST", f"/api/me{route}", json=body)

    def keep(self, table, *seats, **more):
        tokens = [table.tokens[seat] for seat in seats]
        return self.post(f"/tables/{table.id}", tokens=tokens, **more).raise_for_status().json()

    def send(self, method, path, **more):
        http = self.server.http
        http.cookies = self.cookies
        response = http.request(method, path, **more)
        self.cookies, http.cookies = http.cookies, None
        return response


@contextmanager
def warming_server(folder, engine):
    """An uncompiled server, and a function that ends its wait for an engine."""
    go, script = Path(folder) / "go", Path(folder) / "compile.py"
    script.write_text(
        "import os, select\n"
        f"while not os.path.exists({str(go)!r}) and not select.select([0], [], [], 0.02)[0]: pass\n"
        f"print({str(engine)!r})"
    )
    plain = {"PYTHONPATH": str(Path(__file__).parents[1] / "src")}
    with Server(folder, "--no-rate-limit", "--warm-up", script, env=plain) as server:
        yield server, go.touch


class Table:
    """`seat` is a number, "host", or None for a spectator."""

    def __init__(self, server, opened):
        self.server = server
        self.opened = opened
        self.id = opened["id"]
        self.path = f"/api/tables/{self.id}"
        self.tokens = {seat: given["token"] for seat, given in enumerate(opened["seats"])}
        self.tokens |= {"host": opened["host_token"], None: None}

    def through(self, server):
        return Table(server, self.opened)

    def link(self, *seats):
        parts = [f"{'host' if seat == 'host' else 'seat'}={self.tokens[seat]}" for seat in seats]
        return f"{self.server.url}/t/{self.id}#{'&'.join(parts)}"

    def get(self, seat, route="", **query):
        return self.server.http.get(self.path + route, headers=self._headers(seat), params=query)

    def post(self, seat, route, /, **body):
        return self.server.http.post(f"{self.path}/{route}", headers=self._headers(seat), json=body)

    def look(self, seat=None):
        response = self.get(seat)
        assert response.status_code == 200, response.text
        return response.json()

    def move(self, seat, move):
        response = self.post(seat, "moves", prompt=self.look(seat)["prompt"]["id"], move=move)
        assert response.status_code == 200, response.text
        return response.json()

    def until(self, is_so, seat=None, seconds=60):
        """The first snapshot of which this is true."""
        shown, deadline = self.look(seat), time.monotonic() + seconds
        while not is_so(shown):
            assert time.monotonic() < deadline, shown
            shown = self.get(seat, after=shown["version"], wait=1).json()
        return shown

    def play_on(self, chance, moves=100_000):
        """Plays random moves for the people, until the game ends or so many are made."""
        for _ in range(moves):
            shown = self.until(lambda now: now["over"] or any(map(self.tokens.get, now["to_act"])))
            if shown["over"]:
                break
            seat = next(filter(self.tokens.get, shown["to_act"]))
            prompt = self.look(seat)["prompt"]
            move = chance.choice(prompt["moves"])["move"]
            assert self.post(seat, "moves", prompt=prompt["id"], move=move).status_code == 200
        return self.look()

    def stored(self):
        """Its entries by version, read from the database and not from a server."""

        async def read():
            store = Store(open_database(self.server.db))
            try:
                return await store.since(self.id, -1)
            finally:
                await store.close()

        with ThreadPoolExecutor(1) as apart:  # Playwright has this thread's event loop
            rows = apart.submit(asyncio.run, read()).result()
        return {row.version: json.loads(row.body) for row in rows}

    def socket(self, seat, **more):
        address = f"{self.server.url.replace('http', 'ws')}{self.path}/live"
        socket = Socket(connect(address, proxy=None, legacy=True, **more))
        socket.send(token=self.tokens[seat])
        return socket

    def _headers(self, seat):
        return {"authorization": f"Bearer {self.tokens[seat]}"} if self.tokens[seat] else {}


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(timeout=60))

    def until(self, is_so):
        while not is_so(message := self.receive()):
            pass
        return message

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()


def refused(response, status, code):
    """The reason of a response that must be this refusal."""
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    return response.json()["reason"]
