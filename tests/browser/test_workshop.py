import io
import re

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import chronotable
from chronotable.workshop.page import write_page
from chronotable.workshop.typesetter import unprintable
from tests.browser.driving import serious_faults
from tests.conftest import missing
from tests.games.futory.content.test_packs import TINKERS
from tests.games.take_time.rules.test_own_tokens import with_token
from tests.packs.bitmaps import bitmap
from tests.server.test_workshop import files, upload
from tests.workshop.commands import command
from tests.workshop.drafts import balance, card_set

pytestmark = pytest.mark.browser

OGRE = "ogre: {name: <i>Ogre</i>, type: creature, cost: F, hp: 4}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_file(page, name, text):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_an_upload_shows_its_errors_and_once_mended_is_checked_and_played(server, visit):
    page = visit(server.url)
    page.get_by_role("link", name="Workshop").click()
    text = card_set(OGRE).layers[0]["pack.yaml"]
    choose_file(page, "set.yaml", text.replace("hp: 4", "<b>hp: 4").replace("s: fire", "s: fier"))
    expect(page.locator(".findings li")).to_have_text(
        [
            re.compile(r"set\.yaml:7.*no key '<b>hp'"),
            re.compile(r"set\.yaml:8.*no colour 'fier'.*did you mean 'fire'\?"),
        ]
    )
    expect(page.get_by_text("If it is one of a folder's")).to_be_visible()
    assert serious_faults(page) == []
    choose_file(page, "set.yaml", text)
    press(page, "Check")
    expect(page.get_by_text("No problems found")).to_be_visible()
    press(page, "Print")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the PDF").click()
    assert saved.value.path().read_bytes().startswith(b"%PDF")
    page.get_by_text("a position to start from").click()
    page.get_by_label("Options or a position").fill("position: {players: [{time: 7}]}")
    expect(page.get_by_role("link", name="Save the PDF")).to_have_count(0)
    press(page, "Play it")
    press(page, "Start the table")
    page.wait_for_url("**/t/**")
    expect(page.get_by_text("<i>Ogre</i>").first).to_be_visible()
    shown = server.http.get("/api/tables/" + re.search(r"/t/(\w+)", page.url)[1]).json()
    assert shown["options"]["position"]["players"][0]["time"] == 7


@pytest.mark.slow
def test_a_mirage_clock_is_entered_on_a_phone_measured_saved_and_played(server, visit, tmp_path):
    page = visit(f"{server.url}/workshop#take-time", phone=True)
    page.get_by_label("Number", exact=True).fill("M-9")
    press(page, "Segment 3")
    press(page, "bird 2 ccw")
    expect(page.get_by_role("alert")).to_contain_text("needs a segment with 'cloud'")
    page.get_by_label("Number 1 of bird ccw on segment 3").fill("1")
    page.get_by_label("Segment 2 of the dial").tap()
    press(page, "cloud")
    press(page, "closed")
    press(page, "Remove closed from segment 2")
    press(page, "Whole clock")
    press(page, "bird must not cross")
    page.reload()
    expect(page.locator(".face .dial [data-tip]")).to_have_count(2)
    expect(page.get_by_text(re.compile(r"[a-z]: difficulty \d of 5")).first).to_be_visible()
    assert fits(page)
    assert serious_faults(page) == []
    with page.expect_download() as saved:
        press(page, "Save as YAML")
    saved.value.save_as(tmp_path / saved.value.suggested_filename)
    game = chronotable.load("take-time", pack=tmp_path / "clock-m-9.yaml")
    assert (game.clock.name, game.clock.may_cross) == ("M-9", False)
    assert (game.clock.bird_start, game.clock.bird_steps) == (1, [0, 0, -1, 0, 0, 0])
    press(page, "Play it")
    press(page, "Start the table")
    expect(page.locator(".board .hub-name")).to_have_text("M-9")


def test_a_saved_report_needs_no_network_and_its_outliers_open_at_a_table(server, visit, tmp_path):
    report = balance(card_set(OGRE), 4)
    (tmp_path / "report.html").write_text(write_page(report, server.url), encoding="utf-8")
    page = visit((tmp_path / "report.html").as_uri(), phone=True)
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    assert fits(page)
    assert serious_faults(page) == []
    page.get_by_role("link", name="Open at a table").first.click()
    page.wait_for_url("**/t/**")
    shown = server.http.get("/api/tables/" + re.search(r"/t/(\w+)", page.url)[1]).json()
    assert shown["over"]
    assert shown["pack"] == report.replays[0].record.pack.hash


def saved(page):
    expect(page.get_by_text("Saved on your shelf.")).to_be_visible()


