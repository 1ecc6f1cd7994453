"""What one seat is told, built up from what it may know."""

from chronotable.games.time_stories import view_types as shown
from chronotable.games.time_stories.rules import dice, moves
from chronotable.games.time_stories.rules.commands import LONGEST_NOTE, why_no_pass
from chronotable.games.time_stories.rules.conditions import (
    at_puzzles,
    drawn_overlays,
    holds,
    is_locked,
    is_unsealed,
    is_used,
    may_choose,
    own_choices,
    rest_lp,
)
from chronotable.games.time_stories.rules.forecast import queue_tu
from chronotable.games.time_stories.rules.journal import (
    debrief,
    journal,
    known_steps,
    past_runs,
    runs_begun,
    step_view,
)
from chronotable.games.time_stories.rules.labels import (
    RollPreview,
    deed,
    proposal,
    travel_cost,
)
from chronotable.games.time_stories.rules.life import REINTEGRATION_TU
from chronotable.games.time_stories.rules.mission import (
    ALLY,
    ALWAYS_KEPT,
    HINTS_GIVEN,
    PUBLIC,
    SPACE_LETTERS,
    Card,
    Choice,
    Kit,
    Page,
    Receptacle,
)
from chronotable.games.time_stories.rules.notation import agent_name, notation
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.runs import travel_die
from chronotable.games.time_stories.rules.script import ALL, NONE, NOT, WON, Condition
from chronotable.games.time_stories.rules.time_track import RED_TU
from chronotable.games.time_stories.rules.world import ACTIONS, BALLOT, BASE, PHASES, PLACING, World
from chronotable.kernel.state import LONGEST_ANSWER
from chronotable.kernel.templates import in_english


def view_of(w: World, viewer: int) -> shown.View:
    mission, roll = w.mission, w.roll
    run = runs_begun(w)
    return {
        "title": mission.frame.title,
        "phase": "over" if w.is_over else PHASES[w.phase],
        "run": run,
        "visit": w.visit,
        "tu": w.tu,
        "allowance": w.allowance(run),
        "timers": [timer.tu for timer in w.timers if timer.tu >= 0],
        "captain": w.captain,
        "skills": mission.frame.skills.copy(),
        "base": mission.frame.base.copy(),
        "receptacles": _offered(w) if w.phase == BASE else [],
        "agents": [_agent(w, viewer, agent) for agent in w.agents],
        "counters": _counters(w, w.agents[0], False),
        "plan": _plan(w),
        "location": None if w.location == NONE else _location(w, viewer),
        "votes": [None if vote == NONE else _vote(w, vote) for vote in w.votes],
        "proposer": None if w.proposer == NONE else w.proposer,
        "roll": None
        if roll is None
        else {
            "agent": roll.agent,
            "faces": [dice.FACES[face] for face in roll.faces],
            "hits": roll.hits,
            "skulls": roll.skulls,
        },
        "puzzles": [_puzzle(w, card) for card in sorted({a.card for a in at_puzzles(w)})],
        "said": [page for page in w.said if w.knows_of(viewer, page)],
        "journal": journal(w, viewer),
        "notes": [{"id": note.number, "seat": note.seat, "text": note.text} for note in w.notes],
        "past": past_runs(w),
        "known": known_steps(w),
        "queue": [step_view(w, task) for task in w.queue],
        "queue_tu": queue_tu(w, viewer),
        "debrief": debrief(w) if w.is_over else None,
        "rules": _rules(w),
    }


def _rules(w: World) -> shown.Rules:
    return {
        "action_die": [dice.FACES[face] for face in w.mission.frame.action_die],
        "travel_die": travel_die(w.mission, w.settings).copy(),
        "red_tu": RED_TU,
        "return_tu": REINTEGRATION_TU,
        "rest_lp": dice.REST_LP,
        "riposte_lp": dice.RIPOSTE_LP,
        "heart_lp": dice.HEART_LP,
        "time_tu": dice.TIME_TU,
        "longest_note": LONGEST_NOTE,
        "longest_answer": LONGEST_ANSWER,
    }


def _vote(w: World, move: int) -> shown.Vote:
    return {"move": notation(w, 0, move), "label": in_english(proposal(w, move))}


def _sheet(page: Page) -> shown.Sheet:
    return {
        "name": page.name,
        "title": page.title,
        "text": page.text,
        "art": page.art,
        "description": page.description,
    }


def _offered(w: World) -> list[shown.Body]:
    return [_body(w, each) for each in w.mission.receptacles if not each.is_hidden]


