"""The Workshop page's work, which runs only in worker processes, behind every table's bots."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from chronotable import catalogue
from chronotable.authoring import drafts, uploads
from chronotable.kernel.errors import BadOption, BadPack, ChronotableError
from chronotable.kernel.events import Json
from chronotable.packs.document import parse
from chronotable.packs.pack import Layer, Pack
from chronotable.packs.problems import Problem
from chronotable.workers.child import report
from chronotable.workshop.findings import guesses, refusals
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Job

JOB_SECONDS = 300
_LOWEST_PRIORITY = 19
_QUIET_SECONDS = 0.2

JobKind = Literal["check", "balance", "print", "csv", "xlsx"]


@dataclass(frozen=True)
class PackSource:
    """Files as they were sent, or the layers of a stored pack; and options, as YAML."""

    files: dict[str, bytes]
    layers: list[Layer]
    options: str
    game: str | None = None
    guesses: Sequence[Problem] = ()

    def open(self) -> tuple[Pack, Json]:
        pack = Pack(self.layers, "", self.guesses) if self.layers else uploads.unpack(self.files)
        if self.game and drafts.box_of(pack).name != self.game:
            raise BadOption(f"that pack is not for {self.game}")
        return pack, read_options(self.options)


@dataclass(frozen=True)
class JobRequest:
    task: JobKind
    source: PackSource
    games: int | None = None
    players: int | None = None
    against: str = ""
    paper: str = "a4"


@dataclass(frozen=True)
class JobResult:
    summary: Json = field(default_factory=dict)
    ending: str = ""
    file: bytes = b""


def read_options(text: str) -> Json:
    options: Json = parse("options", text).plain()
    return options


def read(source: PackSource) -> tuple[Json, list[Layer]] | ChronotableError:
    """What the page shows of a pack, and if it loads, its layers."""
    _give_way()
    try:
        pack, options = source.open()
        try:
            box, draft = drafts.open_draft(pack, options)
        except BadPack as error:
            return _summary(Report("", refusals(error) + guesses(pack))), []
        about = {"game": box.name, "title": draft.content.title, "hash": draft.pack.hash}
        about |= {"about": box.describe(draft.content), "options": draft.options}
        # Only for whoever brought the files, since a finding may give a mission away.
        idle = box.workshop().idle(draft) if source.files and box.has("workshop") else []
        findings = [each.to_json() for each in guesses(pack) + idle]
        return {"ok": True, "findings": findings, **about}, draft.pack.layers
    except ChronotableError as error:
        return error


def editable(source: PackSource) -> Json | ChronotableError:
    """A pack's parts as its game's editor holds them, even if their rules clash."""
    _give_way()
    try:
        pack, _ = source.open()
        told = [str(guess) for guess in pack.guesses]
        return drafts.box_of(pack).workshop().editable(pack) | {"guesses": told}
    except ChronotableError as error:
        return error


def fault_of(game: str, layers: list[Layer]) -> BadPack | None:
    """Why a record's pack cannot be read, if it cannot."""
    _give_way()
    try:
        catalogue.box(game).content(Pack(layers))
    except BadPack as error:
        return BadPack(str(error).partition("\n")[0])
    return None


def starter(game: str) -> bytes:
    from chronotable.workshop.starter import starter_files

    _give_way()
    box = catalogue.box(game)
    files = starter_files(box.workshop().starter, box.content_model, "My pack", ())
    return uploads.zipped("my-pack", files)


def _carry_out(request: JobRequest, progress: Callable[[str, int, int], None]) -> JobResult:
    from chronotable.workshop.export import export
    from chronotable.workshop.page import write_page

    pack, options = request.source.open()
    job = Job(games=request.games, players=request.players, workers=1, progress=progress)
    if request.task in ("check", "balance"):
        if request.task == "check":
            found = drafts.check(pack, options, job)
        elif changes := read_options(request.against):
            found = drafts.compare(pack, options, pack, changes, job)
        else:
            found = drafts.balance(pack, options, job)
        return JobResult(_summary(found), "html", write_page(found, "").encode())
    box, draft = drafts.open_draft(pack, options)
    if request.task != "print":
        sheet = export(box.workshop(), draft, f".{request.task}", whole=True)
        return JobResult(
            {"facts": ["The sheet is ready. Upload it again once you have changed it."]},
            request.task,
            sheet,
        )
    from chronotable.workshop.print_layout import print_out

    made = print_out(draft.content.title, box.workshop().pieces(draft), request.paper)
    return JobResult({"facts": made.facts()}, "pdf", made.pdf)


def _summary(found: Report) -> Json:
    whole = Report(found.title, found.findings, found.facts, data=found.data).to_json()
    return {key: whole[key] for key in ("ok", "findings", "facts", "data")}


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(_LOWEST_PRIORITY)


def run(request: JobRequest) -> JobResult | str:
    """The job's result, or the reason why there is none."""
    _give_way()
    said = 0.0

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal said
        if not done or time.monotonic() - said > _QUIET_SECONDS:
            said = time.monotonic()
            report({"stage": stage, "done": done, "total": total})

    try:
        return _carry_out(request, progress)
    except ChronotableError as error:
        return str(error)
