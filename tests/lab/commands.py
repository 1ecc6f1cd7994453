"""Runs `chronotable` in this process, which spares each test the program's start-up."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from chronotable.cli.main import main

BOTS = """
import os

import chronotable


class First(chronotable.Bot):
    def decide(self, known):
        print("thinking aloud")
        return known.moves[0]


class Unlucky(chronotable.Bot):
    def decide(self, known):
        if self.seed % 16 == 0:
            return self.slip(known)
        return known.moves[-1]


class Crashes(Unlucky):
    def slip(self, known):
        return 1 // 0


class Exits(Unlucky):
    def slip(self, known):
        raise SystemExit("enough")


class Cheats(Unlucky):
    def slip(self, known):
        return 99_999


class Forgets(Unlucky):
    def slip(self, known):
        pass


class Dies(Unlucky):
    def slip(self, known):
        os._exit(1)


class Hangs(Unlucky):
    def slip(self, known):
        return sum(range(10**15))  # in C, where no signal handler or other thread gets a turn


class Interrupts(Unlucky):
    def slip(self, known):
        raise KeyboardInterrupt  # not the signal, which a run in the background ignores


class Picky(chronotable.Bot):
    def __init__(self):
        pass


def helper():
    pass
"""


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def report(self):
        return json.loads(self.out)


def run(line, *more):
    out, err, status = io.StringIO(), io.StringIO(), 0
    arguments = ["chronotable", *line.split(), *map(str, more)]
    with patch.object(sys, "argv", arguments), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as ending:
            status = ending.code
    return Done(status, out.getvalue(), err.getvalue())


def among_bots(folder, monkeypatch):
    """Moves to a folder that holds mine.py, and undoes what importing it will do."""
    (folder / "mine.py").write_text(BOTS)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setitem(sys.modules, "mine", None)
    monkeypatch.delitem(sys.modules, "mine")
