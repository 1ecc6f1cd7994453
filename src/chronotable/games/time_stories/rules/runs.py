"""The shape of a run: from the Base, through its location changes, to an ending."""

from typing import Final

from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.effects import (
    LONGEST_CHAIN,
    finish_agenda,
    fire,
    perform,
    show_backs,
    step_on,
    unburden,
)
from chronotable.games.time_stories.rules.life import revive
from chronotable.games.time_stories.rules.mission import MOST_AGENTS, Mission, Settings
from chronotable.games.time_stories.rules.pieces import Agent, PastRun
from chronotable.games.time_stories.rules.script import MISSION, NONE, RUN, VISIT
from chronotable.games.time_stories.rules.time_track import (
    leaving_tu,
    pass_captaincy,
    pay_for_travel,
)
from chronotable.games.time_stories.rules.world import BALLOT, BASE, PLACING, World
from chronotable.kernel.events import EVERYONE, Json

LOW_LUCK_TU: Final = 2


def brief(w: World) -> None:
    """Sets the table for the first run."""
    mission = w.mission
    w.lay_out()
    w.captain = w.chance.below(w.players)
    for page in mission.frame.base:
        w.show(page, EVERYONE)
    for receptacle in mission.receptacles:
        if not receptacle.is_hidden:
            w.show(receptacle.page, EVERYONE)
    for counter in mission.counters:
        if counter.start:
            w.show(counter.page, EVERYONE)
    _return_to_base(w, MISSION)
    if w.events is not None:
        data: Json = {"title": mission.frame.title, "captain": w.captain}
        w.tell("briefing", "Briefing: {title}. {@captain} is the Time Captain.", data)


def _return_to_base(w: World, reset: int) -> None:
    mission = w.mission
    _close_location(w, reset)
    w.first_visit = w.visit
    w.phase, w.location, w.bound_for = BASE, NONE, NONE
    w.tu, w.spent = w.allowance(w.run()), 0
    w.opened = w.closed = 0
    w.chart(mission.frame.first_plan)
    w.lying = list(range(len(mission.cards)))
    w.timers, w.tasks, w.queue = [], [], []
    w.saved_tu, w.saved_amounts = NONE, []
    w.recharge_all()
    if mission.frame.plans:
        w.plan_page = mission.frame.plans[0]
        w.show(w.plan_page, EVERYONE)
    for agent in w.agents:
        agent.body, agent.lp, agent.back_at = NONE, 0, NONE
        w.deck += [n for n in agent.items if mission.items[n].kept < w.settings.least_kept]
        agent.items = [n for n in agent.items if mission.items[n].kept >= w.settings.least_kept]


def _close_location(w: World, reset: int) -> None:
    """Puts the cards away, and resets the counters that last no longer than `reset`."""
    w.visit += 1
    w.has_entered, w.roll, w.said, w.suggested = False, None, [], None
    w.broken = [0] * len(w.broken)
    for agent in w.agents:
        agent.space, agent.card, agent.sent_to, agent.is_held = NONE, NONE, NONE, False
    for number, counter in enumerate(w.mission.counters):
        if counter.lasts <= reset:
            for slot in range(number * MOST_AGENTS, (number + 1) * MOST_AGENTS):
                w.amounts[slot] = counter.start


def start_run(w: World) -> None:
    w.phase = BALLOT
    if w.events is not None:
        w.tell("run", "Run {run} begins, with {tu} TU.", {"run": w.run(), "tu": w.tu})
    for agent in w.agents:
        agent.lp = agent.most_lp = w.body(agent).lp
    for agent in w.agents:
        unburden(w, agent)
        perform(w, w.body(agent).start, agent)
    w.said = []
    w.bound_for = w.mission.frame.start
    if w.past:
        perform(w, w.mission.endings[w.past[-1].ending].next_run, w.leader())
    fire(w, script.ON_START, w.leader())
    if w.settings.start != NONE:
        w.bound_for = w.settings.start


def travel(w: World) -> None:
    """To where the group is bound. Leaving the Base is free, and keeps the Captain."""
    w.phase = BALLOT
    leaves_base = w.location == NONE
    if not leaves_base:
        perform(w, w.mission.locations[w.location].leave, w.leader())
        fire(w, script.ON_LEAVE, w.leader())
    place, is_free = w.bound_for, w.travels_free or leaves_base
    w.bound_for, w.travels_free = NONE, False
    if w.ending != NONE or not w.has_survivor():
        return
    if not is_free and not _pay_for_travel(w):
        return
    said = w.said if is_free else []  # what sent the group here stays in sight
    _close_location(w, VISIT)
    w.said = said
    if not leaves_base:
        pass_captaincy(w, w.players)
    _arrive(w, place)


def _pay_for_travel(w: World) -> bool:
    die = travel_die(w.mission, w.settings)
    rolled = die[0] if w.settings.low_luck else die[w.chance.below(len(die))]
    w.revealed = True
    return pay_for_travel(w, rolled, w.mission.locations[w.location].is_red)


def travel_die(mission: Mission, settings: Settings) -> list[int]:
    return [LOW_LUCK_TU] if settings.low_luck else mission.frame.captain_die


def red_tu(w: World, place: int) -> int:
    return leaving_tu(w.mission.locations[place].is_red)


def _arrive(w: World, place: int) -> None:
    location = w.mission.locations[place]
    w.location = place
    w.chart(1 << place)
    w.show(location.page, EVERYONE)
    show_backs(w)
    if w.events is not None:
        data: Json = {"place": location.name, "title": location.title, "captain": w.captain}
        w.tell("arrive", "Location: {title}. {@captain} is the Time Captain.", data)
    perform(w, location.arrive, w.leader())
    fire(w, script.ON_ARRIVE, w.leader())


def start_placing(w: World) -> None:
    """An agent that was sent to a card has no choice of space."""
    w.phase = PLACING
    for agent in w.living():
        space = NONE if agent.sent_to == NONE else w.space_of(agent.sent_to)
        if space != NONE:
            w.tell_at(agent, space, "move", "{name} is moved to {space}.")
            agent.space = space


def enter(w: World) -> None:
    """Once all have chosen their spaces, they read."""
    w.phase, w.has_entered = BALLOT, True
    for agent in w.agents:
        if agent.lp > 0 and agent.space != NONE and agent.card == NONE and w.ending == NONE:
            step_on(w, agent, agent.space)
            finish_agenda(w)
    fire(w, script.ON_ENTER, w.leader())


def reintegrate(w: World, agent: Agent, space: int) -> None:
    revive(agent)
    w.tell_at(agent, space, "return", "{name} is reintegrated on {space}.")
    step_on(w, agent, space)
    finish_agenda(w)


def end_run(w: World) -> None:
    number, w.ending, w.effects_left = w.ending, NONE, LONGEST_CHAIN
    fire(w, script.ON_END, w.leader())
    if w.ending != NONE:
        number, w.ending = w.ending, NONE
    ending = w.mission.endings[number]
    w.show(ending.page, EVERYONE)
    if w.events is not None:
        page = w.mission.pages[ending.page]
        w.tell("ending", "{title}. {words}", {"title": page.title, "words": page.text})
    w.past.append(PastRun(number, w.spent, w.tasks, [agent.body for agent in w.agents]))
    w.is_replaying, w.bound_for, w.travels_free = False, NONE, False
    if ending.is_success:
        w.finish((1 << w.players) - 1)
    elif len(w.past) == w.settings.max_runs:
        w.finish(0, truncated=True)
    else:
        _return_to_base(w, RUN)
