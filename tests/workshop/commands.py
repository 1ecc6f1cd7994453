"""Runs a `chronotable` command line in this process."""

import shlex
import sys
from typing import NamedTuple

import pytest

from chronotable.cli.main import main


class Told(NamedTuple):
    status: int
    out: str
    err: str


def command(line, capsys):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["chronotable", *shlex.split(line)])
        with pytest.raises(SystemExit) as ended:
            main()
    return Told(ended.value.code, *capsys.readouterr())
