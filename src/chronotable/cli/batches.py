"""What `simulate` and `tournament` share: bots' names, records, forfeits and stopping part-way."""

import os
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import orjson
import typer

from chronotable.kernel.errors import BadOption, ChronotableError
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.lab.entrants import Entrant, entrant_named
from chronotable.lab.errors import BotFault, WorkLost
from chronotable.lab.referee import Forfeits
from chronotable.packs.pack import Pack

INTERRUPTED = 130

Seed = Annotated[int | None, typer.Option(help="Random, and printed, unless given.")]
Records = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write each game's record to this new file, as JSON Lines."),
]
MoveSeconds = Annotated[
    float,
    typer.Option(
        min=0,
        max=86_400,
        help="A bot of your own that takes longer forfeits. 0 for no limit.",
    ),
]


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else seed


def look_here_for(bots: str) -> None:
    """Lets a bot's module lie in the current folder."""
    if ":" in bots:
        sys.path.insert(0, os.getcwd())  # noqa: PTH109 - sys.path holds text


def entrants(game: Game, names: str) -> list[Entrant]:
    look_here_for(names)
    with redirect_stdout(sys.stderr):
        return [entrant_named(game, name.strip()) for name in names.split(",")]


@contextmanager
def record_writer(path: Path | None, pack: Pack) -> Iterator[Callable[[bytes], None] | None]:
    """It is given lines without their pack, and adds that to the first."""
    if path is None:
        yield None
        return
    try:
        file = path.open("xb", buffering=0)
    except OSError as error:
        raise BadOption(f"cannot write records to {path}: {error.strerror}") from None

    def write(lines: bytes) -> None:
        whole = file.tell()
        if lines and not whole:
            first, newline, rest = lines.partition(b"\n")
            lines = orjson.dumps(orjson.loads(first) | {"layers": pack.layers}) + newline + rest
        try:
            while lines:
                lines = lines[file.write(lines) :]
        except OSError as error:
            file.truncate(whole)
            raise WorkLost(f"cannot write records to {path}: {error.strerror}") from None

    try:
        yield write
    finally:
        is_empty = file.tell() == 0
        file.close()
        if is_empty:
            path.unlink()


class ForfeitNotices:
    """Explains each bot's first forfeit as it happens, and fails the command once it is done."""

    def __init__(self) -> None:
        self._forfeits: Forfeits = {}

    def note(self, forfeits: Forfeits) -> None:
        for name, forfeited in forfeits.items():
            if name not in self._forfeits:
                print(f"A game is forfeited: {forfeited.first}", file=sys.stderr)
        self._forfeits = dict(forfeits)

    def to_json(self) -> Json:
        return {"forfeits": {name: asdict(each) for name, each in self._forfeits.items()}}

    def release(self) -> None:
        if self._forfeits:
            counts = [f"{name} {each.games:,}" for name, each in self._forfeits.items()]
            raise BotFault(f"games forfeited, and counted as lost: {', '.join(counts)}")


class Interruption:
    """Holds back whatever stops a batch, until the games already played have been reported."""

    def __init__(self) -> None:
        self._cause: BaseException | None = None

    @contextmanager
    def held_back(self) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):  # a bot's prints must not spoil the report
                yield
        except (ChronotableError, KeyboardInterrupt) as cause:
            self._cause = cause

    def to_json(self) -> Json:
        return {} if self._cause is None else {"stopped": str(self._cause) or "interrupted"}

    def release(self) -> None:
        sys.stdout.flush()
        if isinstance(self._cause, KeyboardInterrupt):
            print("chronotable: interrupted", file=sys.stderr)
            raise typer.Exit(INTERRUPTED)
        if self._cause:
            raise self._cause
