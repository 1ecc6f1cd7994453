"""A chart in the form that the board draws on the dial."""

from chronotable.games.take_time.rules.cards import (
    COLOURS,
    NONE,
    SEGMENTS,
    VALUES,
    highest,
    lowest,
)
from chronotable.games.take_time.rules.clock import ANY_CARD, Clock
from chronotable.games.take_time.search.chart import Chart
from chronotable.kernel.events import Json

_ORDERS = {1: "high cards first", 0: "whichever card fits best", -1: "low cards first"}


def briefing_of(chart: Chart, clock: Clock, hand: int, caveat: str = "") -> Json:
    opening = _who_starts(chart.openers)
    if clock.loose_hand:
        opening = f"Put the Hand before segment {hand + 1}; {opening}"
    order = f"play {_ORDERS[chart.order]}, " if clock.play_order == ANY_CARD else ""
    aim = "gap" if clock.by_difference else "total"
    advice = f"{order}fill each segment as charted, and aim for its {aim}"
    if clock.face_up:
        advice += "; show a card that would surprise us"
    sentences = [opening, f"{advice}{caveat}"]
    return {
        "text": " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences),
        "hand": hand + 1 if clock.loose_hand else None,
        "segments": [_segment(chart, clock, (at - hand) % SEGMENTS) for at in range(SEGMENTS)],
    }


def _who_starts(openers: int) -> str:
    low, high = lowest(openers), highest(openers)
    if not openers:
        return "anyone may start"
    if low == high:
        return f"start if you hold a {low}"
    return (
        f"start if you hold {low} or more"
        if high == VALUES
        else f"start if you hold {high} or less"
    )


def _segment(chart: Chart, clock: Clock, place: int) -> Json:
    colour, notes = chart.colours[place], []
    if chart.firsts[place] != NONE:
        notes.append(f"first card about {chart.firsts[place]}")
    if clock.by_difference:
        notes.append(f"gap {chart.ranks[place]}")
    return {
        "cards": chart.cards[place],
        "low": chart.lows[place],
        "high": chart.highs[place],
        "total": chart.totals[place],
        "colour": None if colour == NONE else COLOURS[colour].lower(),
        "note": ", ".join(notes),
    }
