"""Finds the plan that a mixed table of followers does best with. Many sketches climb, in heats."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from chronotable.games.take_time.bots.faces import Brief, icons_of
from chronotable.games.take_time.bots.plan import Ghost, Plan
from chronotable.games.take_time.bots.sketch import sketch
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, VALUES
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.trial import Trial
from chronotable.games.take_time.search.variation import Variation
from chronotable.kernel.chance import seeded


class _Heat(NamedTuple):
    rivals: int
    leeway: float
    """The worth that a change may lose, in a search that has the time to wander."""
    most_deals: int


_HEATS = (_Heat(24, 0.01, 600), _Heat(8, 0.004, 2_000), _Heat(3, 0.001, 6_000), _Heat(1, 0, 12_000))
_GAMES_TO_WANDER = 250_000  # in one spell
_GAMES_A_SKETCH = 25_000
_MOST_SKETCHES = 600
_SPELLS = 2  # of new deals in a heat, lest a plan learn them by heart
_GAMES_A_DEAL = 55
_FEWEST_DEALS = 32
_CENSUS = 2_000
_RARE = 0.1  # the share of a ghost's cards that may lie beyond each end of its range
_UNCOUNTED_REACH = 2


def rehearse(brief: Brief, earlier: Sequence[Plan], games: int, *, afresh: bool = True) -> Plan:
    """The same arguments always give the same plan. The `earlier` plans take part too."""
    luck, faces = Random(games), brief.distinct_faces()
    field = [(face, _adapted(plan, face, brief.pins)) for plan in earlier for face in faces]
    sketches = min(max(len(faces), games // _GAMES_A_SKETCH), _MOST_SKETCHES)
    for number in range(sketches if afresh else 0):
        face = faces[number % len(faces)]
        field.append((face, _fitted(sketch(face, brief.pins, luck), face, brief.pins)))

    def trials(deals: int) -> dict[Face, Trial]:
        seed, in_use = luck.getrandbits(30), {face for face, _ in field}
        return {face: Trial(face, brief.players, brief.pins, deals, seed) for face in in_use}

    heats = _HEATS if afresh else _HEATS[-2:]
    for rivals, leeway, most_deals in heats:
        each = games // (len(heats) * _SPELLS * min(rivals, len(field)))
        deals = min(max(_FEWEST_DEALS, each // _GAMES_A_DEAL), most_deals)
        judges = trials(2 * deals)
        field = sorted(field, key=lambda rival: -judges[rival[0]].judge(rival[1]))[:rivals]
        for _ in range(_SPELLS):
            judges = trials(deals)
            for face, ghosts in field:
                judges[face].climb(ghosts, each, leeway * min(each / _GAMES_TO_WANDER, 1.0))
    [(face, ghosts)] = field
    return _plan_of(ghosts, face, trials(_CENSUS)[face].census(ghosts))


def borrowed(plan: Plan, face: Face, pins: list[int]) -> Plan:
    """A plan for other icons or pins, bent to these without a game being played."""
    ghosts = _adapted(plan, face, pins)
    return _plan_of(ghosts, face, [[0] * VALUES] * ghosts.count)


def _adapted(plan: Plan, face: Face, pins: list[int]) -> Ghosts:
    return _fitted(plan.turned_to(face.hand).on_dial(), face, pins)


def _fitted(ghosts: Ghosts, face: Face, pins: list[int]) -> Ghosts:
    """The ghosts of a pinned segment add up to its target, if so many cards can."""
    variation = Variation(face, seeded(0))
    variation.fit(ghosts)
    for _ in range(VALUES if max(pins) != NONE else 0):
        for ghost in range(ghosts.count):
            if (pin := pins[ghosts.segments[ghost]]) != NONE:
                short = pin - ghosts.totals[ghosts.segments[ghost]]
                ghosts.values[ghost] += (short > 0) - (short < 0)
                variation.fit(ghosts)
    return ghosts


def _plan_of(ghosts: Ghosts, face: Face, census: list[list[int]]) -> Plan:
    rows = tuple(
        Ghost(
            (ghosts.segments[at] - face.hand) % SEGMENTS,
            ghosts.values[at],
            ghosts.colours[at],
            *_usual_range(ghosts.values[at], counts),
        )
        for at, counts in enumerate(census)
    )
    return Plan(icons_of(face), face.hand, rows, ghosts.shift, ghosts.show_from, ghosts.openers)


def _usual_range(value: int, counts: list[int]) -> tuple[int, int]:
    if not any(counts):
        return max(1, value - _UNCOUNTED_REACH), min(VALUES, value + _UNCOUNTED_REACH)
    shares = [so_far / sum(counts) for so_far in accumulate(counts)]
    low, high = (1 + sum(share < limit for share in shares) for limit in (_RARE, 1 - _RARE))
    return min(low, value), max(high, value)
