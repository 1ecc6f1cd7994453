"""A choice for one companion, and Hint at a puzzle, through the page. Spoilers for `knocking`."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button

pytestmark = [pytest.mark.browser, pytest.mark.slow]

TEAM = ["lind", "oduya", "ruiz", "anselm"]


def entering(spaces):
    return ["enter", *map("go {} {}".format, TEAM, spaces)]


def solo(server, start_at, *moves):
    options = {"pack": "knocking", "start_at": start_at}
    table = server.table("time-stories", ["human"], options, hints=True, seed=1)
    for move in [*(f"take {name}" for name in TEAM), *moves]:
        table.move(0, move)
    return table


def test_a_choice_for_a_companion_has_a_button_for_each_on_the_space(server, visit):
    table = solo(server, "infirmary", *entering("EEEB"))
    page = visit(table.link(0))
    expect(page.locator('[data-key^="choose "]')).to_have_count(3)
    page.locator('[data-key="choose lind 1 ruiz"]').click()
    shown = table.until(lambda now: now["view"]["agents"][2]["lp"] == 4)
    assert [agent["lp"] for agent in shown["view"]["agents"]] == [3, 4, 4, 3]


def test_at_a_puzzle_hint_says_to_answer_and_offers_no_move(server, visit):
    table = solo(server, "cabins", *entering("CCCC"), "travel listening", *entering("BCDE"))
    page = visit(table.link(0))
    page.get_by_role("button", name="Hint", exact=True).click()
    dialog = page.get_by_role("dialog", name="Hint")
    expect(dialog).to_contain_text("Answer the puzzle on card C")
    expect(button(dialog, "Do that")).to_have_count(0)
