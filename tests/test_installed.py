"""Installed outside the checkout, every game plays."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from chronotable import catalogue
from tests.checkouts import checkout
from tests.conftest import missing
from tests.server.positions import luck
from tests.serving import Server

ROOT = Path(__file__).parent.parent
PINNED = ["-c", ROOT / "constraints.txt"]

pytestmark = pytest.mark.slow


def install(folder, *wanted, **environment):
    uv = os.environ.get("CHRONOTABLE_UV") or missing("uv, which scripts/test supplies")
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder], check=True)
    command = [uv, "pip", "install", "-q", "--python", folder, *wanted]
    subprocess.run(command, check=True, env=os.environ | environment)
    return folder / "bin" / "chronotable"


def plays_every_game(program, folder):
    """Returns what the program says of its engine."""
    with Server(folder, "--no-rate-limit", program=[program]) as server:
        assert "main.js" in server.http.get("/").text
        for name in catalogue.served():
            assert server.http.get(f"/games/{name}/board.js").status_code == 200
            assert server.http.get(f"/api/games/{name}/packs").status_code == 200
        for name in catalogue.names():
            table = server.table(name, ["human", "bot:normal"], seed=1)
            assert table.play_on(luck(), 12)["version"] > 12
            with table.socket(0) as socket:
                assert socket.receive()["seat"] == 0
    assert server.log.read_text() == ""
    return subprocess.run([program, "--version"], capture_output=True, text=True).stdout


@pytest.mark.compiled
def test_from_a_wheel(tmp_path):
    program = install(tmp_path / "env", *PINNED, os.environ["CHRONOTABLE_WHEEL"])
    assert "(compiled)" in plays_every_game(program, tmp_path)


def test_from_a_git_url_with_no_c_compiler(tmp_path):
    clone = checkout(tmp_path)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-C", clone]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run([*git, *step], check=True)
    url = f"git+{clone.as_uri()}"
    program = install(tmp_path / "env", *PINNED, url, CC="no-such-compiler", CHRONOTABLE_COMPILE="")
    assert "(uncompiled)" in plays_every_game(program, tmp_path)


def test_at_the_lowest_versions_that_we_declare(tmp_path):
    # uv lowers only what it is asked for by name, so it reads the list itself.
    clone = checkout(tmp_path)
    lowest = ["--resolution", "lowest-direct", "-r", clone / "pyproject.toml", "--extra=postgres"]
    program = install(tmp_path / "env", *lowest, clone, CHRONOTABLE_COMPILE="0")
    installed = [each.name for each in (tmp_path / "env").glob("lib/*/site-packages/*.dist-info")]
    declared = tomllib.loads((clone / "pyproject.toml").read_text())["project"]["dependencies"]
    least = next(each for each in declared if each.startswith("typer")).replace(">=", "-")
    assert any(name.startswith(f"{least}.") for name in installed)
    assert "(uncompiled)" in plays_every_game(program, tmp_path)
    for line in [
        "--help",
        "serve --help",
        "new futory cards",
        "check cards --games 2",
        "print cards --out cards.pdf",
        "convert cards cards.xlsx",
        "simulate futory --games 2",
    ]:
        ran = subprocess.run([program, *line.split()], cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, (line, ran.stderr)
