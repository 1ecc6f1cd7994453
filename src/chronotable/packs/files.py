"""Finds packs on disk and decodes their files, however they were saved."""

import os
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePath

import chardet

from chronotable.kernel.errors import BadOption, BadPack
from chronotable.packs.pack import SOURCE_ENDINGS, Layer, Pack
from chronotable.packs.spreadsheet import SHEET_ENDINGS, write_csv

MOST_BYTES = 8_000_000
MOST_FILES = 1_000
# What editors and spreadsheets save as. Rarer encodings would only be mistaken for these.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("cp874", "cp932", "cp949", "gb18030", "big5hkscs", "koi8-r", "euc_jis_2004"),
)
_MISSAVED = (".ods", ".xls", ".numbers", *(f"{ending}.txt" for ending in SOURCE_ENDINGS))


def read_pack(path: Path) -> Pack:
    """One YAML file or sheet, or a folder of those and SVG files."""
    try:
        is_part = path.name == "pack.yaml" or path.suffix.lower() in SHEET_ENDINGS
        if is_part and path.is_file() and path.with_name("pack.yaml").is_file():
            path = path.parent
        folder, files = (path, _files_in(path)) if path.is_dir() else (path.parent, [path])
        if sum(file.stat().st_size for file in files) > MOST_BYTES:
            raise BadPack(f"{path}: a pack holds at most {MOST_BYTES:,} bytes")
        raw = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
    except OSError as error:
        raise BadPack(f"cannot read {error.filename}: {error.strerror}") from None
    if not any(name.lower().endswith(SOURCE_ENDINGS) for name in raw):
        raise BadPack(
            f"{path}: a pack is a .yaml file, a .csv or .xlsx sheet, or a folder with some"
        )
    prefix = "" if folder == Path() else f"{folder}{os.sep}"
    return Pack([layer_of(raw, prefix)], prefix)


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            raw = opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadPack(f"cannot read {file}: {error.strerror}") from None
    if len(raw) > MOST_BYTES:
        raise BadPack(f"{file}: a file holds at most {MOST_BYTES:,} bytes")
    return decode(raw)


def require_replaceable(file: Path, ending: str) -> None:
    """A command writes over a file of its own kind only, and so never over a pack."""
    if file.is_file() and file.suffix.lower() != ending:
        raise BadOption(f"{file} exists, and is not a {ending} file; name another")


def layer_of(files: Mapping[str, bytes], folder: str = "") -> Layer:
    """Files as text. Each tab of a workbook becomes CSV."""
    layer = {}
    for name, raw in files.items():
        if not name.lower().endswith(".xlsx"):
            layer[name] = decode(raw)
            continue
        from chronotable.packs.workbook import read_workbook

        tabs = read_workbook(folder + name, raw)
        for title, rows in tabs.items():
            own = name if len(tabs) == 1 else f"{name[:-5]} ({title}).xlsx"
            layer[own] = decode(write_csv(rows).encode())
    return layer


def belongs(name: PurePath) -> bool:
    """Whether a file in a pack's folder is part of it, and no editor's hidden or lock file."""
    return name.suffix.lower() in (*SOURCE_ENDINGS, ".svg") and not _is_hidden(name)


def passed_over(folder: Path) -> list[Path]:
    """Files that look meant for the pack, cannot be read, and have no readable twin."""
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises for an overlong name
        return []
    read = {file.with_suffix("") for file in _files_in(folder)}
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.name.lower().endswith(_MISSAVED)
        and file.with_suffix("") not in read
        and not _is_hidden(file.relative_to(folder))
    ]


def find_packs(folder: Path) -> list[Path]:
    """The folder itself if it has a pack.yaml; otherwise its YAML files and pack folders."""
    if folder.is_file() or (folder / "pack.yaml").is_file():
        return [folder]
    try:
        entries = sorted(
            entry for entry in folder.iterdir() if not entry.name.startswith((".", "~$"))
        )
    except OSError as error:
        raise BadPack(f"cannot read {folder}: {error.strerror}") from None
    return [e for e in entries if e.suffix.lower() in SOURCE_ENDINGS or (e / "pack.yaml").is_file()]


def decode(raw: bytes) -> str:
    """With one kind of line ending, space and accent."""
    found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)
    text = raw.decode(found["encoding"] or "utf-8", "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text)


def _is_hidden(name: PurePath) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX")) for part in name.parts)


def _files_in(folder: Path) -> list[Path]:
    files = []
    for path in folder.rglob("*"):
        if belongs(path.relative_to(folder)) and path.is_file():
            files.append(path)
        if len(files) > MOST_FILES:
            raise BadPack(f"{folder}: a pack holds at most {MOST_FILES:,} files")
    return sorted(files)
