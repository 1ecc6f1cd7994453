"""An attempt in words, for a language model. It is written from a seat's view alone."""

from collections.abc import Sequence

from chronotable.games.take_time.view_types import Card, Icon, PlacedCard, Seat, View
from chronotable.kernel.prose import joined, listed, section, sentences

_COLOURS = {"S": "Solar", "L": "Lunar"}
_PHASES = {
    "discussion": "This is the discussion, which lasts until everyone has looked at their cards.",
    "who-starts": "Everyone has looked, and somebody must start.",
    "placement": "Cards are being placed.",
    "hand-over": "A card has been handed over, and waits to be placed.",
    "judging": "The layout passes. Everyone says whether the team kept its judged rules.",
    "over": "The attempt is over.",
}


def describe(view: View, names: Sequence[str]) -> str:
    clock = view["clock"]
    about = [
        sentences(clock["title"] and f"{clock['title']}.", f"Chapter: {clock['chapter']}."),
        clock["note"],
        *(f"For the players to judge: {rule}" for rule in clock["judged"]),
        *(_rule(icon) for icon in clock["icons"] if icon["column"] is None),
    ]
    return joined(
        [
            section(f"Clock {clock['id']}", about),
            section("The table", _table(view, names)),
            section("Hands, from left to right", map(_hand, view["seats"], names)),
            section("Segments", (_segment(view, n, names) for n in range(len(view["segments"])))),
        ]
    )


def _table(view: View, names: Sequence[str]) -> list[object]:
    current, cap, closed = view["current"], view["constants"]["cap"], view["second_hand_closes"]
    measure = "high card minus low card" if view["by_difference"] else "total"
    return [
        _PHASES[view["phase"]],
        current is not None and f"It is the turn of {names[current]}.",
        f"From segment {view['hand']}, just after the Hand, each segment's {measure} must be at "
        "least that of the one before.",
        view["hand_may_move"] and "The Hand may still move.",
        f"No total may be over {cap}." if cap else "Totals have no limit.",
        f"Cards that the team may still place face up: {view['allowance']}.",
        closed and f"The Second Hand closes segments {listed(map(str, closed))}.",
        view["bird"]
        and f"The Sand Bird is at segment {view['bird']}. Crossings so far: {view['crossings']}.",
        view["may_put_bird"] and "The team may still choose where it starts.",
        view["given"] and f"The card handed over: {_card(view['given'])}.",
        view["next_draw"] and f"The top card of the deck: {_card(view['next_draw'])}.",
    ]


def _hand(seat: Seat, name: str) -> str:
    return sentences(
        f"{name}: {listed(map(_card, seat['hand']), 'no cards')}.",
        seat["late"] and f"To be picked up later: {listed(map(_card, seat['late']))}.",
        not seat["looked"] and "Has not looked yet.",
    )


def _segment(view: View, index: int, names: Sequence[str]) -> str:
    segment, pin, number = view["segments"][index], view["plan"][index], index + 1
    cards = [_placed(card, names) for card in segment["cards"]]
    flight = segment["flight"]
    return sentences(
        f"Segment {number}: {listed(cards, 'empty')}.",
        *(_rule(icon) for icon in view["clock"]["icons"] if icon["column"] == segment["column"]),
        segment["blocked"],
        flight and f"A card here sends the Sand Bird to segment {flight['to']}.",
        flight and flight["crosses"] and "That crosses the Hand.",
        number in view["dead_ends"] and "It would leave the bird no path that passes the clock.",
        pin["target"] is not None and f"The team aims for a total of {pin['target']}.",
        pin["note"] and f"Pinned: “{pin['note']}”",
    )


def _rule(icon: Icon) -> str:
    return f"Rule: {icon['text'].rstrip('.')}."


def _card(card: Card) -> str:
    return f"{_COLOURS[card['colour']]} {card['value'] or '(value unseen)'}"


def _placed(card: PlacedCard, names: Sequence[str]) -> str:
    face = "up" if card["up"] else "down"
    return f"{_card(card)} face {face} from {names[card['seat']]} on turn {card['turn']}"
