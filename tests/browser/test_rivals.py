"""Choosing a rival in the lobby."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, serious_faults

pytestmark = pytest.mark.browser


def open_rivals(page):
    button(page.get_by_role("article", name="Futory Cards"), "Meet a rival").click()
    return page.get_by_role("dialog", name="Rivals")


def test_the_lobby_suggests_a_weaker_rival_after_a_loss(server, visit):
    page = visit(server.url, phone=True)
    dialog = open_rivals(page)
    expect(dialog.get_by_role("region", name="Suggested")).to_contain_text("at strength 2")
    assert serious_faults(page) == []
    atlas = dialog.get_by_role("article", name="Atlas")
    atlas.get_by_label("Atlas: strength").select_option("6")
    button(atlas, "Play").tap()
    for name in ("Menu", "Concede"):
        button(page, name).tap()
    button(page.get_by_role("dialog", name="Concede?"), "Concede").tap()
    expect(page.get_by_role("log")).to_contain_text("Atlas wins")

    page.goto(server.url)
    suggested = open_rivals(page).get_by_role("region", name="Suggested")
    expect(suggested).to_contain_text("at strength 5Last time you lost to Atlas at strength 6.")


def test_a_table_can_be_set_up_with_rivals_of_any_strength(server, visit):
    page = visit(server.url)
    button(page.get_by_role("article", name="Futory Cards"), "Set up a table").click()
    page.get_by_label("Seat 2", exact=True).select_option(label="Mason: Landmarks")
    page.get_by_label("Seat 2: strength").select_option("3")
    button(page, "Start the table").click()
    button(page, "Players").click()
    expect(page.get_by_role("dialog", name="Players")).to_contain_text("Strength 3 of 10. Builds")
