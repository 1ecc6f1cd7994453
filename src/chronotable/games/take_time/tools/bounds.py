"""Proves, by sizes and totals alone, that no deal at all can pass a clock."""

from functools import lru_cache

from chronotable.games.take_time.rules.cards import CARDS, SEGMENTS, SOLAR, colour_of, value_of
from chronotable.games.take_time.rules.clock import DEALT, Clock
from chronotable.games.take_time.rules.resolution import CAP, Banned, Between, Cap, Colours, Count

_VALUES = sorted(map(value_of, range(CARDS)))


def is_impossible(clock: Clock) -> bool:
    """False proves nothing: it lets piles share cards, and reads only the plainer rules."""
    if clock.shrinking_highs:
        return False
    piles = [_piles(clock, column) for column in range(SEGMENTS)]
    starts = range(SEGMENTS if clock.loose_hand else 1)
    return not any(_can_fill(clock, piles[start:] + piles[:start]) for start in starts)


def _piles(clock: Clock, column: int) -> set[tuple[int, int]]:
    """Each total and number of cards that a column's own icons allow."""
    if clock.closed >> column & 1 and not clock.dial_turns():
        return set()
    rules = [rule for rule in clock.rules if rule.columns == 1 << column]
    piles = _all_piles(tuple(rule.values for rule in rules if isinstance(rule, Banned)))
    for rule in rules:
        if isinstance(rule, Count):
            piles = {pile for pile in piles if pile[1] == rule.count}
        elif isinstance(rule, Colours):
            piles = {pile for pile in piles if pile[1:] == (rule.solar + rule.lunar, rule.solar)}
        elif isinstance(rule, Between):
            piles = {pile for pile in piles if rule.low <= pile[0] <= rule.high}
        elif isinstance(rule, Cap):
            piles = {pile for pile in piles if pile[0] <= CAP}
    return {(total, size) for total, size, _ in piles if size}


@lru_cache(maxsize=64)
def _all_piles(bans: tuple[int, ...]) -> set[tuple[int, int, int]]:
    """Each total, number of cards and number of Solar ones. A ban has a bit for each value."""
    piles = {(0, 0, 0)}
    for card in range(CARDS):
        value, is_solar = value_of(card), colour_of(card) == SOLAR
        if not any(ban >> value - 1 & 1 for ban in bans):
            piles |= {(total + value, size + 1, solar + is_solar) for total, size, solar in piles}
    return piles


def _can_fill(clock: Clock, piles: list[set[tuple[int, int]]]) -> bool:
    """Pile by pile. For each last total and number of cards, the sums so far, one bit each."""
    most = CARDS if clock.draws else DEALT
    reached = {0: [1] + [0] * most}
    for choices in piles:
        following: dict[int, list[int]] = {}
        below, waiting = [0] * (most + 1), sorted(reached, reverse=True)
        for total, size in sorted(choices):
            while waiting and (clock.by_difference or waiting[-1] <= total):
                below = [a | b for a, b in zip(below, reached[waiting.pop()], strict=True)]
            sums = following.setdefault(total, [0] * (most + 1))
            for count in range(size, most + 1):
                sums[count] |= below[count - size] << total
        reached = following
    return any(
        sums[count] >> whole & 1
        for sums in reached.values()
        for count in range(DEALT, most + 1)
        for whole in range(sum(_VALUES[:count]), sum(_VALUES[-count:]) + 1)
    )
