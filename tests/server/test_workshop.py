import base64
import io
import time
import zipfile

from tests.games.time_stories.positions import pack_of
from tests.packs.bitmaps import bitmap
from tests.serving import Server, refused
from tests.workshop.drafts import card_set

OGRE = "ogre: {name: <b>Ogre</b>, type: creature, cost: F, hp: 4}"


def yaml_of(cards):
    return card_set(cards).layers[0]["pack.yaml"]


def files(**named):
    bodies = {
        n.replace("_", "."): b.encode() if isinstance(b, str) else b for n, b in named.items()
    }
    return {name: base64.b64encode(body).decode() for name, body in bodies.items()}


def upload(server, **body):
    return server.http.post("/api/workshop/packs", json=body)


def submit(server, task, **body):
    return server.http.post("/api/workshop/jobs", json={"task": task, **body})


def until(look, is_so):
    deadline = time.monotonic() + 90
    while not is_so(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.1)
    return seen


def follow(server, response, is_so=lambda status: status["state"] in ("done", "failed")):
    path = f"/api/workshop/jobs/{response.json()['id']}"
    return path, until(lambda: server.http.get(path).json(), is_so)


def test_a_starter_downloads_uploads_and_plays(server):
    starter = server.http.get("/api/workshop/starters/futory").content
    read = upload(server, files=files(mine_zip=starter)).json()
    assert (read["ok"], read["game"], read["title"]) == (True, "futory", "My pack")
    table = server.table("futory", ["human", "human"], {"pack": read["hash"]})
    assert table.look(0)["pack"] == read["hash"]
    assert "rust-hound" in str(table.look(0)["view"])


def test_an_upload_with_errors_lists_them_all(server):
    broken = yaml_of(OGRE).replace("hp: 4", "hpp: 4").replace("pays: fire", "pays: fier")
    read = upload(server, files=files(set_yaml=broken)).json()
    assert not read["ok"]
    assert [(f["file"], f["line"], f["cause"], f["suggestion"]) for f in read["findings"]] == [
        ("set.yaml", 7, "no key 'hpp'", "did you mean 'hp'?"),
        ("set.yaml", 8, "no colour 'fier'", "did you mean 'fire'?"),
    ]


def test_a_draft_is_not_stored(server):
    read = upload(server, files=files(draft_yaml=yaml_of(OGRE)), keep=False).json()
    wish = {"game": "futory", "seats": ["human"] * 2, "options": {"pack": read["hash"]}}
    assert "no pack" in refused(server.http.post("/api/tables", json=wish), 400, "bad_option")


