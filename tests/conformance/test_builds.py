"""A seed gives the same games in every process and build."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("builds")]


@cache
def digests(**environment):
    command = [sys.executable, "-m", "tests.conformance.digest"]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | environment))


def test_games_match_across_hash_seeds():
    assert digests(PYTHONHASHSEED="1") == digests(PYTHONHASHSEED="2")


@pytest.mark.compiled
def test_games_match_between_the_compiled_and_the_uncompiled_build():
    compiled = digests(PYTHONHASHSEED="1")
    plain = digests(PYTHONHASHSEED="1", PYTHONPATH=str(ROOT / "src"))
    assert (compiled["compiled"], plain["compiled"]) == (True, False)
    assert compiled["games"] == plain["games"]
