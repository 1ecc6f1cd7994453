"""What the workshop gets for Take Time."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from chronotable.games.take_time.content.assembly import Mark, assemble, with_bird
from chronotable.games.take_time.content.icons import (
    ON_A_SEGMENT,
    ON_THE_CLOCK,
    RANGES,
    Icon,
    phrase_of,
)
from chronotable.games.take_time.content.model import ClockPack, ClockSpec
from chronotable.games.take_time.rules.cards import NONE
from chronotable.games.take_time.tools import balance, check
from chronotable.games.take_time.tools.attempts import own_clocks
from chronotable.games.take_time.tools.idle_rules import idle_rules
from chronotable.kernel.events import Json
from chronotable.packs.pack import Pack
from chronotable.packs.problems import KeyPath
from chronotable.workshop.findings import Finding
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Draft, Job, Workshop

if TYPE_CHECKING:
    from chronotable.workshop.print_layout import Piece

# The numbers that the editor gives an icon at first. Any other starts at 2.
_USUAL = {
    "total": (8, 12),
    "near": (12,),
    "no": (1, 3),
    "equal": (3, 4),
    "spread": (12,),
    **dict.fromkeys(("bird-start", "must-cross", "fewer-reveals"), (1,)),
}


class ClockWorkshop(Workshop[ClockPack]):
    starter = Path(__file__).with_name("starter")
    start = (starter / "position.txt").read_text(encoding="utf-8")

    def check(self, draft: Draft[ClockPack], job: Job) -> Report:
        report = check.check(draft, job)
        report.findings += self.idle(draft)
        return report

    def idle(self, draft: Draft[ClockPack]) -> list[Finding]:
        return [draft.find("warning", *each) for each in idle_rules(draft.content)]

    def balance(self, draft: Draft[ClockPack], job: Job) -> Report:
        return balance.balance(draft, job)

    def pieces(self, draft: Draft[ClockPack]) -> Iterable["Piece"]:
        from chronotable.games.take_time.tools.printing import pieces

        tokens = [key.lower() for key in draft.pack.own("tokens") or ()]
        return pieces(draft.content, own_clocks(draft), tokens)

    def palette(self) -> Json:
        return {
            "title": "Clock editor",
            "segment": list(_stamps(ON_A_SEGMENT, 0)),
            "clock": list(_stamps(ON_THE_CLOCK, NONE)),
        }

    def editable(self, pack: Pack) -> Json:
        content = pack.read(_Unfinished)
        stamps = {each["kind"]: each for each in _stamps(ON_A_SEGMENT, 0)}
        stamps |= {each["kind"]: each for each in _stamps(ON_THE_CLOCK, NONE)}
        chapters = content.chapters.values()
        clocks = [clock for chapter in chapters for clock in chapter.clocks.items()]
        left_out = content.model_fields_set & {"tokens"}
        for part in (*chapters, *(spec for _, spec in clocks)):
            left_out |= part.model_fields_set - {"title", "clocks", "hand", "rules", "segments"}
        drafts = [_draft(name, spec, stamps) for name, spec in clocks]
        return {"drafts": drafts, "left_out": sorted(left_out)}


class _Unfinished(ClockPack):
    """The editor is a place to mend icons that clash."""

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        return iter(())


def _draft(name: str, spec: ClockSpec, stamps: dict[str, Json]) -> Json:
    icons = [
        stamps[icon.kind]
        | {"numbers": icon.numbers, "column": None if column == NONE else column + 1}
        | {"text": phrase_of(icon)}
        for icon, column, _ in spec.marks()
    ]
    title = spec.title or name
    return {"id": name, "title": title, "loose_hand": spec.hand == "free", "icons": icons}


def _stamps(vocabulary: dict[str, str], column: int) -> Iterator[Json]:
    for form, kind in vocabulary.items():
        ranges = [RANGES[letter] for letter in re.findall("[A-Z]", form)]
        icon = Icon(kind, _USUAL.get(kind, (2,) * len(ranges)))
        marks = with_bird([Mark(icon, column)])
        shown = json.loads(assemble("", False, marks, {}).picture)["icons"][0]
        yield {**shown, "form": form, "ranges": ranges}
