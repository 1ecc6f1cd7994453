"""Checks JSON against the TypedDict that describes it."""

from functools import cache

from pydantic import TypeAdapter

_adapter = cache(TypeAdapter)


def assert_fits(shape, value):
    _adapter(shape).validate_python(value, strict=True, extra="forbid")
