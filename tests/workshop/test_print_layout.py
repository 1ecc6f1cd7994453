import pypdfium2
import pytest
from PIL import Image

from chronotable import BadOption
from chronotable.packs.pictures import SVG, Picture
from chronotable.workshop.print_layout import POKER, Piece, print_out

MM = 72 / 25.4


def card(name):
    return Piece(
        POKER,
        lambda face: face.text(name, (0, 10, face.width, 10), align="C"),
        lambda face: face.text(f"back {name}", (0, 10, face.width, 10), align="C"),
    )


def pages(pieces, paper="a4"):
    return list(pypdfium2.PdfDocument(print_out("Test", pieces, paper).pdf))


def middle_of(page, words):
    text = page.get_textpage()
    start, count = text.search(words).get_next()
    return (text.get_charbox(start)[0] + text.get_charbox(start + count - 1)[2]) / 2 / MM


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_nine_cards_fill_a_sheet_and_each_back_lies_behind_its_front(paper, size):
    fronts, backs, *rest = pages([card(f"card{n}") for n in range(10)], paper)
    assert len(rest) == 2
    assert [side / MM for side in fronts.get_size()] == pytest.approx(size, abs=0.1)
    for n in range(9):
        front, back = middle_of(fronts, f"card{n}"), middle_of(backs, f"back card{n}")
        assert front == pytest.approx(size[0] / 2 + (n % 3 - 1) * 63, abs=0.5)
        assert front + back == pytest.approx(size[0], abs=0.5)


def test_cut_marks_line_up_with_the_cards_edges():
    (page,) = pages([Piece(POKER, lambda face: None)])
    marks = [[edge / MM for edge in mark.get_bounds()] for mark in page.get_objects()]
    upright = {round((left + right) / 2, 1) for left, _, right, _ in marks if right - left < 1}
    assert len(marks) == 16
    assert upright == {10.5, 73.5, 136.5, 199.5}


def test_accents_print_and_missing_letters_are_named():
    names = "Éowyn Łódź Ærø Żółć Ωμέγα Часы"
    assert names in pages([card(names)])[0].get_textpage().get_text_range()
    assert print_out("Test", [card("a \U00018b00")], "a4").unprintable == "\U00018b00"


def test_an_authors_words_are_never_markup():
    words = '#read("a") *b* $c$ @d // "e"'
    assert words in pages([card(words)])[0].get_textpage().get_text_range()


def test_long_text_shrinks_to_its_area():
    (page,) = pages([Piece(POKER, lambda face: face.text("word " * 150, (0, 0, 50, 30), 12))])
    text = page.get_textpage()
    top, bottom = text.get_charbox(0)[3], text.get_charbox(text.count_chars() - 2)[1]
    assert text.get_text_range().count("word") == 150
    assert 20 < (top - bottom) / MM <= 30


@pytest.mark.parametrize("opening", ["", '<!DOCTYPE svg [<!ENTITY a "b">]>'])
def test_a_picture_reads_no_other_file_and_what_is_left_out_is_named(tmp_path, opening):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "private.png")
    svg = (
        f'{opening}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<rect width="9" height="9"/>'
        f'<image href="{tmp_path}/private.png" width="9" height="9"/></svg>'
    )

    def front(face):
        for name, text in (("art/linked.svg", svg), ("art/cut.svg", "<svg")):
            face.picture(Picture(name, SVG, text.encode()), (0, 0, 63, 88))

    made = print_out("Test", [Piece(POKER, front)], "a4")
    assert [warning.split()[0] for warning in made.warnings] == ["art/linked.svg", "art/cut.svg"]
    page = pypdfium2.PdfDocument(made.pdf)[0].render().to_pil().convert("RGB")
    assert page.getpixel((round(42 * MM), round(60 * MM))) == ((255,) * 3 if opening else (0,) * 3)


def test_an_unknown_paper_is_named():
    with pytest.raises(BadOption, match="did you mean 'letter'"):
        print_out("Test", [card("a")], "leter")
