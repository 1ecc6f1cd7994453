import os

# Before the catalogue is imported: the suites that every game must pass then run the example too.
os.environ["CHRONOTABLE_EXAMPLE"] = "1"

import pytest
from hypothesis import settings

from chronotable.kernel.state import is_compiled
from tests.serving import Server

# Bots that rehearse take seconds over each new set-up. Their own tests turn that back on.
os.environ.setdefault("CHRONOTABLE_REHEARSE", "0")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def missing(what):
    """A part that cannot run is skipped aloud on a laptop, and is a failure in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def pytest_runtest_setup(item):
    if item.get_closest_marker("compiled") and not is_compiled():
        missing("the compiled build, which scripts/test makes where there is a C compiler")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server that tests share. One that stops it, or changes its flags, makes its own."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit") as running:
        yield running
    assert '"level":"error"' not in running.log.read_text()
