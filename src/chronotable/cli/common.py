"""Arguments and output that several commands share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from chronotable import catalogue
from chronotable.kernel.errors import BadOption, quoted
from chronotable.kernel.game import Game
from chronotable.packs.document import parse
from chronotable.packs.files import read_text
from chronotable.packs.pack import Pack

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(catalogue.names()))]
Players = Annotated[int | None, typer.Option(help="The game's usual number unless given.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="An option, or pack=PATH."),
]
Workers = Annotated[int | None, typer.Option(min=1, max=512, help="Every core unless given.")]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on a Dask cluster, such as tcp://HOST:8786."),
]


def load_game(name: str, players: int | None, pairs: Sequence[str] | None) -> Game:
    return load_with_pack(name, players, pairs)[0]


def load_with_pack(
    name: str, players: int | None, pairs: Sequence[str] | None
) -> tuple[Game, Pack]:
    options = read_pairs(pairs)
    box = catalogue.box(name)
    pack = box.open_pack(options.pop("pack", None))
    return box.load(pack, box.default_players if players is None else players, options), pack


def read_pairs(pairs: Sequence[str] | None) -> dict[str, Any]:
    """A value in braces is YAML, and so is the file that a value such as @start.yaml names."""
    options: dict[str, Any] = {}
    for pair in pairs or ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise BadOption(f"an option is KEY=VALUE, not {quoted(pair)}")
        if key in options:
            raise BadOption(f"the option {quoted(key)} is given twice")
        options[key] = value
        if key != "pack" and value.startswith("@"):
            options[key] = parse(value[1:], read_text(Path(value[1:]))).plain()
        elif key != "pack" and value.startswith("{"):
            options[key] = parse(key, value).plain()
    return options


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, or a line now and then when that is not a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=total)
        said = console.get_time()

        def show(done: int) -> None:
            nonlocal said
            bar.update(task, completed=done)
            if not console.is_terminal and console.get_time() - said >= 2:
                said = console.get_time()
                console.print(f"{title}: {done:,} of {total:,}", highlight=False)

        yield show