def test_uploads_have_limits(server):
    swollen = io.BytesIO()
    with zipfile.ZipFile(swollen, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.yaml", "#" * 2_000_001)
    for sent, cause in [
        (files(big_zip=swollen.getvalue()), "2,000,000 bytes"),
        (files(bad_zip="no"), "not a ZIP"),
        (files(notes_txt="hello"), "a pack is a .yaml file"),
    ]:
        assert cause in refused(upload(server, files=sent), 400, "bad_pack")
    refused(upload(server, files={"a.yaml": "x"}), 400, "bad_request")
    refused(upload(server), 400, "bad_request")
    refused(submit(server, "balance", game="futory", pack="unity", games=5001), 400, "bad_request")


def test_a_report_is_served_inert_with_the_authors_words_as_text(server):
    path, status = follow(
        server, submit(server, "balance", files=files(a_yaml=yaml_of(OGRE)), games=4)
    )
    assert any(fact.startswith("4 deals") for fact in status["facts"])
    report = server.http.get(f"{path}/file")
    assert "sandbox" in report.headers["content-security-policy"]
    assert "&lt;b&gt;Ogre" in report.text
    assert "<b>" not in report.text


def test_a_job_that_is_refused_says_why(server):
    order = submit(server, "check", game="futory", pack="unity", options="refil: false")
    assert "did you mean 'refill'" in follow(server, order)[1]["reason"]


def test_long_jobs_queue_behind_the_tables_and_can_be_stopped(server):
    orders = [submit(server, "balance", game="futory", pack="unity", games=5000) for _ in range(4)]
    try:
        assert "3 jobs" in refused(orders.pop(), 429, "too_many")
        follow(server, orders[0], lambda status: status.get("total") == 5000)
        assert follow(server, orders[1], bool)[1] == {"state": "waiting"}
        server.table("take-time", ["bot:easy"] * 2).until(lambda shown: shown["over"])
    finally:
        paths = [f"/api/workshop/jobs/{order.json()['id']}/stop" for order in orders[::-1]]
        stopped = [server.http.post(path).json() for path in paths]
    assert stopped == [{"state": "failed", "reason": "Stopped."}] * 3


def test_a_mission_is_not_given_away_unasked(server):
    order = submit(server, "print", game="time-stories", pack="tutorial")
    assert "spoilers" in refused(order, 403, "forbidden")


def test_a_save_reloads_and_a_broken_save_keeps_the_last_good_version(tmp_path):
    file = tmp_path / "packs" / "set.yaml"
    file.parent.mkdir()
    file.write_text(yaml_of(OGRE))
    with Server(tmp_path, "--packs", str(file.parent)) as server:

        def ogre():
            packs = server.http.get("/api/games/futory/packs").json()["packs"]
            return packs[-1]["about"]["cards"]["ogre"]["hp"]

        def problems():
            return server.http.get("/api/workshop").json()["problems"]

        table = server.table("futory", ["human", "human"], {"pack": "trial"})
        begun_with = table.look()["pack"]
        file.write_text(yaml_of(OGRE.replace("4", "9")))
        until(ogre, lambda hp: hp == 9)
        assert table.look()["pack"] == begun_with
        file.write_text(yaml_of(OGRE.replace("4", "many")))
        (problem,) = until(problems, lambda found: "many" in str(found))
        assert problem == "packs/set.yaml:7: 'hp' should be a whole number, not 'many'"
        assert ogre() == 9
        file.write_text(yaml_of(OGRE))
        until(problems, lambda found: not found)
        assert ogre() == 4
    assert "last good version" in server.log.read_text()


def test_a_missions_bitmap_goes_only_to_a_seat_that_has_seen_it(server):
    mission = pack_of(b="{art: door, description: A door}").layers[0]["pack.yaml"]
    sent = files(**{"pack_yaml": mission, "art/door_webp": bitmap("webp")})
    sent |= files(**{"art/unused_png": bitmap("png") + bytes(4_000_000)})  # a large upload
    read = upload(server, files=sent).json()
    table = server.table("time-stories", ["human"] * 3, {"pack": read["hash"]})
    for moves in (
        ["take ada", "take bo", "take cy"],
        ["enter"] * 3,
        ["go ada B", "go bo C", "go cy C"],
    ):
        for seat, move in enumerate(moves):
            table.move(seat, move)
    shown, hidden = (table.get(seat, "/art/art/door.svg") for seat in (0, 1))
    assert (shown.headers["content-type"], shown.content) == ("image/webp", bitmap("webp"))
    assert hidden.status_code == 404


def test_an_upload_that_is_not_unicode_is_told_how_it_was_read_even_if_it_fails(server):
    for hp, is_ok in (("2", True), ("many", False)):
        sheet = f"name;type;cost;hp\nStraßenbär;creature;FG;{hp}\n".encode("cp1252")
        read = upload(server, files=files(cards_csv=sheet)).json()
        told = read["findings"][-1]
        assert (read["ok"], told["file"], told["line"]) == (is_ok, "cards.csv", 2)
        assert told["cause"].endswith("Windows-1252, which gives 'Straßenbär'")
        assert "save it as UTF-8" in told["suggestion"]


def test_an_upload_is_told_at_once_of_words_that_do_nothing(server):
    idle = OGRE[:-1] + ", abilities: {when: summoned, effects: {do: shield}}}"
    read = upload(server, files=files(a_yaml=yaml_of(idle)), keep=False).json()
    assert read["ok"]
    assert ["'shield' would end" in each["cause"] for each in read["findings"]] == [True]
