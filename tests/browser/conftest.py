"""`visit(url)` opens a page on a device of its own. A script error on any page fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium
from tests.conftest import missing

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
_PATIENCE = 45_000
# Work that no test needs: an address bar, spare processes and frames, and an emulated GPU.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument"
# This list replaces Playwright's own, so it repeats those that affect input and navigation.
_DISTURBING = "PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades"
_FLAGS = [
    f"--disable-features={_UNUSED},{_DISTURBING}",
    "--disable-gpu",
    "--disable-software-rasterizer",
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        program = find_chromium(playwright) or missing("Chromium")
        expect.set_options(timeout=_PATIENCE)
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@pytest.fixture
def visit(browser):
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, *, phone=False, **settings):
        device = {**(PHONE if phone else DESKTOP), "reduced_motion": "reduce", **settings}
        contexts.append(browser.new_context(**device))
        contexts[-1].set_default_timeout(_PATIENCE)
        contexts[-1].on("weberror", lambda error: faults.append(error.error.stack))
        contexts[-1].on("console", note)
        page = contexts[-1].new_page()
        # The page ignores a second move until it has shown the first, so every step waits for that.
        page.add_locator_handler(page.locator("body.is-sending"), lambda: None)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
