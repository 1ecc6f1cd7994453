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
from typing import NamedTuple, TypeVar

import platformdirs

from chronotable.games.take_time.bots.deep_plan import (
    FORMAT,
    DeepPlan,
    deep_plan_of,
    read_deep_plan,
)
from chronotable.games.take_time.bots.deep_search import adapted_weights, rehearse_deeply
from chronotable.games.take_time.bots.faces import Brief, faces_of, icons_of, nearest_plans
from chronotable.games.take_time.bots.pinned import within_reach
from chronotable.games.take_time.bots.plan import Plan, read_plan
from chronotable.games.take_time.bots.plan_search import borrowed, rehearse
from chronotable.games.take_time.bots.practice import practised
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.face import Face
from chronotable.kernel.state import is_compiled

SHIPPED = Path(__file__).with_name("plans")
GAMES = 600_000  # about three seconds, with the practice
GAMES_FOR_PINS = 300_000
_GAMES_A_PRACTICE = 8  # one game of practice for so many of the search
DEEP_GAMES = 150_000  # about four seconds
NO_PINS = (NONE,) * SEGMENTS
_MOST_HELD = 64
_MOST_CACHED = 500

_Kept = TypeVar("_Kept", Plan, DeepPlan)
_held: dict[str, Plan | DeepPlan] = {}


class Setting(NamedTuple):
    """What the discussion has settled. With None for the Hand, the plan chooses."""

    hand: int | None
    second_hand: int
    bird: int = NONE
    pins: tuple[int, ...] = NO_PINS

    def faces(self, clock: Clock) -> list[Face]:
        return faces_of(clock, self.hand, self.second_hand, self.bird)


def may_rehearse() -> bool:
    return is_compiled() and os.environ.get("CHRONOTABLE_REHEARSE") != "0"


def cache_folder() -> Path:
    return platformdirs.user_cache_path("chronotable") / "take-time-plans"


@cache
def shipped(players: int) -> list[Plan]:
    found = (read_plan(path.read_bytes()) for path in sorted(SHIPPED.glob(f"*.{players}.ghosts")))
    return [plan for plan in found if plan is not None]


@cache
def shipped_deep(players: int) -> list[DeepPlan]:
    paths = sorted(SHIPPED.glob(f"*.{players}.plan"))
    return [plan for path in paths if (plan := read_deep_plan(path.read_bytes()))]


def plan_for(clock: Clock, players: int, setting: Setting) -> Plan:
    """The same arguments give the same plan."""
    return _hold(Plan, _find, clock, players, setting)


def deep_plan_for(clock: Clock, players: int, setting: Setting) -> DeepPlan:
    """The same, but a deep plan takes no notice of pins."""
    return _hold(DeepPlan, _find_deep, clock, players, setting)


def _hold(
    kind: type[_Kept],
    find: Callable[[Clock, int, Setting], _Kept],
    clock: Clock,
    players: int,
    setting: Setting,
) -> _Kept:
    key = repr([kind, clock.picture, clock.lock_hand, players, setting, may_rehearse()])
    plan = _held.get(key)
    if not isinstance(plan, kind):
        if len(_held) >= _MOST_HELD:
            del _held[next(iter(_held))]
        plan = _held[key] = find(clock, players, setting)
    return plan


def _known(
    find: Callable[[Clock, int, Setting], _Kept],
    earlier: list[_Kept],
    brief: Brief,
    setting: Setting,
) -> _Kept | None:
    """A plan that needs no rehearsal."""
    icon_distance, face, plan = nearest_plans(brief.faces, earlier)[0]
    if icon_distance == 0:
        return plan.turned_to(face.hand)
    if setting.hand is not None:
        # The Hand may be just where the bots asked, and then the team must get what was shown.
        proposed = find(face.clock, brief.players, setting._replace(hand=None))
        if proposed.icons == icons_of(face):
            return proposed.turned_to(setting.hand)
    return None


def _find(clock: Clock, players: int, setting: Setting) -> Plan:
    if setting.pins != NO_PINS:
        return _with_pins(clock, players, setting)
    brief, earlier = Brief(setting.faces(clock), players, list(NO_PINS)), shipped(players)
    return _known(plan_for, earlier, brief, setting) or _rehearsed(brief, earlier, GAMES)


def _with_pins(clock: Clock, players: int, setting: Setting) -> Plan:
    plan = plan_for(clock, players, setting._replace(pins=NO_PINS))
    [face] = setting._replace(hand=plan.hand).faces(clock)

    def missed(plan: Plan, pins: list[int]) -> tuple[int, ...]:
        return tuple(at for at, pin in enumerate(pins) if pin not in (NONE, plan.totals(clock)[at]))

    pins = within_reach(face, list(setting.pins))
    if missed(plan, pins):
        plan = _rehearsed(Brief([face], players, pins), [plan], GAMES_FOR_PINS)
    return replace(plan, unmet=missed(plan, list(setting.pins)))


def _rehearsed(brief: Brief, earlier: list[Plan], games: int) -> Plan:
    if not may_rehearse():
        _, face, nearest = nearest_plans(brief.faces, earlier)[0]
        return replace(borrowed(nearest, face, brief.pins), is_rehearsed=False)
    name = _name_of(brief, games, b"".join(plan.to_bytes() for plan in earlier))
    return _cached(
        f"{name}.ghosts",
        read_plan,
        lambda: practised(rehearse(brief, earlier, games), brief, games // _GAMES_A_PRACTICE),
    )


def _find_deep(clock: Clock, players: int, setting: Setting) -> DeepPlan:
    brief, earlier = Brief(setting.faces(clock), players, list(NO_PINS)), shipped_deep(players)
    if known := _known(deep_plan_for, earlier, brief, setting):
        return known
    if not may_rehearse():
        _, face, nearest = nearest_plans(brief.faces, earlier)[0]
        return deep_plan_of(face, adapted_weights(nearest, face))
    name = _name_of(brief, DEEP_GAMES, b"".join(plan.packed for plan in earlier))
    return _cached(
        f"{name}.plan", read_deep_plan, lambda: rehearse_deeply(brief, earlier, DEEP_GAMES)
    )


def _name_of(brief: Brief, games: int, built_on: bytes) -> str:
    clock = brief.faces[0].clock
    facts = [FORMAT, games, brief.players, brief.pins, clock.hand_moves_at_resolution()]
    setting = json.dumps([*facts, [(face.hand, icons_of(face)) for face in brief.faces]])
    return hashlib.sha256(setting.encode() + built_on).hexdigest()[:32]


def _cached(name: str, read: Callable[[bytes], _Kept | None], make: Callable[[], _Kept]) -> _Kept:
    """A cache that cannot be read or written costs only time."""
    path = cache_folder() / name
    with contextlib.suppress(OSError):
        if plan := read(path.read_bytes()):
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
