"""Whether a condition holds, and what that lets an agent do."""

from chronotable.games.time_stories.rules import dice, script
from chronotable.games.time_stories.rules.dice import Hand
from chronotable.games.time_stories.rules.mission import (
    BEATEN,
    PICKED,
    RELEASED,
    SOLVED,
    UNSEALED,
    Card,
    Choice,
    Overlay,
    Power,
    Puzzle,
    Test,
)
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.script import MISSION, NONE, RUN, Condition, Cost
from chronotable.games.time_stories.rules.world import World


def holds(w: World, condition: Condition, agent: Agent) -> bool:
    """The loader bounds a condition's depth, and so this recursion."""
    kind = condition.kind
    if kind == script.ALL:
        return all(holds(w, part, agent) for part in condition.parts)
    if kind == script.ANY:
        return any(holds(w, part, agent) for part in condition.parts)
    if kind == script.NOT:
        return not holds(w, condition.parts[0], agent)
    if kind in script.COMPARISONS:
        return condition.low <= _amount(w, kind, condition.what, agent) <= condition.high
    return _is_so(w, kind, condition.what, agent)


def _amount(w: World, kind: int, what: int, agent: Agent) -> int:
    if kind == script.COUNTER:
        return w.amount(what, agent)
    if kind == script.TU:
        return w.tu
    if kind == script.LP:
        return agent.lp
    if kind == script.RUN_NUMBER:
        return w.run()
    if kind == script.COMPANY:
        return len(w.beside(agent))
    if kind == script.AGENTS:
        return len(w.agents)
    raise script.unhandled("condition", kind)


def _is_so(w: World, kind: int, what: int, agent: Agent) -> bool:
    if kind == script.HAS:
        return what in agent.items
    if kind == script.TEAM_HAS:
        return w.holder(what) is not None
    if kind == script.IS:
        return what >> agent.body & 1 == 1
    if kind == script.WITH:
        return any(other is not agent and what >> other.body & 1 for other in w.beside(agent))
    if kind == script.INCLUDES:
        return any(what >> other.body & 1 for other in w.living())
    if kind == script.AT:
        return w.location == what
    if kind == script.ON:
        return agent.card == what
    if kind == script.WON:
        return w.happened(w.mission.cards[what].mark + BEATEN, RUN)
    if kind == script.SEEN:
        return w.seen[what] != 0
    raise script.unhandled("condition", kind)


def can_pay(w: World, cost: Cost, agent: Agent) -> bool:
    for effect in cost.effects:
        if effect.kind == script.TAKE:
            enough = effect.what in agent.items
        elif effect.kind == script.ADD_TU:
            enough = w.tu + effect.amount >= 0
        elif effect.kind == script.ADD_LP:
            enough = agent.lp + effect.amount > 0
        elif effect.kind == script.ADD:
            enough = w.amount(effect.what, agent) + effect.amount >= 0
        else:
            raise script.unhandled("cost", effect.kind)
        if not enough:
            return False
    return True


def is_unsealed(w: World, card: Card, agent: Agent) -> bool:
    return holds(w, card.seal, agent) or w.happened(card.mark + UNSEALED, RUN)


def open_spaces(w: World, agent: Agent) -> list[int]:
    """The spaces that an agent could step to."""
    return [space for space in range(w.spaces()) if _is_open(w, space, agent)]


def may_step(w: World, agent: Agent) -> bool:
    return any(_is_open(w, space, agent) for space in range(w.spaces()))


def _is_open(w: World, space: int, agent: Agent) -> bool:
    if agent.is_held or space == agent.space:
        return False
    card = w.card_at(space)
    return card != NONE and is_unsealed(w, w.mission.cards[card], agent)


def drawn_overlays(w: World, card: Card) -> list[Overlay]:
    return [o for o in card.overlays if any(holds(w, o.condition, a) for a in w.agents)]


def is_locked(w: World, card: Card) -> bool:
    """Whether its padlock would close on an agent."""
    if not card.padlock or w.happened(card.mark + RELEASED, w.lasts(card)):
        return False
    return not w.happened(card.mark + SOLVED, RUN)


