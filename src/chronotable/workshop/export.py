"""Writes a pack's cards as a spreadsheet, or as YAML."""

import io
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.representer import RoundTripRepresenter

from chronotable.kernel.errors import BadOption, quoted
from chronotable.packs.pack import YAML_ENDINGS
from chronotable.packs.spreadsheet import write_csv
from chronotable.workshop.tools import Draft, Workshop

_NO_WRAP = 1_000_000


def export(workshop: Workshop[Any], draft: Draft[Any], ending: str, *, whole: bool) -> bytes:
    """`whole` makes the file a pack on its own, and not only its cards."""
    rows = workshop.rows(draft, whole=whole)
    if ending.lower() == ".csv":
        return write_csv(rows).encode("utf-8-sig")  # without the mark, Excel garbles accents
    if ending.lower() == ".xlsx":
        from chronotable.packs.workbook import write_workbook

        return write_workbook("Cards", rows)
    if ending.lower() not in YAML_ENDINGS:
        raise BadOption(f"cards are written as .csv, .xlsx or .yaml, not {quoted(ending)}")
    keys = type(draft.content).model_fields if whole else ["cards"]
    return as_yaml({key: own for key in keys if (own := draft.pack.own(key))}).encode()


def as_yaml(data: object, *, one_line: bool = False) -> str:
    writer, text = YAML(), io.StringIO()
    writer.Representer = _Plainly
    writer.default_flow_style, writer.width = one_line, _NO_WRAP
    writer.brace_single_entry_mapping_in_flow_sequence = True
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(data, text)
    return text.getvalue()


class _Plainly(RoundTripRepresenter):
    """The loader reads every value as text, so numbers and truth values need no quotes."""

    def represent_text(self, text: str) -> ScalarNode:
        is_number = re.fullmatch(r"-?[1-9]\d*|0", text)
        kind = "int" if is_number else "bool" if text in ("true", "false") else "str"
        node: ScalarNode = self.represent_scalar(f"tag:yaml.org,2002:{kind}", text)
        return node


_Plainly.add_representer(str, _Plainly.represent_text)
