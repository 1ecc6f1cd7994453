"""An author's commands. They import the workshop late, so that other commands start quickly."""

import json
import os
import shlex
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chronotable import catalogue
from chronotable.cli.common import AsJson, Cluster, GameName, Options, Workers, progress, read_pairs
from chronotable.kernel.errors import BadOption, BadPack
from chronotable.packs.files import passed_over, read_pack, require_replaceable
from chronotable.packs.pack import Pack

if TYPE_CHECKING:
    from chronotable.workshop.report import Report

_HERE = "http://127.0.0.1:8024"

PackPath = Annotated[
    str, typer.Argument(metavar="PATH", help="A pack's folder or file, or a built-in pack's name.")
]
Games = Annotated[
    int | None, typer.Option(min=2, max=1_000_000, help="Games or deals for each measurement.")
]
Players = Annotated[int | None, typer.Option(help="Only this number of players.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same report.")]
Server = Annotated[str, typer.Option(metavar="URL", help="Where the report's replays open.")]


def new(
    name: GameName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")],
    as_json: AsJson = False,
) -> None:
    """Start a pack: a small, commented one that already plays."""
    from chronotable.workshop.starter import starter_files, write_folder

    box = catalogue.box(name)
    words = folder.absolute().name.replace("-", " ").replace("_", " ").strip()
    title = words[:1].upper() + words[1:]
    files = starter_files(box.workshop().starter, box.content_model, title, box.pack_index.names())
    write_folder(folder, files)
    if as_json:
        print(json.dumps({"folder": str(folder), "files": sorted(files)}))
        return
    print(f"Made {folder}, with {', '.join(sorted(files))}. Next:")
    typed = shlex.quote(folder.as_posix())
    print(f"  chronotable check {typed}\n  chronotable serve --packs {typed}")


def check(
    path: PackPath,
    games: Games = None,
    players: Players = None,
    seed: Seed = 0,
    option: Options = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write HTML, with charts and replays.")
    ] = None,
    server: Server = _HERE,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Find a pack's problems, each with its file and line. Status 1 if any is an error."""
    from chronotable.authoring import drafts
    from chronotable.workshop.findings import unread
    from chronotable.workshop.tools import Job

    if out:
        _require_writable(out, ".html")
    with _stages() as show:
        job = Job(games=games, players=players, seed=seed, workers=workers, progress=show)
        report = drafts.check(_open(path, is_quiet=True), read_pairs(option), job)
    report.findings += map(unread, passed_over(Path(path)))
    _tell(report, out, server, as_json)
    if not as_json:
        print(f"{report.verdict().capitalize()}.")
    raise typer.Exit(1 if report.has_errors else 0)


def balance(
    path: PackPath,
    games: Games = None,
    players: Players = None,
    bot: Annotated[str | None, typer.Option(help="The level that plays.")] = None,
    seed: Seed = 0,
    option: Options = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Compare with another option, or with pack=PATH."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("balance.html"),
    server: Server = _HERE,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play a pack many times, and write what they found as an HTML report."""
    from chronotable.authoring import drafts
    from chronotable.workshop.tools import Job

    pack, options, changes = _open(path), read_pairs(option), read_pairs(against)
    _require_writable(out, ".html")
    with _stages() as show:
        job = Job(games, players, bot, seed, workers, progress=show, cluster=cluster)
        if changes:
            other = _open(changes.pop("pack", path))
            report = drafts.compare(pack, options, other, changes, job)
        else:
            report = drafts.balance(pack, options, job)
    _tell(report, out, server, as_json)


def print_(
    path: PackPath,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    option: Options = None,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("print.pdf"),
    as_json: AsJson = False,
) -> None:
    """Make a print-and-play PDF of a pack's cards or dials."""
    from chronotable.authoring import drafts
    from chronotable.workshop.print_layout import print_out

    box, draft = drafts.open_draft(_open(path), read_pairs(option))
    _require_writable(out, ".pdf")
    made = print_out(draft.content.title, box.workshop().pieces(draft), paper)
    _save(out, made.pdf)
    if as_json:
        about = {"pages": made.pages, "pieces": made.pieces, "unprintable": made.unprintable}
        print(json.dumps({"file": str(out), **about, "warnings": made.warnings}))
    else:
        print(*made.facts(), f"Wrote {out}", sep="\n")


def convert(
    path: PackPath,
    out: Annotated[Path, typer.Argument(metavar="FILE", help="A new .csv, .xlsx or .yaml file.")],
    as_json: AsJson = False,
) -> None:
    """Take a pack's cards to a spreadsheet, or back to YAML."""
    from chronotable.authoring import drafts
    from chronotable.workshop.export import export

    if os.path.lexists(out):
        raise BadOption(f"{out} exists; name a new file")
    box, draft = drafts.open_draft(_open(path), {})
    is_in_a_pack = (out.parent / "pack.yaml").is_file()
    _save(out, export(box.workshop(), draft, out.suffix, whole=not is_in_a_pack))
    print(json.dumps({"file": str(out)}) if as_json else f"Wrote {out}")
    if is_in_a_pack and not as_json:
        print("It is now part of that pack, so take these cards out of the pack's other files.")


def schema(name: GameName) -> None:
    """Print the JSON Schema of a game's packs, for an editor."""
    from chronotable.workshop.schema import schema_of

    print(json.dumps(schema_of(catalogue.box(name).content_model), indent=1))


print_.__name__ = "print"
COMMANDS: list[Callable[..., None]] = [new, check, balance, print_, convert, schema]


def _open(path: str, *, is_quiet: bool = False) -> Pack:
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for an overlong name
        for box in map(catalogue.box, catalogue.names()):
            if path in box.pack_index.names():
                return box.pack_index.get(path)
    pack, heading = read_pack(Path(path), is_quiet=is_quiet), Path(path).parent / "pack.yaml"
    with suppress(BadPack):  # `check` reports these itself
        if Path(path).is_file() and heading.is_file() and not pack.heading("game"):
            return read_pack(heading, is_quiet=is_quiet)
    return pack


@contextmanager
def _stages() -> Iterator[Callable[[str, int, int], None]]:
    """One bar after another."""
    bars: dict[str, Callable[[int], None]] = {}
    with ExitStack() as current:

        def show(stage: str, done: int, total: int) -> None:
            if stage not in bars or not done:
                current.close()
                bars.clear()
                bars[stage] = current.enter_context(progress(stage, total))
            bars[stage](done)

        yield show


def _tell(report: "Report", out: Path | None, server: str, as_json: bool) -> None:
    from chronotable.tables.seats import one_line
    from chronotable.workshop.page import write_page

    if out:
        _save(out, write_page(report, server).encode())
    if as_json:
        print(json.dumps(report.to_json()))
        return
    for line in (*report.ranked(), *report.facts):
        print(one_line(str(line)))
    if out:
        print(f"Wrote {out}")


def _require_writable(file: Path, ending: str) -> None:
    """Before the work, so that a slip in the name wastes none of it."""
    require_replaceable(file, ending)
    if file.is_dir() or not os.access(file.parent, os.W_OK):
        raise BadOption(f"cannot write {file}; name a file in a folder that exists")


def _save(file: Path, body: bytes) -> None:
    try:
        file.write_bytes(body)
    except OSError as error:
        raise BadOption(f"cannot write {file}: {error.strerror}") from None
