"""Where a plan comes from: it is shipped, cached, rehearsed now, or adapted from the nearest."""

import contextlib
import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import platformdirs

from chronotable.games.take_time.bots.plan import FORMAT, Plan, icons_of, plan_of, read_plan
from chronotable.games.take_time.bots.plan_search import (
    Brief,
    adapted,
    faces_of,
    nearest_plans,
    rehearse,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.pins import NO_PLAN
from chronotable.kernel.state import is_compiled

SHIPPED = Path(__file__).with_name("plans")
GAMES = 110_000  # about five seconds
GAMES_FOR_PINS = 60_000
_MOST_HELD = 64
_MOST_CACHED = 500

_held: dict[str, Plan] = {}


def may_rehearse() -> bool:
    return is_compiled() and os.environ.get("CHRONOTABLE_REHEARSE") != "0"


def cache_folder() -> Path:
    return platformdirs.user_cache_path("chronotable") / "take-time-plans"


@cache
def shipped(players: int) -> list[Plan]:
    found = (read_plan(path.read_bytes()) for path in sorted(SHIPPED.glob(f"*.{players}.plan")))
    return [plan for plan in found if plan is not None]


def plan_for(
    clock: Clock, players: int, hand: int | None, second_hand: int, pins: list[int]
) -> Plan:
    """With None for the Hand, the plan chooses. The same arguments give the same plan."""
    setting = [clock.picture, clock.lock_hand, players, hand, second_hand, pins, may_rehearse()]
    key = json.dumps(setting)
    if key not in _held:
        if len(_held) >= _MOST_HELD:
            del _held[next(iter(_held))]
        _held[key] = _find(clock, players, hand, second_hand, pins)
    return _held[key]


def _find(clock: Clock, players: int, hand: int | None, second_hand: int, pins: list[int]) -> Plan:
    if pins != NO_PLAN.targets:
        plain = plan_for(clock, players, hand, second_hand, NO_PLAN.targets)
        brief = Brief(faces_of(clock, plain.hand, second_hand), players, pins)
        return _rehearsed(brief, [plain], GAMES_FOR_PINS, afresh=False)
    brief = Brief(faces_of(clock, hand, second_hand), players, pins)
    icon_distance, face, plan = nearest_plans(brief.faces, shipped(players))[0]
    if icon_distance == 0:
        return plan.turned_to(face.hand)
    if hand is not None and clock.loose_hand:
        # The team may have put the Hand just where the bots asked, and must get what was shown.
        proposed = plan_for(clock, players, None, second_hand, pins)
        if proposed.icons == icons_of(face):
            return proposed.turned_to(hand)
    return _rehearsed(brief, shipped(players), GAMES, afresh=True)


def _rehearsed(brief: Brief, earlier: list[Plan], games: int, *, afresh: bool) -> Plan:
    if not may_rehearse():
        return _adapted_plan(brief, earlier)
    clock = brief.faces[0].clock
    facts = [FORMAT, games, brief.players, brief.pins, clock.hand_moves_at_resolution()]
    setting = json.dumps([*facts, [(face.hand, icons_of(face)) for face in brief.faces]])
    digest = hashlib.sha256(setting.encode() + b"".join(plan.packed for plan in earlier))
    return _cached(digest.hexdigest()[:32], lambda: rehearse(brief, earlier, games, afresh=afresh))


def _adapted_plan(brief: Brief, earlier: list[Plan]) -> Plan:
    _, face, plan = nearest_plans(brief.faces, earlier)[0]
    return replace(plan_of(face, *adapted(plan, face, brief.pins)), is_rehearsed=False)


def _cached(name: str, make: Callable[[], Plan]) -> Plan:
    """A cache that cannot be read or written costs only time."""
    path = cache_folder() / f"{name}.plan"
    with contextlib.suppress(OSError):
        if plan := read_plan(path.read_bytes()):
            return plan
    plan = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(plan.to_bytes())
        Path(file.name).replace(path)  # so that no other worker reads half a plan
        by_age = sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_MOST_CACHED]:
            old.unlink()
    return plan
