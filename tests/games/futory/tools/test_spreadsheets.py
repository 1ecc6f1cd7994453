import csv
import datetime
import io
import zipfile

import openpyxl
import pytest

from chronotable import BadPack, catalogue
from chronotable.authoring import drafts
from chronotable.workshop.export import export
from tests.workshop.drafts import card_set

BOX = catalogue.box("futory")
ROWS = [
    ["key", "name", "type", "cost", "hp", "abilities"],
    ["no", "No", "creature", "FF", "2", ""],
    ["007", "007", "creature", "G", "1", "{when: always, effects: {do: haste}}"],
    ["eclair", "Éclair; l'aîné", "creature", "free", "3", ""],
]


def text(rows=ROWS, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return out.getvalue()


def workbook(*tabs):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    book.save(out)
    return out.getvalue()


@pytest.fixture
def load(tmp_path):
    def content(body, name="set.csv"):
        (tmp_path / name).write_bytes(body.encode() if isinstance(body, str) else body)
        return BOX.content(BOX.open_pack(tmp_path / name))

    return content


def exported(pack, ending):
    return export(BOX.workshop(), drafts.open_draft(pack, {})[1], ending, whole=True)


def as_played(content):
    return (
        content.deck,
        BOX.describe(content)["cards"],
        [c.abilities for c in content.cards.values()],
    )


@pytest.mark.parametrize("ending", [".csv", ".xlsx", ".yaml"])
@pytest.mark.parametrize("pack", ["unity", BOX.workshop().starter], ids=["unity", "starter"])
def test_a_set_comes_back_as_it_left(load, pack, ending):
    pack = BOX.open_pack(pack)
    assert as_played(load(exported(pack, ending), f"back{ending}")) == as_played(BOX.content(pack))


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@SUM(A1)", "'=x", "'Tis", "007", "null"])
def test_a_name_stays_text_in_every_format(load, name):
    pack = card_set(f'x: {{name: "{name}", type: creature, cost: F, hp: 1}}')
    files = {ending: exported(pack, ending) for ending in (".csv", ".xlsx", ".yaml")}
    cell = openpyxl.load_workbook(io.BytesIO(files[".xlsx"])).active["B2"]
    assert (cell.value, cell.data_type) == (name, "s")
    assert list(csv.reader(io.StringIO(files[".csv"].decode())))[1][1][0] not in "=+-@"
    assert {load(body, f"back{end}").cards["x"].name for end, body in files.items()} == {name}


FORMS = {
    "byte-order mark": text().encode("utf-8-sig"),
    "CRLF": text(lineterminator="\r\n"),
    "UTF-16 with tabs": text(delimiter="\t").encode("utf-16"),
    "Windows-1252": text().encode("cp1252"),
    "semicolons": "sep=;\n" + text(delimiter=";"),
    "all quoted": text(quoting=csv.QUOTE_ALL),
    "other case": text([[cell.upper() for cell in ROWS[0]], *ROWS[1:]]).replace("crea", "Crea"),
    "stray spaces": text([[f" {cell}\xa0" for cell in row] for row in ROWS]),
    "title and empty rows": text([["My set, v2"], [], ROWS[0], [""] * 6, *ROWS[1:], []]),
    "empty columns": text([["", *row, ""] for row in ROWS]),
    "notes": text([[*row, "# notes"] for row in ROWS]),
    "decimals": text().replace(",2,", ",2.0,"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_reads_the_same_however_it_was_saved(load, form):
    clean = load(text())
    assert [clean.cards[row[0]].name for row in ROWS[1:]] == ["No", "007", "Éclair; l'aîné"]
    assert load(FORMS[form]) == clean


def test_a_workbook_may_have_numbers_a_title_and_several_tabs(load):
    first = [["Costs as of May"], ROWS[0], [*ROWS[1][:4], 2.0]]
    body = workbook([["Notes"]], first, [ROWS[0], *ROWS[2:]])
    assert load(body, "set.xlsx").cards == load(text()).cards


def test_a_tab_whose_header_is_nearly_right_is_not_passed_over(load):
    with pytest.raises(BadPack, match="this sheet has no header"):
        load(workbook(ROWS, [["Card name", "Type"], ["Owl", "creature"]]), "set.xlsx")


def test_a_name_makes_a_key(load):
    assert "eclair-laine" in load(text([row[1:] for row in ROWS])).cards
    cards = load("name,type,cost\n猫 1,spark,F\n犬 1,spark,F").cards
    assert {"猫 1", "犬 1"} <= {card.name for card in cards.values()}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (text().replace("cost", "cots"), "set.csv:1: no column 'cots'; did you mean 'cost'"),
        (text().replace("hp", "Cost"), "set.csv:1: the column 'Cost' is repeated"),
        (text([*ROWS, ROWS[1]]), "set.csv:5: 'no' is repeated; it is also in row 2"),
        (text([*ROWS, [*ROWS[1], "stray"]]), "set.csv:5: 'stray' is in column 7"),
        (text().replace("haste}}", "haste}"), "set.csv:3: in 'abilities', not valid YAML"),
        (text().replace("haste", "hast"), "set.csv:3: no effect 'hast'; did you mean 'haste'"),
        (text(ROWS[1:]), "set.csv:1: this sheet has no header"),
        (text([ROWS[0], *[[]] * 5000, ROWS[1]]), "5,000 rows at most"),
        (text([ROWS[0], ["x"] * 101]), "set.csv:2: a sheet has 100 columns"),
        (text(ROWS[:1]), "set.csv:1: this sheet has no cards"),
        ("name,type,deck\nX,steam,n/a", "set.csv:2: 'deck' should be a whole number"),
    ],
    ids=range(11),
)
def test_a_doubtful_sheet_names_its_row_and_the_cause(load, body, cause):
    with pytest.raises(BadPack, match=cause):
        load(body)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [(datetime.date(2026, 3, 4), "B2 has been turned into a date"), ("=A1", "B2 is a formula")],
)
def test_a_cell_that_cannot_be_known_is_refused(load, cell, cause):
    with pytest.raises(BadPack, match=cause):
        load(workbook([ROWS[0], ["x", cell, "creature"]]), "set.xlsx")


def test_a_damaged_or_swollen_workbook_is_refused(load):
    swollen = io.BytesIO()
    with zipfile.ZipFile(swollen, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 17_000_000)
    with pytest.raises(BadPack, match="unpacks to 16,000,000 bytes at most"):
        load(swollen.getvalue(), "set.xlsx")
    with pytest.raises(BadPack, match="not an XLSX workbook"):
        load(text(), "set.xlsx")
