"""Finds a plan. Self-play settles into whatever it meets first, so several starts are raced."""

from collections.abc import Sequence
from dataclasses import dataclass

from librt.vecs import vec

from chronotable.games.take_time.bots.plan import Plan, icons_of, plan_of
from chronotable.games.take_time.rules.cards import SEGMENTS
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.search.chart import Chart
from chronotable.games.take_time.search.priors import Priors
from chronotable.games.take_time.search.rehearsal import Rehearsal
from chronotable.games.take_time.search.weight_layout import GUESS_FIT, WEIGHTS

_HABITS = (1, -1, None)  # high cards first, low cards first, or no habit at all
_EARLIER_PLANS = 2
_FEWEST_GAMES = 3_000  # to tell one start from another
_SELECTION_SHARE = 0.55  # the share of all games that goes into the race
_FINAL_ROUNDS = 8
_EXPLORATION = 0.03
_WITH_FOLLOWER = 0.2
_DOUBT = 0.6  # what is kept of a plan that was made for other icons
_OVERRULED = 0.15  # and of one whose totals are far from the pins
_SETTLED = 4.0  # the wear that a plan brings along, against 1 for a new one


@dataclass(frozen=True)
class Brief:
    """What is to be rehearsed. `faces` has the clock set up in each way that the team may pick."""

    faces: Sequence[Face]
    players: int
    pins: list[int]


def rehearse(brief: Brief, earlier: Sequence[Plan], games: int, *, afresh: bool = True) -> Plan:
    """The same arguments always give the same plan. It builds on the nearest `earlier` plan."""
    field = _starts(brief, earlier, int(_SELECTION_SHARE * games) // (2 * _FEWEST_GAMES), afresh)
    rounds = _rounds(len(field))
    for survivors in rounds:
        each = int(_SELECTION_SHARE * games) // len(rounds) // len(field)
        is_last = survivors == 1
        for rival in field:
            rival.practise(each, _EXPLORATION, 0.0)
        field.sort(key=lambda rival: -_merit(rival, _sample(each), is_last))
        del field[survivors:]
    [winner] = field
    round_games = int(games * (1 - _SELECTION_SHARE if rounds else 1)) // _FINAL_ROUNDS
    for rounds_left in reversed(range(_FINAL_ROUNDS)):
        if (
            rounds_left % 2 and rounds_left > 1
        ):  # then the chart stays, and the plan settles round it
            winner.draw_chart(_sample(round_games))
        winner.practise(round_games, _EXPLORATION * rounds_left / _FINAL_ROUNDS, _WITH_FOLLOWER)
    return plan_of(winner.face, winner.policy.sums.weights, winner.follower.chart)


def faces_of(clock: Clock, hand: int | None = None, second_hand: int | None = None) -> list[Face]:
    """The clock with its Hand in each place that is still open to the team."""
    faces = []
    for segment in [hand] if hand is not None else range(SEGMENTS if clock.loose_hand else 1):
        faces.append(face := Face(clock))
        face.move_hand(segment)
        if second_hand is not None:
            face.second_hand = second_hand
    return faces


def nearest_plans(faces: Sequence[Face], plans: Sequence[Plan]) -> list[tuple[int, Face, Plan]]:
    """For each face, how far the nearest plan is from it, and that plan. The nearest come first."""
    found = []
    for face in faces:
        icons = icons_of(face)
        plan = min(plans, key=lambda plan: _icon_distance(icons, plan.icons))
        found.append((_icon_distance(icons, plan.icons), face, plan))
    return sorted(found, key=lambda each: each[0])


def adapted(plan: Plan, face: Face, pins: list[int]) -> tuple["vec[float]", Chart]:
    """Copies of a plan's weights and chart, bent towards a clock's icons and the pinned targets."""
    chart, is_foreign = plan.chart, plan.icons != icons_of(face)
    is_overruled = chart.take_pins(pins, face.hand)
    kept = _OVERRULED if is_overruled else _DOUBT if is_foreign else 1.0
    guesses = 0.0 if is_overruled else 1.0
    weights = vec[float](
        [w * (kept if at < GUESS_FIT else guesses) for at, w in enumerate(plan.weights)]
    )
    priors = Priors(face.clock, face.hand, weights)
    if is_foreign or is_overruled:
        priors.heed_icons()
    if is_overruled:
        priors.follow(chart)
    return weights, chart


def _icon_distance(wanted: list[str], offered: list[str]) -> int:
    # A rule for the whole clock changes play more than one for a segment. A habit that was
    # learned for an icon that is not there is harder to lose than a new icon is to learn.
    def weight(icon: str) -> int:
        return 1 if " at " in icon else 5 if icon.startswith(("difference", "spread")) else 2

    missing, extra = set(wanted) - set(offered), set(offered) - set(wanted)
    return 2 * sum(map(weight, missing)) + 3 * sum(map(weight, extra))


def _starts(brief: Brief, earlier: Sequence[Plan], room: int, afresh: bool) -> list[Rehearsal]:
    faces = list({tuple(icons_of(face)): face for face in reversed(brief.faces)}.values())[::-1]
    starts = [
        (face, adapted(plan, face, brief.pins)[0], _SETTLED if icon_distance == 0 else 1.0)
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
        Rehearsal(face, brief.players, brief.pins, weights, wear, seed)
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


def _merit(rival: Rehearsal, games: int, with_follower: bool) -> float:
    merit = rival.evaluate(games, False)[1]
    if with_follower:
        rival.draw_chart(games // 2)
        merit += 0.5 * rival.evaluate(games, True)[1]
    return merit
