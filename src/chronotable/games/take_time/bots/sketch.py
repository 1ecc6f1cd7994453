"""First drafts of a plan: a layout of the values 1 to 12 that passes with room to spare."""

from itertools import pairwise
from random import Random

from chronotable.games.take_time.bots.plan import KEEP_GAP, KEEP_TOTAL
from chronotable.games.take_time.rules.cards import (
    NONE,
    SEGMENTS,
    SOLAR,
    VALUES,
    card_of,
)
from chronotable.games.take_time.rules.clock import DEALT, HIGHEST_FIRST, LOWEST_FIRST
from chronotable.games.take_time.rules.face import OPEN, Face
from chronotable.games.take_time.rules.layout import Layout
from chronotable.games.take_time.rules.resolution import (
    CAP,
    Banned,
    Colours,
    Count,
    Extreme,
    Filled,
    FirstCards,
    Rule,
)
from chronotable.games.take_time.search.ghosts import Ghosts

Piles = list[list[int]]
"""For each segment, its values from the first laid."""

_TRIES = 90
_MIDDLE = (1 + VALUES) / 2


def sketch(face: Face, pins: list[int], luck: Random) -> Ghosts:
    """Each call draws another."""
    piles = _layout(face, pins, luck)
    trend = {HIGHEST_FIRST: 1, LOWEST_FIRST: -1}.get(face.clock.play_order) or luck.choice(
        [1, 1, -1, 0]
    )
    ghosts = Ghosts()
    for segment, value in _in_order(face, piles, trend, luck):
        ghosts.add(segment, value, NONE)
    ghosts.openers = {1: 1 << VALUES - 1, -1: 1, 0: 0}[trend]
    ghosts.shift, ghosts.show_from = KEEP_GAP if face.clock.by_difference else KEEP_TOTAL, 2
    return ghosts


def _layout(face: Face, pins: list[int], luck: Random) -> Piles:
    rising = [[2 * place + 1, 2 * place + 2] for place in range(SEGMENTS)]
    piles = [rising[(segment - face.hand) % SEGMENTS] for segment in range(SEGMENTS)]
    least = _strain(face, piles, pins)
    for _ in range(_TRIES):
        other = [pile.copy() for pile in piles]
        source, target = luck.choice(other), luck.choice(other)
        at, to = luck.randrange(len(source)), luck.randrange(len(target))
        if len(source) > 1 and luck.random() < 0.4:
            target.insert(to, source.pop(at))
        else:
            source[at], target[to] = target[to], source[at]
        strain = _strain(face, other, pins)
        if strain < least + 0.15 * luck.random():
            piles, least = other, strain
    return piles


def _strain(face: Face, piles: Piles, pins: list[int]) -> float:
    """Roughly, how likely real cards are to break a rule if they are laid like these."""
    clock, layout = face.clock, Layout(face.clock.shrinking_highs, face.clock.crossings_needed)
    for segment, pile in enumerate(piles):
        for value in pile:
            layout.add(card_of(SOLAR, value), segment)
    totals = [int(layout.total(segment)) for segment in range(SEGMENTS)]
    ranks = [layout.difference(at) for at in range(SEGMENTS)] if clock.by_difference else totals
    strain = _tightness(ranks[face.hand :] + ranks[: face.hand])
    for segment, (total, pin) in enumerate(zip(totals, pins, strict=True)):
        strain += 0 if pin == NONE else abs(total - pin)
        strain += 2 * (len(piles[segment]) - 1) * face.draws_at(segment)
        if clock.has_cap and len(piles[segment]) * VALUES > CAP:
            strain += _tightness([total, CAP])
    for rule in clock.rules:
        if isinstance(rule, FirstCards):
            strain += _tightness([pile[0] for pile in piles[rule.start :] + piles[: rule.start]])
        elif not clock.dial_turns():
            strain += _miss(rule, piles, layout)
    return strain


def _tightness(rising: list[int]) -> float:
    steps = (after - before for before, after in pairwise(rising))
    return sum(0.5 * (1 - step if step < 0 else 0.65**step) for step in steps)


def _miss(rule: Rule, piles: Piles, layout: Layout) -> float:
    """A sketch has no colours, so of a rule about them it keeps the rest."""
    if isinstance(rule, Colours):
        return 3 * abs(len(piles[rule.column]) - int(rule.solar + rule.lunar))
    if isinstance(rule, Extreme):
        marked = [pile for at, pile in enumerate(piles) if rule.columns >> at & 1]
        return 0.4 * sum(
            VALUES - max(int(rule.merit(rule.colour, v)) for v in pile) for pile in marked
        )
    return int(rule.miss(layout)) * (3 if isinstance(rule, Count | Filled | Banned) else 0.5)


def _in_order(face: Face, piles: Piles, trend: int, luck: Random) -> list[tuple[int, int]]:
    """Segments and values, following the trend as far as the placement rules allow."""

    def urgency(value: int) -> float:
        return (trend * value or abs(value - _MIDDLE)) + luck.random()

    firsts_matter = any(isinstance(rule, FirstCards) for rule in face.clock.rules)
    left = [
        pile[:firsts_matter] + sorted(pile[firsts_matter:], key=urgency, reverse=True)
        for pile in piles
    ]
    now, order = face.copy(), []
    for turn in range(DEALT):
        free = [at for at in range(SEGMENTS) if now.obstacle(at, turn == DEALT - 1) == OPEN]
        waiting = [at for at in range(SEGMENTS) if left[at]]
        # The last card's segment keeps a ghost for it.
        kept = [at for at in waiting if now.column_at(at) == face.clock.last and not left[at][1:]]
        ready = [at for at in waiting if at in free and at not in kept] or waiting
        source = max(ready, key=lambda at: urgency(left[at][0]))
        segment = source if source in free or not free else luck.choice(free)
        order.append((segment, left[source].pop(0)))
        now.advance(segment)
    return order