def _body(w: World, body: Receptacle) -> shown.Body:
    return {
        **_sheet(w.mission.pages[body.page]),
        "skills": body.skills.copy(),
        "resistance": body.resistance,
        "lp": body.lp,
        "traits": body.traits.copy(),
        "powers": _powers(w, body.kit),
    }


def _powers(w: World, kit: Kit) -> list[shown.Power]:
    return [
        {
            "title": power.title,
            "text": power.text,
            "ready_at": None if w.is_charged(power.number) else w.ready_at[power.number],
        }
        for power in kit.powers
    ]


def _agent(w: World, viewer: int, agent: Agent) -> shown.Agent:
    is_up = agent.lp > 0
    body = None if agent.body == NONE else _body(w, w.body(agent))
    if body is not None and w.phase != BASE:
        body["lp"] = agent.most_lp
    return {
        "name": agent_name(w, agent),
        "seat": agent.seat,
        "body": body,
        "lp": agent.lp,
        "space": agent.space if is_up and agent.space != NONE else None,
        "held": agent.is_held,
        "owes": moves.is_awaited(w, agent),
        "back_at": None if agent.back_at == NONE else agent.back_at,
        "items": [_item(w, item) for item in agent.items],
        "counters": _counters(w, agent, True),
        "options": _options(w, agent) if is_up and agent.seat == viewer else [],
        "choices": [_choice(w, each, None, [agent]) for each in own_choices(w, agent)]
        if is_up and agent.seat == viewer
        else [],
        "may_pass_to": [a.number for a in w.agents if not why_no_pass(w, viewer, agent, a)],
    }


def _item(w: World, number: int) -> shown.Item:
    item = w.mission.items[number]
    return {
        "name": item.name,
        "title": item.title,
        "page": item.page,
        "agency": item.kept == ALWAYS_KEPT,
        "ally": item.kind == ALLY,
        "may_pass": item.kind == PUBLIC,
        "powers": _powers(w, item.kit),
    }


def _counters(w: World, agent: Agent, own: bool) -> list[shown.Counter]:
    found: list[shown.Counter] = []
    for number, counter in enumerate(w.mission.counters):
        amount = w.amount(number, agent)
        is_shown = amount > 0 or (w.seen[counter.page] != 0 and not counter.look and not own)
        if counter.per_agent == own and is_shown:
            page = w.mission.pages[counter.page]
            found.append(
                {
                    "name": page.name,
                    "title": page.title,
                    "text": page.text,
                    "look": counter.look,
                    "amount": amount,
                    "may_pass": counter.may_pass,
                }
            )
    return found


def _options(w: World, agent: Agent) -> list[shown.Option]:
    """What the agent can do now or, in a ballot, once the group enters or spends a TU."""
    if w.is_over or (w.phase != BALLOT and not moves.must_move(w, agent)):
        return []
    listed: list[int] = []
    if w.phase == PLACING or (w.phase == BALLOT and not w.has_entered):
        listed = moves.steps(w, agent)
    elif w.phase == BALLOT or w.phase == ACTIONS:
        listed = moves.actions(w, agent)
    return [_option(w, agent, move) for move in listed]


def _option(w: World, agent: Agent, move: int) -> shown.Option:
    verb, detail = moves.verb_in(move), moves.detail_in(move)
    option: shown.Option = {
        "move": notation(w, agent.seat, move),
        "label": deed(w, agent, verb, detail),
    }
    if verb == moves.ROLL:
        preview = RollPreview(w, agent, detail)
        option["roll"] = {
            "test": preview.label,
            "dice": preview.dice_words,
            "powers": [
                f"{power.title} ({power.cost.words})" if power.cost.words else power.title
                for power in preview.powers
            ],
            "is_free": not any(power.cost.words for power in preview.powers),
            "win": round(preview.odds.win, 6),
            "riposte": round(preview.odds.riposte, 6),
            "hits": round(preview.odds.hits, 3),
        }
    elif verb == moves.REST:
        option["lp_lost"] = rest_lp(w, agent)
    return option


def _plan(w: World) -> shown.Plan:
    plan = w.plan()
    # The move that ends the game may bring a place that has not been charted.
    order = w.charted + [n for n in range(len(w.mission.locations)) if (plan & ~w.listed) >> n & 1]
    places: list[shown.Place] = [
        {
            "name": place.name,
            "title": place.title,
            "number": order.index(number) + 1,
            "x": place.x,
            "y": place.y,
            "red": place.is_red,
            "here": number == w.location,
            "visited": w.seen[place.page] != 0,
        }
        for number, place in enumerate(w.mission.locations)
        if plan >> number & 1 or number == w.location
    ]
    picture = None if w.plan_page == NONE else _sheet(w.mission.pages[w.plan_page])
    cost = in_english(travel_cost(w))
    return {"picture": picture, "places": places, "cost": cost, "held": w.is_held()}


