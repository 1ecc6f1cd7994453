"""What prints is what a browser shows."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from chronotable.packs.pictures import SVG, Picture, stored
from chronotable.workshop.print_layout import Piece, print_out
from tests.packs.bitmaps import bitmap

pytestmark = pytest.mark.browser

SIZE, DOTS = (60, 40), 4  # millimetres, and pixels in each
TEXT = 'font-family="DejaVu Sans" font-size="70"'
SHAPES = {
    "classes": '<style>.a{fill:#f00}</style><circle class="a" cx="90" cy="90" r="80"/>',
    "bitmap": f'<image width="150" height="100" href="{stored("image/png", bitmap("png"))}"/>',
    "path": f'<path id="p" d="M0 190 300 40"/>'
    f'<text {TEXT}><textPath href="#p">WWWW</textPath></text>',
    "arabic": f'<text x="20" y="120" {TEXT} font-weight="bold">مرحبا</text>',
}
FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">{}</svg>'
PICTURES = [Picture(name, SVG, FRAME.format(shape).encode()) for name, shape in SHAPES.items()]
PICTURES += [Picture(kind, f"image/{kind}", bitmap(kind)) for kind in ("png", "jpeg", "webp")]


def printed(picture):
    piece = Piece((190, 260), lambda face: face.picture(picture, (0, 1.5, *SIZE)))
    made = print_out("Test", [piece], "a4")
    assert made.warnings == []
    page = pypdfium2.PdfDocument(made.pdf)[0].render(scale=DOTS * 25.4 / 72).to_pil()
    return page.crop([DOTS * edge for edge in (10, 20, 10 + SIZE[0], 20 + SIZE[1])])


def differing(one, other):
    """The pixels that differ by more than smoothing could explain."""
    blurred = (each.convert("RGB").filter(ImageFilter.BoxBlur(2)) for each in (one, other))
    return sum(ImageChops.difference(*blurred).convert("L").histogram()[50:])


def test_a_printed_picture_looks_as_it_does_in_a_browser(visit):
    page = visit("about:blank")
    for picture in PICTURES:
        size = f"width={SIZE[0] * DOTS} height={SIZE[1] * DOTS}"
        page.set_content(f'<img {size} src="{stored(picture.media_type, picture.body)}">')
        shown = Image.open(io.BytesIO(page.locator("img").screenshot()))
        blank = Image.new("RGB", shown.size, "white")
        assert differing(shown, printed(picture)) < differing(shown, blank) / 20, picture.file
