"""The lobby's weight, and how soon a player's own click shows. It uses the tests' helpers:

    PYTHONPATH=. uv run --no-editable python benchmarks/page.py

A click is timed in Chromium, from its event to the frame after the board has drawn the move, with
the server on loopback. The move is made from the list of moves, which every game has.
"""

import random
import statistics
import tempfile

from playwright.sync_api import Page, sync_playwright

from chronotable import catalogue
from tests.browser.chromium import find_chromium
from tests.serving import Server

CLICKS = 30
TIMED_CLICK = """button => new Promise(resolve => {
  const started = performance.now();
  const painted = () => resolve(performance.now() - started);
  const observer = new MutationObserver(() => requestAnimationFrame(() => setTimeout(painted)));
  observer.observe(document.querySelector(".board"), {attributeFilter: ["data-version"]});
  button.click();
})"""


def click_times(server: Server, page: Page, name: str) -> list[float]:
    luck, times = random.Random(1), []
    while len(times) < CLICKS:
        table = server.table(name, ["human", "human"], seed=len(times))
        page.goto(table.link(0), wait_until="networkidle")
        while len(times) < CLICKS and not (shown := table.look(0))["over"]:
            if not shown["prompt"]:
                table.play_on(luck, 1)
                continue
            page.wait_for_timeout(300)
            page.get_by_role("button", name="Menu").click()
            page.get_by_role("button", name="List my moves").click()
            moves = page.locator("dialog[open] .stack > button").all()
            times.append(luck.choice(moves).evaluate(TIMED_CLICK))
    return times


with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as driver:
    browser = driver.chromium.launch(executable_path=find_chromium(driver))
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.goto(server.url, wait_until="networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    print(f"The lobby: {sum(sizes) / 1000:.0f} KB")
    for name in catalogue.names():
        times = sorted(click_times(server, page, name))
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {times[-1]:.0f} ms")
