"""WebKit and Firefox as Debian ships them, each behind the same few commands.

Playwright drives only its own builds of these. WebKit speaks WebDriver, and Firefox WebDriver BiDi.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.conftest import missing

WIDTH, HEIGHT = 1500, 1000
_PATIENCE = 60
# No motion, and no calls to Mozilla.
_FIREFOX_SETTINGS = """
user_pref("ui.prefersReducedMotion", 1);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
"""


def until(found, what=""):
    deadline = time.monotonic() + _PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, what
        time.sleep(0.03)
    return result


@contextmanager
def _running(*command, **more):
    with subprocess.Popen(command, process_group=0, **more) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class WebKit:
    def __init__(self, http):
        self.http = http
        self.session = until(self._start, "WebKit's driver did not start")
        self._ask("window/rect", width=WIDTH, height=HEIGHT + 50)

    def _start(self):
        try:
            reply = self.http.post("/session", json={"capabilities": {}})
        except httpx.ConnectError:
            return None
        assert reply.is_success, reply.text
        return f"/session/{reply.json()['value']['sessionId']}"

    def _ask(self, route, **body):
        reply = self.http.post(f"{self.session}/{route}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._ask("url", url=url)

    def run(self, function, *args):
        return self._ask("execute/sync", script=f"return ({function})(...arguments)", args=args)

    def perform(self, source):
        self._ask("actions", actions=[source])


class Firefox:
    def __init__(self, line):
        self.line = line
        self._ask("session.new", capabilities={})
        self.tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        self._ask("browsingContext.setViewport", context=self.tab, viewport=size)

    def _ask(self, method, **params):
        self.line.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.line.recv(_PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, function, *args):
        call = f"JSON.stringify(({function})(...{json.dumps(args)}) ?? null)"
        target = {"context": self.tab}
        reply = self._ask("script.evaluate", expression=call, target=target, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", context=self.tab, actions=[source])


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        missing("WebKit, which is in Debian's webkit2gtk-driver, and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1100x24"]
    # With no GPU, motion and compositing would take most of the time.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    env = {**os.environ, "XDG_CONFIG_HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (
        _running(*screen, "WebKitWebDriver", f"--port={port}", env=env),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
    ):
        yield WebKit(http)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or missing("Firefox, which is in Debian's firefox-esr")
    (folder / "user.js").write_text(_FIREFOX_SETTINGS)
    env = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it ignores the second of them
    said = folder / "said.txt"
    flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
    with said.open("w") as output, _running(program, *flags, stdout=output, stderr=output, env=env):
        address = until(lambda: re.search(r"ws://\S+(?=\n)", said.read_text()), "no Firefox")
        with connect(f"{address[0]}/session", proxy=None) as line:
            yield Firefox(line)
