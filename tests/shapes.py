"""Checks JSON against the TypedDict that describes it."""

import json
from functools import cache

from pydantic import TypeAdapter

_adapter = cache(TypeAdapter)


def assert_fits(shape, value):
    _adapter(shape).validate_json(json.dumps(value), strict=True, extra="forbid")
