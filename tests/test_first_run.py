"""`scripts/play` in a new clone."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.checkouts import checkout
from tests.conftest import missing
from tests.server.positions import luck
from tests.serving import Server


def engine_key(clone):
    program = [sys.executable, "-c", "import engine; print(engine.binaries().name)"]
    return subprocess.check_output(program, cwd=clone / "scripts")


def edit(clone, *files):
    for file in files:
        with (clone / file).open("a") as text:
            text.write("\n")


def test_only_the_compiled_modules_and_their_imports_make_a_new_engine(tmp_path):
    clone, package = checkout(tmp_path), Path("src/chronotable")
    keys = [engine_key(clone)]
    others = ["web/shell/base.css", "server/app.py", "games/futory/packs/unity/bazaar.yaml"]
    edit(clone, "README.md", "pyproject.toml", *(package / name for name in others))
    assert engine_key(clone) == keys[0]
    for file in (package / "games/futory/rules/war.py", package / "kernel/errors.py", "setup.py"):
        edit(clone, file)
        keys.append(engine_key(clone))
    assert len(set(keys)) == 4


def play(clone, **environment):
    uv = os.environ.get("CHRONOTABLE_UV") or missing("uv, which scripts/test supplies")
    path = os.pathsep.join([str(Path(uv).parent), os.environ["PATH"]])
    env = {"PATH": path, "CHRONOTABLE_COMPILE": "", "PYTHONPATH": "", **environment}
    return Server(clone, program=[sys.executable, clone / "scripts" / "play"], env=env)


def eventually(find):
    deadline = time.monotonic() + 300
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_it_serves_while_it_compiles_and_leaves_no_compiler_behind(tmp_path, stop):
    with play(checkout(tmp_path), TMPDIR=str(tmp_path)) as server:
        table = server.table("futory", ["human", "bot:normal"])
        assert table.play_on(luck(), 5)["warming_up"]
        family = psutil.Process(server.process.pid).children

        def building():
            return [each for each in family(True) if "build_wheel" in " ".join(each.cmdline())]

        assert eventually(building)[0].nice() == 19
        started = family(True)
        server.process.send_signal(stop)
        server.process.wait(30)
        _, alive = psutil.wait_procs(started, timeout=10)
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert "Traceback" not in server.log.read_text()


@pytest.mark.slow
def test_it_mends_an_environment_that_another_python_made_and_needs_no_compiler(tmp_path):
    clone = checkout(tmp_path)
    old = clone / ".local" / "play"
    (old / "bin").mkdir(parents=True)
    (old / "bin" / "python").symlink_to("/no/such/python3.10")
    (old / "made-by").write_text("3.10.0")
    with play(clone, CC="no-such-compiler") as server:
        table = server.table("futory", ["human", "bot:normal"])
        table.until(lambda now: not now["warming_up"], seconds=300)
        assert table.play_on(luck(), 5)["version"] > 5
    assert "could not be compiled" in server.log.read_text()
