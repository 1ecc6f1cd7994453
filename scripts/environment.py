"""What `play` and `test` share: finding uv and installing into a local environment."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCAL = ROOT / ".local"
CONSTRAINTS = ROOT / "constraints.txt"
BIN = "Scripts" if os.name == "nt" else "bin"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path) -> None:
    """Runs a step that cannot be done without. A failure ends the script with its output."""
    started = time.monotonic()
    with subprocess.Popen(command, cwd=ROOT) as process:
        while True:
            try:
                status = process.wait(timeout=15)
                break
            except subprocess.TimeoutExpired:
                say(f"  still working ({time.monotonic() - started:.0f} s)")
    if status:
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def uv() -> Path:
    # pip's --target puts programs in `bin` on Windows too, and a venv puts them in `Scripts`.
    places = [os.environ.get("PATH", ""), str(LOCAL / "uv" / "bin"), str(LOCAL / "uv" / BIN)]
    if not shutil.which("uv", path=os.pathsep.join(places)):
        say("Fetching uv into .local/uv")
        if subprocess.run([sys.executable, "-m", "pip", "-V"], capture_output=True).returncode == 0:
            run(sys.executable, "-m", "pip", "install", "-q", "--target", LOCAL / "uv", "uv")
        else:
            run(sys.executable, "-m", "venv", LOCAL / "uv")
            run(LOCAL / "uv" / BIN / "python", "-m", "pip", "install", "-q", "uv")
    return Path(shutil.which("uv", path=os.pathsep.join(places)) or "uv")


def environment(name: str, *, develop: bool = False) -> Path:
    """The folder of an environment that runs the source as it stands, uncompiled."""
    folder = LOCAL / name
    made_by, installed = folder / "made-by", folder / "installed"
    python = f"{sys.version} {Path(sys.executable).resolve()} {ROOT}"
    wanted = digest([CONSTRAINTS, ROOT / "pyproject.toml"])
    if not _says(made_by, python):  # an environment outlives neither its Python nor a move
        shutil.rmtree(folder, ignore_errors=True)
        run(uv(), "venv", "-q", "--python", sys.executable, folder)
        made_by.write_text(python, "utf-8")
    if not _says(installed, wanted):
        say(f"Installing Chronotable into .local/{name}")
        install = [uv(), "pip", "install", "-q", "--python", folder, "-c", CONSTRAINTS.name]
        extra = ["--group", "dev"] if develop else []
        run(*install, "--reinstall-package", "chronotable", "--editable", ".", *extra)
        installed.write_text(wanted, "utf-8")
    return folder


def digest(files: list[Path], *facts: object) -> str:
    whole = hashlib.sha256(repr([sys.version, *facts]).encode())
    for file in files:
        whole.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return whole.hexdigest()[:16]


def _says(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text("utf-8") == text
