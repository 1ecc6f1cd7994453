"""Finds packs on disk and decodes their files, however they were saved."""

import codecs
import os
import unicodedata
from pathlib import Path

from chronotable.kernel.errors import BadPack
from chronotable.packs.pack import YAML_ENDINGS, Pack

MOST_BYTES = 8_000_000
MOST_FILES = 1_000


def read_pack(path: Path) -> Pack:
    """One YAML file, or a folder of YAML and SVG files."""
    try:
        if path.name == "pack.yaml" and path.is_file():
            path = path.parent
        folder, files = (path, _files_in(path)) if path.is_dir() else (path.parent, [path])
        if sum(file.stat().st_size for file in files) > MOST_BYTES:
            raise BadPack(f"{path}: a pack holds at most {MOST_BYTES:,} bytes")
        layer = {file.relative_to(folder).as_posix(): decode(file.read_bytes()) for file in files}
    except OSError as error:
        raise BadPack(f"cannot read {error.filename}: {error.strerror}") from None
    if not any(name.lower().endswith(YAML_ENDINGS) for name in layer):
        raise BadPack(f"{path}: a pack is a .yaml file, or a folder with some")
    return Pack([layer], "" if folder == Path() else f"{folder}{os.sep}")


def find_packs(folder: Path) -> list[Path]:
    """The folder itself if it has a pack.yaml; otherwise its YAML files and pack folders."""
    if folder.is_file() or (folder / "pack.yaml").is_file():
        return [folder]
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise BadPack(f"cannot read {folder}: {error.strerror}") from None
    return [e for e in entries if e.suffix.lower() in YAML_ENDINGS or (e / "pack.yaml").is_file()]


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with one kind of line ending, space and accent."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", "replace")
    elif b"\0" in raw[:2]:
        text = raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", "replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text)


def _files_in(folder: Path) -> list[Path]:
    files = []
    for path in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (*YAML_ENDINGS, ".svg") and path.is_file() and not hidden:
            files.append(path)
        if len(files) > MOST_FILES:
            raise BadPack(f"{folder}: a pack holds at most {MOST_FILES:,} files")
    return sorted(files)
