"""The strong bot's search: it weighs moves in many worlds, and plays the close ones further."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.policy import follow
from chronotable.games.futory.search.weighing import Weigher, is_at_rest, reluctance, worth_weighing

LINES: Final = 2400  # the budget of a close decision, at an effort of 1
_FIRST_WORLDS: Final = 3
_CLOSE: Final = 0.025  # in chance of winning
_MOST_RIVALS: Final = 3
_PLAYOUTS: Final = 4  # for each world
_TRUST: Final = 16.0  # the evaluation of a turn's end counts as much as this many of its playouts


def weigh_moves(war: WarState, seat: i64, weigher: Weigher, budget: i64) -> dict[int, float]:
    """The seat's chance of winning after each move. Only what the seat knows of `war` is read."""
    moves = worth_weighing(war)
    totals = dict.fromkeys(moves, 0.0)
    worlds: i64 = 0
    while worlds < _FIRST_WORLDS or weigher.lines < budget // 16:
        world = war.imagined(seat, weigher.luck)
        for move in moves:
            totals[move] += weigher.weigh(world, seat, move)
        worlds += 1
    first = {move: totals[move] / float(worlds) for move in moves}
    ranked = sorted(moves, key=lambda move: -first[move])
    best = first[ranked[0]]
    rivals = [move for move in ranked[:_MOST_RIVALS] if best - first[move] < _CLOSE]
    if len(rivals) == 1 or best == 1.0:
        return first
    surprises = dict.fromkeys(rivals, 0.0)
    playouts: i64 = 0
    while weigher.lines < budget:
        world = war.imagined(seat, weigher.luck)
        for move in rivals:
            weight = weigher.weigh(world, seat, move)
            totals[move] += weight
            expected = weight + reluctance(world, move)
            # The rivals meet the same luck, so that less of their difference is noise.
            surprises[move] += _playouts(weigher, seat, world) - _PLAYOUTS * expected
        worlds += 1
        playouts += _PLAYOUTS
    further = {
        move: totals[move] / float(worlds) + surprises[move] / (_TRUST + float(playouts))
        for move in rivals
    }
    # Looking further moves all the rivals alike, so the best keeps its level among the rest.
    shift = best - max(further.values())
    return first | {move: weight + shift for move, weight in further.items()}


def _playouts(weigher: Weigher, seat: i64, world: WarState) -> float:
    """The sum of the seat's chances a round after the line that was last weighed."""
    ending, luck = weigher.ending, world.chance.copy()
    assert ending is not None
    total = 0.0
    for _ in range(_PLAYOUTS):
        playout = ending.imagined(seat, luck)
        play_to_rest(playout, weigher, ending.turn + ending.players)
        total += weigher.chance(playout, seat)
    return total


def play_to_rest(world: WarState, weigher: Weigher, turn: i64) -> None:
    """Everyone plays on by habit to the end of a turn."""
    weigher.lines += 1 + (turn - world.turn) // 2  # about what it costs
    while not world.is_over and not (world.turn >= turn and is_at_rest(world)):
        world.play_on()
        if not world.is_over:
            world.make(follow(world, weigher.habits), 1)
