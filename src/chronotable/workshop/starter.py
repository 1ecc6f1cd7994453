"""Makes a new pack from a game's starter."""

import json
import re
from collections.abc import Collection
from pathlib import Path

from chronotable.kernel.errors import BadOption
from chronotable.packs.files import read_pack
from chronotable.packs.model import Content
from chronotable.packs.pack import YAML_ENDINGS, Layer
from chronotable.packs.spreadsheet import slug
from chronotable.workshop.schema import schema_of

_SCHEMA = "schema.json"


def starter_files(starter: Path, model: type[Content], title: str, taken: Collection[str]) -> Layer:
    """The starter under a new title, with the schema that its files point editors to."""
    name = slug(title)[:50] or "pack"
    headings = {"name": f"my-{name}" if name in taken else name, "title": title[:80] or "Pack"}
    files = dict(read_pack(starter).layers[0])
    files["pack.yaml"] = re.sub(
        r"(?m)^(name|title):.*",
        lambda line: f"{line[1]}: {json.dumps(headings[line[1]], ensure_ascii=False)}",
        files["pack.yaml"],
    )
    for file, text in files.items():
        if file.endswith(YAML_ENDINGS):
            pointer = "../" * file.count("/") + _SCHEMA
            files[file] = f"# yaml-language-server: $schema={pointer}\n{text}"
    return files | {_SCHEMA: json.dumps(schema_of(model), indent=1) + "\n"}


def write_folder(folder: Path, files: Layer) -> None:
    """Writes over nothing: the folder must be new, or hold only hidden files."""
    try:
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise BadOption(f"{folder} is not empty; name a new folder")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadOption(f"cannot write {error.filename}: {error.strerror}") from None
