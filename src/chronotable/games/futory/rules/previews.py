"""What a seat's moves would do, found by playing them on a copy of what that seat knows."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules.abilities import Window
from chronotable.games.futory.rules.combat import AfterStrike, Defence
from chronotable.games.futory.rules.war import War

_THE_TURN: Final = 1  # the one item that is left on the stack once a move has resolved


def as_known(war: War, seat: i64) -> War:
    known = war.resample(seat, 0)
    assert isinstance(known, War)
    return known


def copy_of(war: War) -> War:
    trial = war.clone()
    assert isinstance(trial, War)
    return trial


def played_out(known: War, move: i64, is_blocked: bool = False) -> War | None:
    """The war after a move that nobody responds to, up to the next real choice.

    Further strikes go at the same player, who blocks all that they can or else none.
    None means that a die or a random card has a say.
    """
    seat = known.to_act[0]
    trial = copy_of(known)
    trial.chance.noted = []
    trial.make(move, _THE_TURN)
    while not trial.is_over and len(trial.stack) > _THE_TURN:
        item = trial.stack[-1]
        if isinstance(item, Window | Defence) and not trial.owes(seat):
            blocks = is_blocked and m.BLOCK in item.moves(trial)
            trial.make(m.BLOCK if blocks else m.PASS, _THE_TURN)
        elif isinstance(item, AfterStrike) and move in item.moves(trial):
            trial.make(move, _THE_TURN)
        else:
            break
    # A shuffle is noted as a list. It changes no Time Points.
    return None if any(isinstance(each, int) for each in trial.chance.noted) else trial


def times_after(known: War) -> dict[str, list[int] | None]:
    """For each move that changes somebody's Time Points, or might."""
    before = _times(known)
    found: dict[str, list[int] | None] = {}
    for move in known.stack[-1].moves(known):
        after = played_out(known, move)
        if after is None or _times(after) != before:
            found[m.write(known.cards, move)] = None if after is None else _times(after)
    return found


def _times(war: War) -> list[int]:
    return [player.time for player in war.seats]
