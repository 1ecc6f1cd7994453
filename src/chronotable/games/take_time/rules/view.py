"""An attempt as one seat, or a spectator, sees it. Segments and turns are counted from 1."""

import json
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import (
    HAND_OVER,
    JUDGING,
    LATE_AFTER,
    PLACEMENT,
    Attempt,
)
from chronotable.games.take_time.rules.bird_paths import BirdPaths
from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    SOLAR,
    clockwise,
    colour_of,
    value_of,
)
from chronotable.games.take_time.rules.face import OPEN
from chronotable.games.take_time.rules.knowledge import backs_seen, values_seen
from chronotable.games.take_time.rules.pins import HIGHEST_TARGET, LONGEST_NOTE, Pins
from chronotable.games.take_time.rules.resolution import CAP
from chronotable.games.take_time.view_types import (
    Card,
    Phase,
    PlacedCard,
    Seat,
    Segment,
    Verdict,
    View,
)

_PHASES: Final[list[Phase]] = ["discussion", "who-starts", "placement", "hand-over", "judging"]


def view_of(attempt: Attempt, plan: Pins, viewer: i64) -> View:
    face, seen = attempt.face, values_seen(attempt, viewer)
    is_resolved = attempt.ended_by == "resolution"
    return {
        "clock": json.loads(face.clock.picture),
        "by_difference": face.clock.by_difference,
        "phase": "over" if attempt.is_over else _PHASES[attempt.phase],
        "current": None if attempt.current == NONE or attempt.is_over else attempt.current,
        "allowance": attempt.allowance,
        "dial": face.dial,
        "hand": face.hand + 1,
        "hand_placed": attempt.hand_placed,
        "hand_may_move": attempt.hand_may_move(),
        "may_put_hand": attempt.may_put_hand(),
        "second_hand": _from_one(face.second_hand),
        "second_hand_closes": [at + 1 for at in range(SEGMENTS) if face.is_under_second_hand(at)],
        "second_hand_places": [at + 1 for at in range(SEGMENTS) if attempt.may_put_second_hand(at)],
        "bird": _from_one(face.bird),
        "may_put_bird": attempt.may_put_bird(),
        "bird_put": _from_one(face.chosen_start),
        "crossings": face.crossings,
        "seats": [_seat(attempt, seat, seen) for seat in range(attempt.players)],
        "segments": [_segment(attempt, segment, seen) for segment in range(SEGMENTS)],
        "dead_ends": _dead_ends(attempt, viewer),
        "given": None if attempt.given == NONE else _card(attempt, attempt.given, seen),
        "undealt": CARDS - attempt.dealt,
        "next_draw": _card(attempt, attempt.dealt, 0)
        if backs_seen(attempt) > attempt.dealt
        else None,
        "ended_by": attempt.ended_by,
        "verdict": _verdict(attempt) if is_resolved else None,
        "plan": plan.to_json(),
        "constants": {
            "cap": CAP if face.clock.has_cap else None,
            "late_after": LATE_AFTER,
            "highest_target": HIGHEST_TARGET,
            "longest_note": LONGEST_NOTE,
        },
    }


def _verdict(attempt: Attempt) -> Verdict:
    verdict = attempt.verdict().report()
    if attempt.phase == JUDGING:
        verdict["passed"] = is_kept = attempt.winners != 0
        rule = " ".join(attempt.face.clock.judged).rstrip(".")
        finding = "" if is_kept else "the team says that it was broken"
        verdict["checks"].append(
            {"rule": rule, "segments": [], "holds": is_kept, "finding": finding}
        )
    return verdict


def _dead_ends(attempt: Attempt, viewer: i64) -> list[int]:
    """For the seat that is to place: open segments after which the bird's path allows no pass."""
    is_placing = attempt.phase in (PLACEMENT, HAND_OVER) and viewer >= 0 and attempt.owes(viewer)
    if attempt.face.bird == NONE or not is_placing:
        return []
    paths = BirdPaths()
    empty = sum([1 << at for at in range(SEGMENTS) if at not in attempt.segments])
    return [
        at + 1
        for at in range(SEGMENTS)
        if attempt.obstacle(at) == OPEN
        and not paths.stays_open(attempt.face, attempt.dealt, empty, at)
    ]


def _from_one(segment: i64) -> int | None:
    return None if segment == NONE else segment + 1


def _card(attempt: Attempt, slot: i64, seen: i64) -> Card:
    card = attempt.deck[slot]
    return {
        "colour": "S" if colour_of(card) == SOLAR else "L",
        "value": value_of(card) if seen >> slot & 1 else None,
        "up": attempt.shown >> slot & 1 == 1,
    }


def _seat(attempt: Attempt, seat: i64, seen: i64) -> Seat:
    late = attempt.owned[seat] & attempt.late
    return {
        "looked": attempt.looked >> seat & 1 == 1,
        "hand": [_card(attempt, at, seen) for at in attempt.left_to_right(attempt.hand_of(seat))],
        "late": [_card(attempt, at, seen) for at in range(CARDS) if late >> at & 1],
    }


def _segment(attempt: Attempt, segment: i64, seen: i64) -> Segment:
    face = attempt.face
    cards: list[PlacedCard] = [
        {**_card(attempt, slot, seen), "seat": attempt.owner_of(slot), "turn": turn + 1}
        for turn, slot in enumerate(attempt.slots)
        if attempt.segments[turn] == segment
    ]
    placing = attempt.phase in (PLACEMENT, HAND_OVER) and not attempt.is_over
    obstacle = attempt.obstacle(segment) if placing else OPEN
    flight = 0 if attempt.is_revealed() else face.flight(segment)
    after = face.after(segment)
    steps = 0 if attempt.is_revealed() else after.dial - face.dial
    return {
        "cards": cards,
        "column": face.column_at(segment) + 1,
        "blocked": None if obstacle == OPEN else face.explain(obstacle, segment),
        "flight": {
            "steps": flight,
            "to": clockwise(face.bird, flight) + 1,
            "crosses": face.crosses(flight),
        }
        if flight
        else None,
        "dial_turn": {"steps": steps, "hand": after.hand + 1} if steps else None,
    }
