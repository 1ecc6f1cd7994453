"""`simulate`: a batch of games between bots."""

import json
import secrets
from dataclasses import asdict
from typing import Annotated

import typer

from chronotable.cli.common import AsJson, GameName, Options, Players, Workers, load_game, progress
from chronotable.lab.batch import Batch
from chronotable.lab.statistics import percent


def simulate(
    name: GameName,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(metavar="A[,B...]", help="One fills every seat; several rotate.")
    ] = "random",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[int | None, typer.Option(help="Random, and printed, unless given.")] = None,
    option: Options = None,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Play a batch of games between bots."""
    levels = [level.strip() for level in bots.split(",")]
    game = load_game(name, players, option)
    batch = Batch(game, levels, secrets.randbits(32) if seed is None else seed)
    with progress("Games", games) as show:
        for tally in batch.run(games, workers):
            show(tally.games)
    if as_json:
        print(json.dumps({**asdict(tally), "bots": levels, "seed": batch.seed}))
        return
    print(f"{tally.games:,} games of {name}, {game.players} players, seed {batch.seed}")
    for level, wins, played in zip(levels, tally.wins, tally.played, strict=True):
        print(f"  {level}: {wins:,} wins, {percent(wins, played)}")
    if tally.truncated:
        print(f"  {tally.truncated:,} reached the game's limit, and count as nobody's win")
