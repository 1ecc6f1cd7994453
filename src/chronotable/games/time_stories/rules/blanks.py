"""A mission as one seat knows it, with inert blanks for the rest.

An effect is known once it has happened, since everybody sees what it changes. A condition inside
effects is known once it has been met.
"""

from typing import Final

from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.mission import (
    BACK_SEEN,
    HINTS_GIVEN,
    PICKED,
    PUBLIC,
    SOLVED,
    Card,
    Choice,
    Counter,
    Ending,
    Item,
    Kit,
    Location,
    Mission,
    Page,
    Puzzle,
    Receptacle,
    Test,
)
from chronotable.games.time_stories.rules.pieces import Timer
from chronotable.games.time_stories.rules.script import MISSION, NONE, Condition, Cost, Effect
from chronotable.games.time_stories.rules.world import World

_BLANK_PAGE: Final = Page("blank", "card", "Blank", "", "Blank")
_NO_KIT: Final = Kit()


def forget(w: World, seat: int) -> None:
    """Takes out of a state all that the seat has not learned."""
    whole, known = w.mission, Mission(w.mission.frame)
    known.pages = [_page(w, seat, number) for number in range(len(whole.pages))]
    known.locations = [_location(w, number) for number in range(len(whole.locations))]
    known.cards = [_card(w, seat, card) for card in whole.cards]
    known.items = [_item(w, number) for number in range(len(whole.items))]
    known.receptacles = [_receptacle(w, each) for each in whole.receptacles]
    known.counters = [_counter(w, each) for each in whole.counters]
    known.endings = [
        Ending(each.page, each.is_success and w.seen[each.page] != 0, _effects(w, each.next_run))
        for each in whole.endings
    ]
    known.piles = [_effects(w, pile) for pile in whole.piles]
    known.triggers = [_effects(w, triggers) for triggers in whole.triggers]
    w.timers = [Timer(timer.tu, _effects(w, timer.effects), timer.agent) for timer in w.timers]
    w.mission = known


def _effects(w: World, effects: list[Effect]) -> list[Effect]:
    """The loader bounds their depth, and so this recursion."""
    known: list[Effect] = []
    for effect in effects:
        if not w.stamps[effect.mark]:
            known += _effects(w, effect.otherwise)
        elif effect.kind not in script.BLOCKS:
            known.append(effect)
        else:
            twin = Effect(effect.mark, effect.kind, effect.what, effect.amount, effect.condition)
            twin.then, twin.otherwise = _effects(w, effect.then), _effects(w, effect.otherwise)
            known.append(twin)
    return known


def _page(w: World, seat: int, number: int) -> Page:
    page = w.mission.pages[number]
    if w.has_seen(seat, number):
        return page
    if w.told[number]:
        return Page(page.name, page.kind, page.title, page.where, page.gist)
    return Page(f"blank-{number}", "card", "Blank", "", "Blank") if w.seen[number] else _BLANK_PAGE


def _location(w: World, number: int) -> Location:
    whole = w.mission.locations[number]
    is_visited = w.seen[whole.page] != 0
    known = Location(whole.page, whole.first, whole.size if is_visited else 1)
    if w.listed >> number & 1:
        known.name, known.title, known.is_red = whole.name, whole.title, whole.is_red
        known.x, known.y = whole.x, whole.y
        known.arrive, known.leave = _effects(w, whole.arrive), _effects(w, whole.leave)
    return known


def _card(w: World, seat: int, whole: Card) -> Card:
    known = Card(whole.mark, whole.page, whole.location)
    if w.happened(whole.mark + BACK_SEEN, MISSION):
        known.back, known.seal = whole.back, whole.seal
        known.overlays = whole.overlays
    if not w.seen[whole.page]:
        return known
    # Once anybody has read a card, its shields, padlock and puzzle are on the table.
    known.is_instruction = whole.is_instruction
    known.padlock, known.once = whole.padlock, whole.once
    known.read, known.step = _effects(w, whole.read), _effects(w, whole.step)
    known.tests = [_test(w, test) for test in whole.tests]
    if whole.puzzle is not None:
        known.puzzle = _puzzle(w, whole, whole.puzzle)
    if w.knows_of(seat, whole.page):
        known.pick_one = whole.pick_one
        known.choices = [_choice(w, choice) for choice in whole.choices]
    elif w.happened(whole.mark + PICKED, MISSION):  # all saw it taken
        known.choices = [_choice(w, c) if w.stamps[c.mark] else _shut(c) for c in whole.choices]
    return known


def _test(w: World, whole: Test) -> Test:
    known = Test(whole.mark, whole.label, whole.skills, whole.shields, whole.hits, whole.who)
    known.retry, known.special_text = whole.retry, whole.special_text
    known.success, known.failure = _effects(w, whole.success), _effects(w, whole.failure)
    known.special = _effects(w, whole.special)
    return known


def _choice(w: World, whole: Choice) -> Choice:
    known = Choice(whole.mark, whole.label, whole.needs, whole.cost, whole.limit)
    known.is_secret, known.is_action = whole.is_secret, whole.is_action
    known.names_companion = whole.names_companion
    known.effects = _effects(w, whole.effects)
    return known


def _shut(whole: Choice) -> Choice:
    return Choice(whole.mark, "Blank", Condition(script.ANY), Cost([], ""), MISSION)


def _puzzle(w: World, card: Card, whole: Puzzle) -> Puzzle:
    answers = whole.answers if w.happened(card.mark + SOLVED, MISSION) else []
    clues = [] if all(clue != NONE and w.seen[clue] for clue in whole.clues) else [NONE]
    given = w.stamps[card.mark + HINTS_GIVEN]
    hints = [hint if index < given else "" for index, hint in enumerate(whole.hints)]
    known = Puzzle(whole.question, answers, clues, hints)
    known.success, known.wrong = _effects(w, whole.success), _effects(w, whole.wrong)
    return known


def _kit(w: World, whole: Kit) -> Kit:
    known = Kit()
    known.powers = whole.powers
    known.choices = [_choice(w, choice) for choice in whole.choices]
    known.triggers = [_effects(w, triggers) for triggers in whole.triggers]
    return known


def _item(w: World, number: int) -> Item:
    whole = w.mission.items[number]
    if not w.seen[whole.page]:
        return Item(whole.page, f"blank-{number}", "Blank", PUBLIC, 0, _NO_KIT)
    known = Item(whole.page, whole.name, whole.title, whole.kind, whole.kept, _kit(w, whole.kit))
    known.opens, known.gain = whole.opens, _effects(w, whole.gain)
    return known


def _receptacle(w: World, whole: Receptacle) -> Receptacle:
    if w.seen[whole.page]:
        known = Receptacle(whole.page, whole.skills, whole.resistance, whole.lp, _kit(w, whole.kit))
        known.traits, known.start = whole.traits, whole.start
        known.carries = whole.carries
    else:
        known = Receptacle(whole.page, [0] * len(whole.skills), 0, 1, _NO_KIT)
    known.is_hidden = whole.is_hidden
    return known


def _counter(w: World, whole: Counter) -> Counter:
    return whole if w.seen[whole.page] else Counter(whole.page, "", False, MISSION, 1)
