"""Follows every way to lay a clock's cards. Where one may go never depends on the card."""

from itertools import product
from typing import NamedTuple

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.rules.clock import DEALT, Clock
from chronotable.games.take_time.rules.face import OPEN, Face


class Outlook(NamedTuple):
    can_finish: bool
    risk: float
    """The chance of a dead end for a team that picks open segments at random."""
    route: tuple[int, ...] | None
    """The segments of the shortest way into one."""
    why: str = ""


class DeadEnds(NamedTuple):
    outlook: Outlook
    hand: int
    second_hand: int
    bird: int


def dead_ends(clock: Clock) -> DeadEnds:
    """With the loose pieces where they do least harm."""
    found = []
    for hand in range(SEGMENTS if clock.loose_hand and clock.bird_start != NONE else 1):
        for second_hand, bird in product(clock.second_hand_starts or [NONE], clock.bird_starts()):
            face = Face(clock)
            face.move_hand(hand)
            face.second_hand = second_hand
            face.put_bird(bird)
            found.append(DeadEnds(_follow(face, DEALT, {}), hand, second_hand, bird))
    return min(found, key=lambda each: (not each.outlook.can_finish, each.outlook.risk))


def _follow(face: Face, dealt: int, known: dict[tuple[int, ...], Outlook]) -> Outlook:
    if face.turn == dealt:
        return Outlook(True, 0, None)
    key = (face.turn, dealt, face.bird, face.dial % SEGMENTS)
    if key not in known:
        ways, reasons = {}, []
        for segment in range(SEGMENTS):
            after = face.dealt_after(segment, dealt)
            if (obstacle := face.obstacle(segment, after - face.turn == 1)) != OPEN:
                reasons.append(face.explain(obstacle, segment))
                continue
            ways[segment] = _follow(face.after(segment), after, known)
        stuck = Outlook(False, 1, (), " ".join(dict.fromkeys(reasons)))
        known[key] = _joined(ways) if ways else stuck
    return known[key]


def _joined(ways: dict[int, Outlook]) -> Outlook:
    routes = [((at, *way.route), way.why) for at, way in ways.items() if way.route is not None]
    route, why = min(routes, key=lambda each: len(each[0]), default=(None, ""))
    risk = sum(way.risk for way in ways.values()) / len(ways)
    return Outlook(any(way.can_finish for way in ways.values()), risk, route, why)
