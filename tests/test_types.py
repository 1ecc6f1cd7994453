"""The page's typedefs and the reference page say what the Python types do."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts" / "write_types.py"


def test_what_is_generated_from_the_types_is_up_to_date():
    for path, text in runpy.run_path(SCRIPT)["files"]().items():
        assert path.read_text("utf-8") == text, "run .local/dev/bin/python scripts/write_types.py"
