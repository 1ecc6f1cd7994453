"""Has the bots practise a plan beside followers, to learn where leaving it helps them."""

from dataclasses import replace

from librt.vecs import vec

from chronotable.games.take_time.bots.faces import Brief
from chronotable.games.take_time.bots.packing import packed
from chronotable.games.take_time.bots.plan import Plan
from chronotable.games.take_time.search.rehearsal import Rehearsal

_ROUNDS = 8
_EXPLORATION = 0.02


def practised(plan: Plan, brief: Brief, games: int) -> Plan:
    """The same arguments always give the same plan."""
    rehearsal = rehearsal_of(plan, brief)
    settle(rehearsal, games, _EXPLORATION)
    return replace(plan, practice=packed(rehearsal.policy.sums.weights))


def rehearsal_of(plan: Plan, brief: Brief) -> Rehearsal:
    [face] = [face for face in brief.faces if face.hand == plan.hand]
    weights = vec[float](list(plan.weights))
    return Rehearsal(face, brief.players, plan.on_dial(), brief.pins, weights, 1.0, 1)


def settle(rehearsal: Rehearsal, games: int, exploration: float) -> None:
    """Explores less and less."""
    for rounds_left in reversed(range(_ROUNDS)):
        rehearsal.practise(games // _ROUNDS, exploration * rounds_left / _ROUNDS)
