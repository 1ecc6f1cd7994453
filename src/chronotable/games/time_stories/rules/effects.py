"""The one executor of effects. What an effect sets off goes on the agenda, so nothing recurses."""

from typing import Final

from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.conditions import holds, is_locked
from chronotable.games.time_stories.rules.life import change_lp
from chronotable.games.time_stories.rules.mission import (
    ALLY,
    BACK_SEEN,
    MOST_LP,
    MOST_TESTS,
    PERSONAL,
    READ,
    RELEASED,
    REMOVED,
    RETURNED,
    SPACE_LETTERS,
    UNSEALED,
    Kit,
)
from chronotable.games.time_stories.rules.pieces import READING, Agent, Task, Timer
from chronotable.games.time_stories.rules.script import NONE, RUN, Effect, unhandled
from chronotable.games.time_stories.rules.time_track import gain_or_lose_tu
from chronotable.games.time_stories.rules.world import World
from chronotable.kernel.events import EVERYONE, Json

LONGEST_CHAIN: Final = 2000

# For a card in this location, and for one elsewhere.
_CARD_NEWS: Final = {
    script.REVEAL: ("Card {space} is unsealed.", "{title}: a card there is unsealed."),
    script.REPLACE: ("Card {space} is changed.", "{title}: a card there is changed."),
    script.REMOVE: ("Card {space} is gone.", "{title}: a card there is gone."),
}


def perform(w: World, effects: list[Effect], agent: Agent) -> None:
    _plan_to(w, effects, agent)
    finish_agenda(w)


def fire(w: World, moment: int, agent: Agent) -> None:
    _plan_triggers(w, moment, agent)
    finish_agenda(w)


def finish_agenda(w: World) -> None:
    while w.agenda:
        effect, agent = w.agenda.pop(), w.agenda_agents.pop()
        if w.ending == NONE and w.effects_left > 0:
            _do(w, effect, agent)


def _plan_to(w: World, effects: list[Effect], agent: Agent) -> None:
    """They happen in order, and before all that was planned earlier."""
    for effect in reversed(effects):
        _plan(w, effect, agent)


def _plan(w: World, effect: Effect, agent: Agent) -> None:
    w.agenda.append(effect)
    w.agenda_agents.append(agent)


def _plan_triggers(w: World, moment: int, agent: Agent) -> None:
    for index in range(len(w.agents) - 1, -1, -1):
        owner = w.agents[index]
        if owner is agent if moment in script.ONE_AGENTS_MOMENTS else owner.lp > 0:
            for item in reversed(owner.items):
                _plan_kit(w, w.mission.items[item].kit, moment, owner)
            _plan_kit(w, w.body(owner).kit, moment, owner)
    for trigger in reversed(w.mission.triggers[moment]):
        if moment == script.ON_THRESHOLD and trigger.condition.personal:
            for each in reversed(w.living()):
                _plan(w, trigger, each)
        else:
            _plan(w, trigger, agent)


def _plan_kit(w: World, kit: Kit, moment: int, owner: Agent) -> None:
    if kit.triggers:
        _plan_to(w, kit.triggers[moment], owner)


def _do(w: World, effect: Effect, agent: Agent) -> None:
    kind = effect.kind
    if kind == script.IF or kind == script.THRESHOLD:
        if not _is_met(w, effect, agent):
            _plan_to(w, effect.otherwise, agent)
            return
        _plan_to(w, effect.then, agent)
    elif kind in script.OF_BELONGINGS:
        _change_belongings(w, effect, agent)
    elif kind in script.OF_SPACES:
        _change_spaces(w, effect, agent)
    elif kind in script.OF_PLAN:
        _change_plan(w, effect)
    else:
        _turn_story(w, effect, agent)
    w.stamp(effect.mark)
    w.effects_left -= 1


def _is_met(w: World, effect: Effect, agent: Agent) -> bool:
    met = holds(w, effect.condition, agent)
    if effect.kind == script.THRESHOLD:
        # The marks after a threshold's own say, for each agent, whether it is already crossed.
        crossed = effect.mark + 1 + (agent.number if effect.condition.personal else 0)
        was_met = w.happened(crossed, RUN)
        w.stamps[crossed] = w.visit if met else 0
        met = met and not was_met
    return met and not w.happened(effect.mark, effect.amount)


