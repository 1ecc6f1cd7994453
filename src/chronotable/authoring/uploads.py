"""Turns the files that a browser sent into a pack, in memory."""

import io
import posixpath
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from chronotable.kernel.errors import BadPack
from chronotable.packs.files import MOST_FILES, belongs, layer_of, require_within
from chronotable.packs.pack import SOURCE_ENDINGS, Layer, Pack
from chronotable.packs.pictures import is_bitmap

MOST_TEXT = 2_000_000
MOST_UPLOADED = 120_000_000


def unpack(sent: Mapping[str, bytes]) -> Pack:
    """Loose files, a folder's, or a ZIP of either."""
    files: dict[str, bytes] = {}
    for name, raw in sent.items():
        if name.lower().endswith(".zip"):
            files |= _unzip(name, raw)
        elif belongs(PurePosixPath(name)):
            files[name] = raw
        _require_small({name: len(raw) for name, raw in files.items()})
    named = {PurePosixPath(name): raw for name, raw in sorted(files.items())}
    named = {path: raw for path, raw in named.items() if not path.is_absolute()}
    if not any(path.suffix.lower() in SOURCE_ENDINGS for path in named):
        raise BadPack("a pack is a .yaml file, a .csv or .xlsx sheet, or a folder or ZIP of those")
    top = PurePosixPath(posixpath.commonpath([path.parent for path in named])).parts
    within = {"/".join(path.parts[len(top) :]): raw for path, raw in named.items()}
    layer, guesses = layer_of(within)
    _require_small({name: len(text) for name, text in layer.items()})
    return Pack([layer], guesses=guesses)


def zipped(folder: str, files: Layer) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(f"{folder}/{name}", text)
    return saved.getvalue()


def _unzip(name: str, raw: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_directory(archive)
            parts = [each for each in archive.infolist() if belongs(PurePosixPath(each.filename))]
            _require_small({part.filename: part.file_size for part in parts})
            return {name: archive.read(name) for name in {part.filename for part in parts}}
    except BadPack:
        raise
    except Exception:  # zipfile and each of its decompressors fail in ways of their own
        raise BadPack(f"{name} is damaged, locked, or not a ZIP file") from None


def _check_directory(archive: zipfile.ZipFile) -> None:
    """It has no checksum, and damage to it would leave a file out in silence."""
    if archive.start_dir and not archive.infolist():
        raise zipfile.BadZipFile("it has files, and lists none")
    for each in archive.infolist():
        if b"PK\x01\x02" in each.extra + each.comment:
            raise zipfile.BadZipFile("an entry has swallowed the next")
        with suppress(RuntimeError):  # a file that we never read may be locked, or packed oddly
            archive.open(each).close()  # compares its name with the one beside its data


def _require_small(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise BadPack(f"an upload holds at most {MOST_FILES:,} files")
    texts = {name: size for name, size in sizes.items() if not is_bitmap(name)}
    require_within(texts, MOST_TEXT, "an upload", "text")
    require_within(sizes, MOST_UPLOADED, "an upload", "files")
