"""A group that plays for weeks, through its pages."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from chronotable.tables.storage.compression import decompress
from chronotable.tables.storage.schema import metadata
from tests.browser.driving import button, caught_up, serious_faults, settled
from tests.push_service import PushService
from tests.server.positions import luck
from tests.serving import Clock, Server, Table, eventually

WEEK = 7 * 86_400
# The headless shell allows no notifications, and a real subscription would be with Google.
SUBSCRIBE = """subscription => {
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}"""
LISTEN = """() => {
  Object.assign(window, { contexts: [], tones: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
  };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); };
}"""


def choose(page, *names):
    for name in names:
        button(page, name, exact=True).last.click()


def take_a_seat(page, name):
    page.get_by_label("Your name").fill(name)
    choose(page, "Take a seat")
    expect(page.get_by_label("Message")).to_be_enabled()
    return page


def tokens_in(page):
    return page.evaluate("JSON.parse(localStorage['chronotable.tables'])")


def as_format_1(path):
    with closing(sqlite3.connect(path)) as database, database:
        for table in metadata.tables.keys() - {"entries", "packs", "secrets"}:
            database.execute(f"DROP TABLE {table}")
        database.create_function("decompress", 1, decompress)
        database.execute("UPDATE entries SET body = decompress(compressed) WHERE kind = 'step'")
        database.execute("ALTER TABLE entries DROP COLUMN compressed")
        database.execute("UPDATE alembic_version SET version_num = '1'")


@pytest.mark.slow
def test_four_friends_play_a_mission_over_three_weeks(visit, tmp_path):
    def phone(url):
        return visit(url, phone=True)

    def ask_for_notices(page, name):
        page.evaluate(SUBSCRIBE, service.subscription(name))
        choose(page, "Menu", "Preferences")
        with page.expect_response(lambda it: "/me/push" in it.url and it.request.method == "POST"):
            page.get_by_label("Notify me").click()
        choose(page, "Close")
        page.goto("about:blank")

    clock = Clock(tmp_path)
    with (
        PushService() as service,
        Server(tmp_path, "--push-service", service.url, program=clock.program) as server,
    ):
        ada = phone(server.url)
        button(ada.get_by_role("article", name="T.I.M.E Stories"), "Set up a table").click()
        ada.get_by_label("Players").select_option("4")
        ada.get_by_label("Seat 1: name").fill("Ada")
        for seat in (3, 4):
            ada.get_by_label(f"Seat {seat}", exact=True).select_option("open")
        choose(ada, "Start the table")
        invite = ada.get_by_label("Invite link", exact=True).input_value()
        choose(ada, "Close")
        bo, cy, di = (take_a_seat(phone(invite), name) for name in ("Bo", "Cy", "Di"))
        [name] = tokens_in(ada)
        seats = [{"token": tokens_in(page)[name]["seats"][0]} for page in (ada, bo, cy, di)]
        table = Table(server, {"id": name, "host_token": None, "seats": seats})
        table.post(3, "chat", chat="I have the key")
        table.post(3, "commands", command="note Try the cellar")

        # So far it could have been the first release, which knew no people. Now the host upgrades.
        server.stop()
        as_format_1(tmp_path / "tables.db")
        server.start()
        codes = []
        for page in (bo, cy):
            page.goto(server.url)
            choose(page, "My code")
            codes.append(page.locator(".my-code").inner_text())
        assert serious_faults(cy) == []
        table.play_on(luck(), 4)
        ada.goto("about:blank")

        # Di has to leave. A week later the server is at a new address, and Ada is never seen again.
        choose(di, "Menu", "Leave my seat", "Leave it open, and the table waits")
        expect(button(di, "Take my seat back")).to_be_visible()
        di.goto("about:blank")
        clock.advance(WEEK)
        server.restart()
        moved = server.url.replace("127.0.0.1", "localhost")
        bo.goto(f"{moved}/#me={codes[0]}")
        choose(bo, "Continue")
        cy.context.clear_cookies()
        cy.evaluate("localStorage.clear()")
        cy.goto(moved)
        choose(cy, "Enter my code")
        cy.get_by_role("textbox", name="My code").fill(codes[1].lower())
        choose(cy, "Continue")
        for page in (bo, cy):
            page.get_by_role("link", name="run 1").click()
            expect(page.get_by_label("Message")).to_be_enabled()

        choose(bo, "Players", "Ada is away", "Propose it")
        choose(cy, "Agree")
        expect(bo.locator(".seat-list")).to_contain_text("was Ada's")
        choose(bo, "Take over as host", "Ask the others")
        choose(cy, "Agree")
        eve = phone(bo.get_by_label("Invite link", exact=True).input_value())
        assert serious_faults(bo) == []
        choose(bo, "Close")
        expect(eve.get_by_text("Seat 4, which was Di's")).to_be_visible()
        eve.reload()
        take_a_seat(eve, "Eve")
        expect(eve.locator(".lines")).to_contain_text("Di: I have the key")
        expect(eve.locator(".lines .mine")).to_have_count(0)
        choose(eve, "Notes (1)")
        expect(eve.locator(".notes")).to_contain_text("Di: Try the cellar")
        choose(eve, "Close")
        table.tokens |= {0: None, 3: tokens_in(eve)[name]["seats"][0]}

        friends = {1: "Bo", 2: "Cy", 3: "Eve"}
        for page, friend in zip((bo, cy, eve), friends.values(), strict=True):
            ask_for_notices(page, friend)
        table.post(1, "chat", chat="Until next week")
        clock.advance(WEEK)
        waiting = [friends[seat] for seat in table.look()["to_act"] if seat in friends]
        assert waiting
        eventually(lambda: all(map(service.told, waiting)))

        clock.advance(WEEK)
        for page in (bo, cy, eve):
            page.goto(f"{moved}/t/{name}")
        choose(settled(bo), "Menu", "Concede", "Concede")
        for page in (cy, eve):
            choose(page, "Agree")
        table.until(lambda now: now["over"])
        for page, address, finished in ((eve, moved, "1"), (di, server.url, "0")):
            page.goto(address)
            choose(page, "My results")
            expect(page.get_by_role("row", name="Stories").locator("td").first).to_have_text(
                finished
            )


def test_the_seats_in_a_browser_of_the_first_release_are_adopted(visit, server):
    table = server.table("futory", ["human", "human"], names=["Ada", "Bo"])
    page = visit(server.url)
    old = {table.id: {"seats": [table.tokens[0]], "host": table.tokens["host"], "seen": 1}}
    page.evaluate("old => { localStorage['chronotable.tables'] = old }", json.dumps(old))
    page.reload()
    expect(page.locator(".my-tables")).to_contain_text("Ada, Bo")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.get_by_role("link", name="Ada, Bo").click()
    choose(settled(page), "Menu", "Leave my seat", "Leave it open, and the table waits")
    choose(page, "Take my seat back")
    expect(page.get_by_label("Message")).to_be_enabled()


def test_a_verdict_stays_until_its_reader_moves_on_and_a_name_reorders_nothing(visit, server):
    table = server.table("take-time", ["human", "human"], names=["Ada", "שרה"])
    page = settled(visit(table.link(0)))
    table.post(1, "chat", chat="12 first")
    expect(page.locator(".lines .said")).to_have_text("\u2068שרה\u2069: 12 first")
    table.post(1, "commands", command="concede")
    expect(page.locator(".dock")).to_contain_text("Given up")
    table.post(1, "next")
    expect(page.get_by_text("The next game has begun.")).to_be_visible()
    expect(page.locator(".dock")).to_contain_text("Given up")
    button(page, re.compile("again")).click()
    expect(button(page, "Look at my cards")).to_be_visible()
    assert table.look()["round"] == 2


def test_giving_up_on_the_board_says_that_the_others_are_asked(visit, server):
    table = server.table("time-stories", ["human", "human"], end_by_agreement=True)
    page = settled(visit(table.link(0)))
    choose(page, "Give up", "End the whole mission")
    expect(page.get_by_role("dialog", name="Concede?")).to_contain_text("others are asked first")
    choose(page, "Concede")
    assert table.until(lambda now: now["proposal"])["proposal_awaited"] == [1]


def test_the_chime_keeps_the_one_audio_context_that_a_tap_unlocked(visit, server):
    table = server.table("futory", ["human", "human"], seed=1)
    first = table.look()["to_act"][0]
    page = settled(visit(table.link(1 - first)))
    page.evaluate(LISTEN)
    choose(page, "Menu", "Preferences")
    page.get_by_label("Play a chime").click()
    choose(page, "Close")
    assert page.evaluate("[contexts.length, tones]") == [1, 0]
    for seat, tones in ((first, 2), (1 - first, 2), (first, 4)):
        while table.look()["to_act"] == [seat]:
            table.move(seat, table.look(seat)["prompt"]["moves"][-1]["move"])
        assert caught_up(page, table).evaluate("[contexts.length, tones]") == [1, tones]
    page.wait_for_function("() => contexts[0].state === 'running'")


@pytest.mark.slow
def test_every_link_carries_the_address_that_others_can_reach(visit, tmp_path):
    public = "https://tables.example"
    with Server(tmp_path, "--origin", public) as server:
        page = visit(server.url)
        choose(page, "Daily deal", "Players")
        for title, link in (
            ("A link for watching", "Watching link"),
            ("Move my seat to another device", "My own link"),
        ):
            page.get_by_text(title).click()
            expect(page.get_by_label(link, exact=True)).to_have_value(re.compile(f"^{public}/t/"))
        choose(page, "Close", "Menu", "Concede", "Concede", "Share my result")
        expect(page.get_by_role("textbox", name="My result")).to_have_value(
            re.compile(f" {public}/$")
        )
        page.goto(server.url)
        choose(page, "My code")
        expect(page.get_by_role("textbox", name="My link")).to_have_value(re.compile(f"^{public}/"))
        elsewhere = server.http.get("/api/address", headers={"host": "tables.example"})
        assert elsewhere.json() == {"address": None}


@pytest.mark.slow
def test_the_page_can_be_installed_and_its_worker_shows_a_notice(visit, server):
    page = visit(server.url)
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert server.http.get(icon["src"]).headers["content-type"] == "image/png"
    workers = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: workers.extend(it["registrations"])
    )
    tools.send("ServiceWorker.enable")
    with page.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('/service-worker.js').then(() => 0)")
    page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    worker = started.value
    worker.evaluate("() => { registration.showNotification = (...it) => { self.shown = it } }")
    eventually(lambda: page.evaluate("true") and workers)
    notice = json.dumps({"title": "Your turn", "body": "Take Time", "path": "/t/1"})
    to = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**to, "data": notice})
    title, look = eventually(lambda: worker.evaluate("self.shown"))
    assert (title, look["body"], look["tag"]) == ("Your turn", "Take Time", "/t/1")
