"""Reads a spreadsheet of cards, however it was saved. A row's number stands for its line.

A pack holds a sheet as CSV text, so a workbook is turned into that when it is first read.
"""

import csv
import io
import re
import textwrap
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from chronotable.kernel.errors import advised, prefixed, quoted
from chronotable.packs.document import MOST_VALUES, Node, parse
from chronotable.packs.problems import Place, Problem, Refused, fold, refuse, repeated

SHEET_ENDINGS = (".csv", ".tsv", ".xlsx")
MOST_ROWS = 5_000
MOST_COLUMNS = 100
NESTED = "abilities"  # the one column whose cells are YAML
_BESIDE = {"deck": "deck", "drawing": "emblems"}  # columns that fill other keys of the pack
# A spreadsheet would run these as formulas, unless a quote comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_SEPARATORS = ",;\t|"
_LONGEST_TITLE = 50  # rows


def is_header(row: Iterable[str]) -> bool:
    return {"name", "type"} <= {fold(cell) for cell in row}


def slug(name: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "-".join(re.findall("[a-z0-9]+", re.sub("['\u2019]", "", plain.casefold())))[:60]


def write_csv(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    guarded = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(guarded)
    return text.getvalue()


def parse_sheet(file: str, text: str) -> Node:
    """The same node as a YAML file with `cards:`. All the sheet's problems are raised at once."""
    rows = _rows(file, text)
    top, header = next((place, row) for place, row in rows if is_header(row))
    problems = [
        Problem(top, advised(f"the column {quoted(name)} is repeated", "remove or rename one"))
        for at, name in enumerate(header)
        if name and not name.startswith("#") and fold(name) in map(fold, header[:at])
    ]
    cards = Node({}, top)
    assert isinstance(cards.value, dict)
    for place, row in rows:
        try:
            if card := _card(place, top, header, row):
                key = _key(place, card)
                if first := cards.value.get(key):
                    raise refuse([repeated(place, key, f"in row {first.place.line}")])
                cards.value[key] = Node(card, place)
                cards.size += sum(cell.size for cell in card.values())
        except Refused as error:
            problems += error.problems
        if cards.size > MOST_VALUES:
            raise refuse([Problem(place, f"more than {MOST_VALUES:,} values, aliases included")])
    if problems or not cards.value:
        raise refuse(
            problems or [Problem(top, advised("this sheet has no cards", "add a row for each"))]
        )
    return Node({"cards": cards, **_beside(cards.value, top)}, top, cards.size)


def stray_column(cell: Node, known: Sequence[str]) -> Problem | None:
    """The one problem of all the cells under a heading that means nothing."""
    if not (known and cell.heading) or fold(cell.heading.value) in known:
        return None
    name = str(cell.heading.value)
    advice = f"if it holds your notes, head it {quoted(f'# {name}')}"
    if close := get_close_matches(fold(name), [*known, *_BESIDE, "key"], n=1, cutoff=0.7):
        advice = f"did you mean '{close[0]}'? Or, {advice}"
    return Problem(cell.heading.place, advised(f"no column {quoted(name)}", advice))


def _beside(cards: dict[str, Node], top: Place) -> dict[str, Node]:
    found: dict[str, dict[str, Node]] = {}
    for key, card in cards.items():
        assert isinstance(card.value, dict)
        for column, name in _BESIDE.items():
            if column in card.value:
                found.setdefault(name, {})[key] = card.value.pop(column)
    return {name: Node(entries, top) for name, entries in found.items()}


def _rows(file: str, text: str) -> Iterator[tuple[Place, list[str]]]:
    number = 0
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=_separator(file, text), skipinitialspace=True
        )
        for number, row in enumerate(reader, start=1):
            if any(row[0 if number > MOST_ROWS else MOST_COLUMNS :]):
                cause = f"a sheet has {MOST_COLUMNS} columns and {MOST_ROWS:,} rows at most"
                raise refuse([Problem(Place(file, number), cause)])
            cells = [cell.strip() for cell in row[:MOST_COLUMNS]]
            yield (
                Place(file, number),
                [c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in cells],
            )
    except csv.Error as error:
        cause = advised(f"not valid CSV: {error}", "look for a quotation mark that is not closed")
        raise refuse([Problem(Place(file, number + 1), cause)]) from None


def _separator(file: str, text: str) -> str:
    start = text[: csv.field_size_limit()]
    for separator in _SEPARATORS:
        rows = csv.reader(io.StringIO(start), delimiter=separator, skipinitialspace=True)
        if any(is_header(row) for _, row in zip(range(_LONGEST_TITLE), rows, strict=False)):
            return separator
    cause = advised(
        "this sheet has no header", "a row near its top must have the cells 'name' and 'type'"
    )
    raise refuse([Problem(Place(file, 1), cause)])


def _card(place: Place, top: Place, header: Sequence[str], row: Sequence[str]) -> dict[str, Node]:
    card = {}
    for at, cell in enumerate(row):
        column = header[at] if at < len(header) else ""
        if cell and not column:
            cause = f"{quoted(cell)} is in column {at + 1}, which has no heading"
            raise refuse(
                [Problem(place, advised(cause, "a heading that starts with # is for notes"))]
            )
        if cell and not column.startswith("#"):
            node = _nested(place, cell) if fold(column) == NESTED else Node(cell, place)
            node.heading = Node(column, top)
            card[fold(column)] = node
    if "deck" in card and not re.fullmatch(r"\+?\d+(\.0*)?", str(card["deck"].value), re.ASCII):
        cause = f"'deck' should be a whole number, not {quoted(card['deck'].value)}"
        raise refuse([Problem(place, cause)])
    return card


def _key(place: Place, card: dict[str, Node]) -> str:
    if given := card.pop("key", None):
        return str(given.value).lower()
    if "name" not in card:
        raise refuse([Problem(place, "this row needs a 'key', or a 'name' to make one from")])
    name = str(card["name"].value)
    key = slug(name)
    if key and (name.isascii() or re.search("[a-z]", key)):
        return key
    return f"card-{zlib.crc32(name.casefold().encode()):08x}"  # for a name in another script


def _nested(place: Place, cell: str) -> Node:
    try:
        whole = parse(place.file, f"{NESTED}:\n{textwrap.indent(cell, ' ')}").value
    except Refused as error:
        raise refuse(
            Problem(place, prefixed(f"in '{NESTED}', ", p.cause)) for p in error.problems
        ) from None
    assert isinstance(whole, dict)
    return _moved(whole[NESTED], place)


def _moved(node: Node, place: Place) -> Node:
    value = node.value
    if isinstance(value, list):
        value = [_moved(item, place) for item in value]
    elif isinstance(value, dict):
        value = {key: _moved(item, place) for key, item in value.items()}
    return Node(value, place, node.size, node.depth)
