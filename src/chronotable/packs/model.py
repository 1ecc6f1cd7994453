"""The base of every pack format and option set, and their errors in a user's words."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError

from chronotable.kernel.errors import advised, message_of, quoted, unknown
from chronotable.packs.problems import LONGEST_KEY, KeyPath, fold

PACK_FORMAT = 1
AS_OPTIONS = "options"  # the context in which a model's keys are called options
_MOST_STRAYS = 100  # that are named, since finding the nearest key to each is slow
T = TypeVar("T")


def _as_list(value: Any) -> Any:
    if value is None:
        return []
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Several = Annotated[list[T], BeforeValidator(_as_list)]
"""A list, which may also be written as one line with commas."""

AnyCase = Annotated[T, BeforeValidator(_lower)]
"""A keyword or name, in any letter case."""

Slug = Annotated[AnyCase[str], Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=60)]


class Model(BaseModel):
    """Keys match in any letter case. An unknown key is an error, and names the nearest."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="wrap")
    @classmethod
    def _match_keys(cls, data: Any, validate: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return validate(data)
        keys, as_written = _keys_of(cls)
        if data.keys() <= as_written:
            return validate(data)
        kind = "option" if info.context == AS_OPTIONS else "key"
        unmatched = islice((key for key in data if fold(key) not in keys), _MOST_STRAYS)
        strays = [
            _detail((str(key)[:LONGEST_KEY],), unknown(kind, key, keys.values()))
            for key in unmatched
        ]
        try:
            model = validate({keys[fold(k)]: value for k, value in data.items() if fold(k) in keys})
        except ValidationError as error:
            if not strays:
                raise
            strays += [_detail(path, cause) for path, cause in causes(error)]
        if strays:
            raise ValidationError.from_exception_data(cls.__name__, strays)
        return model


@cache
def _keys_of(model: type[Model]) -> tuple[dict[str, str], frozenset[str]]:
    """By their folded forms, and as they are written."""
    keys = [own.alias or name for name, own in model.model_fields.items()]
    return {fold(key): key for key in keys}, frozenset(keys)


class Content(Model):
    """What every pack says about itself. A game's format adds its own keys."""

    columns: ClassVar[tuple[str, ...]] = ()
    """The keys of a card, if cards may come in a sheet."""

    format: int = Field(ge=1, le=PACK_FORMAT)
    """The version of the pack format."""
    game: Slug
    name: Slug
    """What the option `pack` calls it."""
    title: str = Field(min_length=1, max_length=80)
    extends: Slug | None = None
    """A pack that this one adds to. An entry with the same key replaces that pack's."""

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        """Problems that no one value shows, such as a reference to nothing."""
        return iter(())


def causes(error: ValidationError) -> Iterator[tuple[KeyPath, str]]:
    """Each failure's path, and its cause as a phrase."""
    for each in error.errors(include_url=False):
        path = tuple(key for key in each["loc"] if key != "[key]")
        if each["type"] == "phrase":
            cause = each["ctx"]["cause"]
        elif each["type"] == "value_error":
            cause = message_of(each["ctx"]["error"])
        elif each["type"] == "missing":
            cause = advised(f"'{path[-1]}' is missing", "add it", is_obvious=True)
        else:
            cause = _reword(each["type"], each["msg"])
            if not isinstance(each["input"], dict | list):
                is_text = each["type"] == "int_type" and isinstance(each["input"], str)
                cause += ", not the text " if is_text else ", not "
                cause += "nothing" if each["input"] is None else quoted(each["input"])
            if named := [key for key in path if isinstance(key, str)]:
                cause = f"'{named[-1]}' {cause}"
            cause = advised(cause, "change the value", is_obvious=True)
        yield path, cause


_PLAIN = {
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "int_from_float": "should be a whole number",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "string_type": "should be text",
    "list_type": "should be a list",
    "dict_type": "should hold 'key: value' lines",
    "model_type": "should hold 'key: value' lines",
    "string_pattern_mismatch": "should be plain letters, digits and hyphens",
}


def _reword(kind: str, message: str) -> str:
    _, should, rest = message.partition("should ")
    return _PLAIN.get(kind) or (should + rest if should else f"is refused: {message}")


def _detail(path: KeyPath, cause: str) -> InitErrorDetails:
    error = PydanticCustomError("phrase", "{cause}", {"cause": cause})
    return InitErrorDetails(type=error, loc=path, input=None)
