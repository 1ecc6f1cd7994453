"""The guide, followed from top to bottom as a newcomer would."""

import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from chronotable.cli.main import make_app
from chronotable.games.time_stories.box import BOX

GUIDE = (Path(__file__).parents[4] / "docs" / "guide-missions.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"Save this\s+as\s+`(?P<file>\S+)`:\s+```yaml\n(?P<text>.*?)```"
    r"|In `(?P<edited>\S+)`,\s+change\s+`(?P<old>.*?)`\s+to\s+`(?P<new>.*?)`"
    r"|```console\n\$ chronotable (?P<command>.*?)\n(?P<output>.*?)```"
    r"|```python\n(?P<code>.*?)```",
    re.DOTALL,
)


def run(command):
    on_one_core = ["--workers", "1"] if command.startswith(("balance", "simulate")) else []
    return CliRunner().invoke(make_app(), shlex.split(command) + on_one_core)


def test_every_example_does_what_the_guide_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = list(STEP.finditer(GUIDE))
    assert sum(not step["edited"] for step in steps) == len(re.findall("```[ycp]", GUIDE))
    for step in steps:
        if step["file"]:
            Path(step["file"]).write_text(step["text"], encoding="utf-8")
        elif step["edited"]:
            text = Path(step["edited"]).read_text(encoding="utf-8")
            Path(step["edited"]).write_text(
                text.replace(step["old"], step["new"]), encoding="utf-8"
            )
        elif step["code"]:
            exec(step["code"], {})
        else:
            result = run(step["command"])
            shown = ".*".join(map(re.escape, step["output"].split("…")))
            assert re.fullmatch(shown, result.stdout.replace("\\", "/"), re.DOTALL), result.output
            assert result.exit_code == (": error: " in step["output"])


def test_the_schema_takes_every_mission_and_refuses_a_misspelt_key(tmp_path):
    run(f"new time-stories {(tmp_path / 'new').as_posix()}")
    schema = json.loads((tmp_path / "new" / "schema.json").read_text(encoding="utf-8"))
    validator = jsonschema.Draft202012Validator(schema)
    for file in [*tmp_path.glob("new/*.yaml"), *BOX.folder.glob("packs/*/*.yaml")]:
        errors = validator.iter_errors(YAML(typ="safe").load(file.read_text(encoding="utf-8")))
        assert [(file.name, error.json_path) for error in errors] == []
    with pytest.raises(jsonschema.ValidationError, match="seeled"):
        validator.validate(
            {"locations": {"a": {"title": "A", "cards": {"b": {"title": "B", "seeled": "x"}}}}}
        )