def _location(w: World, viewer: int) -> shown.Location:
    place = w.mission.locations[w.location]
    return {
        "page": place.page,
        "name": place.name,
        "red": place.is_red,
        "entered": w.has_entered,
        "spaces": [_space(w, viewer, space) for space in range(place.size)],
    }


def _space(w: World, viewer: int, space: int) -> shown.Space:
    number = w.card_at(space)
    if number == NONE:
        return {"letter": SPACE_LETTERS[space], "card": None}
    card = w.mission.cards[number]
    is_read, is_known = w.seen[card.page] != 0, w.knows_of(viewer, card.page)
    own = [agent for agent in w.living() if agent.seat == viewer and agent.card == number]
    tests = len(w.open_tests(number)) if is_read else 0
    overlays = drawn_overlays(w, card)
    captions = [card.back] + [overlay.back for overlay in overlays if overlay.back]
    return {
        "letter": SPACE_LETTERS[space],
        "card": {
            "back": captions[-1],
            "overlays": [overlay.art for overlay in overlays],
            "seal": _need(card.seal, card.seal.words),
            "open_to": [agent.number for agent in w.living() if is_unsealed(w, card, agent)],
            "read": is_read,
            "page": card.page if is_known else None,
            "padlock": is_read and is_locked(w, card),
            "tested": is_read and len(card.tests) > tests,
            "tests": [_test(w, card, space, test) for test in range(tests)],
            "choices": [_choice(w, each, card, own) for each in card.choices] if is_known else [],
        },
    }


def _need(condition: Condition, words: str) -> shown.Need | None:
    return {"words": words, "looks": condition.looks.copy()} if words else None


def _is_met(w: World, condition: Condition) -> bool:
    return all(holds(w, condition, agent) for agent in w.living())


def _unmet(w: World, condition: Condition) -> shown.Need | None:
    """What must be absent is named only when it is in the way."""
    if _is_met(w, condition):
        return None
    wanted = condition.wanted
    if wanted is not None and all(_is_met(w, p) for p in condition.parts if p.kind == NOT):
        return _need(wanted, wanted.brief)
    return _need(condition, condition.brief)


def _is_overtaken(w: World, condition: Condition) -> bool:
    """Whether it asks for the lack of a success or a token that the team has won since."""
    if condition.kind == ALL:
        return any(_is_overtaken(w, part) for part in condition.parts)
    if condition.kind != NOT or _is_met(w, condition):
        return False
    return all(part.kind == WON or (part.looks and not part.parts) for part in condition.parts)


def _test(w: World, card: Card, space: int, index: int) -> shown.Test:
    test, row = card.tests[index], w.row(space, index)
    return {
        "label": test.label,
        "skills": test.skills.copy(),
        "shields": [
            name for kind, name in enumerate(dice.SHIELDS) for _ in range(dice.count(row, kind))
        ],
        "hits": test.hits,
        "retry": test.retry,
        "special": test.special_text,
        "who": _unmet(w, test.who),
    }


def _choice(w: World, choice: Choice, card: Card | None, agents: list[Agent]) -> shown.Choice:
    is_hidden = choice.is_secret and not any(holds(w, choice.needs, agent) for agent in agents)
    is_past = _is_overtaken(w, choice.needs)
    standing = [a for a in w.living() if a.card != NONE and w.mission.cards[a.card] is card]
    there = agents if card is None else standing
    return {
        "label": None if is_hidden else choice.label,
        "needs": None if is_past else _unmet(w, choice.needs),
        "past": is_past,
        "open_to": [] if is_hidden else [a.number for a in there if may_choose(w, choice, card, a)],
        "cost": choice.cost.words,
        "action": choice.is_action,
        "used": is_used(w, choice, card),
        "taken": w.happened(choice.mark, choice.limit),
    }


def _puzzle(w: World, number: int) -> shown.Puzzle:
    card = w.mission.cards[number]
    assert card.puzzle is not None
    given = w.stamps[card.mark + HINTS_GIVEN]
    return {
        "space": w.space_of(number),
        "question": card.puzzle.question,
        "hints": card.puzzle.hints[:given],
        "hints_left": len(card.puzzle.hints) - given,
    }
