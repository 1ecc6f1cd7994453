"""Take Time, through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, press, serious_faults, settled
from tests.serving import Server


def place_a_card(page, act):
    act(page.locator(".held.is-playable").first)
    act(page.locator(".segment.is-open").last)
    held = page.locator(".held").count()
    act(page.locator('[data-key="confirm"]'))
    expect(page.locator(".held")).to_have_count(held - 1)


def segment(page, number):
    return button(page, re.compile(f"^Segment {number}"))


def click(control):
    control.click()


def tap(control):
    control.tap()


@pytest.mark.slow
def test_two_browsers_and_a_bot_play_m1_across_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        ada = visit(server.url, reduced_motion="no-preference")
        button(ada.get_by_role("article", name="Take Time"), "Set up a table").click()
        ada.get_by_label("Seat 1: name").fill("Ada")
        ada.get_by_label("Seat 3", exact=True).select_option("bot:easy")
        button(ada, "M-1").click()
        button(ada, "Start the table").click()
        expect(ada.get_by_role("img", name="Invite link as a QR code")).to_be_visible()
        bo = visit(ada.get_by_label("Invite link", exact=True).input_value(), phone=True)
        button(ada, "Close").click()
        bo.get_by_label("Your name").fill("Bo")
        button(bo, "Take a seat").tap()

        segment(ada, 3).click()
        ada.get_by_label("Target total").fill("11")
        button(ada, "Pin it").click()
        expect(segment(bo, 3)).to_have_accessible_name(re.compile("pinned target 11"))
        button(ada, "Look at my cards").click()
        expect(ada.get_by_label("Message")).to_be_disabled()
        expect(bo.get_by_label("Message")).to_be_enabled()
        button(bo, "Look at my cards").tap()
        button(ada, "I'll start").click()

        for turn in range(4):
            place_a_card(ada, click)
            if turn == 1:
                expect(bo.locator(".held.is-playable")).to_have_count(3)
                hand = bo.locator(".my-hand").inner_html()
                server.stop()
                expect(bo.get_by_text("Offline.")).to_be_visible()
                server.start()
                for page in (ada, bo):
                    expect(page.get_by_text("Offline.")).to_be_hidden()
                assert bo.locator(".my-hand").inner_html() == hand
            place_a_card(bo, tap)

        expect(ada.get_by_text("The reveal…")).to_be_visible()
        for page in (ada, bo):
            expect(page.locator(".total")).to_have_count(6)
            expect(page.locator(".dock h2")).to_have_text(re.compile("The clock is (pass|fail)ed"))

        server.restart()
        ada.goto(server.url)
        ada.get_by_role("link", name="Ada, Bo").click()
        button(ada, "All clocks").click()
        expect(button(ada, re.compile("^M-1, (pass|fail)ed"))).to_be_visible()
        expect(button(ada, re.compile("^M-2, next, Difficulty [1-5] of 5"))).to_be_visible()


@pytest.mark.slow
def test_a_clock_can_be_finished_by_keyboard_alone(visit, server):
    table = server.table("take-time", ["human", *["bot:easy"] * 3], {"clock": "III-1"}, seed=1)
    page = visit(table.link(0))
    press(page, segment(page, 4))
    press(page, button(page, "Put the Hand just before this segment"))
    table.until(lambda now: now["view"]["hand"] == 4)
    press(page, button(page, "Look at my cards"))
    press(page, button(page, "I'll start"))
    for _ in range(3):
        place_a_card(page, lambda control: press(page, control))
    expect(page.locator(".checks .breaks").first).to_contain_text("✗")
    assert serious_faults(page) == []
    press(page, button(page, "Play III-1 again"))
    expect(button(page, "Look at my cards")).to_be_visible()


def test_one_device_is_covered_while_it_changes_hands(visit, server):
    options = {"tokens": ["hand-over"]}
    table = server.table("take-time", ["human", "human"], options, names=["Ada", "Bo"], seed=1)
    page = visit(table.link(0, 1), phone=True)

    def pass_to(name):
        expect(page.get_by_text(f"Pass the device to {name}")).to_be_visible()
        expect(page.locator(".card text")).to_have_count(0)
        button(page, f"I am {name}").tap()

    for name in ("Ada", "Bo"):
        pass_to(name)
        button(page, "Look at my cards").tap()
    button(page, "I'll start").tap()
    page.locator(".held.is-playable").first.tap()
    button(page, re.compile("^Give ")).tap()
    pass_to("Ada")
    segment(page, 2).tap()
    button(page, re.compile("^Place a .* card face down at 2")).tap()
    expect(segment(page, 2)).to_have_accessible_name(re.compile("card by Bo"))


def test_a_failure_by_a_rule_of_the_whole_clock_is_not_shared_as_six_ticks(visit, server):
    def shared(*checks):
        view = {"clock": {"id": "IX-4"}, "verdict": {"passed": False, "checks": list(checks)}}
        say = "async view => (await import('/games/take-time/board.js')).outcome(view)"
        return page.evaluate(say, view)

    page = visit(server.url)
    assert shared({"holds": False, "segments": []}).endswith("failed by a rule of the whole clock")
    assert shared({"holds": False, "segments": [2, 3]}).endswith("failed ✓✗✗✓✓✓")


@pytest.mark.slow
def test_the_daily_deal_ends_with_a_result_to_share_and_counts_in_my_results(visit, server):
    page = visit(server.url)
    button(page, "Daily deal").click()
    for name in ("Menu", "Concede"):
        button(page, name).click()
    button(page.get_by_role("dialog", name="Concede?"), "Concede").click()
    button(page, "Share my result").click()
    result = page.get_by_role("textbox", name="My result")
    expect(result).to_have_value(re.compile(r"daily, \d{4}-\d\d-\d\d: Take Time \S+ failed"))

    shared = result.input_value()
    button(page, "Close").click()
    button(page, re.compile("^Play .* again")).click()
    expect(button(page, "Look at my cards")).to_be_visible()
    page.goto(server.url)
    button(page, "Daily deal").click()
    page.get_by_role("link", name="Go to my game").click()
    button(settled(page), "Share").click()
    expect(result).to_have_value(shared)

    page.goto(server.url)
    button(page, "Daily deal").click()
    button(page, "Try it again").click()
    expect(page.get_by_text("(second try)")).to_be_visible()
    page.goto(server.url)
    button(page, "My code", exact=True).click()
    phone = visit(page.get_by_role("textbox", name="My link").input_value(), phone=True)
    button(phone, "Continue").tap()
    button(phone, "My results").tap()
    expect(phone.get_by_role("row", name="Take Time")).to_have_text("Take Time100%")
    assert "#" not in phone.url


def test_a_locked_clock_leaves_the_campaign_on_and_the_table_says_its_mode(visit, server):
    table = server.table("take-time", ["human", "human"], {"campaign": True})
    table.post(0, "commands", command="concede")
    page = visit(table.link(0))
    expect(page.get_by_text("I-1 goes into the Sleeve of Regrets")).to_be_visible()
    button(page, "All clocks").click()
    button(page, re.compile("^II-1, not reached")).click()
    expect(page.get_by_role("alert")).to_contain_text("has not reached II-1")
    button(page, "Start the game").click()
    expect(page.locator(".mode")).to_have_text("Campaign · 1 bonus token")


def test_the_verdict_ticks_the_order(visit, server):
    position = {"hands": ["S1 L1 S2 L2", "S3 L3 S4 L4", "S5 L5 S6 L6"]}
    table = server.table("take-time", ["human"] * 3, {"clock": "I-2", "position": position})
    for number, move in ((0, "look"), (1, "look"), (2, "look"), (0, "start")):
        table.move(number, move)
    for cards in zip(*(hand.split() for hand in position["hands"]), strict=True):
        for number, card in enumerate(cards):
            table.move(number, f"play {card} {card[1]} down")
    expect(visit(table.link(0)).locator(".checks")).to_contain_text("✓ Totals never fall")
