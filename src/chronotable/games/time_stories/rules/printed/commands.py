"""What the players tell the table of their cards and dice. Each checks before it changes."""

from collections.abc import Callable
from typing import Final

from chronotable.games.time_stories.rules import dice
from chronotable.games.time_stories.rules.commands import LONGEST_NOTE
from chronotable.games.time_stories.rules.mission import (
    COLOURS,
    MOST_LOCATIONS,
    PATTERNS,
    SPACE_LETTERS,
)
from chronotable.games.time_stories.rules.printed import moves, numbers, play
from chronotable.games.time_stories.rules.printed.pieces import (
    BONUSES,
    GROUP,
    MOST_CHARACTERISTICS,
    SLOTS,
    Bonus,
    Item,
    Location,
    Note,
    Receptacle,
    Test,
    space_of,
)
from chronotable.games.time_stories.rules.printed.tabletop import BASE, Tabletop
from chronotable.games.time_stories.rules.printed.words import Words, named, whole, within
from chronotable.games.time_stories.rules.script import NONE
from chronotable.kernel.errors import IllegalMove, MalformedMove, quoted, unknown
from chronotable.kernel.events import Json

LONGEST_TITLE: Final = 80
LAST_ITEM: Final = 999
MOST_KINDS_OF_RESOURCE: Final = 12
MOST_NOTES: Final = 200


def command(t: Tabletop, seat: int, verb: str, rest: str) -> None:
    words = Words(t, rest)
    if verb == "concede":
        t.tell("concede", "{@seat} gives the scenario up.", {"seat": seat})
        t.finish(0)
    elif verb in ("set", "add"):
        numbers.change(t, words, verb == "add")
    elif verb in _COMMANDS:
        _COMMANDS[verb](t, words)
    else:
        raise MalformedMove(f"There is {unknown('command', verb, ['set', 'add', *_COMMANDS])}")


# Setting up.


def _title(t: Tabletop, words: Words) -> None:
    t.title = named("The title", words.left, LONGEST_TITLE)


def _characteristics(t: Tabletop, words: Words) -> None:
    names = [named("A name", part.strip()) for part in words.left.split(",") if part.strip()]
    within("The number of characteristics", len(names), 1, MOST_CHARACTERISTICS)
    for index, name in enumerate(names):
        _require_new(name, names[:index])
    if t.phase != BASE and len(names) < len(t.characteristics):
        raise IllegalMove("A characteristic can be dropped only at the Base.")
    t.characteristics = names
    t.bonuses = {key: bonus for key, bonus in t.bonuses.items() if key[1] < len(names)}
    t.copied = {key: it for key, it in t.copied.items() if it.characteristics[-1] < len(names)}


def _name(t: Tabletop, words: Words) -> None:
    agent, name = words.agent(), named("A name", words.left)
    old = t.receptacles[agent.number]
    t.receptacles[agent.number] = Receptacle(name, old.ratings, old.resistance)
    if t.phase != BASE:
        t.tell_of(agent, "swap", "{before} is now {name}.", {"before": old.name})


def _keep(t: Tabletop, words: Words) -> None:
    rule = words.one_of("rule for items", ("all", "agency"))
    words.end()
    t.keeps_all_items = rule == "all"


def _require_new(name: str, others: list[str]) -> None:
    if name.casefold() in [other.casefold() for other in others]:
        raise IllegalMove(f"There is already one called {quoted(name)}.")


# Locations.


def _location(t: Tabletop, words: Words) -> None:
    place = len(t.locations) if words.skip("new") else words.location()
    is_red = words.one_of("colour", ("plain", "red")) == "red"
    name = named("A name", words.left)
    within("The number of locations", place + 1, 1, MOST_LOCATIONS)
    _require_new(name, [each.name for n, each in enumerate(t.locations) if n != place])
    if place < len(t.locations) and t.locations[place].is_red != is_red:
        t.tell("location", "{title} is red." if is_red else "{title} is not red.", {"title": name})
    t.locations[place : place + 1] = [Location(name, is_red)]


def _travel(t: Tabletop, words: Words) -> None:
    """With a real Captain's die, or for nothing on a card's orders."""
    place, die = words.location(), dice.CAPTAIN_DIE
    rolled = 0 if words.skip("free") else words.number("The Captain's die", min(die), max(die))
    words.end()
    _require_legal(t, f"travel {place + 1}")
    t.turn += 1
    play.travel(t, place, rolled)


def _at(t: Tabletop, words: Words) -> None:
    """Corrects where the group is, and changes neither the TU nor the Captain."""
    place = words.location()
    words.end()
    if t.phase == BASE:
        raise IllegalMove("The run has not started.")
    play.arrive(t, place)


