"""Which of the team's pinned targets a plan can aim for."""

from itertools import accumulate

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, VALUES
from chronotable.games.take_time.rules.clock import DEALT
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.resolution import CAP, Between, Count

_USUAL_SUM = DEALT * (1 + VALUES) // 2
_LEEWAY = 9  # about one deal in six is further than this from the usual sum, on either side


def within_reach(face: Face, pins: list[int]) -> list[int]:
    """The pins, less each one that a usual deal cannot meet along with those before it."""
    kept = [NONE] * SEGMENTS
    for place in range(SEGMENTS):
        segment = (face.hand + place) % SEGMENTS
        kept[segment] = pins[segment]
        if not _can_be_met(face, kept):
            kept[segment] = NONE
    return kept


def _can_be_met(face: Face, pins: list[int]) -> bool:
    clock = face.clock
    lows = [max(pin, 1) for pin in pins]
    most = CAP if clock.has_cap else _USUAL_SUM
    highs = [most if pin == NONE else min(pin, most) for pin in pins]
    for rule in [] if clock.dial_turns() else clock.rules:
        at = rule.column
        if isinstance(rule, Between):
            lows[at], highs[at] = max(lows[at], rule.low), min(highs[at], rule.high)
        elif isinstance(rule, Count):
            lows[at], highs[at] = max(lows[at], rule.count), min(highs[at], rule.count * VALUES)
    if not clock.by_difference:
        lows = list(accumulate(lows[face.hand :] + lows[: face.hand], max))
        highs = list(accumulate((highs[face.hand :] + highs[: face.hand])[::-1], min))[::-1]
    return (
        all(low <= high for low, high in zip(lows, highs, strict=True))
        and (bool(clock.draws) or sum(lows) <= _USUAL_SUM + _LEEWAY)
        and (clock.shrinking_highs or sum(highs) >= _USUAL_SUM - _LEEWAY)
    )
