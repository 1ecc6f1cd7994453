"""Moves in a player's words, and why one is refused."""

from typing import Final

from chronotable.games.time_stories.rules import dice, moves
from chronotable.games.time_stories.rules.conditions import (
    best_skill,
    hand_for,
    optional_powers,
    rest_lp,
)
from chronotable.games.time_stories.rules.mission import SPACE_LETTERS, Choice, Power
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.runs import red_tu, travel_die
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import ACTIONS, BALLOT, BASE, PLACING, World
from chronotable.kernel.events import Json, phrase
from chronotable.kernel.templates import in_english

ASKED: Final = (
    "Choose a receptacle.",
    "The group is deciding what to do next.",
    "Choose a space for each agent.",
    "A TU has been spent: each agent takes one action.",
    "The roller must choose which shield to break.",
    "Choose where the agent returns.",
)
_PROPOSALS: Final = {
    moves.ENTER: "Enter (free)",
    moves.SPEND: "Spend 1 TU",
    moves.REPLAY: "Play the queue",
    moves.ABANDON: "Abandon this run",
}


def plural(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def travel_cost(w: World) -> Json:
    if w.location == NONE:
        return phrase("free")
    die = travel_die(w.mission, w.settings)
    extra = red_tu(w, w.location)
    data = {"least": min(die) + extra, "most": max(die) + extra}
    return phrase("{least} TU" if min(die) == max(die) else "{least} to {most} TU", data)


def proposal(w: World, move: int) -> Json:
    verb = moves.verb_in(move)
    if verb == moves.TRAVEL:
        title = w.mission.locations[moves.detail_in(move)].title
        return phrase("Go to {title} ({cost})", {"title": title, "cost": travel_cost(w)})
    return phrase(_PROPOSALS[verb])


def label(w: World, seat: int, move: int) -> str:
    verb, detail = moves.verb_in(move), moves.detail_in(move)
    if verb in moves.VOTES:
        return in_english(proposal(w, move))
    if verb in moves.BY_AN_AGENT:
        agent = w.agents[moves.agent_in(move)]
        return f"{w.name(agent)}: {deed(w, agent, verb, detail)}"
    if verb == moves.TAKE:
        return f"Be {w.mission.pages[w.mission.receptacles[detail].page].title}"
    if verb == moves.SHARE:
        return f"Share: {w.mission.pages[moves.shareable(w, seat)[detail]].gist}"
    if verb == moves.BREAK:
        return f"Break a {dice.SHIELDS[detail]} shield"
    return {moves.SOLVE: "Give the answer", moves.WAIT: "Let the others go first"}[verb]


def deed(w: World, agent: Agent, verb: int, detail: int) -> str:
    if verb == moves.GO:
        card = w.card_at(detail)
        back = "" if card == NONE else f", {w.mission.cards[card].back}"
        return f"Go to {SPACE_LETTERS[detail]}{back}"
    if verb == moves.REST:
        lost = rest_lp(w, agent)
        return f"Do nothing, and lose {lost} LP" if lost else "Do nothing"
    if verb == moves.ROLL:
        preview = RollPreview(w, agent, detail)
        using = "".join(f" with {power.title}" for power in preview.powers)
        chances = f"{percent(preview.odds.win)} to win"
        if preview.odds.riposte:
            chances += f", {percent(preview.odds.riposte)} riposte"
        return f"{preview.label}{using} ({preview.dice_words}; {chances})"
    index, companion = moves.read_detail(w, verb, agent, detail)
    words = priced(moves.offered_choices(w, verb, agent)[index])
    return words if companion is None else f"{words}, for {w.name(companion)}"


def priced(choice: Choice) -> str:
    return f"{choice.label} ({choice.cost.words})" if choice.cost.words else choice.label


class RollPreview:
    """A roll before it is made."""

    def __init__(self, w: World, agent: Agent, detail: int) -> None:
        index = detail // moves.POWER_SETS
        test = w.open_tests(agent.card)[index]
        skill = best_skill(w, test, agent)
        hand = hand_for(w, skill, agent)
        self.label = test.label
        self.powers: list[Power] = moves.powers_in(optional_powers(w, skill, agent), detail)
        for power in self.powers:
            hand.add(power)
        self.dice_words = "1 die" if hand.size() == 1 else f"{hand.size()} dice"
        row = w.row(agent.space, index)
        self.odds = dice.odds(hand, w.mission.frame.action_die, row, test.hits)


def percent(chance: float) -> str:
    """Never rounds a risk away, or a chance up to a certainty."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 - 1e-9 else f"{whole}%"


def why_not(w: World, seat: int, move: int) -> str:
    verb = moves.verb_in(move)
    if verb == moves.WAIT:
        if w.proposer != NONE:
            return "There is a proposal: agree, or name another choice."
        return "Everybody else is waiting for you."
    if verb == moves.SHARE:
        return "You have nothing like that to share."
    if w.phase == BASE:
        return "That receptacle is not free." if verb == moves.TAKE else ASKED[BASE]
    if verb in moves.BY_AN_AGENT:
        number = moves.agent_in(move)
        if number >= len(w.agents) or w.agents[number].seat != seat:
            return "That is not your agent."
        return _why_not_deed(w, w.agents[number], verb, moves.detail_in(move))
    return _why_not_vote(w, verb, moves.detail_in(move)) if w.phase == BALLOT else ASKED[w.phase]


def _why_not_vote(w: World, verb: int, place: int) -> str:
    if verb == moves.TRAVEL:
        held = sum(int(agent.is_held) for agent in w.agents)
        if held:
            return f"The group cannot leave while a padlock holds {plural(held, 'agent')}."
        return "The group is already there." if place == w.location else "That is not on the plan."
    if verb == moves.ENTER:
        return "The group has entered." if w.has_entered else "There is no space to step to here."
    if verb == moves.SPEND:
        return "Enter a location first: that is free."
    if verb == moves.REPLAY:
        return "The queue is empty."
    return "There is no puzzle that the team can answer." if verb == moves.SOLVE else ASKED[BALLOT]


def _why_not_deed(w: World, agent: Agent, verb: int, detail: int) -> str:
    if agent.lp == 0:
        return "A dead agent can only return beside a living one, when its time comes."
    if w.phase == BALLOT and verb not in moves.CHOICES:
        return (
            "The group must spend a TU first." if w.has_entered else "The group must enter first."
        )
    if w.phase != BALLOT and not moves.must_move(w, agent):
        return "That agent has nothing more to do for now."
    if verb == moves.GO:
        if agent.is_held:
            return "A padlock holds this agent."
        card = w.card_at(detail)
        if card == NONE or detail == agent.space:
            return "There is no other card on that space."
        return f"That card is sealed. {w.mission.cards[card].seal.words.rstrip('.')}."
    if w.phase == PLACING:
        return ASKED[PLACING]
    if verb == moves.ROLL:
        return "This agent cannot make that roll here."
    index, companion = moves.read_detail(w, verb, agent, detail)
    offered = moves.offered_choices(w, verb, agent) if verb in moves.CHOICES else []
    is_unnamed = companion is None or companion not in w.beside(agent)
    if index < len(offered) and offered[index].names_companion and is_unnamed:
        return "That choice is for another living agent on the same space: name one."
    between = " Free choices are taken between TU." if w.phase == ACTIONS else ""
    return f"That choice is not open to this agent now.{between}"
