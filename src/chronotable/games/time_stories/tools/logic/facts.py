"""The things that a team can bring about, whether each is so now, and what an author calls it."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from chronotable.games.time_stories.rules.mission import (
    ALLY,
    BEATEN,
    REMOVED,
    UNSEALED,
    Mission,
)
from chronotable.games.time_stories.rules.script import NONE, RUN
from chronotable.games.time_stories.rules.world import BASE, World


class Kind(IntEnum):
    ALWAYS = auto()
    NEW_RUN = auto()
    ENDED = auto()
    WON_MISSION = auto()
    ON_PLAN = auto()
    ARRIVAL = auto()
    AT = auto()
    LAID = auto()
    REVEALED = auto()
    STANDING = auto()
    WON = auto()
    SEEN = auto()
    UNSEEN = auto()
    GIFT = auto()
    HELD = auto()
    UNHELD = auto()
    BODY = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    TU_AT_LEAST = auto()
    TU_AT_MOST = auto()
    RUN_AT_LEAST = auto()
    RUN_AT_MOST = auto()
    UNUSED = auto()  # the mark `what`, within the limit `amount`
    DRAW = auto()
    TIMER = auto()  # `what` is the mark of its first effect


class Fact(NamedTuple):
    kind: Kind
    what: int = 0
    amount: int = 0
    place: int = NONE
    """Where it is wanted, for an amount that lasts one visit."""


def is_so(w: World, fact: Fact) -> bool:
    """Between TU, or at the Base. An arrival, a gift or a draw is an event, and is never so."""
    kind, what, amount, place = fact
    return kind in _TESTS and place in (NONE, w.location) and bool(_TESTS[kind](w, what, amount))


def _is_laid(w: World, number: int, _: int) -> bool:
    card = w.mission.cards[number]
    place = w.mission.locations[card.location]
    is_lying = number in w.lying[place.first : place.first + place.size]
    return is_lying and not w.happened(card.mark + REMOVED, RUN)


def _has_at_least(w: World, counter: int, amount: int) -> bool:
    amounts = [w.amount(counter, agent) for agent in w.agents]
    return (sum if w.mission.counters[counter].may_pass else max)(amounts) >= amount


_TESTS: dict[Kind, Callable[[World, int, int], object]] = {
    Kind.ALWAYS: lambda w, *_: True,
    Kind.NEW_RUN: lambda w, *_: w.phase == BASE,
    Kind.ENDED: lambda w, n, _: (w.phase == BASE or w.is_over) and n in _last_ending(w),
    Kind.WON_MISSION: lambda w, *_: w.winners,
    Kind.ON_PLAN: lambda w, n, _: w.plan() >> n & 1,
    Kind.AT: lambda w, n, _: w.location == n,
    Kind.LAID: _is_laid,
    Kind.REVEALED: lambda w, n, _: w.happened(w.mission.cards[n].mark + UNSEALED, RUN),
    Kind.STANDING: lambda w, n, _: n in [agent.card for agent in w.agents],
    Kind.WON: lambda w, n, _: w.happened(w.mission.cards[n].mark + BEATEN, RUN),
    Kind.SEEN: lambda w, n, _: w.seen[n],
    Kind.UNSEEN: lambda w, n, _: not w.seen[n],
    Kind.HELD: lambda w, n, _: w.holder(n),
    Kind.UNHELD: lambda w, n, _: not w.holder(n),
    Kind.BODY: lambda w, n, _: w.wearer(n),
    Kind.AT_LEAST: _has_at_least,
    Kind.AT_MOST: lambda w, n, most: any(w.amount(n, agent) <= most for agent in w.agents),
    Kind.TU_AT_LEAST: lambda w, _, least: w.tu >= least,
    Kind.TU_AT_MOST: lambda w, _, most: w.tu <= most,
    Kind.RUN_AT_LEAST: lambda w, _, least: w.run() >= least,
    Kind.RUN_AT_MOST: lambda w, _, most: w.run() <= most,
    Kind.UNUSED: lambda w, mark, limit: not w.happened(mark, limit),
    Kind.TIMER: lambda w, mark, _: any(t.effects and t.effects[0].mark == mark for t in w.timers),
}


def _last_ending(w: World) -> list[int]:
    return [run.ending for run in w.past[-1:]]


def name_of(mission: Mission, page: int) -> str:
    """Such as "the card 'clerk'"."""
    own = mission.pages[page]
    return f"the {own.kind} '{own.name.removeprefix('ending-' * (own.kind == 'ending'))}'"


def in_words(mission: Mission, fact: Fact) -> str:
    """As something needed. Empty for the steps in between, which an author never writes."""
    kind, what = fact.kind, fact.what
    if kind in (Kind.AT_LEAST, Kind.AT_MOST):
        return _amount_in_words(mission, fact)
    if kind in (Kind.HELD, Kind.UNHELD):
        item = mission.items[what]
        words = f"the {'ally' if item.kind == ALLY else 'item'} '{item.name}'"
        return words if kind == Kind.HELD else f"to be without {words}"
    if kind in _OF_CARDS:
        return _OF_CARDS[kind].format(name_of(mission, mission.cards[what].page))
    if kind in (Kind.SEEN, Kind.UNSEEN):
        return f"{'' if kind == Kind.SEEN else 'never '}to have seen {name_of(mission, what)}"
    if kind in (Kind.ON_PLAN, Kind.AT):
        place = name_of(mission, mission.locations[what].page)
        return f"{place} on the plan" if kind == Kind.ON_PLAN else place
    if kind == Kind.BODY:
        return name_of(mission, mission.receptacles[what].page)
    if kind == Kind.ENDED:
        return name_of(mission, mission.endings[what].page)
    return _OTHERS.get(kind, "").format(fact.amount)


_OF_CARDS = {
    Kind.LAID: "{} in play",
    Kind.REVEALED: "{} revealed",
    Kind.STANDING: "{}",
    Kind.WON: "a success at {}",
}
_OTHERS = {
    Kind.TU_AT_LEAST: "{} TU",
    Kind.RUN_AT_MOST: "a run no later than run {}",
    Kind.DRAW: "a draw from its pile",
}


def _amount_in_words(mission: Mission, fact: Fact) -> str:
    counter = mission.counters[fact.what]
    name, is_least = mission.pages[counter.page].name, fact.kind == Kind.AT_LEAST
    if counter.look:
        return f"{'' if is_least else 'to be without '}the token '{name}'"
    return f"'{name}' at {fact.amount} or {'more' if is_least else 'less'}"
