"""A host's commands. They import the server late, so that other commands start quickly."""

import asyncio
import gc
import json
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from chronotable.cli.common import AsJson
from chronotable.kernel.errors import BadOption
from chronotable.kernel.state import is_compiled

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="CHRONOTABLE_DB",
        help="SQLite or PostgreSQL. A file in your data folder unless given.",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in your network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8024,
    db: Database = None,
    packs: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Offer your own packs too, and reload them on save."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the lobby.")] = True,
    rate_limit: Annotated[bool, typer.Option(help="Lift it for benchmarks.")] = True,
    origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="The public address, if a proxy hides it."),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="Send notices through this service too."),
    ] = None,
    bot_workers: Annotated[
        int | None,
        typer.Option(min=1, max=64, help="Bots that think at once. One a core unless given."),
    ] = None,
    storage_gb: Annotated[
        float, typer.Option(min=0.001, max=1e6, help="A database this large takes no new tables.")
    ] = 50,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log every request.")] = False,
    warm_up: Annotated[Path | None, typer.Option(hidden=True)] = None,  # for scripts/play
) -> None:
    """Run the tables."""
    gc.disable()  # these imports then take a third less time; server/garbage.py takes over
    from chronotable.authoring.folders import Folders
    from chronotable.lab.parallel import cores
    from chronotable.server import network
    from chronotable.server.app import make_app
    from chronotable.server.logs import log_as_json
    from chronotable.server.run import run
    from chronotable.tables.registry import Capacity, Registry
    from chronotable.tables.storage.connect import connect, serve_alone
    from chronotable.tables.storage.store import Store

    log_as_json(verbose=verbose)
    folders = Folders(packs or [])
    with network.listen(host, port) as listening, serve_alone(engine := connect(db)):
        here, nearby = network.addresses(listening)

        def announce() -> None:
            print(f"Chronotable is at {here}")
            if nearby:
                print(f"Friends on your network can use {nearby}")
            if warm_up:
                print("Bots are weaker for a minute or two, while the engine compiles behind them.")
            elif not is_compiled():
                print("The engine is not compiled, so bots are slower and weaker.")
            print(f"Tables are kept in {engine.url}. Ctrl+C stops the server.", flush=True)
            if browser:
                threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

        capacity = Capacity(
            stored_bytes=round(storage_gb * 1e9), bot_workers=bot_workers or cores()
        )
        registry = Registry(Store(engine), folders.pack_indexes, capacity, push_service or ())
        app = make_app(
            registry,
            folders=folders,
            rate_limit=rate_limit,
            origins=origin or (),
            nearby=nearby,
            warm_up=warm_up,
            on_ready=announce,
        )
        run(app, listening)


def tables(
    most: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to list.")] = 20,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """List the tables, the most recently played first."""
    from chronotable.tables.administration import latest_tables
    from chronotable.tables.seats import isolated
    from chronotable.tables.storage.connect import connect
    from chronotable.tables.storage.store import Store

    listed = asyncio.run(latest_tables(Store(connect(db, create=False)), most))
    if as_json:
        print(json.dumps({"tables": listed}))
        return
    for row in listed:
        what = row.get("fault") or f"{row['game']}: {row['caption']}"
        print(f"{row['id']}  {row['last_played'][:10]}  {what}")
        for number, seat in enumerate(row.get("seats", []), start=1):
            print(f"  seat {number}: {isolated(seat['name'])} ({seat['kind']})")
    if not listed:
        print("There are no tables yet.")


def link(
    table: Annotated[str, typer.Argument(help="The table's id, from `tables` or its address.")],
    seat: Annotated[int | None, typer.Option(help="A seat, counted from 1.")] = None,
    host: Annotated[bool, typer.Option("--host", help="The host's role.")] = False,
    address: Annotated[str, typer.Option(metavar="URL", help="The server's.")] = "",
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Make a new link to a seat or for the host. The old one stops working."""
    from chronotable.tables.administration import new_link
    from chronotable.tables.storage.connect import connect
    from chronotable.tables.storage.store import Store

    if host == (seat is not None):
        raise BadOption("give either --seat NUMBER or --host")
    number = None if seat is None else seat - 1
    url = address.rstrip("/") + asyncio.run(
        new_link(Store(connect(db, create=False)), table, number)
    )
    if as_json:
        print(json.dumps({"link": url}))
    else:
        print(url if address else f"Open this at the server's address: {url}")


def backup(
    target: Annotated[str, typer.Argument(help="A new SQLite file, or an empty database's URL.")],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy every table, also while the server runs. To restore, serve the copy."""
    from chronotable.tables.storage.connect import connect
    from chronotable.tables.storage.upkeep import copy

    source = connect(db, create=False)
    copied = connect(target if "://" in target else f"sqlite:///{target}")
    count = copy(source, copied)
    copied.dispose()  # folds SQLite's write-ahead log into the one file
    print(json.dumps({"tables": count}) if as_json else f"Copied {count:,} tables to {copied.url}")


def prune(
    idle_days: Annotated[float, typer.Option(min=1, help="Days since a table's last entry.")],
    delete: Annotated[bool, typer.Option("--delete", help="Without this, only count.")] = False,
    shelves: Annotated[
        bool, typer.Option("--shelves", help="Also authors' shelves that are as idle.")
    ] = False,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Delete the tables and packs that nobody has used for a long time."""
    from chronotable.tables.storage import upkeep
    from chronotable.tables.storage.connect import connect

    engine = connect(db, create=False)
    tables = upkeep.prune(engine, idle_days, delete=delete)
    counts = {"tables": tables}
    if shelves:  # first, since they keep their packs
        counts["shelves"] = upkeep.prune_shelves(engine, idle_days, delete=delete)
    counts["packs"] = packs = upkeep.prune_packs(engine, idle_days, delete=delete)
    gone = f"{tables:,} tables" + (f" and {counts['shelves']:,} shelves" if shelves else "")
    if as_json:
        print(json.dumps({**counts, "deleted": delete}))
    elif delete:
        print(f"Deleted {gone}{',' if shelves else ''} and {packs:,} packs")
    else:
        print(f"--delete would delete {gone}, any packs of theirs, and {packs:,} others")
