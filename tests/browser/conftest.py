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
    "--process-per-site",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
# Tests press faster than any hand, which the page would take for double taps.
_UNHURRIED = """addEventListener('pointerdown', (event) => {
  Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 });
}, true);"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        program = find_chromium(playwright) or missing("Chromium")
        expect.set_options(timeout=_PATIENCE)
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


class Device:
    """A browser context that serves test after test, as starting one costs more than most tests."""

    def __init__(self, browser, server, settings):
        self.settings = settings
        self.faults = []
        self.context = browser.new_context(**settings)
        self.context.set_default_timeout(_PATIENCE)
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("console", self._note)
        # While this stays open, the site's process does, and new pages share it.
        self._idle_page = self.context.new_page()
        self._idle_page.goto(f"{server.url}/shell/mark.svg")

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def reset(self):
        """Forgets all but the files that it has cached. Returns the faults that its pages had."""
        for page in self.context.pages[1:]:
            page.close()
        self.context.set_offline(False)
        self.context.clear_cookies()
        self._idle_page.evaluate("localStorage.clear()")
        faults, self.faults = self.faults, []
        return faults


@pytest.fixture(scope="package")
def spare_devices(browser):
    return []


@pytest.fixture
def visit(browser, server, spare_devices):
    devices = []

    def open_page(url, *, phone=False, cached=True, hasty=False, **settings):
        wanted = {**(PHONE if phone else DESKTOP), "reduced_motion": "reduce", **settings}
        if spare := [each for each in spare_devices if cached and each.settings == wanted]:
            spare_devices.remove(spare[-1])
        devices.append(spare[-1] if spare else Device(browser, server, wanted))
        page = devices[-1].context.new_page()
        if not hasty:
            page.add_init_script(_UNHURRIED)
        # The page ignores a second move until it has shown the first, so every step waits for that.
        page.add_locator_handler(page.locator("body.is-sending"), lambda: None)
        page.goto(url)
        return page

    yield open_page
    faults = [fault for device in devices for fault in device.reset()]
    spare_devices.extend(reversed(devices))
    assert faults == []