def _change_belongings(w: World, effect: Effect, agent: Agent) -> None:
    kind = effect.kind
    if kind == script.ADD:
        set_amount(w, effect.what, agent, w.amount(effect.what, agent) + effect.amount)
    elif kind == script.PUT:
        set_amount(w, effect.what, agent, effect.amount)
    elif kind == script.ADD_TU:
        gain_or_lose_tu(w, effect.amount)
    elif kind == script.ADD_LP:
        add_lp(w, agent, effect.amount, effect.what == 1)
    elif kind == script.ADD_MOST_LP:
        _add_most_lp(w, agent, effect.amount)
    elif kind == script.GIVE:
        _give(w, effect.what, agent)
    elif kind == script.TAKE:
        _take(w, effect.what)
    else:
        raise unhandled("effect", kind)


def set_amount(w: World, number: int, agent: Agent, amount: int) -> None:
    counter, slot = w.mission.counters[number], w.slot(number, agent)
    amount = max(0, min(counter.most, amount))
    if amount == w.amounts[slot]:
        return
    w.amounts[slot] = amount
    w.show(counter.page, EVERYONE)
    if w.events is not None:
        data: Json = {"title": w.mission.pages[counter.page].title, "amount": amount}
        kind = "token" if counter.look else "counter"
        if not counter.look:
            own, shared = (
                "{name} now has {title}: {amount}.",
                "The group now has {title}: {amount}.",
            )
        elif amount:
            own, shared = "{name} gains a token: {title}.", "The group gains a token: {title}."
        else:
            own, shared = "{name} loses a token: {title}.", "The group loses a token: {title}."
        if counter.per_agent:
            w.tell_of(agent, kind, own, data)
        else:
            w.tell(kind, shared, data)


def _add_most_lp(w: World, agent: Agent, amount: int) -> None:
    agent.most_lp = max(1, min(MOST_LP, agent.most_lp + amount))
    if w.events is not None:
        w.tell_of(
            agent, "most-lp", "{name}'s maximum is now {amount} LP.", {"amount": agent.most_lp}
        )
    if amount < 0 and agent.lp > agent.most_lp:
        add_lp(w, agent, agent.most_lp - agent.lp)


def add_lp(w: World, agent: Agent, amount: int, may_exceed: bool = False) -> None:
    """The caller finishes the agenda, where a death leaves its triggers."""
    if change_lp(w, agent, amount, may_exceed):
        plan_death(w, agent)


def plan_death(w: World, agent: Agent) -> None:
    _plan_triggers(w, script.ON_DEATH, agent)


def _give(w: World, number: int, agent: Agent) -> None:
    item = w.mission.items[number]
    taker = agent if item.kind == RETURNED else _bearer(w, agent, number)
    if number not in w.deck or taker is None:
        return
    agent = taker
    if item.kind == RETURNED:
        _say(w, item.page, w.onlookers(agent))
    else:
        before = w.plan()
        w.deck.remove(number)
        agent.items.append(number)
        w.show(item.page, 1 << agent.seat if item.kind == PERSONAL else EVERYONE)
        w.said.append(item.page)
        if w.events is not None:
            is_ally = item.kind == ALLY
            template = "{name} is joined by {title}." if is_ally else "{name} takes: {title}."
            w.tell_of(agent, "item", template, {"title": item.title})
        _tell_of_plan(w, before)
    _plan_to(w, item.gain, agent)


def _bearer(w: World, agent: Agent, item: int) -> Agent | None:
    """The agent or, if its body holds no items, the nearest that does."""
    if w.mission.items[item].kind == ALLY:
        return agent
    for each in [agent, *w.beside(agent), *w.living()]:
        if w.body(each).carries:
            return each
    return None


def unburden(w: World, agent: Agent) -> None:
    """Of the items that it brought into a body that holds none."""
    for item in agent.items.copy():
        taker = _bearer(w, agent, item)
        if taker is None:
            _take(w, item)
        elif taker is not agent:
            agent.items.remove(item)
            taker.items.append(item)
            w.show(w.mission.items[item].page, 1 << taker.seat)
            data: Json = {"taker": w.name(taker), "title": w.mission.items[item].title}
            w.tell_of(agent, "pass", "{name} passes to {taker}: {title}.", data)


