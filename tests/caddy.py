"""A real Caddy with the shipped Caddyfile, on loopback and with no certificates."""

import os
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx

from tests.conftest import missing
from tests.serving import Server, eventually

_SHIPPED = Path(__file__).parents[1] / "deploy" / "Caddyfile"
_LOCAL = "{\n\tadmin off\n\tauto_https off\n\tdefault_bind 127.0.0.1\n}\n"


class Caddy(Server):
    """To a test, it is one server."""

    def __init__(self, folder, servers):
        self.db, self.log = servers[0].db, folder / "caddy.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        config = folder / "Caddyfile"
        config.write_text(f'{_LOCAL}import "{_SHIPPED}"\n')
        self.command = [shutil.which("caddy") or missing("Caddy"), "run", "--config", config]
        behind = " ".join(f"127.0.0.1:{server.port}" for server in servers)
        self.env = {"PATH": os.defpath, "HOME": str(folder), "DOMAIN": self.url, "SERVERS": behind}
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, stderr=log, env=self.env)
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        eventually(self._has_started)

    def _has_started(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.ConnectError):
            return self.is_ready()
