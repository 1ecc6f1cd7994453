import io
import random

import pytest
from PIL import Image

from chronotable import BadPack, catalogue
from chronotable.authoring import drafts, uploads
from chronotable.packs.files import layer_of, read_pack
from chronotable.packs.pack import Pack
from chronotable.packs.record import read_record
from chronotable.tables.encoding import encode
from tests.packs.bitmaps import bitmap
from tests.workshop.drafts import balance, card_set

WOLF = "wolf: {name: Wolf, type: creature, cost: F, hp: 2, art: wolf, flavour: Il a faim.}"


def kept(raw, name="art/wolf.png"):
    picture = Pack([layer_of({name: raw})[0]]).art("art/wolf.svg")
    image = Image.open(io.BytesIO(picture.body))
    assert picture.media_type == image.get_format_mimetype()
    return image


def saved(image, kind="png"):
    image.save(body := io.BytesIO(), kind)
    return body.getvalue()


def noise(size):
    return saved(Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1])))


@pytest.mark.parametrize(
    ("name", "kind", "mode"),
    [
        ("art/wolf.png", "png", "P"),
        ("art/Wolf.JPG", "jpeg", "CMYK"),
        ("art/wolf.jpeg", "png", "RGBA"),
        ("art/wolf.webp", "webp", "RGB"),
    ],
)
def test_a_large_picture_is_scaled_down_and_keeps_its_colours(name, kind, mode):
    image = kept(bitmap(kind, (800, 1600), mode), name).convert("RGB")
    assert image.size == (550, 1100)
    assert image.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


def test_a_photograph_stands_upright_and_transparency_and_deep_grey_are_kept():
    turned = Image.Exif()
    turned[0x0112] = 6
    assert kept(bitmap("jpeg", exif=turned)).size == (40, 60)
    assert kept(saved(Image.new("RGBA", (9, 2000)))).getpixel((1, 1))[3] == 0
    assert kept(saved(Image.new("I;16", (9, 9), 0x8000))).getpixel((1, 1)) == (128,) * 3


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "damaged"),
        (bitmap("gif"), "not PNG, JPEG or WebP"),
        (bitmap("png")[:-40], "damaged"),
        (bitmap("jpeg")[:-40], "damaged"),
        (bitmap("webp")[:-20], "damaged"),
        (saved(Image.new("1", (8000, 8000))), "at most 50,000,000 pixels"),
    ],
    ids=["empty", "gif", "png", "jpeg", "webp", "enormous"],
)
def test_a_damaged_or_enormous_picture_is_refused_by_name(raw, cause):
    with pytest.raises(BadPack, match=rf"art/wolf\.png: .*{cause}"):
        kept(raw)


def test_a_folder_and_its_upload_are_one_pack_and_other_bitmaps_are_left_alone(tmp_path):
    files = {"pack.yaml": card_set(WOLF).layers[0]["pack.yaml"].encode(), "sketch.png": b"junk"}
    files["art/wolf.png"] = noise((900, 600))
    (tmp_path / "art").mkdir()
    for name, raw in files.items():
        (tmp_path / name).write_bytes(raw)
    pack = read_pack(tmp_path)
    assert pack == uploads.unpack({f"mine/{name}": raw for name, raw in files.items()})
    assert len(pack.art("art/wolf.svg").body) <= 300_000
    record = encode(balance(pack, 2).replays[0].record.to_json())
    assert len(read_record(record).pack.art("art/wolf.svg").body) <= 3_000
    (tmp_path / "art/wolf.jpg").write_bytes(bitmap("jpeg"))
    with pytest.raises(BadPack, match="two pictures of one name"):
        read_pack(tmp_path)


def test_a_cards_art_must_exist_and_its_looks_cost_the_bots_no_training():
    with pytest.raises(BadPack, match=r"pack\.yaml:7: there is no file 'art/wolf"):
        drafts.open_draft(card_set(WOLF), {})
    pack = Pack([card_set(WOLF).layers[0] | layer_of({"art/wolf.png": bitmap("png")})[0]])
    plain = card_set(WOLF.replace(", art: wolf, flavour: Il a faim.", ""))
    assert len({catalogue.box("futory").content(each).digest for each in (pack, plain)}) == 1


def test_a_pack_from_a_record_cannot_pass_a_page_off_as_a_bitmap():
    assert Pack([{"art/a.png": "data:text/html;base64,PGI+"}]).art("art/a.svg") is None
