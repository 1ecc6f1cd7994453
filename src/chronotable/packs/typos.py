"""Looks past mistyped keys and values, so that an author hears of broken references with them."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from chronotable.packs.model import Content
from chronotable.packs.problems import KeyPath, fold


def faults_behind(
    slips: Sequence[KeyPath], model: type[Content], written: dict[str, Any]
) -> list[tuple[KeyPath, str]]:
    """The faults of a pack with its slips struck out, except those that striking may have caused.

    There are none if the pack cannot do without a slip. This changes `written`.
    """
    found = [_holder_of(path, written) for path in slips]
    for holder, key in found:
        if isinstance(holder.pop(key, None), dict):
            return []  # it may have defined names, and each use of them would be blamed
    try:
        faults = list(model.model_validate(written).faults())
    except ValidationError:
        return []
    entries = {_entry_of(path) for path in slips}
    return [
        (path, cause)
        for path, cause in faults
        if not any(_folded(path[:length]) in entries for length in range(len(path) + 1))
    ]


def _holder_of(path: KeyPath, written: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The last mapping and key on a path that the author wrote. A list of one may be bare."""
    node: Any = written
    holder, last = written, ""
    for key in path:
        if isinstance(key, int):
            node = node[key] if isinstance(node, list) and key < len(node) else node
        elif isinstance(node, dict):
            own = key if key in node else next((k for k in node if fold(k) == fold(key)), None)
            if own is not None:
                holder, last, node = node, own, node[own]
    return holder, last


def _entry_of(path: KeyPath) -> KeyPath:
    """The path of the mapping whose key a path ends in."""
    keys = [place for place, key in enumerate(path) if isinstance(key, str)]
    return _folded(path[: max(keys, default=0)])


def _folded(path: KeyPath) -> KeyPath:
    return tuple(map(fold, path))
