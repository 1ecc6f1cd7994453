import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from chronotable.games.time_stories.box import BOX
from tests.workshop.commands import command


def test_the_schema_takes_every_mission_and_refuses_a_misspelt_key(tmp_path, capsys):
    command(f"new time-stories {(tmp_path / 'new').as_posix()}", capsys)
    schema = json.loads((tmp_path / "new" / "schema.json").read_text(encoding="utf-8"))
    validator = jsonschema.Draft202012Validator(schema)
    for file in [*tmp_path.glob("new/*.yaml"), *BOX.folder.glob("packs/*/*.yaml")]:
        errors = validator.iter_errors(YAML(typ="safe").load(file.read_text(encoding="utf-8")))
        assert [(file.name, error.json_path) for error in errors] == []
    with pytest.raises(jsonschema.ValidationError, match="seeled"):
        validator.validate(
            {"locations": {"a": {"title": "A", "cards": {"b": {"title": "B", "seeled": "x"}}}}}
        )
