"""Finds a deep plan. Self-play settles into what it meets first, so several starts are raced."""

from collections.abc import Sequence

from librt.vecs import vec

from chronotable.games.take_time.bots.deep_plan import DeepPlan, deep_plan_of
from chronotable.games.take_time.bots.faces import Brief, icons_of, nearest_plans
from chronotable.games.take_time.bots.practice import settle
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.priors import Priors
from chronotable.games.take_time.search.rehearsal import Rehearsal
from chronotable.games.take_time.search.weight_layout import GUESS_FIT, WEIGHTS

_HABITS = (1, -1, None)  # high cards first, low cards first, or no habit at all
_EARLIER_PLANS = 2
_FEWEST_GAMES = 3_000  # to tell one start from another
_SELECTION_SHARE = 0.55  # the share of all games that goes into the race
_EXPLORATION = 0.015
_DOUBT = 0.6  # what is kept of an earlier plan, which would be too sure of itself to learn
_SETTLED = 4.0  # the wear that a plan brings along, against 1 for a new one


def rehearse_deeply(
    brief: Brief, earlier: Sequence[DeepPlan], games: int, *, afresh: bool = True
) -> DeepPlan:
    """The same arguments always give the same plan. It builds on the nearest `earlier` plan."""
    field = _starts(brief, earlier, int(_SELECTION_SHARE * games) // (2 * _FEWEST_GAMES), afresh)
    rounds = _rounds(len(field))
    for survivors in rounds:
        each = int(_SELECTION_SHARE * games) // len(rounds) // len(field)
        for rival in field:
            rival.practise(each, _EXPLORATION)
        field.sort(key=lambda rival: -rival.evaluate(_sample(each))[1])
        del field[survivors:]
    [winner] = field
    settle(winner, int(games * (1 - _SELECTION_SHARE if rounds else 1)), _EXPLORATION)
    return deep_plan_of(winner.face, winner.policy.sums.weights)


def adapted_weights(plan: DeepPlan, face: Face) -> "vec[float]":
    """A copy of a plan's weights, bent towards a clock's icons."""
    weights = vec[float]([w * _DOUBT if at < GUESS_FIT else w for at, w in enumerate(plan.weights)])
    if plan.icons != icons_of(face):
        Priors(face.clock, face.hand, weights).heed_icons()
    return weights


def _starts(brief: Brief, earlier: Sequence[DeepPlan], room: int, afresh: bool) -> list[Rehearsal]:
    faces = brief.distinct_faces()
    starts = [
        (face, adapted_weights(plan, face), _SETTLED if icon_distance == 0 else 1.0)
        for icon_distance, face, plan in (
            nearest_plans(faces, earlier)[:_EARLIER_PLANS] if earlier else []
        )
    ]
    habits = _HABITS * (3 if len(faces) == 1 else 1) if afresh else ()
    for habit in habits:
        for face in faces if len(starts) < max(room, 1) else []:
            priors = Priors(face.clock, face.hand, vec[float]([0.0] * WEIGHTS))
            priors.heed_icons()
            if habit is not None:
                priors.take_habit(habit)
            starts.append((face, priors.weights, 1.0))
    return [
        Rehearsal(face, brief.players, Ghosts(), brief.pins, weights, wear, seed)
        for seed, (face, weights, wear) in enumerate(starts, start=1)
    ]


def _rounds(rivals: int) -> list[int]:
    """How many are left after each heat."""
    left = []
    while rivals > 1:
        left.append(rivals := (rivals + 2) // 3)
    return left


def _sample(games: int) -> int:
    return max(60, min(games // 15, 2_000))
