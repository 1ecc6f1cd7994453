"""What a check or a balance run found, as data. `page.py` turns it into HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import orjson

from chronotable.kernel.events import Json
from chronotable.workshop.estimates import Estimate
from chronotable.workshop.findings import Finding
from chronotable.workshop.kept_games import KeptGame


@dataclass(frozen=True)
class Plot:
    """A dot and a 95% interval for each label. All rows have the same unit."""

    title: str
    rows: Mapping[str, Estimate]
    note: str = ""
    reference: float | None = None
    """Where a fair or neutral value would lie. Rows that clearly miss it stand out."""


@dataclass(frozen=True)
class Histogram:
    title: str
    counts: Mapping[int, int]
    """How often each value occurred."""
    note: str = ""


@dataclass(frozen=True)
class ReportTable:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int | Estimate]]
    note: str = ""


@dataclass(frozen=True)
class Drawing:
    """A whole SVG document. It is shown as an image, so it can neither run nor fetch anything."""

    title: str
    svg: str
    note: str = ""


Figure = Plot | Histogram | ReportTable | Drawing


@dataclass
class Report:
    title: str
    findings: list[Finding] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    """The headlines, in sentences. The terminal and the Workshop page show these."""
    figures: list[Figure] = field(default_factory=list)
    replays: list[KeptGame] = field(default_factory=list)
    data: Json = field(default_factory=dict)
    """For programs that read `--json`."""

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.findings)

    def ranked(self) -> list[Finding]:
        return sorted(set(self.findings), key=Finding.rank)

    def verdict(self) -> str:
        severities = [found.severity for found in self.ranked()]
        counts = [(severities.count(kind), kind) for kind in ("error", "warning")]
        return ", ".join(f"{n or 'no'} {kind}{'' if n == 1 else 's'}" for n, kind in counts)

    def to_json(self) -> Json:
        return {
            "title": self.title,
            "ok": not self.has_errors,
            "findings": [found.to_json() for found in self.ranked()],
            "facts": self.facts,
            "data": self.data,
            "figures": [_figure_json(figure) for figure in self.figures],
            "replays": [replay.to_json() for replay in self.replays],
        }


def _figure_json(figure: Figure) -> Json:
    fields = orjson.loads(orjson.dumps(figure, option=orjson.OPT_NON_STR_KEYS))
    return {"kind": type(figure).__name__.lower(), **fields}
