"""Pictures for tests: red on the left and blue on the right."""

import io

from PIL import Image


def bitmap(kind, size=(60, 40), mode="RGB", **options):
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    saved = io.BytesIO()
    image.convert(mode).save(saved, kind, **options)
    return saved.getvalue()
