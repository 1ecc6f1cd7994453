"""A war in words, for a language model. It is written from a seat's view and the cards' texts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chronotable.games.futory.content.model import CardPack, Options
from chronotable.games.futory.content.text import card_lines
from chronotable.games.futory.view_types import Asked, Player, View
from chronotable.kernel.prose import joined, listed, section, sentences

_QUESTIONS = {
    "turn": "make a move of their turn",
    "discard": "discard down to the hand limit",
    "end": "use a Landmark or end the turn",
    "pay": "choose how to pay for {card}",
    "target": "choose the target of {card}",
    "strike": "choose the target of a further strike",
    "respond": "respond to {card}, or pass",
    "defend": "answer the attack",
    "choose": "choose one of the options of {card}",
    "pick": "pick a card for {card}",
}


class CardText(NamedTuple):
    name: str
    text: str


def card_texts(pack: CardPack, options: Options) -> dict[str, CardText]:
    """Each card as this table's options have it, in the words that the page shows."""
    texts = {}
    for key, card in pack.in_order():
        cost = f"costs {' '.join(card.cost)}" if card.cost else "free"
        facts = [
            card.type.capitalize(),
            card.type != "destiny" and cost,
            card.hp and f"{card.hp} HP",
        ]
        lines = [line for line, option in card_lines(pack, card) if options.allows(option)]
        heading = listed(str(fact) for fact in facts if fact)
        texts[key] = CardText(card.name, sentences(f"{heading}.", *lines))
    return texts


class WarInWords:
    def __init__(self, view: View, names: Sequence[str], cards: Mapping[str, CardText]) -> None:
        self._view, self._names, self._cards = view, names, cards

    def describe(self) -> str:
        view = self._view
        resolving = [each["card"] for each in view["resolving"]]
        destiny = [*view["destiny_cards"], *view["destiny_abyss"][-1:], *resolving]
        in_sight = [key for key in dict.fromkeys(destiny) if key not in view["bazaar"]]
        return joined(
            [
                section("The Bazaar", map(self._pile, view["bazaar"])),
                section("Destiny cards", map(self._text, in_sight)),
                *map(self._player, view["players"], self._names),
                section("Now", self._now()),
            ]
        )

    def _text(self, key: str) -> str:
        return f"{self._cards[key].name}: {self._cards[key].text}"

    def _pile(self, key: str) -> str:
        is_closed = key in self._view["closed"]
        left = "The pile is closed." if is_closed else f"{self._view['bazaar'][key]} left."
        return sentences(self._text(key), left)

    def _counted(self, keys: Iterable[str]) -> str:
        names = Counter(self._cards[key].name for key in keys)
        return listed(name if count == 1 else f"{count} {name}" for name, count in names.items())

    def _player(self, player: Player, name: str) -> str:
        if not player["time"]:
            return section(name, ["Out of the war."])
        creature = player["creature"]
        counters = creature["counters"] if creature else 0
        landmarks = [
            sentences(
                self._cards[each["card"]].name,
                not each["face_up"] and "(face down)",
                each["used"] and "(used)",
                each["counters"] > 0 and f"(counters: {each['counters']})",
            )
            for each in player["landmarks"]
        ]
        lines = [
            sentences(f"{player['time']} TP.", not player["day_die"] and "The Day Die is lost."),
            f"Cards in hand: {player['hand_size']}, with a limit of {player['hand_limit']}. "
            f"Those that you know: {self._counted(player['hand'])}.",
            f"Cards in the Future: {player['future']}. "
            f"With the rest of the hand, they are: {self._counted(player['unseen'])}.",
            player["destiny_due"] and "A Destiny card is due at the start of their turn.",
            f"History: {self._counted(player['history'])}.",
            player["played"] and f"Played this turn: {self._counted(player['played'])}.",
            f"Landmarks: {listed(landmarks)}.",
            f"Creature: {self._cards[creature['card']].name}, with {creature['hp']} HP left, "
            f"{'ready' if creature['ready'] else 'not yet ready'} to attack."
            if creature
            else "Creature: none.",
            counters > 0 and f"Counters on it: {counters}.",
            *(f"From {self._cards[b['card']].name}: {b['text']}" for b in player["boons"]),
        ]
        return section(name, lines)

    def _now(self) -> list[object]:
        view, names = self._view, self._names
        attack, asked = view["attack"], view["asked"]
        return [
            f"Turn {view['turn']}, that of {names[view['active']]}, in its {view['phase']} phase.",
            view["extra_turns"] and f"Extra turns to follow: {view['extra_turns']}.",
            view["extra_strikes"] and f"Further strikes to follow: {view['extra_strikes']}.",
            f"In the Abyss: {self._counted(view['abyss'])}.",
            f"Cards in the Destiny pile: {view['destiny']}.",
            *(
                f"Resolving: {self._cards[each['card']].name}, of {names[each['seat']]}."
                for each in view["resolving"]
            ),
            attack
            and f"{self._cards[attack['card']].name} attacks {names[attack['defender']]} with "
            f"strength {attack['strength']}. Unblocked, that leaves them {attack['time']} TP.",
            self._question(asked) if asked else "The war is over.",
        ]

    def _question(self, asked: Asked) -> str:
        card = self._cards[asked["card"]].name if "card" in asked else ""
        question = _QUESTIONS[asked["kind"]].format(card=card)
        return sentences(
            f"To decide: {self._names[asked['seat']]}, who must {question}.", asked.get("text")
        )