def _take(w: World, number: int) -> None:
    holder = w.holder(number)
    if holder is not None:
        holder.items.remove(number)
        w.deck.append(number)
        if w.events is not None:
            title = w.mission.items[number].title
            w.tell_of(holder, "loss", "{name} parts with: {title}.", {"title": title})


def _say(w: World, number: int, audience: int) -> None:
    w.show(number, audience)
    w.said.append(number)
    if w.events is not None:
        w.emit(audience, "say", "{words}", {"words": w.mission.pages[number].text})


def _change_spaces(w: World, effect: Effect, agent: Agent) -> None:
    kind = effect.kind
    if kind == script.HOLD:
        _hold(w, agent)
    elif kind == script.RELEASE:
        release(w, agent.space)
    elif kind == script.MOVE_TO:
        space = w.space_of(effect.what)
        if space != NONE and w.has_entered and agent.lp > 0:
            w.tell_at(agent, space, "move", "{name} is moved to {space}.")
            step_on(w, agent, space)
        elif space != NONE and agent.lp > 0 and w.settings.revision > 1:
            agent.sent_to = effect.what
            w.tell_at(agent, space, "forced", "{name} must enter on {space}.")
    else:
        _change_card(w, effect, agent)


def _change_card(w: World, effect: Effect, agent: Agent) -> None:
    card, space = w.mission.cards[effect.what], w.space_of(effect.what)
    place = w.mission.locations[card.location]
    if effect.kind == script.REVEAL:
        w.stamp(card.mark + UNSEALED)
        _tell_of_card(w, card.location, space, effect.kind)
        if space != NONE:
            _read(w, effect.what, agent)
        return
    if effect.kind == script.REMOVE:
        w.stamp(card.mark + REMOVED)
    elif effect.kind == script.REPLACE:
        laid = w.lying[place.first : place.first + place.size]
        if effect.what not in laid or effect.amount in laid:
            return
        old, new = w.lying.index(effect.what), w.lying.index(effect.amount)
        w.lying[old], w.lying[new] = effect.amount, effect.what
    else:
        raise unhandled("effect", effect.kind)
    _tell_of_card(w, card.location, space, effect.kind)
    if space != NONE:
        _lay_afresh(w, space)


def _tell_of_card(w: World, location: int, space: int, kind: int) -> None:
    if w.events is not None:
        here, elsewhere = _CARD_NEWS[kind]
        if space != NONE:
            w.tell("card", here, {"space": SPACE_LETTERS[space]})
        elif w.listed >> location & 1:
            w.tell("card", elsewhere, {"title": w.mission.locations[location].title})


def _lay_afresh(w: World, space: int) -> None:
    for test in range(MOST_TESTS):
        w.broken[space * MOST_TESTS + test] = 0
    show_backs(w)
    for agent in reversed(w.agents):
        if agent.space == space and w.has_entered:
            agent.is_held, agent.card = False, NONE
            if agent.lp > 0:
                step_on(w, agent, space)


def show_backs(w: World) -> None:
    for space in range(w.spaces()):
        card = w.card_at(space)
        if card != NONE:
            w.stamp(w.mission.cards[card].mark + BACK_SEEN)


def step_on(w: World, agent: Agent, space: int) -> None:
    """Puts an agent on a space to read its card. The caller finishes the agenda."""
    agent.space, agent.card, agent.is_held = space, w.card_at(space), False
    if agent.card == NONE:
        return
    card = w.mission.cards[agent.card]
    _plan_triggers(w, script.ON_READ, agent)
    _plan_to(w, card.step, agent)
    _read(w, agent.card, agent)
    if is_locked(w, card):
        _hold(w, agent)


def _read(w: World, number: int, agent: Agent) -> None:
    card = w.mission.cards[number]
    w.show(card.page, EVERYONE if card.is_instruction else w.onlookers(agent))
    if not w.happened(card.mark + READ, RUN):
        w.stamp(card.mark + READ)
        w.remember(Task(number, READING))
        _plan_to(w, card.read, agent)


def _hold(w: World, agent: Agent) -> None:
    if agent.lp > 0 and agent.space != NONE and not agent.is_held:
        agent.is_held = True
        w.tell_at(agent, agent.space, "padlock", "{name} is held on {space}.")


