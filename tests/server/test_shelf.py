import json
import secrets

import pytest
from typer.testing import CliRunner

from chronotable.cli.main import make_app
from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.schema import packs, shelves
from chronotable.tables.storage.upkeep import prune_packs
from tests.server.test_workshop import OGRE, files, yaml_of
from tests.serving import Browser, eventually, refused


class Author(Browser):
    def do(self, route, **body):
        return self.send("POST", f"/api/workshop{route}", json=body)

    def look(self, route=""):
        return self.send("GET", f"/api/workshop/shelf{route}")

    def titles(self):
        return [item["title"] for item in self.look().json()["items"]]

    def upload(self, cards=OGRE):
        return self.do("/packs", files=files(a_yaml=yaml_of(cards)), shelve=True).json()

    def save(self, name, title, writer="a", base=0, version=1):
        sent = {"writer": writer * 32, "base": base, "version": version, "body": {"n": version}}
        return self.do(f"/shelf/{name}", game="take-time", title=title, **sent)


@pytest.fixture
def ada(server):
    return Author(server)


@pytest.fixture
def name():
    return secrets.token_hex(16)


def test_an_upload_is_its_owners_to_rename_and_delete_on_any_device(server, ada, name):
    kept, phone, bo = ada.upload()["shelved"], Author(server), Author(server)
    phone.post("/recover", code=ada.post("/code").json()["code"])
    phone.do(f"/shelf/{kept}/title", title="Ogres,\0 second try")
    assert ada.upload()["shelved"] == kept
    bo.save(name, "Bo's")
    refused(bo.look(f"/{kept}"), 404, "not_found")
    refused(bo.do(f"/shelf/{kept}/title", title="Mine"), 404, "not_found")
    bo.do(f"/shelf/{kept}/delete")
    assert bo.save(kept, "Over it").json()["id"] != kept
    assert ada.titles() == ["Ogres, second try"]
    phone.do(f"/shelf/{kept}/delete")
    assert ada.titles() == []


def test_two_writers_of_one_draft_both_keep_their_work(ada, name):
    ada.save(name, "First")
    assert ada.save(name, "Tab B", "b", base=1, version=2).json()["id"] == name
    copy = ada.save(name, "Tab A", "a", base=1, version=3).json()["id"]
    assert ada.save(name, "Sent again, late", "a", base=1, version=2).json()["id"] == copy
    assert ada.titles() == ["Tab A", "Tab B"]


def test_a_report_reaches_the_shelf_unwatched_and_its_link_needs_no_cookie(server, ada):
    order = {"game": "futory", "files": files(a_yaml=yaml_of(OGRE)), "games": 2}
    ada.do("/jobs", task="check", shelve="Check of ogres", **order)
    (item,) = eventually(lambda: ada.look().json()["items"])
    report = server.http.get(f"/api/workshop/reports/{item['id']}")
    assert (item["title"], report.status_code) == ("Check of ogres", 200)
    assert "sandbox" in report.headers["content-security-policy"]


def test_shelves_are_merged_spared_by_prune_and_forgotten_with_their_person(server, ada, name):
    laptop = Author(server)
    digest = laptop.upload(OGRE.replace("4", "7"))["hash"]
    ada.save(name, "A clock")
    laptop.post("/recover", code=ada.post("/code").json()["code"], merge=True)
    assert ada.titles() == ["A clock", "Trial"]
    engine = connect(server.db)
    with engine.begin() as connection:
        connection.execute(packs.update().where(packs.c.hash == digest).values(used=0))
    assert prune_packs(engine, 30, delete=False) == 0
    ada.post("/forget")
    assert prune_packs(engine, 30, delete=True) == 1
    with engine.connect() as connection:
        assert not connection.execute(shelves.select().where(shelves.c.id == name)).all()
    engine.dispose()


def test_a_host_can_prune_idle_shelves_and_then_their_packs(server, ada, name):
    def prune(*flags):
        arguments = ["prune", "--idle-days", "30", "--db", server.db, "--json", *flags]
        return json.loads(CliRunner().invoke(make_app(), arguments).stdout)

    bo = Author(server)
    uploaded, old_draft = ada.upload(OGRE.replace("4", "9")), secrets.token_hex(16)
    bo.save(old_draft, "Old"), bo.save(name, "New")
    engine = connect(server.db)
    with engine.begin() as connection:
        old = shelves.c.id.in_([uploaded["shelved"], old_draft])
        connection.execute(shelves.update().where(old).values(written=0))
        connection.execute(packs.update().where(packs.c.hash == uploaded["hash"]).values(used=0))
    engine.dispose()
    assert prune("--delete") == {"tables": 0, "packs": 0, "deleted": True}
    assert (prune("--shelves")["shelves"], ada.titles()) == (1, ["Trial"])
    assert prune("--shelves", "--delete") == {
        "tables": 0,
        "shelves": 1,
        "packs": 1,
        "deleted": True,
    }
    assert (ada.titles(), bo.titles()) == ([], ["New", "Old"])


def test_a_full_shelf_says_so_and_the_upload_still_loads(server, ada, name):
    ada.save(name, "Large")
    engine = connect(server.db)
    with engine.begin() as connection:
        connection.execute(shelves.update().where(shelves.c.id == name).values(size=200_000_000))
    engine.dispose()
    read = ada.upload()
    assert (read["ok"], read["unshelved"][:18]) == (True, "Your shelf is full")
    assert "is full" in refused(ada.save(secrets.token_hex(16), "More"), 429, "too_many")
    assert ada.save(name, "Still mine to edit", version=2).status_code == 200


def test_the_editor_opens_clocks_that_clash_and_names_what_it_leaves_out(ada):
    text = (
        "{format: 1, game: take-time, name: a, title: A, tokens: {t: {title: T, rules: no cap}},"
        " chapters: {c: {title: C, clocks: {A-1: {hand: free, segments: {3: bird 2 ccw}}}}}}"
    )
    read = ada.do("/drafts", game="take-time", files=files(a_yaml=text)).json()
    ((icon,),) = (draft["icons"] for draft in read["drafts"])
    assert (icon["form"], icon["numbers"], icon["column"]) == ("bird F ccw", [2], 3)
    assert read["left_out"] == ["tokens"]
