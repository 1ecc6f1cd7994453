"""What deploy/ sets up, without Docker: Caddy in front of two servers on one PostgreSQL."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser import test_workshop
from tests.browser.driving import button, caught_up, settled
from tests.browser.test_people import choose, take_a_seat, tokens_in
from tests.caddy import Caddy
from tests.postgres import Postgres
from tests.server.positions import first_prompt, luck
from tests.server.test_guards import measured
from tests.serving import Table, eventually, refused, two_servers

pytestmark = [pytest.mark.browser, pytest.mark.slow, pytest.mark.xdist_group("deployment")]


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    with two_servers(tmp_path_factory, postgres.url) as servers:
        yield servers


@pytest.fixture(scope="module")
def site(pair, tmp_path_factory):
    """Each request goes to one of the two, by chance."""
    with Caddy(tmp_path_factory.mktemp("caddy"), pair) as caddy:
        yield caddy


def test_friends_meet_by_link_play_through_a_servers_death_and_review_their_game(visit, site, pair):
    ada = visit(site.url)
    button(ada.get_by_role("article", name="Take Time"), "Set up a table").click()
    ada.get_by_label("Players").select_option("3")
    ada.get_by_label("Seat 1: name").fill("Ada")
    ada.get_by_label("Seat 2", exact=True).select_option("open")
    ada.get_by_label("Seat 3", exact=True).select_option("bot:easy")
    choose(ada, "Start the table")
    invite = ada.get_by_label("Invite link", exact=True).input_value()
    assert invite.startswith(site.url)
    choose(ada, "Close")
    bo = take_a_seat(visit(invite), "Bo")
    [name] = tokens_in(ada)
    seats = [{"token": tokens_in(page)[name]["seats"][0]} for page in (ada, bo)]
    table = Table(site, {"id": name, "host_token": None, "seats": seats})

    def say(page, words):
        page.get_by_label("Message").fill(words)
        page.get_by_label("Message").press("Enter")

    say(bo, "Ready?")
    expect(ada.locator(".lines")).to_contain_text("Ready?")
    used = max(pair, key=lambda server: measured(server, "chronotable_sockets"))
    used.stop(kill=True)
    say(ada, "Still here")
    for page in (ada, bo):
        expect(page.locator(".lines")).to_contain_text("Still here")
    used.start()

    for page in (ada, bo):
        button(page, re.compile("Look at")).first.click()
        expect(button(page, re.compile("Look at"))).to_have_count(0)
    assert table.play_on(luck())["over"]
    for page in (ada, bo):
        caught_up(page, table)
    bo.goto(f"{site.url}/t/{name}/review/1")
    settled(bo)
    ada.goto(site.url)
    expect(ada.locator(f'a[href*="{name}"]').first).to_be_visible()


def test_an_authors_upload_is_checked_and_played(visit, site):
    test_workshop.test_an_upload_shows_its_errors_and_once_mended_is_checked_and_played(site, visit)


def test_without_its_database_the_site_says_so_and_never_shows_its_metrics(site, pair, postgres):
    table = site.table("take-time", ["human", "human"])
    seat, request = first_prompt(table)
    assert site.http.get("/metrics").status_code == 404
    logged = len(site.log.read_text())
    postgres.stop()
    down = [f'"status_code":503,"host":"127.0.0.1:{server.port}"' for server in pair]
    eventually(lambda: all(each in site.log.read_text()[logged:] for each in down))
    with ThreadPoolExecutor() as pool:
        page, metrics = (pool.submit(site.http.get, path) for path in ("/", "/metrics"))
        refused(table.post(seat, "moves", **request), 503, "storage_down")
    assert (page.result().status_code, metrics.result().status_code) == (200, 404)
    assert "<html" in page.result().text
    postgres.start()
    eventually(lambda: all(server.is_ready() for server in pair))
    assert table.post(seat, "moves", **request).status_code == 200
