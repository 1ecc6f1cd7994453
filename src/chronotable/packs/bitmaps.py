"""Scales an author's bitmap down to what a screen and a printed card need."""

import io
import warnings

from PIL import ExifTags, Image, ImageOps

from chronotable.kernel.errors import BadPack
from chronotable.packs.pictures import stored

MOST_PIXELS = 50_000_000
_LARGEST = (3_200, 1_100)  # a panorama of five cards, at about 260 dots an inch
_SMALLEST = 32
_FORMATS = ("PNG", "JPEG", "WEBP")
_QUALITY = 80


def scaled(file: str, raw: bytes, most_bytes: int) -> str:
    """As a pack stores it. A picture that is already small is kept as it is."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, which is checked here
            image = Image.open(io.BytesIO(raw), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        if len(raw) <= most_bytes and _is_plain(image):
            image.load()
            return stored(f"image/{str(image.format).lower()}", raw)
        return _shrunk(image, most_bytes)
    except Image.DecompressionBombError:
        raise BadPack(
            f"{file}: a picture has at most {MOST_PIXELS:,} pixels; scale it down"
        ) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise BadPack(
            f"{file}: this picture is damaged, or not PNG, JPEG or WebP; export it again"
        ) from None


def _is_plain(image: Image.Image) -> bool:
    """Whether browsers and printers all show it alike."""
    return (
        image.width <= _LARGEST[0]
        and image.height <= _LARGEST[1]
        and image.format in _FORMATS
        and image.mode in ("RGB", "RGBA", "L", "LA", "P", "1")
        and not getattr(image, "is_animated", False)
        and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    )


def _shrunk(image: Image.Image, most_bytes: int) -> str:
    image.draft(None, (_LARGEST[1], _LARGEST[1]))  # a JPEG can be decoded small, which is quicker
    profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # sixteen bits of grey, which converting would clip
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    kind = "webp" if image.mode == "RGBA" else "jpeg"
    size = _LARGEST
    while True:
        image.thumbnail(size)
        saved = io.BytesIO()
        image.save(saved, kind, quality=_QUALITY, icc_profile=profile, method=2)
        if saved.tell() <= most_bytes or max(image.size) <= _SMALLEST:
            return stored(f"image/{kind}", saved.getvalue())
        factor = 0.95 * (most_bytes / saved.tell()) ** 0.5
        size = max(1, int(image.width * factor)), max(1, int(image.height * factor))
