"""Compiles the engine once, and lays it over a copy of today's source."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from environment import LOCAL, ROOT, digest, uv

SOURCE = ROOT / "src"


def is_wanted() -> bool:
    return os.environ.get("CHRONOTABLE_COMPILE") != "0"


def inputs() -> list[Path]:
    """The compiled modules, and all of ours that they import."""
    patterns = _project()["tool"]["chronotable"]["compiled"]
    waiting = {path for pattern in patterns for path in (SOURCE / "chronotable").glob(pattern)}
    found: set[Path] = set()
    while waiting:
        found |= waiting
        waiting = {imported for module in waiting for imported in _imports(module)} - found
    return sorted(found)


def binaries() -> Path:
    """Where the binaries of today's engine are, or will be. No other edit changes that."""
    facts = _project()["build-system"], sysconfig.get_config_var("EXT_SUFFIX")
    return _kept("engines") / digest([ROOT / "setup.py", *inputs()], *facts)


def compile_engine() -> Path | None:
    """The folder of binaries, or None where nothing can be compiled."""
    folder = binaries()
    if not folder.exists():
        with zipfile.ZipFile(wheel()) as built:
            names = [name for name in built.namelist() if name.endswith(tuple(EXTENSION_SUFFIXES))]
            if not names:
                shutil.rmtree(_kept("wheels"))  # so that a compiler installed later is found
                return None
            shutil.rmtree(folder.parent, ignore_errors=True)
            built.extractall(folder.with_suffix(".part"), names)
        folder.with_suffix(".part").rename(folder)
    return folder


def install(environment: Path, engine: Path) -> Path:
    """Makes the environment run a compiled copy of the source, and returns that copy's folder."""
    copy = environment / "compiled" / digest(_sources(), engine.parts[-2:])
    if not copy.exists():
        shutil.rmtree(copy.parent, ignore_errors=True)
        part = copy.with_suffix(".part")
        _copy([file for file in _sources() if SOURCE in file.parents], SOURCE, part)
        shutil.copytree(engine, part, dirs_exist_ok=True)
        part.rename(copy)
    _pointer(environment).write_text(f"import sys; sys.path.append({str(copy)!a})\n")
    return copy


def uninstall(environment: Path) -> None:
    _pointer(environment).unlink(missing_ok=True)


def wheel() -> Path:
    """A wheel of today's source, compiled where there is a C compiler."""
    folder = _kept("wheels") / digest(_sources())
    if not any(folder.glob("*.whl")):
        shutil.rmtree(folder.parent, ignore_errors=True)
        # Built from a copy, so that no binary or stale file is ever left beside the source.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            _copy([*_sources(), ROOT / "README.md"], ROOT, Path(scratch))
            build = [uv(), "build", "-q", "--wheel", "--python", sys.executable, "-o", folder]
            subprocess.run(
                [*build, scratch], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True
            )
    return next(folder.glob("*.whl"))


def _kept(kind: str) -> Path:
    """The tests' quick build is kept apart, so that nobody plays on it."""
    return LOCAL / (f"quick-{kind}" if os.environ.get("CHRONOTABLE_QUICK_BUILD") == "1" else kind)


def _project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def _imports(module: Path) -> list[Path]:
    names = []
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}", *(f"{node.module}.{each.name}" for each in node.names)]
    places = [SOURCE.joinpath(*name.split(".")) for name in names]
    files = [file for place in places for file in (place.with_suffix(".py"), place / "__init__.py")]
    return [file for file in files if file.is_file()]


def _sources() -> list[Path]:
    package = (SOURCE / "chronotable").rglob("*.*")
    files = sorted(path for path in package if path.is_file() and path.suffix != ".pyc")
    return [ROOT / "pyproject.toml", ROOT / "setup.py", *files]


def _copy(files: list[Path], source: Path, target: Path) -> None:
    for file in files:
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)


def _pointer(environment: Path) -> Path:
    """Python reads these files in the order of their names, so this comes before the source's."""
    packages = sysconfig.get_path("purelib", "venv", {"base": str(environment)})
    return Path(packages, "0-compiled-chronotable.pth")
