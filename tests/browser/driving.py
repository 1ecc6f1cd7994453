"""Ways of using the page that several tests share."""

from pathlib import Path

from playwright.sync_api import expect

from tests.conftest import missing

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def button(page, name, **more):
    return page.get_by_role("button", name=name, **more)


def settled(page):
    """The page once its board is drawn and its pictures have come."""
    expect(page.locator(".board > *").first).to_be_attached()
    expect(page.locator(".board :is([aria-busy], img:not([src]))")).to_have_count(0)
    return page


def caught_up(page, table):
    """The page once it shows the table as it now is."""
    shown = f'.board[data-version="{table.look()["version"]}"]'
    page.wait_for_function("shown => document.querySelector(shown)", arg=shown)
    return page


def press(page, control):
    """Reaches a control with the Tab key alone, and presses it."""
    for _ in range(150):
        if control.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {control}")


def serious_faults(page):
    """What axe-core finds."""
    if not AXE.exists():
        missing("axe-core, which `scripts/test lint` installs")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Preloading would copy imported style sheets into the page, which its policy forbids.
    found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")["violations"]
    return [
        (fault["id"], node["target"], node["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
