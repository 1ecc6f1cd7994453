"""The bots' plan, as the Take Time board draws it."""

import re

import pytest
from playwright.sync_api import expect

from chronotable import Knowledge
from chronotable.games.take_time.tools.partners import Table
from tests.browser.driving import serious_faults
from tests.browser.test_take_time import segment
from tests.games.take_time.positions import game_of


def with_bots(server, **options):
    table = server.table("take-time", ["human", "bot:normal", "bot:normal"], options, seed=3)
    return table, table.until(lambda now: now["seats"][1].get("briefing"), seat=0)


def ghosts_of(page):
    pairs = "all => all.map(it => [it.dataset.ghost, it.querySelector('.value').textContent])"
    return sorted([int(a), int(b)] for a, b in page.locator("[data-ghost]").evaluate_all(pairs))


def at_my_turn(table, cards):
    """Plays my first card that is allowed, face up if it may be, until so many are placed."""
    while True:
        now = table.until(lambda now: now["prompt"], seat=0)
        if sum(len(each["cards"]) for each in now["view"]["segments"]) >= cards:
            return now
        texts = [each["move"] for each in now["prompt"]["moves"]]
        table.move(0, next((text for text in texts if text.endswith("4 up")), texts[0]))


def test_the_dial_shows_the_ghosts_as_a_program_reads_them_and_a_pin_that_cannot_be_met(
    visit, server
):
    table, now = with_bots(server, clock="I-2")
    page, briefing = visit(table.link(0), phone=True), now["seats"][1]["briefing"]
    expect(page.locator("[data-ghost]")).to_have_count(12)
    assert ghosts_of(page) == [[each["order"], each["value"]] for each in briefing["ghosts"]]
    assert serious_faults(page) == []

    table.post(0, "commands", command="target 3 20").raise_for_status()
    expect(page.locator(".asking")).to_contain_text("cannot meet the target on segment 3")

    now = at_my_turn(table, 6)
    known = Knowledge(game_of("I-2").start(1), 0, 1)
    known.view, known.moves = now["view"], []
    free = [spot for spots in Table(known, briefing, shifts=True).free.values() for spot in spots]
    expect(page.locator("[data-ghost]")).to_have_count(len(free))
    assert ghosts_of(page) == sorted([spot.order, spot.value] for spot in free)
    expect(page.locator(".meaning").first).to_have_text(re.compile(r"≈\d+"))
    expect(segment(page, 6)).to_have_accessible_name(re.compile(r"likely total ≈ \d+"))


@pytest.mark.slow
def test_a_table_can_do_without_readings_and_still_hears_why_it_failed(visit, server):
    table, _ = with_bots(server, clock="III-1", readings=False)
    page = visit(table.link(0))
    at_my_turn(table, 6)
    expect(page.locator("[data-turn]")).to_have_count(6)
    expect(page.locator("[data-ghost]").first).to_be_visible()
    expect(page.locator(".meaning, .caption.chart")).to_have_count(0)
    while not (now := table.until(lambda now: now["prompt"] or now["over"], seat=0))["over"]:
        table.move(0, now["prompt"]["moves"][0]["move"])
    expect(page.locator(".departures li").first).to_contain_text("the plan had")
    page.locator(".notices a").first.click()
    expect(page.locator(".advice")).to_contain_text("One thing to do differently")
