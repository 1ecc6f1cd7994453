"""What every game's table promises in the browser."""

import base64
import re
import select
import shutil
import socket

import pytest
from playwright.sync_api import expect

from chronotable import catalogue
from chronotable.kernel.templates import sentence
from tests.browser.driving import button, press, serious_faults, settled
from tests.golden import NAMES
from tests.server.positions import (
    each_kind_of_prompt,
    every_game,
    finished,
    first_prompt,
    luck,
    table_at,
)
from tests.serving import Server, warming_server

MARKUP = "<img src=x onerror=f()>{1}"
FIRST_PAGE_BYTES = 300_000


def screen(page):
    return settled(page).locator(".stage").aria_snapshot()


@pytest.mark.slow
@every_game
def test_at_each_kind_of_prompt_a_reload_shows_the_same_screen_and_axe_finds_no_fault(
    visit, server, name
):
    game, log = finished(name)
    places = [
        (table_at(server, g, steps_), state.to_act[0])
        for g, state, steps_ in each_kind_of_prompt(name)
    ]
    places.append((table_at(server, game, log), 0))
    pages = [visit("about:blank", color_scheme="dark"), visit("about:blank", phone=True)]
    for number, (table, seat) in enumerate(places):
        page = pages[number % 2]
        page.goto(table.link(seat))
        before = screen(page)
        assert serious_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.reload()
        assert screen(page) == before


@every_game
def test_a_page_that_played_shows_what_a_reload_does_and_speaks_each_event_once(
    visit, server, name
):
    table = server.table(name, ["human", "human"], names=NAMES[:2], seed=1)
    page = settled(visit(table.link(0)))
    heard = len(table.look(0)["log"])
    button(page, "Rules").focus()
    chance = luck()
    table.play_on(chance, 8)
    while table.look(0)["prompt"]:
        table.play_on(chance, 1)
    told = [
        re.compile("[Yy]ou") if "{0}" in line["text"] else sentence(line, NAMES)
        for line in table.look(0)["log"][heard:]
    ]
    expect(page.locator(".log [role=log] p")).to_have_text(told)
    expect(button(page, "Rules")).to_be_focused()
    assert "Your turn" not in page.title()

    controls = settled(page).locator(".stage button:enabled").count()
    page.reload()
    assert settled(page).locator(".stage button:enabled").count() == controls
    while not table.look(0)["prompt"]:
        table.play_on(chance, 1)
    expect(page).to_have_title(re.compile("^● Your turn"))


@every_game
def test_a_page_shows_that_it_is_offline_and_catches_up_by_itself(visit, server, name):
    table = server.table(name, ["human", "human"], names=NAMES[:2])
    page = settled(visit(table.link(0)))
    page.context.set_offline(True)
    expect(page.get_by_text("Offline.")).to_be_visible()
    table.post(1, "chat", chat="Still there?")
    page.context.set_offline(False)
    expect(page.locator(".lines")).to_contain_text("Bo: Still there?")
    expect(page.get_by_text("Offline.")).to_be_hidden()


@every_game
def test_names_and_chat_stay_text(visit, server, name):
    table = server.table(name, ["human", "human"], names=[MARKUP, "Bo"])
    table.post(0, "chat", chat=MARKUP)
    table.play_on(luck(), 6)
    page = settled(visit(table.link(1, "host")))
    expect(page.locator(".lines .said")).to_have_text(f"{MARKUP}: {MARKUP}")
    button(page, "Players").click()
    expect(page.locator(".seat-list")).to_contain_text(MARKUP)
    expect(page.locator("[onerror]")).to_have_count(0)
    page.goto(server.url)
    expect(page.locator(".my-tables")).to_contain_text(MARKUP)


@every_game
def test_the_list_of_moves_plays_by_keyboard_and_a_double_press_applies_once(visit, server, name):
    table = server.table(name, ["human", "human"], seed=1)
    seat, _ = first_prompt(table)
    label = table.look(seat)["prompt"]["moves"][0]["label"]
    page = settled(visit(table.link(seat)))
    press(page, button(page, "Menu"))
    press(page, button(page, "List my moves"))
    move = button(page.get_by_role("dialog", name="My moves"), label, exact=True).first
    sent = []
    page.on("request", lambda request: sent.append(request))
    with page.expect_response("**/moves"):
        move.evaluate("button => { button.click(); button.click(); }")
    assert all(request.response().ok for request in sent if request.url.endswith("/moves"))
    assert table.look()["version"] == 2