def _place(t: Tabletop, words: Words) -> None:
    agent, space = words.agent(), NONE if words.skip("nowhere") else words.space()
    words.end()
    _require_location(t)
    if agent.lp == 0:
        raise IllegalMove(f"{t.name(agent)} is dead.")
    if (spaces := t.return_spaces(agent)) and space not in spaces:
        letters = " or ".join(SPACE_LETTERS[each] for each in spaces)
        raise IllegalMove(f"{t.name(agent)} returns beside a living agent, on {letters}.")
    if space != NONE:
        t.tell_at(agent, space, "move", "{name} is on {space}.")
    play.put_pawn(t, agent, space)


def _require_legal(t: Tabletop, move: str) -> None:
    if reason := moves.objection(t, moves.TEXTS.index(move)):
        raise IllegalMove(reason)


def _require_location(t: Tabletop) -> None:
    if t.location == NONE:
        raise IllegalMove("First travel to a location.")
    if t.spare_hits:
        raise IllegalMove("First choose which shield the roll breaks.")


# Tests.


def _test(t: Tabletop, words: Words) -> None:
    """Lays a test out, or corrects one, which with `from` was put on the wrong card."""
    slot = words.slot()
    given = words.settings(["of", *dice.SHIELDS, "hits", "padlock", "agents", "from"])
    _require_location(t)
    agents = [t.agents[n] for n in _numbers("An agent's number", given, "agents", len(t.agents))]
    test = _described_test(t, given, bool(agents))
    source = _laid_slot(t, Words(t, given["from"])) if "from" in given else slot
    if source != slot and slot in t.tests:
        raise IllegalMove(f"There is already a test on {SLOTS[slot]}.")
    space, old = space_of(slot), t.tests.get(source)
    had_padlock = t.has_padlock(space)
    first = t.copied.pop((t.location, source), test)
    t.copied[t.location, slot] = first if old is not None and old.row != first.row else test
    t.tests[slot] = test
    t.tell("test", "A test is laid out on {space}.", {"space": SLOTS[slot]})
    if source != slot:
        play.remove_test(t, source)
    # Putting a shield right must not hold an agent who has paid to be released.
    is_relocked = t.has_padlock(space) != had_padlock
    for agent in t.living():
        was_here = agent.space == space
        is_here = agent in agents if "agents" in given else was_here
        if is_here != was_here or (is_here and is_relocked):
            play.put_pawn(t, agent, space if is_here else NONE)


def _laid_slot(t: Tabletop, words: Words) -> int:
    slot = words.slot()
    words.end()
    if slot not in t.tests:
        raise IllegalMove(f"There is no test on {SLOTS[slot]}.")
    return slot


def _described_test(t: Tabletop, given: dict[str, str], is_attended: bool) -> Test:
    characteristics = _numbers("A characteristic's number", given, "of", len(t.characteristics))
    row = 0
    for kind, name in enumerate(dice.SHIELDS):
        count = whole(f"The {name} shields", given.get(name, "0"), 0, dice.MOST_SHIELDS)
        row += count * dice.shield(kind)
    needed = whole("The hits needed", given.get("hits", "0"), 0, dice.MOST_SHIELDS)
    padlock = whole("'padlock'", given.get("padlock", "0"), 0, 1) == 1
    if not characteristics:
        raise IllegalMove("A test needs a characteristic to roll.")
    if bool(row) == bool(needed):
        raise IllegalMove("A test has either shields, or hits to make in one roll.")
    return Test(characteristics, row, needed, padlock, is_attended)


def _numbers(what: str, given: dict[str, str], key: str, most: int) -> list[int]:
    words = given.get(key, "").split(",")
    return sorted({whole(what, word, 1, most) - 1 for word in words if word})


def _bonus(t: Tabletop, words: Words) -> None:
    agent, characteristic = words.agent(), words.characteristic()
    is_kept = words.skip("kept")
    given, amounts = words.settings(BONUSES), {}
    for key in BONUSES:
        least = 0 if key == "reroll" else -dice.MOST_DICE
        amounts[key] = whole(f"A bonus of {key}", given.get(key, "0"), least, dice.MOST_DICE)
    t.bonuses.pop((agent.number, characteristic), None)
    if any(amounts.values()):
        t.bonuses[agent.number, characteristic] = Bonus(amounts, is_kept)
    template = "{name} has a bonus to {skill}."
    if not any(amounts.values()):
        template = "{name} has no bonus to {skill}."
    data = {"skill": t.characteristics[characteristic]}
    t.tell_of(agent, "power", template, data)