def release(w: World, space: int) -> None:
    card = w.card_at(space)
    if card != NONE:
        w.stamp(w.mission.cards[card].mark + RELEASED)
    for agent in w.agents:
        if agent.space == space and agent.is_held:
            agent.is_held = False
            w.tell_of(agent, "padlock", "{name} is free to go.")


def _change_plan(w: World, effect: Effect) -> None:
    if effect.kind == script.PLAN:
        w.plan_page = w.mission.frame.plans[effect.what]
        w.show(w.plan_page, EVERYONE)
        w.tell("plan", "The plan changes.")
        return
    place, before = 1 << effect.what, w.plan()
    if effect.kind == script.TRAVEL_TO:
        w.bound_for, w.travels_free = effect.what, effect.amount == 1
    elif effect.kind == script.OPEN:
        w.opened, w.closed = w.opened | place, w.closed & ~place
        w.chart(place)
    elif effect.kind == script.CLOSE:
        w.closed |= place
    else:
        raise unhandled("effect", effect.kind)
    _tell_of_plan(w, before)


def _tell_of_plan(w: World, before: int) -> None:
    if w.events is not None:
        for number, place in enumerate(w.mission.locations):
            if (w.plan() ^ before) >> number & 1:
                was_on = before >> number & 1
                template = (
                    "No longer on the plan: {title}." if was_on else "Now on the plan: {title}."
                )
                w.tell("plan", template, {"title": place.title})


def _turn_story(w: World, effect: Effect, agent: Agent) -> None:
    kind = effect.kind
    if kind == script.SAY or kind == script.ANNOUNCE:
        _say(w, effect.what, w.onlookers(agent) if kind == script.SAY else EVERYONE)
    elif kind == script.END:
        w.ending = effect.what
    elif kind == script.AFTER:
        w.timers.append(Timer(w.tu - effect.amount, effect.then, agent.number))
    elif kind == script.FOR:
        for each in reversed(_whom(w, effect, agent)):
            _plan_to(w, effect.then, each)
    elif kind == script.DRAW:
        left = [entry for entry in w.mission.piles[effect.what] if not w.happened(entry.mark, RUN)]
        if left:
            w.revealed = True
            _plan_to(w, [left[w.chance.below(len(left))]], agent)
    elif kind == script.SWAP:
        _swap(w, agent, effect.what)
    elif kind == script.SAVE:
        w.saved_tu, w.saved_amounts = w.tu, w.amounts.copy()
        w.tell("save", "A save point is made, at {tu} TU.", {"tu": w.tu})
    elif kind == script.RESTORE:
        if w.saved_tu != NONE:
            _restore(w)
    else:
        raise unhandled("effect", kind)


def _whom(w: World, block: Effect, agent: Agent) -> list[Agent]:
    if block.what == script.EVERY_AGENT:
        return w.living()
    if block.what == script.CHOSEN:
        return [each for each in w.living() if each.number == block.amount]
    return [each for each in w.beside(agent) if block.what == script.HERE or each is not agent]


def for_companion(effects: list[Effect], companion: Agent) -> list[Effect]:
    """A copy that names the chosen agent, so that a timer remembers it too."""
    named: list[Effect] = []
    for effect in effects:
        is_chosen = effect.kind == script.FOR and effect.what == script.CHOSEN
        amount = companion.number if is_chosen else effect.amount
        twin = Effect(effect.mark, effect.kind, effect.what, amount, effect.condition)
        twin.then = for_companion(effect.then, companion)
        twin.otherwise = for_companion(effect.otherwise, companion)
        named.append(twin)
    return named


def _swap(w: World, agent: Agent, body: int) -> None:
    if w.wearer(body) is None and agent.lp > 0:
        before = w.name(agent)
        agent.body = body
        agent.lp = agent.most_lp = w.body(agent).lp
        w.show(w.body(agent).page, EVERYONE)
        if w.events is not None:
            w.tell_of(agent, "swap", "{before}'s agent passes into {name}.", {"before": before})
        unburden(w, agent)


def _restore(w: World) -> None:
    """Tokens, and counters that last one visit, stay as they are."""
    w.tu = w.saved_tu
    w.tell("tu", "The group is back at its save point, with {tu} TU.", {"tu": w.tu})
    for number, counter in enumerate(w.mission.counters):
        if not counter.look and counter.lasts != script.VISIT:
            for agent in w.agents:
                set_amount(w, number, agent, w.saved_amounts[w.slot(number, agent)])
