"""Turns the files that a browser sent into a pack. Nothing is ever written to disk."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from chronotable.kernel.errors import BadPack
from chronotable.packs.files import MOST_FILES, belongs, layer_of
from chronotable.packs.pack import SOURCE_ENDINGS, Layer, Pack

MOST_UPLOADED = 2_000_000


def unpack(sent: Mapping[str, bytes]) -> Pack:
    """Loose files, a folder's, or a ZIP of either."""
    files: dict[str, bytes] = {}
    for name, raw in sent.items():
        files |= _unzip(name, raw) if name.lower().endswith(".zip") else {name: raw}
        _require_small(len(files), sum(map(len, files.values())))
    named = {PurePosixPath(name): raw for name, raw in sorted(files.items())}
    named = {path: raw for path, raw in named.items() if belongs(path) and not path.is_absolute()}
    if not any(path.suffix.lower() in SOURCE_ENDINGS for path in named):
        raise BadPack("a pack is a .yaml file, a .csv or .xlsx sheet, or a folder or ZIP of those")
    top = PurePosixPath(posixpath.commonpath([path.parent for path in named])).parts
    layer = layer_of({"/".join(path.parts[len(top) :]): raw for path, raw in named.items()})
    _require_small(len(layer), sum(map(len, layer.values())))
    return Pack([layer])


def zipped(folder: str, files: Layer) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(f"{folder}/{name}", text)
    return saved.getvalue()


def _unzip(name: str, raw: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            parts = [each for each in archive.infolist() if belongs(PurePosixPath(each.filename))]
            _require_small(len(parts), sum(part.file_size for part in parts))
            return {part.filename: archive.read(part) for part in parts}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise BadPack(f"{name} is damaged, locked, or not a ZIP file") from None


def _require_small(count: int, size: int) -> None:
    if count > MOST_FILES or size > MOST_UPLOADED:
        raise BadPack(f"an upload holds at most {MOST_FILES:,} files and {MOST_UPLOADED:,} bytes")