def _dice(t: Tabletop, words: Words) -> None:
    """A roll of real dice, after any re-rolls."""
    agent, slot = words.agent(), words.slot()
    faces: list[int] = []
    while words.left:
        faces.append(dice.FACES.index(words.one_of("face", dice.FACES)))
    _require_legal(t, f"roll {agent.number + 1} {SLOTS[slot]}")
    size = t.hand(agent, t.best_characteristic(agent, t.tests[slot])).size()
    if len(faces) != size:
        noun = "die" if size == 1 else "dice"
        raise IllegalMove(f"{t.name(agent)} rolls {size} {noun}, not {len(faces)}.")
    play.roll(t, agent, slot, faces)


# Belongings and notes.


def _token(t: Tabletop, words: Words) -> None:
    is_gained = words.one_of("change", ("gain", "lose")) == "gain"
    look = f"{words.one_of('colour', COLOURS)} {words.one_of('pattern', PATTERNS)}"
    words.end()
    if is_gained == (look in t.tokens):
        raise IllegalMove(f"The group {'already has the' if is_gained else 'has no'} {look} token.")
    if is_gained:
        t.tokens.append(look)
        t.tell("token", "The group gains a token: {title}.", {"title": look})
    else:
        t.tokens.remove(look)
        t.tell("token", "The group loses a token: {title}.", {"title": look})


def _item(t: Tabletop, words: Words) -> None:
    """Takes an item, or hands on or relabels one that the team has."""
    number, holder = words.number("An item's number", 1, LAST_ITEM), words.holder()
    has_logo = words.one_of("kind of item", ("plain", "agency")) == "agency"
    old = t.items.get(number)
    name = named("A name", words.left) if words.left else "" if old is None else old.name
    t.items[number] = Item(name, holder, has_logo)
    data: Json = {"number": number}
    if holder == GROUP:
        t.tell("item", "The group holds item {number}.", data)
    else:
        t.tell_of(t.agents[holder], "item", "{name} holds item {number}.", data)


def _resource(t: Tabletop, words: Words) -> None:
    name = named("A name", words.left)
    _require_new(name, t.resources)
    within("The kinds of resource", len(t.resources) + 1, 1, MOST_KINDS_OF_RESOURCE)
    t.resources.append(name)


def _note(t: Tabletop, words: Words) -> None:
    _write(t, words.left, NONE)


def _remind(t: Tabletop, words: Words) -> None:
    """For a power that recharges, or a card that takes effect later."""
    if t.tu == 0:
        raise IllegalMove("Time has run out.")
    if words.skip("at"):
        tu = words.number("A reminder's TU", 0, t.tu - 1)
    else:
        tu = t.tu - words.number("The TU to wait", 1, t.tu)
    _write(t, words.left, tu)


def _write(t: Tabletop, text: str, tu: int) -> None:
    note = Note(named("A note", text, LONGEST_NOTE), tu)
    within("The number of notes", len(t.notes) + 1, 1, MOST_NOTES)
    t.notes_made += 1
    t.notes[t.notes_made] = note
    template = "Noted: {words}" if tu == NONE else "Noted for {tu} TU: {words}"
    t.tell("note", template, {"words": text, "tu": tu})


def _remove(t: Tabletop, words: Words) -> None:
    kind = words.one_of("thing to remove", ("test", "item", "resource", "note"))
    if kind == "test":
        _require_location(t)
        slot = _laid_slot(t, words)
        t.tell("test", "The test on {space} is put away.", {"space": SLOTS[slot]})
        play.remove_test(t, slot)
    elif kind == "resource":
        name = words.resource()
        words.end()
        t.resources.remove(name)
        t.amounts = {key: amount for key, amount in t.amounts.items() if key[0] != name}
        t.first_amounts = {key: n for key, n in t.first_amounts.items() if key[0] != name}
    elif kind == "item":
        number = words.number("An item's number", 1, LAST_ITEM)
        words.end()
        if t.items.pop(number, None) is None:
            raise IllegalMove(f"The team has no item {number}.")
        t.tell("loss", "Item {number} goes back into the deck.", {"number": number})
    else:
        number = words.index("note", t.notes_made) + 1
        words.end()
        if t.notes.pop(number, None) is None:
            raise IllegalMove("That note is already gone.")


_COMMANDS: Final[dict[str, Callable[[Tabletop, Words], None]]] = {
    "title": _title,
    "characteristics": _characteristics,
    "name": _name,
    "keep": _keep,
    "location": _location,
    "travel": _travel,
    "at": _at,
    "place": _place,
    "test": _test,
    "bonus": _bonus,
    "dice": _dice,
    "token": _token,
    "item": _item,
    "resource": _resource,
    "note": _note,
    "remind": _remind,
    "remove": _remove,
}
