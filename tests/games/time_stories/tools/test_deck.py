import re

import pypdfium2
import pytest

from chronotable.authoring import drafts
from chronotable.games.time_stories.box import BOX
from chronotable.games.time_stories.tools.paper.deck import Deck
from chronotable.games.time_stories.tools.paper.faces import TALL
from chronotable.packs.pack import Pack
from chronotable.workshop.canvas import Canvas
from chronotable.workshop.print_layout import Piece, print_out
from tests.games.time_stories.positions import pack_of
from tests.games.time_stories.tools.planting import STARTER, planted
from tests.games.time_stories.tools.test_soundness import Inventor

STRIPES = "".join(
    f'<rect x="{200 * n}" width="200" height="340" fill="{colour}"/>'
    for n, colour in enumerate(("#ff0000", "#00ff00", "#0000ff"))
)


def pieces(pack):
    return list(Deck(drafts.open_draft(pack, {})[1]).pieces())


def words_on(piece, side):
    face = Canvas(piece.size, lambda picture: picture.file)
    getattr(piece, side)(face)
    return face.words


def sides(pack):
    return [[" ".join(words_on(p, side)) for side in ("front", "back")] for p in pieces(pack)]


def test_a_card_has_its_rules_on_the_front_and_its_seal_on_the_back():
    cards = sides(planted(STARTER, {"pendulum.seal": "It will not budge."}))
    front, back = next(card for card in cards if card[0].startswith("The watchman"))
    assert "Force: 2 normal shields, 2 skull shields. Success: take item 1." in front
    assert back == "Card 1B A watchman"
    front, back = next(card for card in cards if card[0].startswith("The pendulum"))
    assert "It will not budge.\nSEALED. Opens if you have the red plain token." in back
    assert [back.split(" The")[0] for front, back in cards if "1410" in front] == ["Answer 1"]


def test_the_deck_says_how_to_play_it_and_where_a_puzzles_hints_are():
    cards = [front for front, _ in sides(BOX.open_pack("tutorial"))]
    assert "Play a printed scenario" in cards[0]
    assert "Characteristics: Brawn, Talk, Knack." in cards[1]
    assert "With four receptacles: 22 TU in run 1, then 25 TU." in cards[1]
    assert "next run's TU" in next(card for card in cards if card.startswith("Mission Failed"))
    assert "hints for answer 1" in next(card for card in cards if "PUZZLE" in card)


def test_a_long_text_goes_on_to_more_cards_and_loses_nothing():
    words = [f"w{n}" for n in range(700)]
    cards = sides(planted(STARTER, {"plaque.text": " ".join(words)}))
    fronts = [front for front, _ in cards if front.startswith("The plaque (")]
    assert len(fronts) > 2
    assert [word for front in fronts for word in front.split() if word in words] == words


@pytest.mark.parametrize("name", BOX.pack_index.names())
def test_every_page_of_a_built_in_mission_is_on_a_card_and_none_speaks_of_the_screen(name):
    pack = BOX.open_pack(name)
    printed = " ".join(" ".join(front for front, _ in sides(pack)).split())
    texts = [
        page.text for page in BOX.content(pack).assembly.mission.pages if page.kind != "counter"
    ]
    openings = [" ".join(line.split()[:6]) for text in texts for line in text.splitlines()]
    assert [opening for opening in openings if opening not in printed] == []
    only_on_screen = r"\b(?:[Jj]ournal|Shortcuts|gist|queue what)\b"
    assert re.findall(only_on_screen, printed) == []


def test_every_effect_has_words():
    printed = " ".join(front for seed in range(3) for front, _ in sides(Inventor(seed).mission()))
    for words in ("unseal", "for no TU", "with spare", "TU from now", "become", "draw from pile 1"):
        assert words in printed


def test_the_backs_of_a_location_make_its_panorama():
    pack = planted(STARTER, {})
    art = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 340">{STRIPES}</svg>'
    pack = Pack([*pack.layers, {"art/square.svg": art, "art.yaml": "game: time-stories"}])
    square = [
        p for p in pieces(pack) if {"card 1A", "card 1B", "card 1C"} & {*words_on(p, "front")}
    ]
    pdf = print_out("Backs", [Piece(TALL, piece.back) for piece in square], "a4").pdf
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=25.4 / 72).to_pil().convert("RGB")
    colours = [page.getpixel((x, 70)) for x in (5, 42, 105, 168, 205)]
    white = (255, 255, 255)
    assert colours == [white, (255, 0, 0), (0, 255, 0), (0, 0, 255), white]


def test_a_spares_back_is_its_slice_of_the_panorama_under_its_overlay():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 340">{}</svg>'
    art = {"hall": svg.format(800, STRIPES), "ashes": svg.format(200, '<path d="M0 0h90v340H0"/>')}
    hall = "art: hall, description: Stripes, spares: {ruin: {title: Ruin, overlays: ashes}}"
    pack = pack_of(f"locations: {{hall: {{{hall}}}}}", art, c="read: replace c with ruin")
    ruin = next(p for p in pieces(pack) if "Ruin" in words_on(p, "front"))
    pdf = print_out("Backs", [Piece(TALL, ruin.back)], "a4").pdf
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=25.4 / 72).to_pil().convert("RGB")
    assert [page.getpixel((x, 70)) for x in (25, 60)] == [(0, 0, 0), (0, 0, 255)]
