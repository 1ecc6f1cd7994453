import jsonschema
import pytest
from ruamel.yaml import YAML

from chronotable import catalogue
from chronotable.packs.files import read_pack
from chronotable.workshop.schema import schema_of


def as_an_editor_reads(text):
    def with_text_keys(value):
        if isinstance(value, dict):
            return {str(key): with_text_keys(inner) for key, inner in value.items()}
        return list(map(with_text_keys, value)) if isinstance(value, list) else value

    return with_text_keys(YAML(typ="safe").load(text))


@pytest.mark.parametrize("game", catalogue.having("workshop"))
def test_the_schema_accepts_our_own_files_and_flags_a_wrong_key(game):
    box = catalogue.box(game)
    schema = schema_of(box.content_model)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for pack in (read_pack(box.workshop().starter), box.open_pack(None)):
        for name, text in pack.layers[-1].items():
            if name.endswith(".yaml"):
                errors = validator.iter_errors(as_an_editor_reads(text))
                assert [(list(e.path), e.message[-200:]) for e in errors] == [], name
    assert not validator.is_valid({"tittle": "Mine"})


def test_an_editor_can_complete_a_clocks_phrases_and_a_cards_effects():
    clocks, cards = (schema_of(catalogue.box(g).content_model) for g in ("take-time", "futory"))
    assert "only solar and lunar" in str(clocks["$defs"]["ClockSpec"]["properties"]["segments"])
    assert "bird must not cross" in str(clocks["$defs"]["ClockSpec"]["properties"]["rules"])
    assert "haste" in str(cards["$defs"]["EffectSpec"]["properties"]["do"])
    wrong = {"cards": {"x": {"name": "X", "type": "creture"}}}
    assert not jsonschema.Draft202012Validator(cards).is_valid(wrong)
