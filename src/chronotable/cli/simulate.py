"""`simulate`: a batch of games between bots."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from chronotable.cli import batches, common
from chronotable.lab.batch import Batch, Tally
from chronotable.lab.referee import MOVE_SECONDS
from chronotable.lab.statistics import percent


def simulate(
    name: common.GameName,
    players: common.Players = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A[,B...]",
            help="Levels, or your own as module:Class. One fills every seat; several rotate.",
        ),
    ] = "random",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: batches.Seed = None,
    option: common.Options = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: batches.Records = None,
    move_seconds: batches.MoveSeconds = MOVE_SECONDS,
    as_json: common.AsJson = False,
) -> None:
    """Play a batch of games between bots."""
    game, pack = common.load_with_pack(name, players, option)
    entrants = batches.entrants(game, bots)
    seed = batches.seed_or_random(seed)
    batch = Batch(game, entrants, seed, pack if records else None, move_seconds)
    ending, tally = batches.Interruption(), batch.tally(range(0))
    forfeits = batches.ForfeitNotices()
    with (
        batches.record_writer(records, pack) as keep,
        ending.held_back(),
        common.progress("Games", games) as show,
    ):
        for tally in batch.run(games, workers, cluster, keep):
            forfeits.note(tally.forfeits)
            show(tally.games)
    if as_json:
        about = {"bots": [str(entrant) for entrant in entrants], "seed": batch.seed}
        print(json.dumps(asdict(tally) | about | ending.to_json()))
    elif tally.games:
        _print_report(batch, tally, games)
    ending.release()
    forfeits.release()


def _print_report(batch: Batch, tally: Tally, wanted: int) -> None:
    count = f"{wanted:,}" if tally.games == wanted else f"The first {tally.games:,} of {wanted:,}"
    print(f"{count} games of {batch.game.name}, {batch.game.players} players, seed {batch.seed}")
    for entrant, wins, played in zip(batch.bots, tally.wins, tally.played, strict=True):
        print(f"  {entrant}: {wins:,} wins, {percent(wins, played)}")
    if tally.truncated:
        print(f"  {tally.truncated:,} reached the game's limit, and count as nobody's win")
