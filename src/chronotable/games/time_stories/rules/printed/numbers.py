"""The commands `set` and `add`, by which any number on the table is changed by hand."""

from typing import Final

from chronotable.games.time_stories.rules import dice, life, time_track
from chronotable.games.time_stories.rules.mission import MOST_AGENTS, MOST_LP, MOST_TU
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.printed import play
from chronotable.games.time_stories.rules.printed.pieces import GROUP, Receptacle
from chronotable.games.time_stories.rules.printed.tabletop import BASE, Tabletop
from chronotable.games.time_stories.rules.printed.words import Words, within
from chronotable.games.time_stories.rules.script import NONE
from chronotable.kernel.errors import IllegalMove
from chronotable.kernel.events import Json

FEWEST_AGENTS: Final = 2
MOST_RESISTANCE: Final = 20
MOST_RESOURCES: Final = 99
_OF_THE_GROUP: Final = ("tu", "team", "captain", "resource")
_OF_A_RECEPTACLE: Final = ("rating", "resistance", "most-lp")
_OF_AN_AGENT: Final = ("lp", "marker", "acted", "held")


class _Change:
    """The command's last word: a new value, or with `add` a difference."""

    def __init__(self, words: Words, is_added: bool) -> None:
        self.words = words
        self.is_added = is_added

    def of(self, what: str, now: int, low: int, high: int) -> int:
        if self.is_added:
            value = within(what, now + self.words.number("The change", -high, high), low, high)
        else:
            value = self.words.number(what, low, high)
        self.words.end()
        return value


def change(t: Tabletop, words: Words, is_added: bool) -> None:
    field = words.one_of("number", _OF_THE_GROUP + _OF_A_RECEPTACLE + _OF_AN_AGENT)
    wish = _Change(words, is_added)
    if field == "resource":
        _change_resource(t, words.resource(), words.holder(), wish)
    elif field in _OF_THE_GROUP:
        _change_group(t, field, wish)
    elif field in _OF_A_RECEPTACLE:
        _change_receptacle(t, field, words.agent(), wish)
    elif t.phase == BASE:
        raise IllegalMove("The run has not started.")
    else:
        _change_agent(t, field, words.agent(), wish)


def _change_group(t: Tabletop, field: str, wish: _Change) -> None:
    if field == "captain":
        t.captain = wish.of("The Captain's number", t.captain + 1, 1, len(t.agents)) - 1
        t.tell_of(t.agents[t.captain], "captain", "{name} is the Time Captain.")
    elif field == "team":
        if t.phase != BASE:
            raise IllegalMove("The team changes size only at the Base.")
        play.seat_agents(t, wish.of("The team's size", len(t.agents), FEWEST_AGENTS, MOST_AGENTS))
    elif t.phase == BASE:
        t.tu = wish.of("The TU", t.tu, 1, MOST_TU)
    elif gained := wish.of("The TU", t.tu, 0, MOST_TU) - t.tu:
        time_track.gain_or_lose_tu(t, gained)


def _change_resource(t: Tabletop, resource: str, holder: int, wish: _Change) -> None:
    amount = wish.of("The amount", t.amounts.get((resource, holder), 0), 0, MOST_RESOURCES)
    t.amounts[resource, holder] = amount
    data: Json = {"title": resource, "amount": amount}
    if holder == GROUP:
        t.tell("counter", "The group now has {title}: {amount}.", data)
    else:
        t.tell_of(t.agents[holder], "counter", "{name} now has {title}: {amount}.", data)


def _change_receptacle(t: Tabletop, field: str, agent: Agent, wish: _Change) -> None:
    old = t.receptacles[agent.number]
    ratings, resistance = old.ratings.copy(), old.resistance
    data: Json = {}
    if field == "rating":
        index = wish.words.characteristic()
        data["title"] = title = t.characteristics[index]
        data["amount"] = ratings[index] = wish.of(title, ratings[index], 0, dice.MOST_DICE)
        template = "{name} now has {title}: {amount}."
    elif field == "resistance":
        data["amount"] = resistance = wish.of("Resistance", resistance, 0, MOST_RESISTANCE)
        template = "{name} now has resistance {amount}."
    else:
        data["amount"] = agent.most_lp = wish.of("Full LP", agent.most_lp, 1, MOST_LP)
        template = "{name}'s maximum is now {amount} LP."
        if t.phase == BASE:
            t.full_lp[agent.number] = agent.lp = agent.most_lp
    t.receptacles[agent.number] = Receptacle(old.name, ratings, resistance)
    if t.phase != BASE:
        t.tell_of(agent, "receptacle", template, data)


def _change_agent(t: Tabletop, field: str, agent: Agent, wish: _Change) -> None:
    if field == "lp":
        _set_lp(t, agent, wish.of("LP", agent.lp, 0, MOST_LP))
    elif (field == "marker") != (agent.lp == 0):
        raise IllegalMove(f"{t.name(agent)} is {'alive' if agent.lp else 'dead'}.")
    elif field == "marker":
        agent.back_at = wish.of("The marker", max(0, agent.back_at), 0, MOST_TU) or NONE
        stays, returns = "{name} will not return.", "{name} will return at {back_at} TU."
        template = stays if agent.back_at == NONE else returns
        t.tell_of(agent, "marker", template, {"back_at": agent.back_at})
    elif field == "acted":
        agent.has_acted = wish.of("'acted'", int(agent.has_acted), 0, 1) == 1
        template = "{name} has acted." if agent.has_acted else "{name} has an action."
        t.tell_of(agent, "acted", template)
    else:
        agent.is_held = wish.of("'held'", int(agent.is_held), 0, 1) == 1
        t.tell_of(agent, "padlock", "{name} is held." if agent.is_held else "{name} is free to go.")


def _set_lp(t: Tabletop, agent: Agent, lp: int) -> None:
    if agent.lp:
        life.change_lp(t, agent, lp - agent.lp, may_exceed=True)
    elif lp:
        agent.lp, agent.back_at, agent.has_acted = lp, NONE, True
        t.tell_of(agent, "return", "{name} is brought back, with {amount} LP.", {"amount": lp})
