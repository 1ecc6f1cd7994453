"""Sets up a war that is already under way, from data."""

from collections import Counter
from collections.abc import Iterable, Iterator

from chronotable.games.futory.content.checks import why_not_held
from chronotable.games.futory.content.model import CardPack, Position, Seating
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.state import WarState, deal, lay_out
from chronotable.games.futory.rules.war import PHASES
from chronotable.kernel.chance import Chance
from chronotable.kernel.errors import unknown
from chronotable.kernel.events import Event


def faults(pack: CardPack, cards: CardSet, position: Position, players: int) -> Iterator[str]:
    if len(position.players) > players or position.active >= players:
        yield f"it has more players than the table's {players}"
    for seat, seating in enumerate(position.players):
        held = [*(seating.hand or []), *(seating.future or []), *(seating.history or [])]
        built = seating.landmarks + seating.face_down
        causes = [why_not_held(pack, key) for key in held]
        causes += _wrong_cards(cards, built, v.LANDMARK)
        causes += _wrong_cards(cards, filter(None, [seating.creature]), v.CREATURE)
        causes += [f"'{key}' is in play twice" for key, n in Counter(built).items() if n > 1]
        if seating.damage and not seating.creature:
            causes.append("there is damage but no creature")
        in_play = [key for key in (*built, seating.creature) if key in cards.by_key]
        causes += [
            f"'{key}' is not a card in play that takes counters"
            for key in seating.counters
            if key not in in_play or not cards.by_key[key].takes_counters
        ]
        yield from (f"seat {seat}: {cause}" for cause in causes if cause)
    piles = [card.key for card in cards.piles]
    yield from (unknown("pile", key, piles) for key in position.bazaar if key not in piles)
    wares = [card.key for card in cards.wares]
    yield from (unknown("pile to close", k, wares) for k in position.closed if k not in wares)
    yield from _wrong_cards(cards, position.destiny, v.DESTINY)
    for key, wanted in Counter(position.destiny).items():
        if key in cards.by_key and wanted > cards.by_key[key].copies:
            yield f"the Destiny pile has too few of '{key}'"


def _wrong_cards(cards: CardSet, keys: Iterable[str], kind: int) -> list[str]:
    known = [card.key for card in cards.cards if card.kind == kind]
    return [unknown(f"{v.TYPES[kind]} card", key, known) for key in keys if key not in known]


def arrange(
    cards: CardSet, position: Position, players: int, chance: Chance, events: list[Event] | None
) -> WarState:
    war = lay_out(cards, players, chance, events)
    for key in position.closed:
        war.closed |= cards.by_key[key].bit
    for card in cards.piles:
        war.restock(card, position.bazaar.get(card.key, card.copies) - card.copies)
    on_top = [cards.by_key[key].index for key in reversed(position.destiny)]
    for index in on_top:
        war.destiny.remove(index)
    war.destiny += on_top
    seatings = position.players + [Seating()] * (players - len(position.players))
    for player, seating in zip(war.seats, seatings, strict=True):
        _seat(war, player, seating)
    war.active = war.seats[position.active]
    war.phase = PHASES.index(position.phase)
    war.play_on()
    return war


def _seat(war: WarState, player: Player, seating: Seating) -> None:
    card = war.cards.by_key
    player.time = seating.time
    if seating.hand is seating.future is seating.history is None:
        deal(war, player)
    else:
        player.set_hand([card[key] for key in seating.hand or []])
        player.future = [card[key].index for key in reversed(seating.future or [])]
        player.history = [card[key] for key in seating.history or []]
        if not player.future:
            player.show_hand()
    if seating.creature:
        player.creature = card[seating.creature]
        player.damage, player.is_ready = seating.damage, seating.ready
    for key in seating.landmarks + seating.face_down:
        player.build(card[key])
    for key in seating.face_down:
        player.face_down |= card[key].bit
    for key, count in seating.counters.items():
        player.set_counters(card[key], count)
