"""A real Dask scheduler and its workers, each a process of its own, on loopback."""

import json
import subprocess
import sys
import time

_LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class DaskCluster:
    def __init__(self, folder, workers=2):
        self.folder = folder
        card = folder / "scheduler.json"
        self.scheduler = self._start("dask_scheduler", "--port", "0", "--scheduler-file", card)
        self.workers = []
        self._until(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]
        self.add_workers(workers)

    def add_workers(self, count):
        flags = [self.address, "--nthreads", "1", "--no-nanny", "--local-directory", self.folder]
        self.workers += [self._start("dask_worker", *flags) for _ in range(count)]
        self._until(lambda: self._log().count("Registered to") == len(self.workers))

    def kill_workers(self):
        for worker in self.workers:
            worker.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in [*self.workers, self.scheduler]:
            process.kill()
            process.wait()

    def _start(self, program, *flags):
        command = [sys.executable, "-m", f"distributed.cli.{program}", *_LOCAL, *flags]
        with (self.folder / "dask.log").open("a") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log)

    def _log(self):
        return (self.folder / "dask.log").read_text()

    def _until(self, is_so):
        deadline = time.monotonic() + 120
        while not is_so():
            if time.monotonic() > deadline:
                self.__exit__()
                raise AssertionError(self._log())
            time.sleep(0.05)
