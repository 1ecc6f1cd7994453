"""The Workshop page's work, which runs only in worker processes, behind every table's bots.

`main` does the one order on its input, and writes its progress and its result.
"""

import contextlib
import faulthandler
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from chronotable import catalogue
from chronotable.authoring import drafts, uploads
from chronotable.kernel.errors import BadOption, BadPack, ChronotableError
from chronotable.kernel.events import Json
from chronotable.packs.document import parse
from chronotable.packs.pack import Layer, Pack
from chronotable.workers.worker import framed
from chronotable.workshop.findings import refusals
from chronotable.workshop.report import Report
from chronotable.workshop.tools import Job

MOST_MEMORY = 2_000_000_000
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

    def open(self) -> tuple[Pack, Json]:
        pack = Pack(self.layers) if self.layers else uploads.unpack(self.files)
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
    _limit_process()
    try:
        pack, options = source.open()
        try:
            box, draft = drafts.open_draft(pack, options)
        except BadPack as error:
            return _summary(Report("", refusals(error))), []
        about = {"game": box.name, "title": draft.content.title, "hash": draft.pack.hash}
        about |= {"about": box.describe(draft.content), "options": draft.options}
        return {"ok": True, "findings": [], **about}, draft.pack.layers
    except ChronotableError as error:
        return error


def starter(game: str) -> bytes:
    from chronotable.workshop.starter import starter_files

    _limit_process()
    box = catalogue.box(game)
    files = starter_files(box.workshop().starter, box.content_model, "My pack", ())
    return uploads.zipped("my-pack", files)


def carry_out(order: JobRequest, progress: Callable[[str, int, int], None]) -> JobResult:
    from chronotable.workshop.export import export
    from chronotable.workshop.page import write_page

    pack, options = order.source.open()
    job = Job(games=order.games, players=order.players, workers=1, progress=progress)
    if order.task in ("check", "balance"):
        if order.task == "check":
            report = drafts.check(pack, options, job)
        elif changes := read_options(order.against):
            report = drafts.compare(pack, options, pack, changes, job)
        else:
            report = drafts.balance(pack, options, job)
        return JobResult(_summary(report), "html", write_page(report, "").encode())
    box, draft = drafts.open_draft(pack, options)
    if order.task != "print":
        sheet = export(box.workshop(), draft, f".{order.task}", whole=True)
        return JobResult(
            {"facts": ["The sheet is ready. Upload it again once you have changed it."]},
            order.task,
            sheet,
        )
    from chronotable.workshop.print_layout import print_out

    made = print_out(draft.content.title, box.workshop().pieces(draft), order.paper)
    return JobResult({"facts": made.facts()}, "pdf", made.pdf)


def _summary(report: Report) -> Json:
    whole = Report(report.title, report.findings, report.facts, data=report.data).to_json()
    return {key: whole[key] for key in ("ok", "findings", "facts", "data")}


def _limit_process() -> None:
    with contextlib.suppress(ImportError, OSError, ValueError):  # not every system has these
        import resource

        os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    faulthandler.dump_traceback_later(2 * JOB_SECONDS, exit=True)  # in case it has died itself
    _limit_process()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    said = 0.0

    def send(message: object) -> None:
        answers.write(framed(message))
        answers.flush()

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal said
        if not done or time.monotonic() - said > _QUIET_SECONDS:
            said = time.monotonic()
            send({"stage": stage, "done": done, "total": total})

    with contextlib.suppress(BrokenPipeError):
        try:
            send(carry_out(pickle.loads(sys.stdin.buffer.read()), progress))
        except ChronotableError as error:
            send(str(error))
