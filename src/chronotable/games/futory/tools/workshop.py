"""What the workshop gets for Futory Cards."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from chronotable.games.futory.content.model import CardPack, CardSpec
from chronotable.games.futory.content.text import card_lines
from chronotable.games.futory.tools import balance, check
from chronotable.games.futory.tools.idle_rules import idle_rules
from chronotable.kernel.events import Json
from chronotable.packs.problems import fold
from chronotable.packs.spreadsheet import NESTED
from chronotable.workshop.artwork import picture_findings
from chronotable.workshop.export import as_yaml
from chronotable.workshop.findings import Finding
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Draft, Job, Workshop

if TYPE_CHECKING:
    from chronotable.workshop.print_layout import Piece


class CardWorkshop(Workshop[CardPack]):
    starter = Path(__file__).with_name("starter")
    compares = True
    start = (starter / "position.txt").read_text(encoding="utf-8")

    def check(self, draft: Draft[CardPack], job: Job) -> Report:
        report = check.check(draft, job)
        report.findings += self.idle(draft)
        report.findings += picture_findings(draft.pack, draft.content.pictures())
        return report

    def idle(self, draft: Draft[CardPack]) -> list[Finding]:
        return [draft.find("warning", *each) for each in idle_rules(draft.content)]

    def balance(self, draft: Draft[CardPack], job: Job) -> Report:
        return balance.balance(draft, job)

    def compare(self, draft: Draft[CardPack], other: Draft[CardPack], job: Job) -> Report:
        return balance.compare(draft, other, job)

    def pieces(self, draft: Draft[CardPack]) -> Iterable["Piece"]:
        from chronotable.games.futory.tools.printing import pieces

        return pieces(draft.content, _own_cards(draft), draft.pack.art)

    def rows(self, draft: Draft[CardPack], *, whole: bool) -> list[list[str]]:
        pack, own = draft.content, _own_cards(draft)
        stands_alone = whole and bool(draft.pack.own("deck"))
        drawn = {fold(name) for name in draft.pack.own("emblems") or ()}
        columns = ["key", *CardSpec.model_fields, "# text"]
        columns += ["deck"] * stands_alone + ["drawing"] * whole
        rows = [columns]
        for key, card in pack.cards.items():
            cells = {"key": key, "deck": pack.deck.get(key), **_cells(pack, card)}
            if stands_alone or (whole and fold(card.emblem or key) in drawn):
                cells |= {"emblem": None, "drawing": pack.emblem_of(key)}
            if key in own:
                rows.append(["" if cells.get(c) is None else str(cells[c]) for c in columns])
        return rows


def _own_cards(draft: Draft[CardPack]) -> list[str]:
    """What an expansion adds or changes. A set with a deck of its own needs every card."""
    own = {fold(key) for key in draft.pack.own("cards") or ()}
    is_expansion = own and not draft.pack.own("deck")
    return [key for key in draft.content.cards if fold(key) in own or not is_expansion]


def _cells(pack: CardPack, card: CardSpec) -> Json:
    cells = card.model_dump(by_alias=True, exclude_unset=True)
    cells["cost"] = "free" if card.cost == "" else card.cost
    cells[NESTED] = as_yaml(cells[NESTED], one_line=True).strip() if card.abilities else None
    cells["# text"] = "\n".join(line for line, _ in card_lines(pack, card))
    return cells
