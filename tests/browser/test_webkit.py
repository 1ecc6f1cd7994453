"""Each game ends in WebKit, the engine of every iPhone's browser, driven over WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time

import httpx
import pytest

from tests.browser.test_screens import UNREADABLE
from tests.browser.test_updates import at_the_puzzle
from tests.conftest import missing
from tests.games.futory.wars import G, seat

pytestmark = pytest.mark.slow
_PATIENCE = 45
_DOUBLE_TAP = 0.4  # a second press in the same place counts only after this many seconds


class WebKit:
    def __init__(self, http):
        self.http = http
        self.session = until(self._start)

    def _start(self):
        try:
            reply = self.http.post("/session", json={"capabilities": {}})
        except httpx.ConnectError:
            return None
        assert reply.is_success, reply.text
        return f"/session/{reply.json()['value']['sessionId']}"

    def ask(self, route, **body):
        reply = self.http.post(f"{self.session}/{route}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def run(self, function, *args):
        return self.ask("execute/sync", script=f"return ({function})(...arguments)", args=args)

    def find(self, selector):
        found = "it => document.querySelector(`body:not(.is-sending) ${it}`)"
        (element,) = until(lambda: self.run(found, selector)).values()
        return f"element/{element}"

    def click(self, *selectors):
        for selector in selectors:
            self.ask(f"{self.find(selector)}/click")

    def text(self, selector):
        return self.http.get(f"{self.session}/{self.find(selector)}/text").json()["value"]


def until(found):
    deadline = time.monotonic() + _PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.fixture(scope="module")
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        missing("WebKit, which is in Debian's webkit2gtk-driver, and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1100x24"]
    driver = subprocess.Popen([*screen, "WebKitWebDriver", f"--port={port}"], process_group=0)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http:
            browser = WebKit(http)
            browser.ask("window/rect", width=1500, height=1050)
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def test_a_war_is_won_and_its_emblems_have_their_size(webkit, server):
    position = {"players": [seat(hand=[G, G]), seat(time=2)]}
    table = server.table("futory", ["human", "bot:easy"], {"position": position}, pace=0)
    webkit.ask("url", url=table.link(0))
    webkit.click('[data-key="buy cravus"]', '[data-key="summon cravus"]')
    emblem = "() => document.querySelector('[data-pile=ichor] .emblem').getBoundingClientRect()"
    assert webkit.run(emblem)["height"] == 52
    assert webkit.run(UNREADABLE) == []
    time.sleep(_DOUBLE_TAP)
    webkit.click('[data-key="attack 1"]')
    assert "You win" in webkit.text(".ending h2")


def test_a_clock_is_played_to_its_verdict(webkit, server):
    table = server.table("take-time", ["human", *["bot:easy"] * 3], seed=1, pace=0)
    webkit.ask("url", url=table.link(0))
    webkit.click('[data-key="Look at my cards"]')
    time.sleep(_DOUBLE_TAP)
    webkit.click("""[data-key="I'll start"]""")
    for _ in range(3):
        webkit.click(".held.is-playable", '.is-open[data-key="segment-2"]', '[data-key="confirm"]')
    webkit.click('[data-key="Skip"]')
    assert webkit.text(".dock h2.breaks") == "The clock is failed"


def test_a_mission_is_won_by_typing_its_last_answer(webkit, server):
    webkit.ask("url", url=at_the_puzzle(server).link(0))
    webkit.ask(f"{webkit.find('.puzzle input')}/value", text="marigold")
    webkit.click('[data-key="answer"]')
    assert "successful" in webkit.text(".ending h2").lower()
