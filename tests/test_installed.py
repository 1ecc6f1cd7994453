"""Installed outside the checkout, every game plays."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from chronotable import catalogue
from tests.conftest import missing
from tests.server.positions import luck
from tests.serving import Server

ROOT = Path(__file__).parent.parent


def install(folder, source, **environment):
    uv = os.environ.get("CHRONOTABLE_UV") or missing("uv, which scripts/test supplies")
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder], check=True)
    command = [
        uv,
        "pip",
        "install",
        "-q",
        "--python",
        folder,
        "-c",
        ROOT / "constraints.txt",
        source,
    ]
    subprocess.run(command, check=True, env=os.environ | environment)
    return folder / "bin" / "chronotable"


def plays_every_game(program, folder):
    """Returns what the program says of its engine."""
    with Server(folder, "--no-rate-limit", program=[program]) as server:
        assert "main.js" in server.http.get("/").text
        for name in catalogue.names():
            assert server.http.get(f"/games/{name}/board.js").status_code == 200
            assert server.http.get(f"/api/games/{name}/packs").status_code == 200
            table = server.table(name, ["human", "bot:normal"], seed=1)
            assert table.play_on(luck(), 12)["version"] > 12
    assert server.log.read_text() == ""
    return subprocess.run([program, "--version"], capture_output=True, text=True).stdout


@pytest.mark.compiled
def test_from_a_wheel(tmp_path):
    program = install(tmp_path / "env", os.environ["CHRONOTABLE_WHEEL"])
    assert "(compiled)" in plays_every_game(program, tmp_path)


def test_from_a_git_url_with_no_c_compiler(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "src", clone / "src", ignore=shutil.ignore_patterns("*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-C", clone]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run([*git, *step], check=True)
    url = f"git+{clone.as_uri()}"
    program = install(tmp_path / "env", url, CC="no-such-compiler", CHRONOTABLE_COMPILE="")
    assert "(uncompiled)" in plays_every_game(program, tmp_path)
