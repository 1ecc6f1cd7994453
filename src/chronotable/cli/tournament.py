"""`tournament`: a round robin between bots, with ratings."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from chronotable import catalogue
from chronotable.cli import batches, common
from chronotable.kernel.events import Json
from chronotable.lab.ratings import MEAN_ELO
from chronotable.lab.referee import MOVE_SECONDS
from chronotable.lab.tournament import Standings, Tournament


def tournament(
    name: common.GameName,
    players: common.Players = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B[,C...]",
            help="Levels, or your own as module:Class. Every level unless given.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, help="For each pair: half as many deals, each played both ways.")
    ] = 100,
    seed: batches.Seed = None,
    option: common.Options = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: batches.Records = None,
    move_seconds: batches.MoveSeconds = MOVE_SECONDS,
    as_json: common.AsJson = False,
) -> None:
    """Play a round robin between bots on paired seeds, and rate them."""
    game, pack = common.load_with_pack(name, players, option)
    event = Tournament(
        game,
        batches.entrants(game, ",".join(game.bots) if bots is None else bots),
        batches.seed_or_random(seed),
        catalogue.box(name).is_cooperative,
        pack if records else None,
        move_seconds,
    )
    deals = (games + 1) // 2
    ending, standings = batches.Interruption(), Standings(event.pairs, event.is_cooperative)
    forfeits = batches.ForfeitNotices()
    with (
        batches.record_writer(records, pack) as keep,
        ending.held_back(),
        common.progress("Deals", deals) as show,
    ):
        for standings in event.run(deals, workers, cluster, keep):
            forfeits.note(standings.forfeits)
            show(standings.deals)
    report = _report(event, standings)
    if as_json:
        print(json.dumps(report | forfeits.to_json() | ending.to_json()))
    elif standings.deals:
        count = f"{deals:,}" if standings.deals == deals else f"the first {standings.deals:,}"
        print(f"{name}, {game.players} players, seed {event.seed}, {count} deals")
        _print_report(report, event.is_cooperative)
    ending.release()
    forfeits.release()


def _report(event: Tournament, standings: Standings) -> Json:
    names, scores = [str(bot) for bot in event.bots], standings.scores()
    rated = [
        {
            "bot": bot,
            "rating": round(it.value, 1),
            "interval": [round(it.low, 1), round(it.high, 1)],
        }
        for bot, it in sorted(
            zip(names, standings.ratings(), strict=False), key=lambda row: -row[1].value
        )
    ]
    return {
        "deals": standings.deals,
        "games": sum(score.games for score in scores),
        "seed": event.seed,
        "scale": "percent" if event.is_cooperative else "elo",
        "ratings": rated,
        "pairs": [
            {"bots": [names[one], names[other]], **asdict(score)}
            for (one, other), score in zip(event.pairs, scores, strict=True)
        ],
    }


def _print_report(report: Json, is_cooperative: bool) -> None:
    scale = "Mean win rate over partners" if is_cooperative else f"Elo rating, mean {MEAN_ELO}"
    shown = "{:.1f}%".format if is_cooperative else "{:.0f}".format
    width = max(len(row["bot"]) for row in report["ratings"])
    print(f"\n{scale}, with its 95% interval")
    for row in report["ratings"]:
        low, high = map(shown, row["interval"])
        print(f"  {row['bot']:{width}}  {shown(row['rating']):>6}  ({low} to {high})")
    print("\nWins and losses")
    for row in report["pairs"]:
        one, other = row["bots"]
        met = f"{one:{width}} {'with' if is_cooperative else 'against'} {other:{width}}"
        limit = f", and {row['truncated']:,} reached the game's limit" if row["truncated"] else ""
        print(f"  {met}  {row['wins']:,} to {row['losses']:,}{limit}")
