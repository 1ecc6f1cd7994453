"""The one card of an attempt that its player, knowing only what they knew, could most improve."""

from collections.abc import Iterator, Sequence

from chronotable.games.take_time.base_game import BaseGame
from chronotable.games.take_time.bots.normal import imagine
from chronotable.games.take_time.bots.race import best_option
from chronotable.games.take_time.bots.strong import StrongBot
from chronotable.games.take_time.rules import moves
from chronotable.kernel.bot import Knowledge
from chronotable.kernel.events import Json
from chronotable.kernel.state import State, is_compiled
from chronotable.kernel.steps import Step

_TURNS, _DEALS = (10_000, 400) if is_compiled() else (200, 20)
_CLEAR_GAIN = 0.1 if is_compiled() else 0.25  # in the share of deals passed


def advice(game: BaseGame, states: Sequence[State], log: Sequence[Step]) -> Json | None:
    """`states` has the position after each step. None if no card was a clear mistake."""
    gain, best = max(_second_looks(game, states, log), key=lambda it: it[0], default=(0.0, {}))
    return best if gain >= _CLEAR_GAIN else None


def _second_looks(
    game: BaseGame, states: Sequence[State], log: Sequence[Step]
) -> Iterator[tuple[float, Json]]:
    for number, (before, step) in enumerate(zip(states, log[1:], strict=False), start=1):
        if "move" not in step:
            continue
        seat = step["seat"]
        move, known = before.parse(seat, step["move"]), Knowledge(before, seat, 0, game)
        if moves.kind_of(move) not in (moves.PLAY, moves.GIVE):
            continue
        lookahead = StrongBot(game, 0).lookahead(known, imagine(known))
        best = best_option(lookahead, _TURNS)
        if best.move == move:
            continue
        # Both are tried on new deals, since the search's winner owes something to luck.
        lookahead = StrongBot(game, 0).lookahead(known, imagine(known))
        made, better = lookahead.option_for(move), lookahead.option_for(best.move)
        lookahead.compare([made, better], _DEALS)
        yield (
            (better.passes - made.passes) / _DEALS,
            {
                "move": number,
                "seat": seat,
                "made": {"label": before.label(seat, move), "passes": made.passes / _DEALS},
                "better": {
                    "label": before.label(seat, best.move),
                    "passes": better.passes / _DEALS,
                },
                "is_planned": best.is_planned,
            },
        )
