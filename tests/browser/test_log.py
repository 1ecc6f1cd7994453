"""The log: whom it speaks to, its turns, and what was undone."""

import re

import pytest
from playwright.sync_api import expect

from chronotable import catalogue
from chronotable.kernel.templates import SLOT
from tests.browser.driving import button, settled
from tests.browser.test_screens import clock_to_place_on
from tests.conformance.test_events import literals
from tests.games.futory.wars import F, G, seat

pytestmark = pytest.mark.browser

TO_SEAT_0 = """async (lines) => {
  const { inSecondPerson } = await import("/shell/table/second-person.js");
  return lines.map(([template, text]) => inSecondPerson({ template, text }, 0));
}"""
TO_YOU = {
    "{0} looks, and falls silent.": "You look, and fall silent.",
    "{0} shuffles all their cards.": "You shuffle all your cards.",
    "{0} empties the queue.": "You empty the queue.",
    "{0} passes.": "You pass.",
    "{0} dies.": "You die.",
    "{0} has no legal move.": "You have no legal move.",
    "{0} will be {name}.": "You will be {name}.",
    "{0} targets {1}'s {card}.": "You target {1}'s {card}.",
    "{1} targets {0}'s {card}.": "{1} targets your {card}.",
    "{1} hands {0} a card and draws one.": "{1} hands you a card and draws one.",
    "{0}'s {card} goes to History.": "Your {card} goes to History.",
    "Location: {title}. {0} is the Time Captain.": "Location: {title}. You are the Time Captain.",
}


def test_every_sentence_about_a_seat_can_be_said_to_it(visit, server):
    page = visit(f"{server.url}/shell/mark.svg")
    assert page.evaluate(TO_SEAT_0, [[text, text] for text in TO_YOU]) == list(TO_YOU.values())
    authors = ["{@seat} draws {names}.", "{0} draws Smoke and mirrors of their own."]
    assert page.evaluate(TO_SEAT_0, [authors]) == ["You draw Smoke and mirrors of their own."]

    templates = [text for name in catalogue.names() for text in literals(name) if "{@" in str(text)]
    lines = [[text, SLOT.sub(lambda s: "{0}" if s["seat"] else "X", text)] for text in templates]
    third_person = re.compile(r"\{0\}|You \w+[^s]s\b|^You .*( and \w+s |their)|^you|\. you")
    assert len(lines) > 50
    assert [text for text in page.evaluate(TO_SEAT_0, lines) if third_person.search(text)] == []


def test_it_says_you_and_what_was_paid_and_strikes_out_what_was_undone(visit, server):
    position = {"players": [seat(hand=[F, F, F, F, G]), seat()]}
    table = server.table("futory", ["human"] * 2, {"position": position}, names=["Ada", "Bo"])
    page = settled(visit(table.link(0)))
    for _ in range(2):
        table.move(0, "buy ichor")
    bought = page.locator(".lines li", has_text="Ichor")
    told = "You buy Ichor for F, F."
    expect(bought).to_have_text([f"{told} \N{MULTIPLICATION SIGN}2"])
    button(page, "Undo").click()
    expect(page.locator(".lines li").last).to_have_text("You take back a move.")
    table.move(0, "buy ichor")
    for _ in range(2):
        expect(bought).to_have_text([told, f"{told} (undone)", told])
        expect(page.locator(".lines s")).to_have_count(1)
        page.reload()
    expect(visit(table.link(1)).locator(".lines li").last).to_have_text("Ada buys Ichor for F, F.")


def test_a_note_that_outlives_an_undo_is_not_struck_out_then_or_later(visit, server):
    marks = """async (lines) => {
      const { add } = await import("/shell/table/log-items.js");
      const items = [];
      for (const [kind, step, data = {}] of lines)
        add(items, { kind, step: step ?? undefined, data }, "");
      return items.filter((item) => item.isUndone).map((item) => item.line.kind);
    }"""
    undo = [["first", 1], ["note", 2], ["undo", None, {"keep": 1, "again": [2]}]]
    again = [["second", 2], ["undo", None, {"keep": 2, "again": []}]]
    page = visit(f"{server.url}/shell/mark.svg")
    assert page.evaluate(marks, [["deal", 0], *undo, *again]) == ["first", "second"]


def test_a_clocks_placements_come_under_their_turns(visit, server):
    table = clock_to_place_on(server)
    for number in range(2):
        table.move(number, table.look(number)["prompt"]["moves"][0]["move"])
    page = settled(visit(table.link(0)))
    expect(page.locator(".lines .heading")).to_have_text(["Turn 1", "Turn 2"])
    expect(page.locator(".lines .heading + li").first).to_contain_text("You place")
