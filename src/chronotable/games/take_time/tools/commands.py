"""The command line of Take Time's own tools."""

import json
from collections.abc import Callable
from typing import Annotated

import typer

from chronotable.box import Box
from chronotable.games.take_time.content.model import ClockPack, Options
from chronotable.games.take_time.tools import judge as referee


def judge_command(box: Box[ClockPack, Options]) -> Callable[..., None]:
    def judge(
        clock: Annotated[str, typer.Argument(help="Such as I-1 or M-4.")],
        layout: Annotated[
            str, typer.Argument(help='Six piles: "S3 / L3 / L1 L4 / S4 S6 / S8 S5 L7 / S12 L9 L8".')
        ],
        token: Annotated[
            list[str] | None, typer.Option(help="A Rebirth token; repeatable.")
        ] = None,
        hand: Annotated[
            int | None, typer.Option(min=1, max=6, help="Lock a loose Hand before this segment.")
        ] = None,
        pack: Annotated[str | None, typer.Option(help="The path of your own pack.")] = None,
        as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    ) -> None:
        """Referee a Take Time layout. With turns (S3@4), placement rules are judged too."""
        content = box.content(box.open_pack(pack))
        tokens = box.read_options({"tokens": token or []}).tokens
        rules = content.clock(content.clock_id(clock), tokens)
        rules.lock_hand = hand is not None
        report = referee.judge(rules, referee.read_layout(layout), hand and hand - 1)
        if as_json:
            print(json.dumps(report))
        else:
            totals = " ".join(map(str, report["totals"]))
            print(f"{report['verdict']}: totals {totals}, read from segment {report['start']}")
            for fault in report["faults"]:
                print(f"  {fault}")
        raise typer.Exit(0 if report["passed"] else 1)

    return judge
