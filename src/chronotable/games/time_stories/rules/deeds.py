"""What an agent does at a card: rolls, choices and puzzles."""

from chronotable.games.time_stories.rules import answers, dice, rolls
from chronotable.games.time_stories.rules.conditions import (
    at_puzzles,
    best_skill,
    hand_for,
    open_puzzle,
    optional_powers,
    payer,
    rest_lp,
)
from chronotable.games.time_stories.rules.effects import (
    add_lp,
    finish_agenda,
    fire,
    for_companion,
    perform,
    plan_death,
    release,
)
from chronotable.games.time_stories.rules.mission import (
    BEATEN,
    MOST_TESTS,
    PICKED,
    SOLVED,
    TESTS_CLOSED,
    Test,
)
from chronotable.games.time_stories.rules.moves import (
    CHOOSE,
    POWER_SETS,
    offered_choices,
    powers_in,
    read_detail,
)
from chronotable.games.time_stories.rules.pieces import (
    FIRST_CHOICE,
    FIRST_TEST,
    SOLVING,
    Agent,
    Roll,
    Task,
)
from chronotable.games.time_stories.rules.script import ON_ROLL, ON_SUCCESS
from chronotable.games.time_stories.rules.world import ACTIONS, BREAKING, World
from chronotable.kernel.events import Json


def rest(w: World, agent: Agent) -> None:
    w.tell_of(agent, "rest", "{name} does nothing.")
    if lost := rest_lp(w, agent):
        add_lp(w, agent, -lost)
        finish_agenda(w)


def roll(w: World, agent: Agent, detail: int) -> None:
    index = detail // POWER_SETS
    test = w.open_tests(agent.card)[index]
    skill = best_skill(w, test, agent)
    hand = hand_for(w, skill, agent)
    for power in powers_in(optional_powers(w, skill, agent), detail):
        if w.events is not None:
            w.tell_of(agent, "power", "{name} uses: {title}.", {"title": power.title})
        hand.add(power)
        perform(w, power.cost.effects, payer(w, power, agent))
        if power.recharge:
            w.ready_at[power.number] = w.tu - power.recharge
    faces = hand.throw(w.mission.frame.action_die, w.chance)
    thrown = rolls.count_roll(w, agent, index, w.mission.frame.skills[skill], hand, faces)
    w.revealed = True
    if test.hits:
        _judge_check(w, agent, test, thrown)
    else:
        w.spare_hits = thrown.hits
        _strike(w, agent, thrown)


def break_shield(w: World, kind: int) -> None:
    assert w.roll is not None
    agent = w.agents[w.roll.agent]
    w.broken[agent.space * MOST_TESTS + w.roll.test] += dice.shield(kind)
    w.spare_hits -= 1
    _strike(w, agent, w.roll)


def _strike(w: World, agent: Agent, thrown: Roll) -> None:
    """Removes shields from the left, and stops if the roller has a choice among the last kinds."""
    row = w.row(agent.space, thrown.test)
    left = rolls.strike(w, row)
    w.broken[agent.space * MOST_TESTS + thrown.test] += row - left
    w.phase = BREAKING if w.spare_hits else ACTIONS
    if w.spare_hits:
        return
    test = w.open_tests(agent.card)[thrown.test]
    if left == 0:
        _win(w, agent, test, thrown)
    else:
        _suffer(w, agent, test, left, thrown)
        fire(w, ON_ROLL, agent)


def _suffer(w: World, agent: Agent, test: Test, row: int, thrown: Roll) -> None:
    if rolls.suffer(w, agent, row, thrown):
        plan_death(w, agent)
    finish_agenda(w)
    for _ in range(dice.count(row, dice.SPECIAL)):
        perform(w, test.special, agent)


def _judge_check(w: World, agent: Agent, test: Test, thrown: Roll) -> None:
    if rolls.passes_check(w, thrown, test.hits):
        _win(w, agent, test, thrown)
        return
    if not test.retry:
        w.stamp(w.mission.cards[agent.card].mark + TESTS_CLOSED)
    perform(w, test.failure, agent)
    fire(w, ON_ROLL, agent)


def _win(w: World, agent: Agent, test: Test, thrown: Roll) -> None:
    mark = w.mission.cards[agent.card].mark
    w.stamp(mark + BEATEN)
    w.stamp(mark + TESTS_CLOSED)
    w.stamp(test.mark)
    w.remember(Task(agent.card, FIRST_TEST + thrown.test, test.label))
    if w.events is not None:
        w.tell("success", "The test is won: {label}.", {"label": test.label})
    release(w, agent.space)
    perform(w, test.success, agent)
    fire(w, ON_ROLL, agent)
    fire(w, ON_SUCCESS, agent)


def choose(w: World, agent: Agent, verb: int, detail: int) -> None:
    """A choice of the agent's card, or one of its own."""
    index, companion = read_detail(w, verb, agent, detail)
    choice = offered_choices(w, verb, agent)[index]
    if verb == CHOOSE:
        w.stamp(w.mission.cards[agent.card].mark + PICKED)
        w.remember(Task(agent.card, FIRST_CHOICE + index, choice.label))
    w.stamp(choice.mark)
    w.revealed = True
    if w.events is not None:
        data: Json = {"label": choice.label.rstrip(".")}
        if companion is None:
            w.tell_of(agent, "choice", "{name} chooses: {label}.", data)
        else:
            data["companion"] = w.name(companion)
            w.tell_of(agent, "choice", "{name} chooses, for {companion}: {label}.", data)
    perform(w, choice.cost.effects, agent)
    effects = choice.effects if companion is None else for_companion(choice.effects, companion)
    perform(w, effects, agent)


def answer(w: World, seat: int, text: str) -> None:
    """A right answer to any open puzzle solves it. A wrong one counts against the first."""
    w.revealed = True
    w.tell("answer", "{@seat} answers “{answer}”.", {"answer": text, "seat": seat})
    agents, is_near = at_puzzles(w), False
    for agent in agents:
        puzzle = open_puzzle(w, agent.card)
        assert puzzle is not None
        if w.settings.revision == 1:
            verdict = answers.judge_by_letters(text, puzzle.answers)
        else:
            verdict = answers.judge(text, puzzle.answers)
        if verdict == answers.RIGHT:
            solve(w, agent)
            return
        is_near = is_near or verdict == answers.NEAR
    if is_near:
        w.tell("wrong", "That is very close, and costs nothing. Check its wording.")
        return
    w.tell("wrong", "That is not the answer.")
    first = open_puzzle(w, agents[0].card)
    assert first is not None
    perform(w, first.wrong, agents[0])


def solve(w: World, agent: Agent) -> None:
    card = w.mission.cards[agent.card]
    assert card.puzzle is not None
    w.stamp(card.mark + SOLVED)
    w.stamp(card.mark + BEATEN)
    w.revealed = True
    w.remember(Task(agent.card, SOLVING, "Give the answer"))
    w.tell("success", "The puzzle is solved.")
    release(w, agent.space)
    perform(w, card.puzzle.success, agent)
