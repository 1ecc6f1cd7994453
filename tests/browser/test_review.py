"""Reviews, through the page."""

import re

import pytest
from playwright.sync_api import expect

import chronotable
from chronotable.kernel import steps
from tests.browser.driving import button, press, serious_faults
from tests.games.time_stories.test_review import recorded
from tests.golden import bot_game
from tests.server.positions import table_at


def lost_clock(server):
    game = chronotable.load("take-time", 3, clock="I-3")
    log = bot_game(game, "random", 2)[1]
    return table_at(server, game, log), len(log) - 1


def caption(page):
    return page.locator(".stepper .caption")


@pytest.mark.slow
def test_a_lost_clock_is_reviewed_shared_and_played_on_by_keyboard(visit, server):
    table, last = lost_clock(server)
    page = visit(table.link(0))
    press(page, page.get_by_role("link", name="Review this game"))
    analysis = page.get_by_role("region", name="Analysis")
    expect(analysis).to_contain_text("This deal could have been passed.")
    expect(page.locator(".dock h2")).to_have_text("The clock is failed")
    assert serious_faults(page) == []

    press(page, button(analysis, "Show a passing layout"))
    expect(page.locator(".dock h2")).to_have_text("The clock is passed")
    press(page, button(analysis, "no way to pass"))
    lost = table.get(None, "/reviews/1/analysis").json()["analysis"]["lost_at"]
    expect(caption(page)).to_contain_text(re.compile(f"^{lost} / {last}.*no way to pass"))
    page.keyboard.press("ArrowLeft")
    expect(caption(page)).to_contain_text(re.compile(f"^{lost - 1} /"))

    hidden = page.locator('.players .backs[aria-label*=" card"]')
    expect(hidden).to_have_count(0)
    page.get_by_label("Show").select_option(label="What Bo saw")
    expect(hidden).to_have_count(3)

    press(page, button(page, "Share"))
    friend = visit(page.get_by_label("Link to this review", exact=True).input_value(), phone=True)
    expect(caption(friend)).to_contain_text(re.compile(f"^{lost - 1} /"))
    expect(friend.get_by_text("Bo (you)")).to_be_visible()
    page.keyboard.press("Escape")

    press(page, button(page, "Play on"))
    press(page, button(page, "Start the table"))
    expect(page.locator(".held.is-playable").first).to_be_visible()
    assert table.id not in page.url


def test_an_earlier_game_is_in_the_menu_and_the_current_one_is_refused(visit, server):
    table, _ = lost_clock(server)
    table.post(0, "next")
    page = visit(table.link(0), phone=True)
    button(page, "Menu").tap()
    expect(page.get_by_role("link", name="Review this game")).to_have_count(0)
    button(page, "Review an earlier game").tap()
    page.get_by_role("link", name="Game 1: nobody won").tap()
    button(page, "The start").tap()
    expect(caption(page)).to_contain_text("The cards are dealt for clock I-3")
    page.goto(f"{server.url}/t/{table.id}/review/2")
    expect(page.get_by_text("Only a finished game can be reviewed")).to_be_visible()


def test_a_stranger_is_warned_before_a_mission_and_then_sees_its_routes(visit, server):
    game, log = recorded("tutorial-2-all")
    table = table_at(server, game, [{**step, "events": []} for step in log])
    page = visit(f"{server.url}/t/{table.id}/review/1", phone=True)
    expect(page.get_by_role("heading", name="Spoilers ahead")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)
    button(page, "Show me anyway").tap()
    button(page, "TU in 2 runs").tap()
    page.get_by_label("Route of").select_option(index=0)
    expect(page.get_by_role("img", name="The route: The jetty, then")).to_be_visible()
    assert serious_faults(page) == []
    button(page, "1. The jetty").tap()
    expect(caption(page)).to_contain_text("Run 1 begins")
    expect(page.locator(".board").get_by_role("heading", name="The jetty").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_war_is_plotted_and_a_swing_leads_to_its_turn_with_every_hand_shown(visit, server):
    game = chronotable.load("futory", 2, position={"players": [{"time": 6}, {"time": 6}]})
    log = bot_game(game, "easy", 1)[1]
    table = table_at(server, game, log)
    page = visit(f"{server.url}/t/{table.id}/review/1", phone=True)
    button(page, "won. Their chance").tap()
    expect(page.locator(".plot polyline")).to_have_count(4)
    mark = table.get(None, "/reviews/1/analysis").json()["analysis"]["marks"][0]
    page.locator(".marked").first.tap()
    expect(caption(page)).to_contain_text(re.compile(f"^{mark['move']} /"))
    war = steps.replay(game, log[: mark["move"] + 1])
    for seat, name in enumerate(["Ada", "Bo"]):
        cards = page.get_by_role("group", name=f"{name}'s hand").get_by_role("button")
        expect(cards).to_have_count(war.view(None)["players"][seat]["hand_size"])
