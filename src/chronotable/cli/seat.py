"""`seat`: a bot plays at a live table."""

import sys
from itertools import islice
from typing import Annotated

import typer

from chronotable.cli import batches


def seat(
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help="Your own as module:Class, or a level.")
    ],
    link: Annotated[str, typer.Argument(metavar="LINK", help="An invite, or a seat's own link.")],
    name: Annotated[str | None, typer.Option(help="Its name at the table.")] = None,
    pack: Annotated[
        str | None, typer.Option(metavar="PATH", help="The table's pack, if it is an author's.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="Leave after so many. Otherwise it stays.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For the bot's luck.")] = None,
) -> None:
    """Seat a bot of your own at a live table."""
    from chronotable.adapters._link import Link
    from chronotable.adapters._seat import SeatedBot

    table = Link(link, lambda news: print(news, file=sys.stderr))
    batches.look_here_for(bot)
    player = SeatedBot(table, bot, pack, batches.seed_or_random(seed))
    number = player.sit(name)
    print(f"In seat {number}. To return to it, use this private link: {table.of_seat}", flush=True)
    for ended in islice(player.play(), games):
        has_won = ended["returns"] and ended["returns"][number]
        print(f"Game {ended['round']}: {'won' if has_won else 'lost'}", flush=True)
