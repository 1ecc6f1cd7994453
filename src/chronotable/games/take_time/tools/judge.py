"""Referees a layout that was played somewhere else, such as on a real table."""

import re
from typing import NamedTuple

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, card_named, short_name
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.face import OPEN, Face
from chronotable.games.take_time.rules.verdict import Verdict
from chronotable.kernel.errors import ChronotableError, quoted
from chronotable.kernel.events import Json
from chronotable.kernel.templates import in_english


class BadLayout(ChronotableError, ValueError):
    code = "bad_layout"


class Laid(NamedTuple):
    card: int
    segment: int
    turn: int | None


def read_layout(text: str) -> list[Laid]:
    """The cards in the order played, or without turns, pile by pile."""
    piles = text.split("/")
    if len(piles) != SEGMENTS:
        raise BadLayout(f"a layout has six piles with '/' between them, and this has {len(piles)}")
    laid = [
        _read_card(word, segment)
        for segment, pile in enumerate(piles)
        for word in pile.replace(",", " ").split()
    ]
    seen: set[int] = set()
    for each in laid:
        if each.card in seen:
            raise BadLayout(f"{short_name(each.card)} is in the layout twice")
        seen.add(each.card)
    return _in_turn_order(laid) if any(each.turn is not None for each in laid) else laid


def judge(clock: Clock, laid: list[Laid], hand: int | None = None) -> Json:
    """The verdict. Loose pieces are given the place that suits the layout best."""
    has_turns = all(each.turn is not None for each in laid)
    if not has_turns and (clock.dial_turns() or clock.bird_start != NONE):
        part = "a turning dial" if clock.dial_turns() else "a Sand Bird"
        raise BadLayout(f"clock {clock.name} has {part}, so each card needs its turn, as in S3@1")
    if hand is not None and not clock.loose_hand:
        raise BadLayout(f"the Hand is printed on clock {clock.name}, and cannot be put elsewhere")
    hands = [hand] if hand is not None else range(SEGMENTS if clock.loose_hand else 1)
    reports = [
        _play_out(clock, laid, has_turns, start, second_hand, bird)
        for start in hands
        for second_hand in clock.second_hand_starts or [NONE]
        for bird in clock.bird_starts()
    ]
    return min(reports, key=lambda report: len(report["faults"]))


def _play_out(
    clock: Clock, laid: list[Laid], has_turns: bool, hand: int, second: int, bird: int
) -> Json:
    face = Face(clock)
    face.move_hand(hand)
    face.second_hand = second
    face.put_bird(bird)
    faults = []
    for each in laid if has_turns else []:
        obstacle = face.obstacle(each.segment, each is laid[-1])
        if obstacle != OPEN:
            why = face.explain(obstacle, each.segment)
            faults.append(f"Turn {each.turn}, {short_name(each.card)}: {why}")
        face.advance(each.segment)
    verdict = Verdict(face, [each.card for each in laid], [each.segment for each in laid])
    faults += map(in_english, verdict.faults())
    report = verdict.report()
    return {
        "clock": clock.name,
        "passed": not faults,
        "verdict": "fail" if faults else "pass",
        "start": report["start"],
        "totals": report["totals"],
        "faults": faults,
    }


def _read_card(word: str, segment: int) -> Laid:
    match = re.fullmatch(r"(\w+)(?:@(\d{1,3}))?", word)
    if not match or card_named(match[1]) == NONE:
        raise BadLayout(
            f"{quoted(word)} in pile {segment + 1} is not a card: write S1 to S12 or L1 to L12, "
            "and a turn as in S3@4"
        )
    return Laid(card_named(match[1]), segment, None if match[2] is None else int(match[2]))


def _in_turn_order(laid: list[Laid]) -> list[Laid]:
    for each in laid:
        if each.turn is None:
            raise BadLayout(f"{short_name(each.card)} has no turn: give every card one, or none")
    if lacking := set(range(1, len(laid) + 1)) - {each.turn for each in laid}:
        raise BadLayout(f"no card has turn {min(lacking)}: use 1 to {len(laid)}, once each")
    ordered = sorted(laid, key=lambda each: each.turn or 0)
    for listed, played in zip(laid, sorted(ordered, key=lambda each: each.segment), strict=True):
        if listed != played:
            raise BadLayout(f"pile {listed.segment + 1} is not listed in the order played")
    return ordered
