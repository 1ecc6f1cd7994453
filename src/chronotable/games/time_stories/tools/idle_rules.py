"""Keys and effects that load, but can do nothing where they stand.

Loading cannot refuse them, since the missions of stored games must go on opening.
"""

from collections.abc import Iterator

from chronotable.games.time_stories.content import model
from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.mission import Kit, Mission
from chronotable.games.time_stories.rules.script import NONE, Effect
from chronotable.games.time_stories.tools.logic.proofs import Fault
from chronotable.kernel.errors import advised
from chronotable.packs.model import Model
from chronotable.packs.problems import KeyPath

Idle = tuple[KeyPath, str, str]
"""A place, what is idle there, and why."""

_WORDS = {
    script.MOVE_TO: "move to",
    script.HOLD: "hold",
    script.RELEASE: "release",
    script.TRAVEL_TO: "travel to",
}
_OF_A_SPACE = (script.HOLD, script.RELEASE)
_AT_THE_BASE = dict.fromkeys((script.MOVE_TO, *_OF_A_SPACE), "the group is still at the Base")
_OUTSIDE = dict.fromkeys(_OF_A_SPACE, "nobody has entered yet")
_LEAVING = dict.fromkeys(_OF_A_SPACE, "the group is leaving")
_OVER = dict.fromkeys((script.TRAVEL_TO, *_OF_A_SPACE), "the run is over")
_BY_MOMENT = {"start": _AT_THE_BASE, "arrive": _OUTSIDE, "leave": _LEAVING, "end": _OVER}


def idle_rules(pack: MissionPack) -> Iterator[Fault]:
    for path, what, why in (*_keys(pack), *_effects(pack)):
        yield "warning", path, advised(f"'{what}' does nothing here: {why}", "move or remove it")


def _set(written: Model, path: KeyPath, keys: str, why: str) -> Iterator[Idle]:
    return (((*path, key), key, why) for key in keys.split() if getattr(written, key))


def _keys(pack: MissionPack) -> Iterator[Idle]:
    for name, counter in pack.counters.items():
        if counter.owner == "group":
            yield from _set(counter, ("counters", name), "personal", "the group owns the counter")
    for name, ending in pack.endings.items():
        if ending.result == "success":
            yield from _set(ending, ("endings", name), "next_run", "a success ends the game")
    for name, item in pack.items.items():
        if item.kind == "returned":
            keys = "opens powers choices triggers agency fleeting"
            yield from _set(item, ("items", name), keys, "nobody holds a returned item")
    for group in ("receptacles", "items", "allies"):
        for name, kit in getattr(pack, group).items():
            yield from _kit_keys(kit, (group, name))
    for path, card in _cards(pack):
        yield from _card_keys(card, path)


def _cards(pack: MissionPack) -> Iterator[tuple[KeyPath, model.Card]]:
    """In the mission's order."""
    for place, location in pack.locations.items():
        for group in ("cards", "spares"):
            for name, card in getattr(location, group).items():
                yield ("locations", place, group, name), card


def _kit_keys(kit: model.Kit, path: KeyPath) -> Iterator[Idle]:
    yield from _choice_keys(kit.choices, path)
    for number, power in enumerate(kit.powers):
        if not (power.dice or power.hits or power.reroll or power.skulls or power.resistance):
            yield (*path, "powers", number), power.title, "the power changes no number"


def _choice_keys(choices: list[model.Choice], path: KeyPath) -> Iterator[Idle]:
    for number, choice in enumerate(choices):
        if not choice.needs:
            yield from _set(choice, (*path, "choices", number), "secret", "there is no 'needs'")


def _card_keys(card: model.Card, path: KeyPath) -> Iterator[Idle]:
    yield from _choice_keys(card.choices, path)
    if not card.choices:
        yield from _set(card, path, "pick_one", "the card has no choices")
    if not (card.tests or card.padlock):
        yield from _set(card, path, "once", "the card has no test or padlock")
    for number, test in enumerate(card.tests):
        if not test.shields.special:
            why = "the test has no special shield"
            yield from _set(test, (*path, "tests", number), "special special_text", why)


def _effects(pack: MissionPack) -> Iterator[Idle]:
    made = pack.assembly.mission
    for name, ending in zip(pack.endings, made.endings, strict=True):
        yield from _among(made, ending.next_run, ("endings", name, "next_run"), _AT_THE_BASE)
    for number, place in enumerate(made.locations):
        here = ("locations", place.name)
        yield from _among(made, place.arrive, (*here, "arrive"), _OUTSIDE, number)
        yield from _among(made, place.leave, (*here, "leave"), _LEAVING, number)
    for (path, _), card in zip(_cards(pack), made.cards, strict=True):
        lists = [card.read, card.step, *(choice.effects for choice in card.choices)]
        lists += [test.success + test.failure + test.special for test in card.tests]
        lists += [card.puzzle.success + card.puzzle.wrong] if card.puzzle else []
        for effects in lists:
            yield from _among(made, effects, path, {}, card.location)
    owners: list[tuple[KeyPath, Kit]] = [
        (("items" if item.name in pack.items else "allies", item.name), item.kit)
        for item in made.items
    ]
    owners += [(("receptacles", made.pages[r.page].name), r.kit) for r in made.receptacles]
    for path, triggers in [((), made.triggers), *((path, kit.triggers) for path, kit in owners)]:
        for moment, effects in zip(script.MOMENTS, triggers, strict=False):
            yield from _among(made, effects, (*path, "triggers"), _BY_MOMENT.get(moment, {}))


def _among(
    made: Mission, effects: list[Effect], path: KeyPath, idle: dict[int, str], place: int = NONE
) -> Iterator[Idle]:
    for effect in effects:
        is_astray = effect.kind == script.MOVE_TO and place != NONE
        if effect.kind in idle:
            yield path, _WORDS[effect.kind], idle[effect.kind]
        elif is_astray and made.cards[effect.what].location != place:
            yield path, _WORDS[effect.kind], "that card is in another location"
        elif effect.kind != script.AFTER:  # a timer may run out anywhere
            yield from _among(made, effect.then + effect.otherwise, path, idle, place)
