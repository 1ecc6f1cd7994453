"""What each move does. The rules themselves are a Team's, as they are in a mission."""

from chronotable.games.time_stories.rules import dice, life, rolls, time_track
from chronotable.games.time_stories.rules.pieces import Agent, Roll
from chronotable.games.time_stories.rules.printed.pieces import GROUP, SLOTS, Item, space_of
from chronotable.games.time_stories.rules.printed.tabletop import AWAY, BASE, Tabletop
from chronotable.games.time_stories.rules.script import NONE
from chronotable.kernel.events import Json


def seat_agents(t: Tabletop, count: int) -> None:
    """At the Base. Whatever an agent who stays behind was holding goes to the group."""
    t.agents = [Agent(number, NONE) for number in range(count)]
    t.captain %= count
    for agent in t.agents:
        agent.lp = agent.most_lp = t.full_lp[agent.number]
        agent.has_acted = True
    for number, item in t.items.copy().items():
        if item.holder >= count:
            t.items[number] = Item(item.name, GROUP, item.has_logo)
    for resource, holder in list(t.amounts):
        if holder >= count:
            amount = t.amounts.pop((resource, holder))
            t.amounts[resource, GROUP] = t.amounts.get((resource, GROUP), 0) + amount
    t.bonuses = {key: bonus for key, bonus in t.bonuses.items() if key[0] < count}


def start_run(t: Tabletop) -> None:
    t.phase, t.allowance, t.spent = AWAY, t.tu, 0
    t.first_amounts = t.amounts.copy()
    if not t.past:
        t.captain = t.chance.below(len(t.agents))
    t.tell("run", "Run {run} begins, with {tu} TU.", {"run": len(t.past) + 1, "tu": t.tu})


def fail_run(t: Tabletop) -> None:
    """Items, notes, kept bonuses and what was copied from cards outlast it. All else is reset."""
    t.past.append(t.spent)
    t.tell("failure", "Run {run} has failed. The team is back at the Base.", {"run": len(t.past)})
    for number in sorted(t.items):
        if not (t.keeps_all_items or t.items[number].has_logo):
            del t.items[number]
            t.tell("loss", "Item {number} goes back into the deck.", {"number": number})
    put_away_location(t)
    t.phase, t.location, t.tu, t.spent = BASE, NONE, t.allowance, 0
    t.won, t.tokens, t.amounts = set(), [], t.first_amounts.copy()
    t.bonuses = {key: bonus for key, bonus in t.bonuses.items() if bonus.is_kept}
    t.notes = {number: note for number, note in t.notes.items() if note.tu == NONE}
    seat_agents(t, len(t.agents))


def end_tu(t: Tabletop) -> None:
    """Whoever has not acted does nothing, which moves.py allows only where that is free."""
    for agent in t.agents:
        agent.has_acted = True
    reintegrate(t)


def spend(t: Tabletop) -> None:
    end_tu(t)
    time_track.spend_tu(t)


def reintegrate(t: Tabletop) -> None:
    """Between TU, the dead whose markers have been reached return."""
    if t.phase != AWAY or t.spare_hits or t.owing() or t.failure() is not None:
        return
    spaces = {agent.space for agent in t.living()}
    for agent in t.agents:
        if life.has_reached_marker(t, agent):
            life.revive(agent)
            agent.has_acted = True
            space = min(spaces) if len(spaces) == 1 else NONE
            if space == NONE:
                t.tell_of(agent, "return", "{name} is reintegrated, beside any living agent.")
            else:
                t.tell_at(agent, space, "return", "{name} is reintegrated on {space}.")
            put_pawn(t, agent, space)
            if space == NONE and NONE not in spaces:
                t.returning.add(agent.number)


def roll_captains_die(t: Tabletop) -> int:
    return dice.CAPTAIN_DIE[t.chance.below(len(dice.CAPTAIN_DIE))]


