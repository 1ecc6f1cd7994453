"""A real PostgreSQL on loopback, in a folder of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.conftest import missing


class Postgres:
    def __init__(self, standby_of=None):
        self._primary = standby_of

    def __enter__(self):
        found = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        self._programs = Path(found or missing("PostgreSQL")).resolve().parent
        self._folder = tempfile.mkdtemp()
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://tables@127.0.0.1:{self.port}/postgres"
        if self._primary:
            copying = "--write-recovery-conf", "--checkpoint=fast", "--no-sync"
            self._run("pg_basebackup", f"--dbname={self._primary.url}", *copying)
        else:
            self._run("initdb", "--auth=trust", "--username=tables", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if self._is_running:
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)
        self._is_running = True

    def stop(self):
        """As in a crash: with no checkpoint, and no wait for clients or a standby."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
        self._is_running = False

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def ask(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return [value for value, *_ in cursor] if cursor.description else None

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing more comes from them."""
        pid = Path(self._folder, "data", "postmaster.pid").read_text().split()[0]
        processes = [psutil.Process(int(pid))]
        try:
            processes[0].suspend()
            processes += processes[0].children()
            for process in processes[1:]:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