@pytest.mark.parametrize("name", [name for name in catalogue.names() if name != catalogue.EXAMPLE])
def test_the_rules_can_be_searched_and_have_a_glossary_and_rulings(visit, server, name):
    page = settled(visit(server.table(name, ["human", "human"]).link(0), phone=True))
    button(page, "Rules").first.tap()
    expect(page.get_by_role("heading", name="Glossary")).to_be_visible()
    assert serious_faults(page) == []
    page.get_by_label("Search the rules").fill("ruling")
    passages = page.locator(".dialog-body > .rules :is(p, li, dd):visible").all_inner_texts()
    assert passages
    page.get_by_label("Search the rules").fill("zeppelin")
    expect(page.get_by_text("0 found")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_lobby_is_light_to_load_and_axe_finds_no_fault_in_its_forms(visit, server, theme):
    page = visit(server.url, color_scheme=theme, phone=theme == "light", cached=False)
    expect(page.get_by_role("article")).to_have_count(len(catalogue.names()))
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < FIRST_PAGE_BYTES
    assert serious_faults(page) == []
    for box in page.get_by_role("article").all():
        button(box, "Set up a table").click()
        expect(button(page, "Start the table")).to_be_visible()
        assert serious_faults(page) == []
        button(page, "Close").click()
    button(page, "Play now").first.click()
    for dialog in ("Players", "Menu"):
        button(settled(page), dialog).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert serious_faults(page) == []
        button(page, "Close").click()


def test_a_table_says_that_its_bots_are_warming_up_until_they_have(visit, tmp_path):
    with warming_server(tmp_path, "") as (server, finish):
        page = settled(visit(server.table("example", ["human", "human"]).link(0)))
        note = page.get_by_text("The bots are warming up")
        expect(note).to_have_count(0)
        page.goto(server.table("example", ["human", "bot:easy"]).link(0))
        expect(note).to_be_visible()
        finish()
        expect(note).to_have_count(0)


def test_a_closed_dialog_is_gone_before_the_next_press(visit, server):
    left = visit(server.url).evaluate(
        """async () => {
          const { openDialog } = await import('/shell/dialog.js');
          await openDialog('Brief').close();
          return document.querySelectorAll('dialog').length;
        }"""
    )
    assert left == 0


def test_a_link_to_no_table_says_so(visit, server):
    expect(visit(f"{server.url}/t/nothing").get_by_text("There is no such table")).to_be_visible()


def test_an_authors_svg_runs_no_script_and_fetches_nothing(visit, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as bait:
        there = f"http://127.0.0.1:{bait.getsockname()[1]}"
        svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="window.ran=1">
            <script>window.ran = 1</script><style>@import url({there}/a.css);</style>
            <image href="{there}/b.png" width="9" height="9"/></svg>"""
        pack = tmp_path / "mine"
        shutil.copytree(catalogue.box("time-stories").folder / "packs" / "tutorial", pack)
        heading = (pack / "pack.yaml").read_text(encoding="utf-8")
        (pack / "pack.yaml").write_text(heading.replace("name: tutorial", "name: mine"), "utf-8")
        for picture in pack.glob("art/*.svg"):
            picture.write_text(svg)
        with Server(tmp_path, "--packs", pack) as server:
            table = server.table("time-stories", ["human"], {"pack": "mine"})
            page = settled(visit(table.link(0)))
            encoded = base64.b64encode(svg.encode()).decode()
            expect(page.locator(f'.board img[src$="{encoded}"]').first).to_be_visible()
            assert page.evaluate("window.ran") is None
            names = (picture.name for picture in pack.glob("art/*"))
            shown = next(name for name in names if table.get(None, f"/art/art/{name}").is_success)
            alone = page.context.browser.new_page()  # here the policy's refusals are no fault
            alone.goto(f"{server.url}{table.path}/art/art/{shown}", wait_until="networkidle")
            assert alone.evaluate("window.ran") is None
            alone.close()
        assert select.select([bait], [], [], 0)[0] == []
