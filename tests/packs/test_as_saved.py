"""Every format, as people save it, and at its limits."""

import re
import sys

import pytest

from chronotable import BadPack, catalogue
from chronotable.authoring import drafts
from chronotable.packs.document import parse
from chronotable.packs.files import MOST_BYTES, read_pack
from chronotable.packs.pack import Pack
from tests.workshop.drafts import card_set, check

FORMS = {
    "byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "loose accents": lambda text: text.replace("é", "e\u0301").encode(),
    "capital keys": lambda text: re.sub(
        r"(?m)^ {0,4}(?:title|name|game|format):", lambda key: key[0].upper(), text
    ).encode(),
    "stray spaces": lambda text: re.sub(r"(?m)^(\w+): (.*)", r"\1 :  \2 ", text).encode(),
    "tabs at the ends": lambda text: text.replace("\n", "\t\n").encode(),
    "empty lines and a title": lambda text: f"# My pack\n\n---\n{text}\n\n".encode(),
}


def starter(game):
    files = dict(read_pack(catalogue.box(game).workshop().starter).layers[0])
    files["pack.yaml"] = re.sub(r"(?m)^title:.*", "title: Été", files["pack.yaml"])
    return files


def content(pack):
    return drafts.open_draft(pack, {})[1].content


@pytest.mark.parametrize("game", catalogue.having("workshop"))
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, game):
    clean = content(Pack([starter(game)])).model_dump(warnings=False)
    assert clean["title"] == "Été"
    for form, save in FORMS.items():
        for name, text in starter(game).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode() if name.endswith(".svg") else save(text))
        assert content(read_pack(tmp_path)).model_dump(warnings=False) == clean, form


@pytest.mark.parametrize("game", catalogue.having("workshop"))
def test_unknown_and_repeated_keys_are_errors_with_a_suggestion(game):
    for more, causes in [
        ("tittle: x\nextend: y", ["no key 'tittle'", "no key 'extend'"]),
        ("Name: x\nTITLE: y", ["'Name' is repeated", "'TITLE' is repeated"]),
    ]:
        found = check(Pack([{**starter(game), "z.yaml": more}])).ranked()
        assert [(each.place.file, each.place.line) for each in found] == [
            ("z.yaml", 1),
            ("z.yaml", 2),
        ]
        assert [each.cause[: len(c)] for each, c in zip(found, causes, strict=True)] == causes
        assert all(each.suggestion for each in found)


def test_faults_in_several_files_and_on_several_lines_come_at_once():
    files = {"a.yaml": "x: 1\nx: 2\ny: 1\nY: 2", "b.yaml": "x:\n\ty: 1"}
    places = [str(found.place) for found in check(Pack([files])).ranked()]
    assert places == ["a.yaml:2", "a.yaml:4", "b.yaml:2"]


@pytest.mark.parametrize("text", ["Room #4 is open.", "He says: go away", '"Go," he says.'])
def test_text_that_yaml_would_misread_gets_advice_that_works(text):
    with pytest.raises(BadPack, match=r"pack\.yaml:2: .* in single quotation marks"):
        parse("pack.yaml", f"name: été # 1 comment\ntext: {text}")
    assert parse("pack.yaml", f"text: '{text}'").plain() == {"text": text}


def test_a_card_that_replaces_one_of_the_starting_deck_is_blamed_in_the_authors_file():
    [found] = check(Pack([{"mine.csv": "name,type,cost\nIchor,spark,F"}])).ranked()
    assert "starting deck" in str(found)
    assert str(found.place) == "mine.csv:2"


def test_a_card_may_be_named_no_or_007():
    cards = content(
        card_set("no: {name: No, type: spark, cost: F}\n007: {name: 007, type: spark, cost: F}")
    ).cards
    assert (cards["no"].name, cards["007"].name) == ("No", "007")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: " + "{a: " * 10_000, "nested more than 32 deep"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)), "32 deep"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)),
            "more than 200,000 values",
        ),
        (f"a: &a {'x' * 40_000}\nb: [{'*a, ' * 300}]", "more than 200,000 values"),
    ],
    ids=["depth", "depth by aliases", "aliases", "aliases of long text"],
)
def test_a_file_beyond_a_limit_is_refused(text, cause):
    with pytest.raises(BadPack, match=cause):
        parse("pack.yaml", text)


def test_the_limits_hold_for_a_pack_as_a_whole(tmp_path):
    swollen = f"&a {'x' * 40_000}, {'*a, ' * 120}"
    with pytest.raises(BadPack, match="the pack has more than 200,000 values"):
        content(Pack([{"a.yaml": f"a: [{swollen}]", "b.yaml": f"b: [{swollen}]"}]))
    (tmp_path / "big.yaml").write_bytes(b"#" * (MOST_BYTES + 1))
    with pytest.raises(BadPack, match="at most 8,000,000 bytes"):
        read_pack(tmp_path)


