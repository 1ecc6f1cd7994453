"""The listed moves: their texts and labels, and why one may not be made. Any seat makes any."""

from typing import Final

from chronotable.games.time_stories.rules import dice
from chronotable.games.time_stories.rules.mission import (
    MOST_AGENTS,
    MOST_LOCATIONS,
    MOST_SPACES,
    SPACE_LETTERS,
)
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.printed import play
from chronotable.games.time_stories.rules.printed.pieces import SLOTS, space_of
from chronotable.games.time_stories.rules.printed.tabletop import AWAY, BASE, WON, Tabletop
from chronotable.games.time_stories.rules.script import NONE

_OF_THE_GROUP: Final = {
    "start": "Start the run",
    "spend": "Spend 1 TU",
    "done": "End this TU",
    "fail": "Fail this run, and return to the Base",
    "win": "A card says Mission Successful",
    "resume": "Play on: the mission is not won",
    "close": "Close the game as won",
}


def _every_move() -> dict[str, tuple[str, int, int]]:
    """By its text: a verb, an agent, and a space, slot, location or kind of shield."""
    found = {verb: (verb, NONE, NONE) for verb in _OF_THE_GROUP}
    for kind in range(dice.HEART, dice.SPECIAL + 1):
        found[f"break {dice.SHIELDS[kind]}"] = ("break", NONE, kind)
    for place in range(MOST_LOCATIONS):
        found[f"travel {place + 1}"] = ("travel", NONE, place)
    for agent in range(MOST_AGENTS):
        found[f"rest {agent + 1}"] = ("rest", agent, NONE)
        for slot, name in enumerate(SLOTS):
            found[f"roll {agent + 1} {name}"] = ("roll", agent, slot)
        for space in range(MOST_SPACES):
            found[f"go {agent + 1} {SPACE_LETTERS[space]}"] = ("go", agent, space)
    return found


TEXTS: Final = list(_every_move())
_MOVES: Final = list(_every_move().values())


def label(t: Tabletop, move: int) -> str:
    verb, agent, detail = _MOVES[move]
    if verb == "break":
        return f"Break a {dice.SHIELDS[detail]} shield"
    if verb == "travel":
        return f"Travel to {t.locations[detail].name}"
    if agent == NONE:
        return _OF_THE_GROUP[verb]
    name = t.receptacles[agent].name
    if verb == "rest":
        return f"{name} does nothing"
    if verb == "roll":
        return f"{name} rolls on {SLOTS[detail]}"
    return f"{name} goes to {SPACE_LETTERS[detail]}"


def make(t: Tabletop, move: int) -> None:
    verb, agent, detail = _MOVES[move]
    if verb == "roll":
        play.roll(t, t.agents[agent], detail, None)
    elif verb == "go":
        play.go(t, t.agents[agent], detail)
    elif verb == "rest":
        play.rest(t, t.agents[agent])
    elif verb == "break":
        play.break_shield(t, detail)
    else:
        t.turn += 1
        _decide(t, verb, detail)


def _decide(t: Tabletop, verb: str, place: int) -> None:
    if verb == "start":
        play.start_run(t)
    elif verb == "spend":
        play.spend(t)
    elif verb == "done":
        play.end_tu(t)
    elif verb == "travel":
        play.travel(t, place, 0 if t.location == NONE else play.roll_captains_die(t))
    elif verb == "fail":
        play.fail_run(t)
    elif verb == "win":
        t.phase = WON
        t.tell("ending", "A card says that the mission is successful.")
    elif verb == "resume":
        t.phase = AWAY
        t.tell("resume", "The mission is not won after all.")
    else:
        t.finish((1 << t.players) - 1)


def objection(t: Tabletop, move: int) -> str:
    """The reason that a move is illegal, which is empty for a legal one."""
    verb, agent, detail = _MOVES[move]
    phase = BASE if verb == "start" else WON if verb in ("resume", "close") else AWAY
    if t.phase != phase:
        return ("The run has not started.", "A run is under way.", "The mission is won.")[t.phase]
    if verb == "break":
        return _to_breaking(t, detail)
    if t.spare_hits:
        return "First choose which shield the roll breaks."
    if phase != AWAY or verb in ("fail", "win"):
        return ""
    if t.failure() is not None:
        return "Every receptacle is dead." if not t.living() else "Time has run out."
    if t.location == NONE and verb != "travel":
        return "First travel to a location."
    if agent >= len(t.agents):
        return f"The team has {len(t.agents)} agents."
    if agent != NONE:
        return _to_action(t, verb, t.agents[agent], detail)
    return _to_decision(t, verb, detail)


def _to_breaking(t: Tabletop, kind: int) -> str:
    if t.roll is None or not t.spare_hits:
        return "No hit is waiting for a shield."
    return "" if dice.count(t.tests[t.roll.test].row, kind) else "No such shield is standing."


def _to_decision(t: Tabletop, verb: str, place: int) -> str:
    if verb == "travel":
        if place >= len(t.locations):
            return f"No location {place + 1} has been named."
        if place == t.location:
            return "The group cannot return at once to the location that it leaves."
        if t.is_held():
            return "A padlock holds an agent, and so the group."
    for agent in t.owing():
        if t.rest_lp(agent):
            deeds = "roll or do nothing" if agent.is_held else "roll, move or do nothing"
            return f"{t.name(agent)} faces a skull shield, and must first {deeds}."
    for agent in t.agents:
        if verb == "spend" and t.return_spaces(agent):
            return f"First place {t.name(agent)} beside a living agent."
    if verb == "done":
        return "" if t.owing() else "Everybody has acted."
    return "" if t.tu else "This is the last TU."


def _to_action(t: Tabletop, verb: str, agent: Agent, detail: int) -> str:
    name = t.name(agent)
    if agent.lp == 0:
        return f"{name} is dead."
    if agent.has_acted:
        return f"{name} has no action until the group spends a TU."
    if verb == "rest":
        return ""
    if verb == "go":
        if agent.is_held:
            return f"A padlock holds {name}."
        return f"{name} is already on {SPACE_LETTERS[detail]}." if agent.space == detail else ""
    if detail not in t.tests:
        return f"There is no test on {SLOTS[detail]}."
    if not t.is_at_test(agent, detail):
        return f"{name} is not on {SPACE_LETTERS[space_of(detail)]}."
    if t.best_characteristic(agent, t.tests[detail]) == NONE:
        return f"{name} has no dice for that test."
    return ""
