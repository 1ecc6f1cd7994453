"""XLSX files, as rows of text. Only reading or writing one imports this, since openpyxl is slow."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from chronotable.kernel.errors import BadPack, advised
from chronotable.packs.problems import Place, Problem, refuse
from chronotable.packs.spreadsheet import MOST_COLUMNS, MOST_ROWS, is_header

MOST_UNPACKED = 16_000_000
_MOST_TABS = 20
_WIDEST = 60

Rows = list[list[str]]


def read_workbook(file: str, raw: bytes) -> dict[str, Rows]:
    """The tabs that have a header row, or failing that the first, by title."""
    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist())
            > MOST_UNPACKED
        ):
            raise BadPack(f"{file}: a workbook unpacks to {MOST_UNPACKED:,} bytes at most")
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which we skip
            values, formulas = (
                load_workbook(io.BytesIO(raw), read_only=True, data_only=is_computed).worksheets
                for is_computed in (True, False)
            )
            if len(values) > _MOST_TABS:
                raise BadPack(f"{file}: a workbook has {_MOST_TABS} tabs at most")
            pairs = [pair for pair in zip(values, formulas, strict=True) if _has_header(pair[0])]
            return {tab.title: list(_rows(file, tab, twin)) for tab, twin in pairs} or {"": []}
    except BadPack:
        raise
    except Exception:  # a damaged archive fails in zipfile, the XML parser or openpyxl
        raise BadPack(
            f"{file}: this is not an XLSX workbook; save it again as XLSX or CSV"
        ) from None


def write_workbook(title: str, rows: Sequence[Sequence[str]]) -> bytes:
    book = Workbook()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = title, "C2"
    for column, cells in enumerate(zip(*rows, strict=True), start=1):
        is_numeric = all(re.fullmatch(r"(0|[1-9]\d{0,8})?", cell) for cell in cells[1:])
        is_numeric &= cells[0] not in ("key", "name")
        shape = tab.column_dimensions[get_column_letter(column)]
        shape.width = min(max(map(len, cells)) + 3, _WIDEST)
        shape.number_format = "General" if is_numeric else "@"  # so that 007 is typed as text
        for row, text in enumerate(cells, start=1):
            cell = tab.cell(row, column)
            if text and is_numeric and row > 1:
                cell.value = int(text)
            elif text:
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", text)
                cell.data_type = "s"  # never a formula, whatever it starts with
            cell.number_format, cell.font = shape.number_format, Font(bold=row == 1)
            cell.alignment = Alignment(wrap_text=True, vertical="top")
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _cells(tab: Any) -> Iterator[Sequence[Any]]:
    tab.reset_dimensions()  # some programs write a wrong size
    return (row[: MOST_COLUMNS + 1] for row in islice(tab.iter_rows(), MOST_ROWS + 1))


def _has_header(tab: Any) -> bool:
    """Even one that is slightly wrong, such as 'Card name', so that its cards get an error."""
    return any(
        is_header(word for cell in row for word in str(cell.value).split()[-1:])
        for row in _cells(tab)
    )


def _rows(file: str, values: Any, formulas: Any) -> Iterator[list[str]]:
    is_title = True
    for number, (row, written) in enumerate(zip(_cells(values), _cells(formulas), strict=True), 1):
        for cell, formula in zip_longest(row, [] if is_title else written):
            if formula and (cause := _why_unreadable(cell, formula)):
                raise refuse([Problem(Place(file, number), f"{formula.coordinate} {cause}")])
        texts = [_text(cell) for cell in row]
        is_title &= not is_header(texts)
        yield texts


def _why_unreadable(cell: Any, formula: Any) -> str:
    if formula.data_type == "f" and cell.value is None and cell.data_type != "str":
        return advised(
            "is a formula with no stored result", "save the workbook from a spreadsheet program"
        )
    if cell.data_type == "e":
        return advised(f"holds the error {cell.value}", "mend its formula")
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return advised("has been turned into a date", "format the cell as text and type it again")
    return ""


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0{2,9}", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return "" if value is None else str(value)
