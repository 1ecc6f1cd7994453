"""Compresses a step by itself. It is too short to repeat much, so a dictionary has the wording.

A row is an ordinary Zstandard frame, which `zstd -d -D steps-1.zdict` reads too. Stored rows need
that file as it is, for ever. If the games' wording drifts from it, they only grow a little.
"""

import logging
import threading
from pathlib import Path

import zstandard

DICTIONARY = Path(__file__).with_name("steps-1.zdict")

_log = logging.getLogger(__name__)


class _Coders(threading.local):
    """They cannot be shared between threads."""

    def __init__(self) -> None:
        words = zstandard.ZstdCompressionDict(DICTIONARY.read_bytes())
        self.compressor = zstandard.ZstdCompressor(dict_data=words, write_checksum=True)
        self.decompressor = zstandard.ZstdDecompressor(dict_data=words)


_coders = _Coders()


def compress(text: bytes) -> bytes:
    return _coders.compressor.compress(text)


def decompress(frame: bytes | None) -> str:
    """A damaged frame gives no text, so that it is refused like any other damaged entry."""
    try:
        # As a stream, since the other way would trust the size that a damaged frame claims.
        stream = _coders.decompressor.decompressobj(write_size=4096)
        text = stream.decompress(frame or b"")
        if not stream.eof:
            raise zstandard.ZstdError("the frame is cut short")
        return text.decode()
    except zstandard.ZstdError as error:
        _log.warning("damaged step", extra={"cause": str(error)})
        return ""
