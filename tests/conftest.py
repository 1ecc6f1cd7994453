import os

import pytest
from hypothesis import settings

from chronotable.kernel.state import is_compiled

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def missing(what):
    """A part that cannot run is skipped aloud on a laptop, and is a failure in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def pytest_runtest_setup(item):
    if item.get_closest_marker("compiled") and not is_compiled():
        missing("the compiled build, which scripts/test makes where there is a C compiler")