def travel(t: Tabletop, place: int, rolled: int) -> None:
    """With no die, it is free. Leaving the Base also keeps the Captain."""
    end_tu(t)
    if t.location != NONE:
        if rolled and not time_track.pay_for_travel(t, rolled, t.locations[t.location].is_red):
            return
        time_track.pass_captaincy(t, len(t.agents))
    arrive(t, place)


def arrive(t: Tabletop, place: int) -> None:
    put_away_location(t)
    t.location = place
    template = "Location: {title}. {name} is the Time Captain."
    t.tell_of(t.agents[t.captain], "arrive", template, {"title": t.locations[place].name})


def put_away_location(t: Tabletop) -> None:
    t.tests, t.roll, t.spare_hits, t.returning = {}, None, 0, set()
    for agent in t.agents:
        agent.space, agent.is_held = NONE, False


def put_pawn(t: Tabletop, agent: Agent, space: int) -> None:
    t.returning.discard(agent.number)
    agent.space, agent.is_held = space, t.has_padlock(space)
    if agent.is_held:
        t.tell_at(agent, space, "padlock", "{name} is held on {space}.")


def go(t: Tabletop, agent: Agent, space: int) -> None:
    agent.has_acted = True
    t.tell_at(agent, space, "move", "{name} goes to {space}.")
    put_pawn(t, agent, space)


def rest(t: Tabletop, agent: Agent) -> None:
    agent.has_acted = True
    t.tell_of(agent, "rest", "{name} does nothing.")
    life.change_lp(t, agent, -t.rest_lp(agent))


def roll(t: Tabletop, agent: Agent, slot: int, faces: list[int] | None) -> None:
    """With the faces of real dice, or with None to have them thrown."""
    test = t.tests[slot]
    characteristic = t.best_characteristic(agent, test)
    hand = t.hand(agent, characteristic)
    agent.has_acted = True
    if agent.space == NONE:
        put_pawn(t, agent, space_of(slot))
    bonus = t.bonuses.get((agent.number, characteristic))
    if bonus is not None and not bonus.is_kept:
        del t.bonuses[agent.number, characteristic]
    if faces is None:
        faces = hand.throw(dice.action_die(), t.chance)
    thrown = rolls.count_roll(t, agent, slot, t.characteristics[characteristic], hand, faces)
    if not test.needed:
        t.spare_hits = thrown.hits
        _strike(t, thrown, test.row)
    elif rolls.passes_check(t, thrown, test.needed):
        _win(t, agent, slot)


def break_shield(t: Tabletop, kind: int) -> None:
    assert t.roll is not None
    t.spare_hits -= 1
    _strike(t, t.roll, t.tests[t.roll.test].row - dice.shield(kind))


def _strike(t: Tabletop, thrown: Roll, row: int) -> None:
    agent, slot = t.agents[thrown.agent], thrown.test
    left = rolls.strike(t, row)
    t.tests[slot] = t.tests[slot].with_row(left)
    if left == 0:
        _win(t, agent, slot)
    elif not t.spare_hits:
        rolls.suffer(t, agent, left, thrown)
        data: Json = {"shields": dice.count(left, dice.SPECIAL)}
        if data["shields"]:
            template = "Still standing: {shields:# special shield/# special shields}. See the card."
            t.tell("special", template, data)


def _win(t: Tabletop, agent: Agent, slot: int) -> None:
    """As in a mission, that closes the card's other tests too."""
    template = "The test on {space} is won. Do what its card says."
    t.tell_of(agent, "success", template, {"space": SLOTS[slot]})
    t.won.add((t.location, space_of(slot)))
    for each in t.slots_on(space_of(slot)):
        remove_test(t, each)


def remove_test(t: Tabletop, slot: int) -> None:
    del t.tests[slot]
    space = space_of(slot)
    for agent in t.agents:
        if agent.space == space and agent.is_held and not t.has_padlock(space):
            agent.is_held = False
            t.tell_of(agent, "padlock", "{name} is free to go.")
