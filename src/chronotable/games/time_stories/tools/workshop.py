"""What the workshop gets for T.I.M.E Stories."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.tools.balance import balance, compare
from chronotable.games.time_stories.tools.check import check
from chronotable.games.time_stories.tools.idle_rules import idle_rules
from chronotable.workshop.findings import Finding
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Draft, Job, Workshop

if TYPE_CHECKING:
    from chronotable.workshop.print_layout import Piece


class MissionWorkshop(Workshop[MissionPack]):
    starter = Path(__file__).with_name("starter")
    compares = True

    def check(self, draft: Draft[MissionPack], job: Job) -> Report:
        return check(draft, job)

    def idle(self, draft: Draft[MissionPack]) -> list[Finding]:
        return [draft.find(*fault) for fault in idle_rules(draft.content)]

    def balance(self, draft: Draft[MissionPack], job: Job) -> Report:
        return balance(draft, job)

    def compare(self, draft: Draft[MissionPack], other: Draft[MissionPack], job: Job) -> Report:
        return compare(draft, other, job)

    def pieces(self, draft: Draft[MissionPack]) -> Iterable["Piece"]:
        from chronotable.games.time_stories.tools.paper.deck import (
            Deck,  # the PDF library is slow to load
        )

        return Deck(draft).pieces()
