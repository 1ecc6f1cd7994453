"""The `chronotable` command. Status 0 is success or "yes", 1 is "no", and 2 is bad input."""

import io
import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from chronotable import catalogue
from chronotable.cli import authoring, hosting, replay, seat, simulate, tournament
from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.state import is_compiled

BAD_INPUT = 2
_COMMANDS: list[Callable[..., None]] = [
    hosting.serve,
    simulate.simulate,
    tournament.tournament,
    seat.seat,
    replay.replay,
    hosting.tables,
    hosting.link,
    hosting.backup,
    hosting.prune,
    *authoring.COMMANDS,
]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        mode = "compiled" if is_compiled() else "uncompiled"
        print(f"chronotable {version('chronotable')} ({mode})")
        raise typer.Exit


def _chronotable(
    _: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, help="Print the version and the engine's mode."
        ),
    ] = False,
) -> None:
    """Board games about time. With no command, it serves the tables."""


def make_app() -> typer.Typer:
    app = typer.Typer(callback=_chronotable, add_completion=False, pretty_exceptions_enable=False)
    for command in _COMMANDS:
        app.command()(command)
    for name in catalogue.names():
        box = catalogue.box(name)
        for command in box.commands():
            app.command(rich_help_panel=box.title)(command)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe's encoding may lack an author's letters
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("--version", "--help"):
        arguments.insert(0, "serve")
    try:
        make_app()(arguments, prog_name="chronotable")
    except ChronotableError as error:
        print(f"chronotable: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
