"""JSON as clients are sent it."""

import orjson


def encode(data: object) -> bytes:
    try:
        return orjson.dumps(data)
    except TypeError:  # allowing numbers as keys slows every key
        return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)
