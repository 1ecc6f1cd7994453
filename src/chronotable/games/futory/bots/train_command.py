"""The command that adapts the bots to a card set."""

import json
import sys
import time
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from chronotable.box import Box
from chronotable.games.futory.bots import trainer
from chronotable.games.futory.bots.learned import learned_for, trained_path
from chronotable.games.futory.bots.rushes import Progress
from chronotable.games.futory.bots.styles import styles
from chronotable.games.futory.content.assembly import assemble
from chronotable.games.futory.content.model import CardPack, Options
from chronotable.kernel.errors import BadOption
from chronotable.kernel.state import is_compiled
from chronotable.packs.files import require_replaceable

_SECONDS_BETWEEN_REPORTS = 5


class Part(StrEnum):
    LEVELS = "levels"
    RIVALS = "rivals"


def train_command(box: Box[CardPack, Options]) -> Callable[..., None]:
    def train(
        pack: Annotated[str, typer.Argument(help="The path of your card set.")],
        games: Annotated[int, typer.Option(min=1, help="Wars to learn from.")] = 30_000,
        seed: Annotated[int, typer.Option(help="The same seed gives the same bots.")] = 1,
        afresh: Annotated[
            bool, typer.Option("--afresh", help="Start from nothing, not from what they know.")
        ] = False,
        only: Annotated[
            Part | None,
            typer.Option(help="Teach just normal and strong, or just the rivals."),
        ] = None,
        out: Annotated[
            Path | None, typer.Option(dir_okay=False, help="Write here, not where bots look.")
        ] = None,
        as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    ) -> None:
        """Teach the normal and strong bots, and the rivals, a Futory card set."""
        content = box.content(box.open_pack(pack))
        path = out or trained_path(content.digest)
        _require_writable(path)
        if not is_compiled():
            print("The engine is not compiled, so this is far slower.", file=sys.stderr)
        cards, report = assemble(content, Options()), _reporter()
        if only is Part.RIVALS:
            learned = learned_for(content.digest)
            if afresh or learned.digest != content.digest:
                raise BadOption("the rivals build on the levels, so leave out --only rivals")
        else:
            start = None if afresh else learned_for(content.digest)
            learned = trainer.learn_levels(cards, content.digest, start, games, seed, report)
            if learned is start:
                print("The levels learned nothing better, and stay as they were.", file=sys.stderr)
        if only is not Part.LEVELS:
            learned = trainer.learn_rivals(cards, learned, games, seed, report)
        learned.save(path)
        if as_json:
            taught = {"plans": learned.plans, "rivals": learned.rivals}
            print(json.dumps({"path": str(path), "games": games, **taught}))
            return
        for players, plan in learned.plans.items():
            wants = (f"{content.cards[key].name} ({count})" for key, count in plan["wants"])
            print(f"With {players} players, normal buys: {', '.join(wants)}")
        for key, style in styles().items():
            if style.likes and key in learned.rivals:
                print(f"{style.name} ({style.style}) reaches strength {max(learned.skills(key))}")
        print(f"Saved in {path}")

    return train


def _require_writable(path: Path) -> None:
    """Found out now, not after minutes of training."""
    require_replaceable(path, ".json")
    probe = path.with_suffix(".probe")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise BadOption(f"cannot write {path}: {error.strerror}") from None


def _reporter() -> Progress:
    said = time.monotonic()

    def report(stage: str, done: int, total: int) -> None:
        nonlocal said
        if done == total or time.monotonic() - said >= _SECONDS_BETWEEN_REPORTS:
            said = time.monotonic()
            print(f"{stage}: {done:,} of {total:,}", file=sys.stderr)

    return report
