"""A copy of the project, as a new user would have it."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent


def checkout(folder):
    clone, litter = folder / "clone", shutil.ignore_patterns("*.egg-info", "__pycache__")
    for name in ("src", "scripts"):
        shutil.copytree(ROOT / name, clone / name, ignore=litter)
    for name in ("pyproject.toml", "setup.py", "README.md", "constraints.txt", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    return clone
