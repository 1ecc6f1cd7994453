"""What was stored in any released format opens, whole, and plays on."""

import json
import tarfile
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from chronotable.packs.record import RECORD_FORMAT
from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.schema import metadata
from tests.server.positions import luck
from tests.serving import Browser, Server, Table

STORED = sorted(Path(__file__).parent.glob("*/saves.tar.xz"))


def holds(new, old):
    """Whether `new` says all that `old` did. A later release may add keys and reword labels."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old if key != "label")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("archive", STORED, ids=lambda archive: archive.parent.name)
def test_a_stored_database_and_records_open_and_play_on(tmp_path, archive):
    with tarfile.open(archive) as tar:
        for member in tar:
            (tmp_path / member.name).write_bytes(tar.extractfile(member).read())
    with Server(tmp_path, "--no-rate-limit") as server:
        person, browser = tmp_path / "person.json", Browser(server)
        if person.exists():
            browser.post("/recover", code=json.loads(person.read_text())["code"]).raise_for_status()
        for opened, seen in json.loads((tmp_path / "tables.json").read_text()):
            table = Table(server, opened)
            assert holds(table.look(0), seen)
            brought = [] if person.exists() else [0]  # before people, browsers held the tokens
            assert browser.keep(table, *brought)["seats"][0] == table.tokens[0]
            if seen["over"]:
                table.post(0, "next").raise_for_status()
            assert table.play_on(luck(), 5)["version"] >= seen["version"] + 5
        records = list(tmp_path.glob("*.record.json"))
        assert records
        for record in records:
            opened = server.http.post("/api/records", content=record.read_bytes()).json()
            assert Table(server, opened).look()["over"]


def test_the_migrations_build_todays_schema_and_todays_formats_are_stored(tmp_path):
    with connect(f"sqlite:///{tmp_path}/tables.db").connect() as connection:
        migrations = MigrationContext.configure(connection)
        assert compare_metadata(migrations, metadata) == []
        assert len(STORED) >= max(int(migrations.get_current_revision()), RECORD_FORMAT)
