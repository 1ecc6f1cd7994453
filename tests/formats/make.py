"""Stores today's format for later releases to open. Run it once, when a format is released.

python -m tests.formats.make tests/formats/NUMBER
"""

import json
import sys
import tarfile
import tempfile
from pathlib import Path

from chronotable import catalogue
from chronotable.tables.storage.connect import connect
from tests.server.positions import finished, luck, table_at
from tests.serving import Browser, Server

KEPT = ["over", "round", "version", "returns", "to_act", "options", "log", "prompt", "view"]


def lived_in(server, name):
    """A table in its second game, with an entry of every kind."""
    table = server.table(name, ["human", "open"], names=["Ada"], seed=1, hints=True)
    guest = table.post(None, "join", invite=table.opened["invite"], name="Zoë").json()
    table.opened["seats"][1]["token"] = table.tokens[1] = guest["token"]
    table.post(0, "chat", chat="Good evening")
    table.play_on(luck(), 3)
    for seat in (0, 1):
        table.post(seat, "commands", command="concede")
    table.post(0, "next").raise_for_status()
    table.play_on(luck(2), 9)
    table.post(0, "undo"), table.post(1, "consent", agree=True)
    table.post(1, "leave", to="open").raise_for_status()
    table.post("host", "invite/withdraw", seat=1).raise_for_status()
    table.post(1, "return").raise_for_status()
    table.post(1, "proposal", what="host").raise_for_status()
    table.post(0, "proposal/answer", agree=True).raise_for_status()
    return table


def main(target):
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Server(folder) as server:
            tables = [lived_in(server, name) for name in catalogue.names()]
            for name in catalogue.names():
                tables.append(table_at(server, *finished(name)))
                record = tables[-1].get(None, "/record", spoilers=True, table=True)
                (folder / f"{name}.record.json").write_bytes(record.content)
            ada = Browser(server)
            for table in tables:
                ada.keep(table, 0, name="Ada")
            (folder / "person.json").write_text(ada.post("/code").text)
            shown = [{key: table.look(0)[key] for key in KEPT} for table in tables]
        connect(server.db).dispose()  # folds the write-ahead log in
        known = [[table.opened, seen] for table, seen in zip(tables, shown, strict=True)]
        (folder / "tables.json").write_text(json.dumps(known))
        with tarfile.open(target / "saves.tar.xz", "w:xz") as tar:
            for file in sorted([folder / "tables.db", *folder.glob("*.json")]):
                tar.add(file, file.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
