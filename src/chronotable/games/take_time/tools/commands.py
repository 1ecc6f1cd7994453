"""The command line of Take Time's own tools."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from chronotable.box import Box
from chronotable.games.take_time.content.model import ClockPack, Options
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.tools import judge as referee
from chronotable.games.take_time.tools.solve import layout_of, passing_play, table_for
from chronotable.kernel.errors import BadOption, unknown
from chronotable.kernel.events import Json

ClockName = Annotated[str, typer.Argument(help="Such as I-1 or M-4.")]
Tokens = Annotated[list[str] | None, typer.Option(help="A Rebirth token; repeatable.")]
PackPath = Annotated[str | None, typer.Option(help="The path of your own pack.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _clock(
    box: Box[ClockPack, Options], pack: str | None, name: str, tokens: list[str] | None
) -> Clock:
    content = box.content(box.open_pack(pack))
    return content.clock(content.clock_id(name), box.read_options({"tokens": tokens or []}).tokens)


def judge_command(box: Box[ClockPack, Options]) -> Callable[..., None]:
    def judge(
        clock: ClockName,
        layout: Annotated[
            str, typer.Argument(help='Six piles: "S3 / L3 / L1 L4 / S4 S6 / S8 S5 L7 / S12 L9 L8".')
        ],
        token: Tokens = None,
        hand: Annotated[
            int | None, typer.Option(min=1, max=6, help="Lock a loose Hand before this segment.")
        ] = None,
        pack: PackPath = None,
        as_json: AsJson = False,
    ) -> None:
        """Referee a Take Time layout. With turns (S3@4), placement rules are judged too."""
        rules = _clock(box, pack, clock, token)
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


def solve_command(box: Box[ClockPack, Options]) -> Callable[..., None]:
    def solve(
        clock: ClockName,
        cards: Annotated[
            str, typer.Argument(help='"S1 S3 L4 ...", or the hands in seat order with "/" between.')
        ],
        undealt: Annotated[
            str, typer.Option(help="With hands, on a clock that draws: the other 12, top first.")
        ] = "",
        token: Tokens = None,
        pack: PackPath = None,
        as_json: AsJson = False,
    ) -> None:
        """Find a passing Take Time layout for these cards, or prove that there is none."""
        state = table_for(_clock(box, pack, clock, token), cards, undealt)
        play = passing_play(state)
        for seat, text in play or []:
            state.play(seat, text)
        name = state.face.clock.name
        report: Json = {"clock": name, "solvable": play is not None, "layout": None, "moves": None}
        if play is None:
            lines = [f"unsolvable: no way to play these cards passes clock {name}"]
        else:
            verdict = state.verdict().report()
            totals = " ".join(map(str, verdict["totals"]))
            lines = [f"solvable: totals {totals}, read from segment {verdict['start']}"]
            if state.players > 1:
                report["moves"] = [{"seat": seat, "move": text} for seat, text in play]
                lines += [f"  seat {seat}: {text}" for seat, text in play if text != "look"]
            report["layout"] = layout_of(state)
            lines.append(layout_of(state))
        print(json.dumps(report) if as_json else "\n".join(lines))
        raise typer.Exit(1 if play is None else 0)

    return solve


def teamwork_command(box: Box[ClockPack, Options]) -> Callable[..., None]:
    def teamwork(
        bot: Annotated[str, typer.Argument(help="A level, or module:Class for a bot of your own.")],
        players: Annotated[int, typer.Option(min=2, max=4)] = 3,
        split: Annotated[
            str, typer.Option(help="test or training: the partners and deals.")
        ] = "test",
        clocks: Annotated[
            str | None, typer.Option(help="test, training or all. By default, as the split.")
        ] = None,
        deals: Annotated[int, typer.Option(min=1, help="For each clock.")] = 240,
        workers: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None,
        as_json: AsJson = False,
    ) -> None:
        """Score a bot at Take Time with a partner that it has never met."""
        from chronotable.games.take_time.tools.teamwork import CLOCKS, PARTNERS, Teamwork
        from chronotable.lab.entrants import entrant_named

        if split not in PARTNERS:
            raise BadOption(unknown("split", split, PARTNERS))
        if clocks is not None and clocks not in CLOCKS:
            raise BadOption(unknown("set of clocks", clocks, CLOCKS))
        sys.path.insert(0, str(Path.cwd()))  # for a module of one's own
        pack = box.open_pack(None)
        games = [box.load(pack, players, {"clock": name}) for name in CLOCKS[clocks or split]]
        report = Teamwork(games, entrant_named(games[0], bot), split, deals).run(workers)
        if as_json:
            print(json.dumps({"bot": bot, "players": players, "split": split, **report}))
            return
        for group in ("clocks", "partners"):
            print(", ".join(f"{name} {rate:.0%}" for name, rate in report[group].items()))
        score = f"{report['pass_rate']:.1%} ± {report['error']:.1%}"
        print(f"{bot} passed {score} of {report['games']} first attempts")

    return teamwork