def calls_to_load(pack):
    """Calls stand for time, and never vary with the machine's load."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        check(pack)
    finally:
        sys.setprofile(None)
    return calls


def test_ten_times_the_mistakes_take_ten_times_the_work():
    small, large = (
        calls_to_load(card_set("".join(f"c{n}: {{name: C}}\n" for n in range(count))))
        for count in (30, 300)
    )
    assert large < 11 * small


@pytest.mark.parametrize("value", ["k: v\n", "- v\n", "v, "], ids=["keys", "lines", "commas"])
def test_far_too_many_values_are_refused_before_any_is_parsed(value):
    pack = Pack([{"pack.yaml": f"a:\n{value * 300_000}"}])
    assert calls_to_load(pack) < 1_000
    assert "more than 200,000 values" in str(check(pack).ranked()[0])


def test_a_mistyped_key_or_value_does_not_hide_a_broken_reference_or_invent_one():
    def causes(*changes):
        files = starter("time-stories")
        for file, old, new in changes:
            assert old in files[file]
            files[file] = files[file].replace(old, new, 1)
        return [found.cause for found in check(Pack([files])).ranked()]

    broken = ("locations.yaml", "success: end noon", "success: end nooon")
    mistyped = [("pack.yaml", "result: success", "result: success\n    txet: x")]
    mistyped += [("locations.yaml", "x: ", "x: west ")]
    found = causes(broken, *mistyped)
    assert len(found) == 3
    assert all(word in " ".join(found) for word in ("'nooon'", "'txet'", "'west "))
    assert causes(("pack.yaml", "\nitems:", "\nitmes:")) == ["no key 'itmes'"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", "Серый волк"),
        ("cp1250", "Żółty smok;Książę ciemności"),
        ("cp1253", "Γκρίζος λύκος"),
        ("cp932", "灰色のおおかみ"),
        ("cp1252", "Été;Cœur de lion"),
        ("cp1252", "Bär"),
        ("cp1252", "Forêt;Bête;Rêve"),
        ("cp1252", "Città perduta;Lupo grigio;Virtù;Più forte;Caffè"),
        ("cp1252", "£5 note"),
        ("cp1250", "Šedý vlk;Černý rytíř;Věž;Čarodějnice;Oheň;Štít;Král;Řeka;Kůň"),
        ("cp1254", "Gümüş kılıç;Ejderha yuvası;Işık;Şövalye;Büyücü;Dağ"),  # noqa: RUF001
        ("cp1252", "Forêt sombre;Bête féroce;Rêve brisé;Épée de feu"),
        ("cp1252", "Señor"),
        ("cp1252", "Dragura\u2019s pet"),
        ("utf-8", "é"),
        ("ascii", "C+AGE-ink ~{ab~}"),
    ],
)
def test_a_sheet_keeps_its_names_in_the_encoding_of_any_windows(tmp_path, encoding, names):
    rows = "".join(f"{name};creature;FG;2\r\n" for name in names.split(";"))
    (tmp_path / "cards.csv").write_bytes(f"name;type;cost;hp\r\n{rows}".encode(encoding))
    cards = content(read_pack(tmp_path / "cards.csv")).cards.values()
    assert {card.name for card in cards} >= set(names.split(";"))


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "à la"), ("cp1252", "£5"), ("cp1250", "Łoś"), ("cp932", "狼")]
)
def test_too_few_letters_to_tell_are_shown_as_they_were_read(tmp_path, encoding, name):
    (tmp_path / "a.csv").write_bytes(f"name;type;cost\r\n{name};spark;F\r\n".encode(encoding))
    pack = read_pack(tmp_path / "a.csv")
    [guess], read = pack.guesses, pack.layers[0]["a.csv"].splitlines()[1]
    assert (guess.place.line, guess.cause.cause.split("'")[1]) == (2, re.split("[ ;]", read)[0])


def test_an_unknown_column_is_one_error_with_its_mend():
    rows = "".join(f"Wolf {n},creature,FG,2,3,checked\n" for n in range(3))
    found = check(Pack([{"mine.csv": f"name,type,cost,hp,Copys,Remarks\n{rows}"}])).ranked()
    assert [(str(each.place), each.cause) for each in found] == [
        ("mine.csv:1", "no column 'Copys'"),
        ("mine.csv:1", "no column 'Remarks'"),
    ]
    assert "did you mean 'copies'" in found[0].suggestion
    assert found[1].suggestion == "if it holds your notes, head it '# Remarks'"


def test_one_file_of_a_folder_says_to_choose_the_folder():
    [found] = check(Pack([{"locations.yaml": starter("time-stories")["locations.yaml"]}])).ranked()
    assert "choose the whole folder" in found.suggestion
