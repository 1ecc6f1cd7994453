"""What a game supplies to the workshop, and what the workshop hands to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from chronotable.kernel.errors import BadOption
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.lab.parallel import in_parallel
from chronotable.packs.model import Content
from chronotable.packs.pack import Pack
from chronotable.packs.problems import KeyPath
from chronotable.workshop.findings import Finding, Severity, finding
from chronotable.workshop.report import Report

if TYPE_CHECKING:
    from chronotable.workshop.print_layout import Piece

C = TypeVar("C", bound=Content)
T = TypeVar("T")


@dataclass(frozen=True)
class Draft(Generic[C]):
    """An author's pack that loads, and the options that they want it tried with."""

    pack: Pack
    content: C
    load: Callable[[Pack, int, Mapping[str, Any]], Game]
    options: Json = field(default_factory=dict)

    def game(self, players: int, **options: Any) -> Game:
        return self.load(self.pack, players, self.options | options)

    def find(self, severity: Severity, path: KeyPath, message: str) -> Finding:
        """A finding at a value's file and line. `advised` gives the message a suggestion."""
        return finding(severity, self.pack.locate(path), message)


@dataclass(frozen=True)
class Job:
    """How to run a check or a balance. What is None is for the game to choose."""

    games: int | None = None
    players: int | None = None
    bot: str | None = None
    seed: int = 0
    workers: int | None = None
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None
    cluster: str | None = None

    def each(self, stage: str, work: Callable[[int], T], count: int) -> Iterator[T]:
        """`work` on every number below `count`, in order, on all cores. It must pickle."""
        done = 0
        self.progress(stage, done, count)
        for results in in_parallel(partial(_each, work), count, self.workers, self.cluster):
            done += len(results)
            self.progress(stage, done, count)
            yield from results


class Workshop(Generic[C]):
    """A game's `tools/workshop.py` subclasses this, and its box supplies one."""

    starter: ClassVar[Path]
    """The folder that `new` copies: `tools/starter/`, with `name` and `title` in its pack.yaml."""
    compares: ClassVar[bool] = False
    """Whether `compare` is written."""
    start: ClassVar[str] = ""
    """Options, as YAML, that start the starter pack from a position. The page shows them."""

    def check(self, draft: Draft[C], job: Job) -> Report:
        """What loading cannot see. The pack has already passed its model and its `faults`."""
        raise NotImplementedError

    def idle(self, draft: Draft[C]) -> list[Finding]:
        """What loads and can do nothing. It is quick to find, so an upload is told at once."""
        return []

    def balance(self, draft: Draft[C], job: Job) -> Report:
        raise NotImplementedError

    def compare(self, draft: Draft[C], other: Draft[C], job: Job) -> Report:
        """Two versions of a pack, or of its options, over the same seeds."""
        raise NotImplementedError

    def pieces(self, draft: Draft[C]) -> Iterable["Piece"]:
        """What `print` lays out."""
        raise NotImplementedError

    def rows(self, draft: Draft[C], *, whole: bool) -> list[list[str]]:
        """Cards under a header, for a box that `has_sheets`. `whole` ones need no other file."""
        raise BadOption("this game's packs are not spreadsheets")

    def palette(self) -> Json | None:
        """What the game's `board/editor.js` needs, if it has one."""
        return None

    def editable(self, pack: Pack) -> Json:
        """The `drafts` that the editor makes of a pack, and the keys `left_out` of them."""
        raise BadOption("this game has no editor")


def _each(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]
