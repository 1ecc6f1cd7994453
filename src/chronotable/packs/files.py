"""Finds packs on disk and decodes their files, however they were saved."""

import logging
import os
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path, PurePath

import chardet

from chronotable.kernel.errors import BadOption, BadPack, advised, quoted
from chronotable.packs.pack import SOURCE_ENDINGS, Layer, Pack
from chronotable.packs.pictures import art_name, is_bitmap
from chronotable.packs.problems import Place, Problem
from chronotable.packs.spreadsheet import SHEET_ENDINGS, write_csv

MOST_BYTES = 8_000_000
MOST_BITMAP_BYTES = 500_000_000
MOST_FILES = 1_000
_KEPT_OF_BITMAPS = 18_000_000  # bytes in all, once they are scaled down
_KEPT_OF_A_BITMAP = 300_000
# What editors and spreadsheets save as. Rarer encodings would only be mistaken for these.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1252", "cp1254", "cp1257", "cp932", "cp949", "gb18030", "big5hkscs"),
    *("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "koi8-r"),
)
# The first release read all such files as Windows-1252, so that wins a close call, as on "Città".
_ODDS: dict[str | None, float] = {"Windows-1252": 1.2}
_SAMPLED = 5_000  # characters
_MISSAVED = (".ods", ".xls", ".numbers", *(f"{ending}.txt" for ending in SOURCE_ENDINGS))

_log = logging.getLogger(__name__)


def read_pack(path: Path, *, is_quiet: bool = False) -> Pack:
    """One YAML file or sheet, or a folder of those and pictures. Unless quiet, it logs guesses."""
    try:
        is_part = path.name == "pack.yaml" or path.suffix.lower() in SHEET_ENDINGS
        if is_part and path.is_file() and path.with_name("pack.yaml").is_file():
            path = path.parent
        folder, files = (path, _files_in(path)) if path.is_dir() else (path.parent, [path])
        named = {file.relative_to(folder).as_posix(): file for file in files}
        bitmaps = {name: named.pop(name) for name in list(named) if is_bitmap(name)}
        for group, most, kind in (
            (named, MOST_BYTES, "text"),
            (bitmaps, MOST_BITMAP_BYTES, "bitmaps"),
        ):
            sizes = {name: file.stat().st_size for name, file in group.items()}
            require_within(sizes, most, f"{path}: a pack", kind)
        raw = {name: file.read_bytes() for name, file in named.items()}
        share = _share_of(bitmaps)
        art = {
            name: _scaled_file(file, file.stat().st_mtime_ns, share)
            for name, file in bitmaps.items()
        }
    except OSError as error:
        raise BadPack(f"cannot read {error.filename}: {error.strerror}") from None
    if not any(name.lower().endswith(SOURCE_ENDINGS) for name in raw):
        raise BadPack(
            f"{path}: a pack is a .yaml file, a .csv or .xlsx sheet, or a folder with some"
        )
    prefix = "" if folder == Path() else f"{folder}{os.sep}"
    layer, guesses = layer_of(raw, prefix)
    for guess in () if is_quiet else guesses:
        _log.warning("%s%s", prefix, guess)
    return Pack([layer | art], prefix, guesses)


def require_within(sizes: Mapping[str, int], most: int, whole: str, kind: str) -> None:
    if sum(sizes.values()) > most:
        largest = max(sizes, key=sizes.__getitem__)
        raise BadPack(
            f"{whole} holds at most {most:,} bytes of {kind}; its largest file is {largest}"
        )


def _share_of(bitmaps: Collection[str]) -> int:
    """The bytes that each may keep."""
    seen: dict[str, str] = {}
    for name in bitmaps:
        if (first := seen.setdefault(art_name(name), name)) != name:
            raise BadPack(f"{first} and {name} are two pictures of one name; remove or rename one")
    return min(_KEPT_OF_A_BITMAP, _KEPT_OF_BITMAPS // max(1, len(bitmaps)))


@lru_cache(maxsize=256)
def _scaled_file(file: Path, _changed: int, share: int) -> str:
    """Kept, since a served folder is read again at every save."""
    from chronotable.packs.bitmaps import scaled

    return scaled(str(file), file.read_bytes(), share)


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            raw = opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadPack(f"cannot read {file}: {error.strerror}") from None
    if len(raw) > MOST_BYTES:
        raise BadPack(f"{file}: a file holds at most {MOST_BYTES:,} bytes")
    text, encoding = decode(raw)
    for guess in _guesses(str(file), text, encoding):
        _log.warning("%s", guess)
    return text


def require_replaceable(file: Path, ending: str) -> None:
    """A command writes over a file of its own kind only, and so never over a pack."""
    if file.is_file() and file.suffix.lower() != ending:
        raise BadOption(f"{file} exists, and is not a {ending} file; name another")


def layer_of(files: Mapping[str, bytes], folder: str = "") -> tuple[Layer, list[Problem]]:
    """Files as text, and how those that are not Unicode were read. A workbook's tabs become CSV."""
    guesses: list[Problem] = []
    layer, share = {}, _share_of([name for name in files if is_bitmap(name)])
    for name, raw in files.items():
        if is_bitmap(name):
            from chronotable.packs.bitmaps import scaled

            layer[name] = scaled(folder + name, raw, share)
            continue
        if not name.lower().endswith(".xlsx"):
            layer[name], encoding = decode(raw)
            guesses += _guesses(name, layer[name], encoding)
            continue
        from chronotable.packs.workbook import read_workbook

        tabs = read_workbook(folder + name, raw)
        for title, rows in tabs.items():
            own = name if len(tabs) == 1 else f"{name[:-5]} ({title}).xlsx"
            layer[own] = _evened(write_csv(rows))
    return layer, guesses


def belongs(name: PurePath) -> bool:
    """Whether a file in a pack's folder is part of it, and no editor's hidden or lock file."""
    is_read = name.suffix.lower() in (*SOURCE_ENDINGS, ".svg") or is_bitmap(name)
    return is_read and not _is_hidden(name)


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


def decode(raw: bytes) -> tuple[str, str]:
    """The text, and the encoding in which it was read."""
    found = chardet.detect_all(
        raw, ignore_threshold=True, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS
    )
    best = max(found, key=lambda guess: guess["confidence"] * _ODDS.get(guess["encoding"], 1))
    encoding = best["encoding"] or "utf-8"  # it names none for a file that is not text
    return _evened(raw.decode(encoding, "replace")), encoding


def _evened(text: str) -> str:
    """With one kind of line ending, space and accent."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text)


def _guesses(name: str, text: str, encoding: str) -> list[Problem]:
    """A few letters can suit several encodings, so the author is shown how they were read."""
    first = re.search(r"[^\0-\x7f]", text)
    if not first or encoding.lower().startswith("utf"):
        return []
    begins = text.rfind("\n", 0, first.start()) + 1
    words = re.split(r"[\s,;|]", text[begins : first.start() + _SAMPLED])
    sample = " ".join(dict.fromkeys(word for word in words if not word.isascii()))
    cause = f"this file is not Unicode, and was read as {encoding}, which gives {quoted(sample)}"
    advice = "if that is wrong, save it as UTF-8 (in Excel, as 'CSV UTF-8' or as a workbook)"
    return [Problem(Place(name, text.count("\n", 0, begins) + 1), advised(cause, advice))]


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
