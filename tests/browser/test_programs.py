"""What the page shares with researchers' bots."""

import pytest
from playwright.sync_api import expect

import chronotable
from tests.browser.driving import button

pytestmark = pytest.mark.browser


def test_a_person_sees_that_a_seat_is_a_programs_and_reads_the_rules_that_it_does(visit, server):
    table = server.table("futory", ["human", "human"], names=["Ada", "Learner"], seed=1)
    table.post(1, "program")
    page = visit(table.link(0))
    expect(page.get_by_text("Learner is played by a program.").last).to_be_visible()
    button(page, "Players").click()
    expect(page.locator(".seat-list li").nth(1)).to_contain_text("a program")
    page.keyboard.press("Escape")
    button(page, "Rules").first.click()
    rules = chronotable.load("futory").describe_rules().partition("## Glossary")[0]
    passages = [line for line in rules.splitlines() if line and not line.startswith("## ")]
    expect(page.locator(".dialog-body > .rules p")).to_have_text(passages)
