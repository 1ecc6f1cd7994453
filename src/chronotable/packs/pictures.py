"""A pack's pictures. A pack is text, so it holds a bitmap as Base64, scaled down."""

import base64
import io
import re
from dataclasses import dataclass
from pathlib import PurePath, PurePosixPath

BITMAP_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")
SVG = "image/svg+xml"
_NUMBER = r"(-?[0-9]{1,9}(?:\.[0-9]+)?)"
_VIEW_BOX = re.compile(r"""viewBox\s*=\s*["']\s*""" + "[ ,]+".join([_NUMBER] * 4))
# A record brings its own pack, so what that holds is matched and never trusted.
_STORED = re.compile(r"data:(image/(?:png|jpeg|webp));base64,([A-Za-z0-9+/]*={0,2})")


@dataclass(frozen=True)
class Picture:
    file: str
    media_type: str
    body: bytes

    def shape(self) -> float | None:
        """Its width over its height, if it has those."""
        if self.media_type == SVG:
            found = _VIEW_BOX.search(self.body.decode())
            width, height = (float(found[3]), float(found[4])) if found else (0, 0)
            return width / height if width > 0 < height else None
        from PIL import Image

        try:
            image = Image.open(io.BytesIO(self.body))
        except (OSError, Image.DecompressionBombError):
            return None
        return image.width / image.height


def is_bitmap(name: str | PurePath) -> bool:
    """Only in `art/`: a pack's folder may also hold screenshots and sketches."""
    path = PurePosixPath(name) if isinstance(name, str) else name
    return path.suffix.lower() in BITMAP_ENDINGS and path.parent.name.lower() == "art"


def stored(media_type: str, body: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(body).decode()}"


def picture_of(file: str, text: str) -> Picture | None:
    if not is_bitmap(file):
        return Picture(file, SVG, text.encode())
    found = _STORED.fullmatch(text)
    if found is None or len(found[2]) % 4:
        return None
    return Picture(file, found[1], base64.b64decode(found[2]))


def art_name(file: str) -> str:
    """What views and routes call a picture. It ends in .svg, whatever kind the file is."""
    return f"{file.lower().rpartition('.')[0]}.svg" if is_bitmap(file) else file