@pytest.mark.slow
def test_a_shelf_outlasts_back_a_second_tab_and_a_change_of_device(server, visit):
    page = visit(f"{server.url}/workshop")
    choose_file(page, "set.yaml", card_set(OGRE).layers[0]["pack.yaml"])
    press(page, "Rename: Trial")
    page.get_by_label("Name", exact=True).fill("Ogres")
    press(page, "Rename")
    press(page, "Play it")
    press(page, "Start the table")
    page.wait_for_url("**/t/**")
    page.go_back()
    expect(page.get_by_role("button", name="Play it")).to_be_visible()

    # The clock that the last release kept in the browser is the first on the shelf.
    old = '{"id": "K-1", "title": "Kept", "loose_hand": false, "icons": []}'
    page.evaluate("(old) => localStorage.setItem('chronotable.clock-draft', old)", old)
    page.get_by_role("link", name="Clock editor").click()
    expect(page.get_by_label("Title")).to_have_value("Kept")
    tab = page.context.new_page()
    tab.goto(page.url)
    tab.get_by_label("Title").fill("Second tab")
    saved(tab)
    press(page, "closed")
    expect(page.get_by_text("Both versions are on your shelf")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Save as YAML")
    press(page, "New clock")
    expect(page.locator(".placed .about")).to_have_count(0)
    with page.expect_file_chooser() as chooser:
        press(page, "Open YAML")
    text = download.value.path().read_bytes().replace(b"Kept", b"Opened")
    chooser.value.set_files({"name": "k.yaml", "mimeType": "text/plain", "buffer": text})
    expect(page.locator(".placed .words")).to_have_text(["No card may be played here."])
    saved(page)

    code = page.request.post(f"{server.url}/api/me/code", data={}).json()["code"]
    phone = visit(f"{server.url}/workshop", phone=True)
    press(phone, "Enter my code")
    phone.get_by_role("textbox", name="My code").fill(code)
    press(phone, "Continue")
    expect(phone.locator(".my-shelf b")).to_have_text(["Opened", "Kept", "Second tab", "Ogres"])
    assert fits(phone)
    assert serious_faults(phone) == []
    press(phone, "Send a link: Ogres")
    link = phone.get_by_role("textbox", name="The link").input_value()
    phone.goto(server.url)
    phone.get_by_label("Take Time").get_by_role("button", name="Set up a table").click()
    phone.get_by_label("Play with").select_option(label="My shelf: Second tab")
    expect(phone.get_by_role("heading", name="K-1 · Second tab")).to_be_visible()
    press(phone, "Start the table")
    phone.wait_for_url("**/t/**")
    page.context.clear_cookies()
    tab.goto(link)
    expect(tab.get_by_role("heading", name="Trial")).to_be_visible()


@pytest.mark.slow
def test_a_token_lets_the_team_start_the_bird_and_judge_its_own_rule(server, visit):
    token = {"rules": "bird starts anywhere", "judged": "Nobody may smile <b>once</b>."}
    read = upload(server, files=files(a_yaml=with_token(token).layers[0]["pack.yaml"])).json()
    hands = ["S1 S4 S7 S10", "S2 S5 S8 S11", "S3 S6 S9 S12"]
    options = {"pack": read["hash"], "tokens": ["own"], "position": {"hands": hands}}
    table = server.table("take-time", ["human"] * 3, options)
    page = visit(table.link(0), phone=True)
    page.locator('[data-key="segment-4"]').tap()
    press(page, "Start the Sand Bird here")
    assert table.until(lambda now: now["view"]["bird"] != 1)["view"]["bird"] == 4
    for seat, move in enumerate(["look", "look", "look", "start"]):
        table.move(seat % 3, move)
    for turn in range(12):
        table.move(turn % 3, f"play S{turn + 1} {turn // 2 + 1} down")
    expect(page.get_by_text("keep to this? Own: Nobody may smile <b>once</b>.")).to_be_visible()
    press(page, "We broke it")
    expect(page.get_by_text("The clock is failed", exact=True)).to_be_visible()
    expect(page.locator(".checks .breaks")).to_contain_text("the team says that it was broken")


def test_counters_show_on_cards_in_play(server, visit):
    read = upload(server, files=files(a_yaml=TINKERS.read_text())).json()
    own = {"creature": "larva", "landmarks": ["dynamo"], "counters": {"larva": 2, "dynamo": 12}}
    options = {"pack": read["hash"], "position": {"players": [own]}}
    table = server.table("futory", ["human"] * 2, options)
    page = visit(table.link(0), phone=True)
    expect(page.locator(".counters")).to_have_text(["2", "12"])
    table.move(0, "use dynamo")
    expect(page.get_by_role("button", name="Dynamo (9 counters)")).to_be_visible()


@pytest.mark.slow
def test_a_mission_with_bitmaps_french_and_japanese_goes_from_new_to_table_and_paper(
    server, visit, tmp_path, capsys
):
    folder, words = tmp_path / "horloge", "Où est la clé ? 鍵はどこですか"
    if unprintable(words):
        missing("a Japanese font")
    command(f"new time-stories {folder}", capsys)
    (folder / "art" / "square.svg").unlink()
    (folder / "art" / "square.jpg").write_bytes(bitmap("jpeg", (2100, 1190)))
    places = folder / "locations.yaml"
    places.write_text(re.sub("The hands stand .*", words, places.read_text("utf-8")), "utf-8")
    page = visit(f"{server.url}/workshop")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a folder")
    chooser.value.set_files(folder)
    press(page, "Print")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the PDF").click()
    paper = pypdfium2.PdfDocument(download.value.path().read_bytes())
    printed = "".join(each.get_textpage().get_text_range() for each in paper)
    assert "".join(words.split()) in "".join(printed.split())
    pictures = [o for each in paper for o in each.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
    assert pictures

    (item,) = page.request.get(f"{server.url}/api/workshop/shelf").json()["items"]
    digest = page.request.get(f"{server.url}/api/workshop/shelf/{item['id']}").json()["body"][
        "hash"
    ]
    table = server.table("time-stories", ["human"] * 3, {"pack": digest})
    for seat, move in enumerate(["take drayman", "take singer", "take nun", *["enter"] * 3]):
        table.move(seat % 3, move)
    phone = visit(table.link(0), phone=True)
    expect(phone.get_by_text(words).first).to_be_attached()
    assert Image.open(io.BytesIO(table.get(0, "/art/art/square.svg").content)).height == 1100
