"""What `play` and `test` share: finding uv and installing into a local environment."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCAL = ROOT / ".local"
CONSTRAINTS = ROOT / "constraints.txt"
BIN = "Scripts" if os.name == "nt" else "bin"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, environment: dict[str, str] | None = None) -> None:
    """Runs a step that cannot be done without. A failure ends the script with its output."""
    merged = os.environ | (environment or {})
    started = time.monotonic()
    with subprocess.Popen(command, cwd=ROOT, env=merged) as process:
        while True:
            try:
                status = process.wait(timeout=15)
                break
            except subprocess.TimeoutExpired:
                say(f"  still working ({time.monotonic() - started:.0f} s)")
    if status:
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def uv() -> Path:
    fetched = LOCAL / "uv" / BIN / "uv"
    if found := shutil.which("uv") or shutil.which(fetched):
        return Path(found)
    say("Fetching uv into .local/uv")
    if subprocess.run([sys.executable, "-m", "pip", "-V"], capture_output=True).returncode == 0:
        run(sys.executable, "-m", "pip", "install", "-q", "--target", LOCAL / "uv", "uv")
    else:
        run(sys.executable, "-m", "venv", LOCAL / "uv")
        run(LOCAL / "uv" / BIN / "python", "-m", "pip", "install", "-q", "uv")
    return fetched


def environment(name: str, *, develop: bool = False, editable: bool = False) -> Path:
    """The programs folder of an environment that has today's source installed."""
    folder = LOCAL / name
    stamp = folder / "installed"
    wanted = _digest([CONSTRAINTS, ROOT / "pyproject.toml"] if editable else _sources())
    if stamp.exists() and stamp.read_text() == wanted:
        return folder / BIN
    if not (folder / BIN).exists():
        run(uv(), "venv", "-q", "--python", sys.executable, folder)
    say(f"Installing Chronotable into .local/{name}")
    project = ["--editable", ROOT] if editable else [wheel()]
    install = [uv(), "pip", "install", "-q", "--python", folder, "--constraint", CONSTRAINTS.name]
    extra = ["--group", "dev"] if develop else []
    run(*install, "--reinstall-package", "chronotable", *project, *extra)
    stamp.write_text(wanted)
    return folder / BIN


def wheel() -> Path:
    """A wheel of today's source, compiled where there is a C compiler."""
    folder = LOCAL / "wheels" / _digest(_sources())
    if not any(folder.glob("*.whl")):
        if os.environ.get("CHRONOTABLE_COMPILE") != "0":
            say("Compiling the engine. This happens once, and takes two or three minutes.")
            say("  (CHRONOTABLE_COMPILE=0 skips it: the games are the same, and bots are slower.)")
        shutil.rmtree(folder.parent, ignore_errors=True)
        # Built from a copy, so that no binary or stale file is ever left beside the source.
        with tempfile.TemporaryDirectory() as scratch:
            for source in _sources():
                copy = Path(scratch, source.relative_to(ROOT))
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, copy)
            run(uv(), "build", "-q", "--wheel", "--python", sys.executable, "-o", folder, scratch)
    return next(folder.glob("*.whl"))


def _sources() -> list[Path]:
    package = (ROOT / "src" / "chronotable").rglob("*.*")
    top = ["pyproject.toml", "setup.py", "README.md", CONSTRAINTS.name]
    return [ROOT / name for name in top] + sorted(p for p in package if p.suffix != ".pyc")


def _digest(files: list[Path]) -> str:
    digest = hashlib.sha256(f"{sys.version} {os.environ.get('CHRONOTABLE_COMPILE')}".encode())
    for file in files:
        if file.name != "README.md":
            digest.update(str(file.relative_to(ROOT)).encode() + file.read_bytes())
    return digest.hexdigest()[:16]
