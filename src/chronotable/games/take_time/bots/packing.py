"""Practised weights as bytes."""

import lzma
from array import array

from librt.vecs import vec

_GRAIN = 6  # a weight is stored as one signed byte, in sixths


def packed(weights: "vec[float]") -> bytes:
    grains = array("b", [max(-127, min(127, round(weight * _GRAIN))) for weight in weights])
    return lzma.compress(grains.tobytes(), preset=1)


def unpacked(data: bytes) -> "vec[float]":
    return vec[float]([byte / _GRAIN for byte in array("b", lzma.decompress(data))])


def holds(data: bytes, weights: int) -> bool:
    try:
        return len(lzma.decompress(data)) == weights
    except lzma.LZMAError:
        return False
