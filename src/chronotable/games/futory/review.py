"""Looks back on a war: Time Points and the chance of winning, turn by turn."""

from collections.abc import Sequence
from itertools import pairwise

from chronotable.box import Reviewer
from chronotable.games.futory.game import Futory
from chronotable.games.futory.rules.player import BOTH_DICE
from chronotable.games.futory.rules.state import WarState
from chronotable.kernel import steps
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.steps import Step

_MOST_POINTS = 200  # a longer war is sampled
_SWINGS = 3
_LEAST_SWING = 0.1


class FutoryReviewer(Reviewer):
    def open_view(self, state: State) -> Json:
        assert isinstance(state, WarState)
        war = state.twin()
        for player in war.seats:
            player.show_hand()
        return war.view(None)

    def analyse(self, game: Game, log: Sequence[Step]) -> Json:
        assert isinstance(game, Futory)
        turns = _turns(game, log)
        stride = len(turns) // _MOST_POINTS + 1
        points = [
            {
                "move": move,
                "turn": war.turn,
                "times": [player.time for player in war.seats],
                "chances": [round(chance, 3) for chance in game.win_chances(war)],
            }
            for move, war in [*turns[:-1:stride], turns[-1]]
        ]
        return {
            "headline": _headline(points),
            "points": points,
            "marks": _swings(points),
            "most_time": BOTH_DICE,
        }


def _turns(game: Game, log: Sequence[Step]) -> list[tuple[int, WarState]]:
    """The war at the first decision of each turn, and at its end, with the moves made by then."""
    turns: list[tuple[int, WarState]] = []
    for move, (war, _) in enumerate(steps.retell(game, log)):
        assert isinstance(war, WarState)
        if not turns or war.turn != turns[-1][1].turn or war.is_over:
            turns.append((move, war.twin()))
    return turns


def _headline(points: Sequence[Json]) -> str:
    if 1 not in points[-1]["chances"]:
        return "The war was stopped with no winner."
    winner = points[-1]["chances"].index(1)
    worst = min(points, key=lambda point: point["chances"][winner])
    chance = _percent(worst["chances"][winner])
    return f"{{{winner}}} won. Their chance was lowest at turn {worst['turn']}: {chance}."


def _swings(points: Sequence[Json]) -> list[Json]:
    """The largest rises in a seat's chance, each marked at the first move that was part of it."""
    swings = []
    for before, after in pairwise(points):
        rises = [new - old for old, new in zip(before["chances"], after["chances"], strict=True)]
        seat = rises.index(max(rises))
        old, new = (_percent(point["chances"][seat]) for point in (before, after))
        first, last = before["turn"], after["turn"] - 1
        when = f"Turns {first} to {last}" if last > first else f"Turn {first}"
        text = f"{when}: {{{seat}}}'s chance, {old} to {new}."
        swings.append((rises[seat], before["move"] + 1, text))
    largest = [swing for swing in sorted(swings)[-_SWINGS:] if swing[0] >= _LEAST_SWING]
    return [{"move": move, "text": text} for _, move, text in sorted(largest, key=lambda s: s[1])]


def _percent(chance: float) -> str:
    return f"{chance:.0%}"
