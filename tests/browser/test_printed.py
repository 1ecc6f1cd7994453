"""An evening with a printed scenario, on one phone and on several."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, serious_faults, settled
from tests.browser.test_screens import SCREENS, UNREADABLE
from tests.games.time_stories.printed.evening import NAME, Evening
from tests.server.positions import table_at

MARKUP = "<img src=x onerror=f()>{0}"


def tap(page, *names):
    for name in names:
        button(page, name, exact=True).click()


def copy_in(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Tab")


def card(page, name):
    return page.get_by_role("article", name=name)


def go_somewhere_new(page, name):
    page.get_by_label("A new location").fill(name)
    tap(page, "Go")
    expect(page.locator(".board h2")).to_contain_text(name)


@pytest.mark.slow
def test_an_evening_on_one_phone_with_real_dice(visit, server):
    page = visit(server.url, phone=True)
    tap(page, "Play a printed scenario", "On this device, for the whole group")
    tu = page.get_by_label("TU", exact=True)
    copy_in(page, "TU", "240")
    expect(page.get_by_role("alert")).to_have_text("The TU must be from 1 to 199, not 240.")
    expect(tu).to_have_value("30")
    copy_in(page, "TU", "14")
    page.get_by_role("combobox").select_option("2")
    copy_in(page, "Characteristics, with commas", "Brawn, Talk")
    for label, text in [
        ("1: name", "Inga"),
        ("1: Brawn", "3"),
        ("1: LP", "1"),
        ("2: name", "Pell"),
    ]:
        copy_in(page, f"Receptacle {label}", text)
    page.get_by_label("We roll real dice").check()
    tap(page, "Start run 1")
    go_somewhere_new(page, "Causeway")
    tap(page, "Travel")  # only its card A says that it is red
    page.get_by_label("Leaving a red location").click()
    expect(page.locator(".board h2")).to_have_text("Causeway (red)")
    tap(page, "Close")

    tap(page, "+ Test", "B", "Brawn", "Normal shields: more", *["Skull shields: more"] * 2)
    button(page.get_by_role("dialog"), "Inga").click()
    tap(page, "Lay it out", "Spend 1 TU")
    button(card(page, "Inga"), "Roll 3 dice on B win 33%").click()
    tap(page, "1 hit", "Skull", "Blank", "Apply")
    expect(page.locator(".report")).to_contain_text("Riposte: 3 skulls against resistance 2.")
    expect(card(page, "Inga")).to_contain_text("Dead, and returns at 6 TU")

    tap(page, "Travel", "3")
    go_somewhere_new(page, "Inn")
    expect(tu).to_have_value("8")
    tap(page, "Travel")
    expect(button(page, "Inn You are here")).to_be_disabled()
    tap(page, "2", "Causeway (red)")
    expect(page.locator(".report")).to_contain_text("Inga is reintegrated")
    expect(card(page, "Inga")).to_contain_text("1/1")

    tap(page, "Tokens")
    button(page, "red dots").click()
    tap(page, "Close", "Items")
    page.get_by_label("Number").fill("12")
    page.get_by_label("Holder").select_option("Pell")
    tap(page, "Add", "Close", "TU: less")
    expect(tu).to_have_value("5")

    page.evaluate("localStorage.setItem('chronotable.printed-seen', '{}')")  # another evening
    page.reload()
    sheet = page.get_by_role("region", name="Lay the table out")
    for words in ("time token on 5", "cards of Causeway (red)", "red dots", "Item 12: Pell"):
        expect(sheet).to_contain_text(words)
    tap(page, "The table is laid", "Travel", "3", "Inn")
    expect(page.locator(".status")).to_contain_text("Time has run out.")
    tap(page, "Back to the Base", "Start run 2", "Inn")
    expect(tu).to_have_value("14")
    expect(page.locator(".kept")).to_have_text("ItemsItem 12: Pell")
    tap(page.locator(".board"), "Undo")
    expect(page.locator(".board h2")).to_contain_text("The Base")
    expect(page.locator(".report")).to_contain_text("Undone: Location: Inn.")


def small_phone_at(visit, server, evening):
    page = settled(visit(table_at(server, evening.game, evening.log).link(0), phone=True))
    page.set_viewport_size(dict(zip(("width", "height"), SCREENS["phone"], strict=True)))
    tap(page, "The table is laid")
    return page


def test_four_agents_fit_a_small_phone_with_a_test_and_what_its_roll_cost(visit, server):
    evening = Evening().do("fail", "set team 4", "start", "travel 1")
    page = small_phone_at(visit, server, evening.fights("heart=1 time=1", "hit blank blank"))
    tap(page, "Break a heart shield")
    expect(page.locator(".report")).to_contain_text("The group has 18 TU.")
    expect(page.locator(".laid")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("article").nth(3)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_pawns_tests_and_a_return_are_entered_and_put_right(visit, server):
    evening = Evening().do("test D of=1 skull=2", "travel 2 free", "travel 1 free", "set lp 1 0")
    page = small_phone_at(visit, server, evening)
    button(card(page, "Bo"), "Place").click()
    tap(page.get_by_role("group", name="Bo"), "D")
    tap(page.get_by_role("group", name="Cy"), "B")
    tap(page, "+ Test", "D", "Lay it out")  # as it was on the last visit
    button(page, "D: Combat").click()
    tap(page, "C", "Apply", "+ Test", "C", "Deftness", "Hits in one roll: more", "Lay it out")
    expect(card(page, "Bo").locator(".roll")).to_contain_text(["3 dice on C", "2 dice on C2"])
    tap(page, "Spend 1 TU", "Bonus, move…", "Nothing \N{MINUS SIGN}1 LP")
    expect(card(page, "Bo")).to_contain_text("2/3")
    copy_in(page, "TU", "13")
    tap(card(page, "Cy"), "Nothing")
    expect(page.locator(".status")).to_have_text("Where does Ada return?")
    tap(page.locator("footer"), "On B")
    expect(card(page, "Ada")).to_contain_text("On B")


@pytest.mark.slow
def test_each_phone_fills_in_its_own_receptacle_and_names_stay_text(visit, server):
    table = server.table(NAME, ["human", "human"])
    one, other = (settled(visit(table.link(seat))) for seat in (0, 1))
    one.get_by_label("Receptacle 1: name").fill("Half typ")
    copy_in(other, "Receptacle 2: name", MARKUP)
    expect(one.get_by_label("Receptacle 2: name")).to_have_value(MARKUP)
    expect(one.get_by_label("Receptacle 1: name")).to_have_value("Half typ")
    tap(one, "Start run 1")
    go_somewhere_new(one, MARKUP)
    expect(card(other, "Half typ")).to_be_visible()
    expect(other.locator(".lines")).to_contain_text(f"Location: {MARKUP}.")
    expect(other.locator("[onerror]")).to_have_count(0)
    other.get_by_label("TU", exact=True).focus()
    tap(one, "Spend 1 TU")
    expect(other.locator(".lines")).to_contain_text("29 left")
    other.keyboard.press("Enter")
    expect(other.get_by_label("TU", exact=True)).to_have_value("29")


@pytest.mark.slow
def test_a_kept_bonus_outlasts_the_run_and_can_be_removed_at_the_base(visit, server):
    evening = Evening().do("bonus 1 1 kept hits=1", "bonus 2 1 kept dice=2", "fail")
    page = settled(visit(table_at(server, evening.game, evening.log).link(0), phone=True))
    tap(page, "The table is laid")
    expect(page.locator(".kept-bonus")).to_have_count(2)
    button(page.locator(".kept-bonus").first, "Remove").tap()
    expect(page.locator(".kept-bonus")).to_contain_text(["dice +2"])


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_it_fits_every_screen_and_axe_finds_no_fault(visit, server, theme):
    evening = Evening().do("item 4 1 agency Rope", "resource Coins", "remind 1 Bell", "set lp 3 0")
    evening.fights("normal=2 skull=2 padlock=1", "hit skull skull")
    page = settled(visit(table_at(server, evening.game, evening.log).link(0), color_scheme=theme))
    assert serious_faults(page) == []
    tap(page, "The table is laid")
    for screen, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(UNREADABLE) == [], screen
        assert page.locator(".middle").evaluate("it => it.scrollWidth <= it.clientWidth"), screen
        for name in ("Spend 1 TU", "Travel", "Undo"):
            expect(button(page.locator(".board"), name), screen).to_be_in_viewport(ratio=0.95)
    assert serious_faults(page) == []
    for name in (
        "Tokens",
        "Items",
        "Resources",
        "Notes",
        "More",
        "+ Test",
        "Bonus",
        "Place",
        "Travel",
        "Ada",
    ):
        button(page.locator(".middle, footer"), name, exact=name == "More").first.click()
        assert serious_faults(page) == [], name
        tap(page, "Close")
