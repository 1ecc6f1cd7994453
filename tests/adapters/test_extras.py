import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[2] / "pyproject.toml"

# None in sys.modules makes an import fail as if the package were not installed.
WITHOUT_EXTRAS = """
import importlib, sys
sys.modules |= dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel", "distributed"])
for name in ("pettingzoo", "gymnasium", "batched", "openspiel"):
    try:
        importlib.import_module(f"chronotable.adapters.{name}")
    except ImportError as error:
        print(error)
sys.argv[1:] = ["simulate", "futory", "--cluster", "pigeon://loft"]
importlib.import_module("chronotable.cli.main").main()
"""


def test_a_missing_extra_gives_its_install_command():
    done = subprocess.run([sys.executable, "-c", WITHOUT_EXTRAS], capture_output=True, text=True)
    extras = ["pettingzoo", "pettingzoo", "pettingzoo", "openspiel", "cluster"]
    assert done.returncode == 2
    for line, extra in zip((done.stdout + done.stderr).splitlines(), extras, strict=True):
        assert line.endswith(f'In the project\'s folder: pip install ".[{extra}]"')
        assert extra in tomllib.loads(PROJECT.read_text())["project"]["optional-dependencies"]
