"""Writes the page's typedefs and docs/views.md from the Python types."""

import ast
import inspect
import json
import os
import textwrap
from dataclasses import is_dataclass
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import get_original_bases, is_typeddict

os.environ["CHRONOTABLE_EXAMPLE"] = "1"

from chronotable import catalogue
from chronotable.tables.snapshot_types import Hint, Snapshot

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "chronotable"
NOTICE = "Written by scripts/write_types.py from the Python types. Do not edit."
OPENING = """# Snapshots and views

This page lists every field that a table sends, for people who write a bot or a client. A *view* is
what one seat knows of a game. `state.view(seat)` and a bot's `known.view` give it in
[Python](python.md). Over [HTTP](http.md#the-snapshot), it is the `view` of a *snapshot*, which adds
the seats, the log and the moves on offer.

Types are written as in TypeScript, and a field with `?` may be absent. Seats are counted from 0.
Later releases may add fields, and keep these.
"""
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def is_shape(kind: Any) -> bool:
    return is_typeddict(kind) or is_dataclass(kind)


def spelled(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(spelled, parts))
    if origin is list:
        item = spelled(parts[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {spelled(parts[1])}>"
    return kind.__name__ if is_shape(kind) else _PLAIN[kind]


def shapes_in(*kinds: Any) -> list[type]:
    """Each shape that these types mention, after the one that first mentions it."""
    found: list[type] = []
    waiting = list(kinds)
    while waiting:
        kind = waiting.pop(0)
        if not is_shape(kind):
            waiting[:0] = get_args(kind)
        elif kind not in found:
            found.append(kind)
            waiting[:0] = get_type_hints(kind).values()
    return found


def notes_of(shape: type) -> dict[str, str]:
    """The string below each field, which Python itself does not keep."""
    notes: dict[str, str] = {}
    for base in filter(is_shape, get_original_bases(shape)):
        notes |= notes_of(base)
    match ast.parse(inspect.getsource(shape)).body:
        case [ast.ClassDef(body=body)]:
            for pair in pairwise(body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(note))):
                        notes[name] = " ".join(note.split())
    return notes


def fields_of(shape: type) -> list[tuple[str, str, str]]:
    notes, optional = notes_of(shape), getattr(shape, "__optional_keys__", ())
    return [
        (name + "?" * (name in optional), spelled(kind), notes.get(name, ""))
        for name, kind in get_type_hints(shape).items()
    ]


def about(shape: type) -> str:
    return " ".join((shape.__doc__ or "").split())


def typedefs(shapes: list[type]) -> str:
    lines = [f"// {NOTICE}"]
    for shape in shapes:
        lines += ["", *[f"/** {about(shape)} */"] * bool(about(shape))]
        lines.append(f"export interface {shape.__name__} {{")
        for name, kind, note in fields_of(shape):
            lines += [*[f"  /** {note} */"] * bool(note), f"  {name}: {kind};"]
        lines.append("}")
    return "\n".join(lines) + "\n"


def reference(title: str, shapes: list[type]) -> str:
    lines = [f"## {title}"]
    for shape in shapes:
        lines += ["", f"### {shape.__name__}", "", *textwrap.wrap(about(shape), 120), ""]
        for name, kind, note in fields_of(shape):
            lines.append(f"- `{name}: {kind}`" + f" {note}" * bool(note))
    return "\n".join(lines) + "\n"


def files() -> dict[Path, str]:
    shared = shapes_in(Snapshot, Hint)
    written = {PACKAGE / "web" / "shell" / "snapshot-types.d.ts": typedefs(shared)}
    page = [f"<!-- {NOTICE} -->", OPENING, reference("Every table", shared)]
    for box in map(catalogue.box, catalogue.served()):
        shapes = shapes_in(box.view_type, *{box.series_type} - {*shared})
        folder = PACKAGE.joinpath(*type(box).__module__.split(".")[1:-1], "board")
        written[folder / "view-types.d.ts"] = typedefs(shapes)
        if box.name != catalogue.EXAMPLE:
            page.append(reference(box.title, [each for each in shapes if each not in shared]))
    return {**written, ROOT / "docs" / "views.md": "\n".join(page)}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8", newline="\n")