def rest_lp(w: World, agent: Agent) -> int:
    """What doing nothing costs it."""
    tests = w.open_tests(agent.card)
    for index in range(len(tests)):
        if lost := dice.rest_lp(w.row(agent.space, index)):
            may_roll = any(best_skill(w, test, agent) != NONE for test in tests)
            return lost if may_roll or w.settings.revision == 1 else 0
    return 0


def is_used(w: World, choice: Choice, card: Card | None) -> bool:
    if card is not None and card.pick_one and w.happened(card.mark + PICKED, choice.limit):
        return True
    return w.happened(choice.mark, choice.limit)


def may_choose(w: World, choice: Choice, card: Card | None, agent: Agent) -> bool:
    if is_used(w, choice, card):
        return False
    return holds(w, choice.needs, agent) and can_pay(w, choice.cost, agent)


def own_choices(w: World, agent: Agent) -> list[Choice]:
    """Those of its receptacle, items and allies."""
    return [choice for kit in w.kits(agent) for choice in kit.choices]


def open_puzzle(w: World, number: int) -> Puzzle | None:
    if number == NONE:
        return None
    card = w.mission.cards[number]
    return None if card.puzzle is None or w.happened(card.mark + SOLVED, RUN) else card.puzzle


def at_puzzles(w: World) -> list[Agent]:
    """The agents who stand on an unsolved puzzle."""
    return [a for a in w.agents if a.lp > 0 and open_puzzle(w, a.card) is not None]


def knows_answer(w: World, number: int) -> bool:
    """Whether the team may `solve` a card's puzzle without typing."""
    card = w.mission.cards[number]
    if card.puzzle is None:
        return False
    if w.happened(card.mark + SOLVED, MISSION):
        return True
    if w.settings.typed_answers:
        return False
    return all(clue != NONE and w.seen[clue] != 0 for clue in card.puzzle.clues)


def best_skill(w: World, test: Test, agent: Agent) -> int:
    """The skill that it would roll, or NONE if it may not try."""
    best, most = NONE, 0
    if holds(w, test.who, agent):
        for skill in test.skills:
            if w.body(agent).skills[skill] > 0:
                dice = hand_for(w, skill, agent).size()
                if dice > most:
                    best, most = skill, dice
    return best


def hand_for(w: World, skill: int, agent: Agent) -> Hand:
    """With the powers that need no choice."""
    body = w.body(agent)
    hand = Hand(body.skills[skill], body.resistance)
    for owner in w.beside(agent):
        for kit in w.kits(owner):
            for power in kit.powers:
                reaches = power.helps != (owner is agent) and not power.is_optional
                if reaches and _suits(w, power, skill, agent):
                    hand.add(power)
    return hand


def optional_powers(w: World, skill: int, agent: Agent) -> list[Power]:
    """Its own first, and then the help that those beside it can give."""
    offered: list[Power] = []
    for owner in [agent, *(other for other in w.beside(agent) if other is not agent)]:
        for kit in w.kits(owner):
            for power in kit.powers:
                reaches = power.is_optional and power.helps != (owner is agent)
                if (
                    reaches
                    and w.is_charged(power.number)
                    and _suits(w, power, skill, agent)
                    and can_pay(w, power.cost, owner)
                ):
                    offered.append(power)
    return offered


def payer(w: World, power: Power, roller: Agent) -> Agent:
    """A power's owner pays for it."""
    if power.helps:
        for owner in w.beside(roller):
            if any(power in kit.powers for kit in w.kits(owner)):
                return owner
    return roller


def can_pay_together(w: World, powers: list[Power], roller: Agent) -> bool:
    """Two powers may want the same bullet."""
    sums: dict[tuple[int, int, int], int] = {}
    for power in powers:
        owner = payer(w, power, roller)
        for effect in power.cost.effects:
            is_shared = effect.kind == script.ADD_TU or (
                effect.kind == script.ADD and not w.mission.counters[effect.what].per_agent
            )
            key = (effect.kind, effect.what, roller.number if is_shared else owner.number)
            if effect.kind == script.TAKE and key in sums:
                return False
            sums[key] = sums.get(key, 0) + effect.amount
    return all(
        can_pay(w, Cost([script.Effect(0, kind, what, amount)], ""), w.agents[number])
        for (kind, what, number), amount in sums.items()
    )


def _suits(w: World, power: Power, skill: int, agent: Agent) -> bool:
    return (not power.skills or skill in power.skills) and holds(w, power.condition, agent)
