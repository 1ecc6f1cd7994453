"""A plan as the data that the board draws and that programs follow. The manual has its fields."""

from chronotable.games.take_time.bots.plan import KEEP_GAP, KEEP_TOTAL, Ghost, Plan
from chronotable.games.take_time.rules.cards import (
    LUNAR,
    NONE,
    SEGMENTS,
    SOLAR,
    VALUES,
    clockwise,
    counted,
    highest,
)
from chronotable.games.take_time.rules.clock import ANY_CARD, Clock
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.resolution import WHOLE_CLOCK, Equal, FirstCards
from chronotable.games.take_time.search.ghosts import OTHER_COLOUR, Spots, banned_at
from chronotable.kernel.events import Json

_COLOURS = {NONE: None, SOLAR: "solar", LUNAR: "lunar", OTHER_COLOUR: "other"}
_TRENDS = {1: " (mostly high cards first)", 0: "", -1: " (mostly low cards first)"}
_SHIFTS = {
    KEEP_TOTAL: "A face-up card that is off moves its segment's next ghost, to keep the total.",
    KEEP_GAP: "A face-up card that is off takes its segment's other ghost along, to keep the gap.",
}


def briefing_of(plan: Plan, face: Face, caveat: str = "") -> Json:
    """`face` is the clock as it is set up for this plan."""
    clock = face.clock
    start = [value for value in range(1, VALUES + 1) if plan.openers >> value - 1 & 1]
    opening = _who_starts(start)
    if clock.loose_hand:
        opening = f"The Hand goes before segment {plan.hand + 1}; {opening}"
    trend = _TRENDS[plan.on_dial().trend if clock.play_order == ANY_CARD else 0]
    rule = f"Cover the ghost that is nearest to one of your cards, early ghosts first{trend}"
    if clock.face_up and not clock.hand_over:
        rule += f", and show a card that is {plan.show_from} or more off"
    return {
        "text": f"{opening[0].upper()}{opening[1:]}. {rule}{caveat}.",
        "hand": plan.hand + 1 if clock.loose_hand else None,
        "segments": [_segment(plan, clock, segment) for segment in range(SEGMENTS)],
        "ghosts": [_ghost(plan, clock, order, it) for order, it in enumerate(plan.ghosts, start=1)],
        "start": start,
        "show_from": plan.show_from,
        "shift": plan.shift,
        "tips": _tips(plan, face),
        "unmet": [segment + 1 for segment in plan.unmet],
    }


def _who_starts(values: list[int]) -> str:
    if not values:
        return "anyone may start"
    if len(values) == 1:
        return f"start if you hold a {values[0]}"
    if values[-1] == VALUES:
        return f"start if you hold {values[0]} or more"
    return f"start if you hold {values[-1]} or less"


def _ghost(plan: Plan, clock: Clock, order: int, ghost: Ghost) -> Json:
    banned = banned_at(clock, plan.segment_of(ghost))
    return {
        "order": order,
        "segment": plan.segment_of(ghost) + 1,
        "value": ghost.value,
        "colour": _COLOURS[ghost.colour],
        "avoid": [value for value in range(1, VALUES + 1) if banned >> value - 1 & 1],
        "low": ghost.low,
        "high": ghost.high,
    }


def _segment(plan: Plan, clock: Clock, segment: int) -> Json:
    ghosts = [ghost for ghost in plan.ghosts if plan.segment_of(ghost) == segment]
    values, colours, notes = plan.piles()[segment], {ghost.colour for ghost in ghosts}, []
    if values:
        notes.append(f"first card about {values[0]}")
    if values and clock.by_difference:
        notes.append(f"gap {max(values) - min(values)}")
    return {
        "cards": len(ghosts),
        "low": min((ghost.low for ghost in ghosts), default=1),
        "high": max((ghost.high for ghost in ghosts), default=VALUES),
        "total": plan.totals(clock)[segment],
        "colour": _COLOURS[colours.pop()] if colours in ({SOLAR}, {LUNAR}) else None,
        "note": ", ".join(notes),
    }


def _tips(plan: Plan, face: Face) -> list[str]:
    """What matters on this clock, beyond the rule for all."""
    clock, piles, tips = face.clock, plan.piles(), []
    if clock.by_difference and all(piles):
        gaps = [max(pile) - min(pile) for pile in piles[plan.hand :] + piles[: plan.hand]]
        tips.append(f"The gaps matter, not the values. From the Hand they are {_listed(gaps)}.")
    for rule in [] if clock.dial_turns() or not all(piles) else clock.rules:
        if isinstance(rule, FirstCards):
            firsts = [pile[0] for pile in piles[rule.start :] + piles[: rule.start]]
            where = f"From segment {rule.start + 1} they are {_listed(firsts)}"
            tips.append(f"The first cards must not fall, so keep close to their ghosts. {where}.")
        elif isinstance(rule, Equal):
            pair = f"Segments {rule.column + 1} and {highest(rule.columns)}"
            tips.append(f"{pair} must be equal: with the last card of either, match the other.")
    tips += _moving_parts(plan, face)
    if clock.hand_over:
        tips.append("A face-down card is for the earliest ghost. Show one that is for another.")
    if clock.face_up and plan.shift:
        tips.append(_SHIFTS[plan.shift])
    return tips


def _moving_parts(plan: Plan, face: Face) -> list[str]:
    """Where the bird and the dial go if each card covers the earliest ghost that it may."""
    spots, now, perches = Spots(face.clock, plan.on_dial()), face.copy(), [face.bird + 1]
    for left in reversed(range(len(plan.ghosts))):
        if not (segments := now.open_segments(0 if left else WHOLE_CLOCK)):
            break
        segment = spots.first_open(segments)
        spots.cover(0, False, segment)
        now.advance(segment)
        perches += [now.bird + 1] * (now.bird + 1 != perches[-1])
    tips = []
    if face.bird != NONE:
        tips.append(f"In this order, the Sand Bird's path is {_listed(perches)}.")
    if face.clock.dial_turns():
        steps = clockwise(now.dial, 0)
        end = f"{counted(steps, 'step')} clockwise from its start" if steps else "as it starts"
        tips.append(f"In this order, the dial ends {end}. The ghosts stay where they are.")
    return tips


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
