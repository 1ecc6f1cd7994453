"""Clocks and deals made to order, so that a test reads like a short story."""

import json

from chronotable import catalogue
from chronotable.games.take_time.rules.cards import CARDS, card_named
from chronotable.games.take_time.tools.judge import judge, read_layout
from chronotable.packs.pack import Pack

BOX = catalogue.box("take-time")
STANDARD = BOX.content(BOX.open_pack(None))
HEADING = "format: 1\ngame: take-time\nname: test\ntitle: Test\n"


def pack_of(*rules, hand="fixed", **segments):
    """A pack with the one clock T-1. Segments are named s1 to s6."""
    clock = {"hand": hand, "rules": rules, "segments": {k[1]: v for k, v in segments.items()}}
    chapters = json.dumps({"test": {"title": "Test", "clocks": {"T-1": clock}}})
    return Pack([{"pack.yaml": f"{HEADING}chapters: {chapters}\n"}])


def clock_of(*rules, **keys):
    return BOX.content(pack_of(*rules, **keys)).clock("T-1")


def game_of(clock, players=3, **options):
    """`clock` is a built-in clock's name, or a pack from `pack_of`."""
    if isinstance(clock, str):
        return BOX.load(BOX.open_pack(None), players, {"clock": clock, **options})
    return BOX.load(clock, players, options)


def faults(clock, layout):
    return judge(clock, read_layout(layout))["faults"]


def dealt(clock, top="", players=3, **options):
    """An attempt in its discussion. `top` is the top of the deck: seat 0's hand, and so on."""
    state = game_of(clock, players, **options).start(0)
    named = [card_named(name) for name in top.replace("|", " ").split()]
    state.deck = named + [card for card in range(CARDS) if card not in named]
    return state


def started(clock, top="", players=3, **options):
    """The same, at seat 0's first card."""
    return start(dealt(clock, top, players, **options))


def start(state):
    for seat in state.to_act:
        state.play(seat, "look")
    state.play(0, "start")
    return state


def play(state, *texts):
    for text in texts:
        state.play(state.to_act[0], text)


def lay(state, *segments):
    """Plays the first card that is allowed, face down, at each of these segments in turn."""
    for segment in segments:
        play(state, next(text for text in offered(state) if text.endswith(f" {segment} down")))


def offered(state):
    seat = state.to_act[0]
    return [state.notation(seat, move) for move in state.legal_moves(seat)]


def playable_cards(state):
    return {text.split()[1] for text in offered(state)}


def open_segments(state):
    return sorted({int(word) for text in offered(state) for word in text.split() if word.isdigit()})


def hand(state, seat):
    return [f"{card['colour']}{card['value']}" for card in state.view(seat)["seats"][seat]["hand"]]
