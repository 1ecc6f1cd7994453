"""A pack format as a JSON Schema, which gives an editor completion and red underlines."""

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from chronotable.kernel.events import Json
from chronotable.packs.model import Content


class _AsWritten(GenerateJsonSchema):
    """An editor sees YAML's own types, and the short forms that the loader also takes."""

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        whole = super().list_schema(schema)
        return {"anyOf": [whole, whole.get("items", {}), {"type": ["string", "null"]}]}

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number"]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        words = super().literal_schema(schema)
        capitals = [w.upper() for w in words.get("enum", ()) if isinstance(w, str) and w.islower()]
        shouted = {"type": "string", "pattern": f"^({'|'.join(capitals)})$"}
        return {"anyOf": [words, shouted]} if capitals else words

    def model_fields_schema(self, schema: core_schema.ModelFieldsSchema) -> JsonSchemaValue:
        fields = super().model_fields_schema(schema)
        keys = fields["properties"].items()
        hyphened = {f"^{key.replace('_', '-')}$": value for key, value in keys if "_" in key}
        return {**fields, "patternProperties": hyphened} if hyphened else fields

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_of(model: type[Content]) -> Json:
    schema = model.model_json_schema(schema_generator=_AsWritten)
    schema.pop("required", None)  # a pack may be split over files, and each holds some keys
    return {"$schema": _AsWritten.schema_dialect, **schema}
