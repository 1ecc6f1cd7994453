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

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_of(model: type[Content]) -> Json:
    schema = model.model_json_schema(schema_generator=_AsWritten)
    schema.pop("required", None)  # a pack may be split over files, and each holds some keys
    return {"$schema": _AsWritten.schema_dialect, **schema}
