"""The table: the Bazaar, the players, and the stack of unfinished items."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules.cards import Card, CardSet, Effect
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.player import ONE_DIE, Player
from chronotable.games.futory.rules.vocabulary import (
    ABYSS,
    D6_FACES,
    DESTINY_ABYSS,
    EXILED_BY_RESHUFFLE,
    HAND,
    HISTORY,
    MOST_COUNTERS,
    PLAYED,
)
from chronotable.games.futory.view_types import Phase
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import EVERYONE, Event, Json, all_but, only
from chronotable.kernel.state import State

TURN_BEGINS: Final = 0
STEAM_PHASE: Final = 1
CONSTRUCTION: Final = 2
CREATURE_PHASE: Final = 3
END_DRAW: Final = 4
END_PHASE: Final = 5
PHASES: Final[list[Phase]] = ["start", "steam", "construction", "creature", "end", "end"]

NOBODY: Final = -1


@mypyc_attr(serializable=True)
class StackItem:
    """Something unfinished. An item never changes, so clones share their items."""

    def run(self, war: "War") -> i64:
        """Returns the seat that must decide, changing nothing; or makes progress, and NOBODY."""
        raise NotImplementedError

    def add_moves(self, war: "War", moves: MoveList) -> None:
        raise NotImplementedError

    def moves(self, war: "War") -> list[int]:
        moves = MoveList()
        self.add_moves(war, moves)
        return moves.to_list()

    def take(self, war: "War", move: i64) -> None:
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Boon:
    """A modifier that lasts for some turns, or for a strike."""

    def __init__(self, seat: i64, card: Card, effect: Effect, amount: i64, turn: i64) -> None:
        self.seat = seat
        self.card = card
        self.effect = effect
        self.amount = amount
        self.last_turn: i64 = turn + effect.turns - 1


class War(State):
    def __init__(self, cards: CardSet, seats: list[Player], chance: Chance) -> None:
        super().__init__(len(seats), chance, None)
        self.cards = cards
        self.seats = seats
        self.stock: list[int] = []
        self.on_sale: i64 = 0  # the piles that are neither empty nor closed, one bit each
        self.closed: i64 = 0
        self.abyss: list[Card] = []
        self.destiny: list[int] = []  # the top card is last
        self.destiny_abyss: list[Card] = []
        self.stack: list[StackItem] = []
        self.turn: i64 = 1
        self.extra_turns: i64 = 0
        self.active = seats[0]
        self.reshuffled: i64 = 0  # seats whose cards have yet to hear of it; none at a decision
        # This turn.
        self.phase: i64 = TURN_BEGINS
        self.played: list[Card] = []  # Artifacts, until Construction ends
        self.boons: list[Boon] = []
        self.used: i64 = 0  # the cards whose one use is spent
        self.turn_moves: i64 = 0
        self.has_turned_up = False
        self.may_summon = True
        self.end_draw: i64 = 0
        # This attack.
        self.defender: i64 = NOBODY
        self.extra_strikes: i64 = 0
        self.reflections: i64 = 0
        self.hit: i64 = 0  # the strike's strength, once it has landed

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.cards, self.seats, self.chance

    def copy_into(self, twin: "War") -> None:
        twin.stock = self.stock.copy()
        twin.on_sale = self.on_sale
        twin.closed = self.closed
        twin.abyss = self.abyss.copy()
        twin.destiny = self.destiny.copy()
        twin.destiny_abyss = self.destiny_abyss.copy()
        twin.stack = self.stack.copy()
        twin.turn = self.turn
        twin.extra_turns = self.extra_turns
        twin.active = twin.seats[self.active.seat]
        twin.phase = self.phase
        twin.played = self.played.copy()
        twin.boons = self.boons.copy()
        twin.used = self.used
        twin.turn_moves = self.turn_moves
        twin.has_turned_up = self.has_turned_up
        twin.may_summon = self.may_summon
        twin.end_draw = self.end_draw
        twin.defender = self.defender
        twin.extra_strikes = self.extra_strikes
        twin.reflections = self.reflections
        twin.hit = self.hit

    def make(self, move: i64, floor: i64 = 0) -> None:
        """Makes a move that is known to be legal, and plays on until `floor` items are left."""
        raise NotImplementedError

    def tell(
        self,
        kind: str,
        template: str,
        player: Player,
        card: Card | None = None,
        amount: i64 = 0,
        other: i64 = NOBODY,
    ) -> None:
        """Public news. A template's slots are seat, card, amount and other."""
        if self.events is None:
            return
        data: Json = {"seat": player.seat}
        if card is not None:
            data["id"], data["card"] = card.key, card.name
        if amount:
            data["amount"] = amount
        if other != NOBODY:
            data["other"] = other
        self.events.append(Event(EVERYONE, kind, template, data))

    def clockwise(self) -> list[Player]:
        """The players still in the war, starting with the active one."""
        first = self.active.seat
        return [player for player in self.seats[first:] + self.seats[:first] if player.is_in()]

    def is_destiny_due(self, player: Player) -> bool:
        """Whether a Destiny card would happen if this player's turn began now."""
        return len(player.future) == 0 and len(self.destiny) > 0 and player.is_in()

    def roll(self, player: Player, card: Card) -> i64:
        face = self.chance.below(D6_FACES) + 1
        self.revealed = True
        self.tell("roll", "{@seat} rolls {amount} for {card}.", player, card, face)
        return face

    def gain_time(self, player: Player, amount: i64) -> None:
        gained = min(amount, player.most_time() - player.time)
        if gained > 0 and player.is_in():
            player.time += gained
            self.tell("gain", "{@seat} gains {amount} TP.", player, None, gained)

    def lose_time(self, player: Player, amount: i64) -> None:
        if amount <= 0 or self.is_over or not player.is_in():
            return
        had_day_die = player.has_day_die()
        player.time = player.time_after(amount)
        self.tell("lose", "{@seat} loses {amount} TP.", player, None, amount)
        if not player.is_in():
            self.tell("out", "{@seat} is out of time.", player)
            self.eliminate(player)
        elif had_day_die and not player.has_day_die():
            template = "{@seat} loses the Day Die, and can never rise above {amount}."
            self.tell("night", template, player, None, ONE_DIE)

    def change_counters(self, owner: Player, card: Card, change: i64) -> None:
        """Only a card that is still in play holds any."""
        if owner.creature is not card and not owner.has_built(card):
            return
        had = owner.counters_on(card.index)
        count = min(max(had + change, 0), MOST_COUNTERS)
        owner.set_counters(card, count)
        if count > had:
            template = "{@seat} puts {amount:a counter/# counters} on {card}."
            self.tell("counters", template, owner, card, count - had)
        elif count < had:
            template = "{@seat} takes {amount:a counter/# counters} off {card}."
            self.tell("counters", template, owner, card, had - count)

    def eliminate(self, player: Player) -> None:
        player.time = 0
        self.abyss += player.give_up_all(self.cards)
        if player is self.active:
            self.abyss += self.played
            self.played = []
        left = self.clockwise()
        if len(left) == 1:
            self.tell("win", "{@seat} wins the 24-Hour War.", left[0])
            self.finish(only(left[0].seat))

    def put(self, player: Player, card: Card, zone: i64) -> None:
        if zone == DESTINY_ABYSS:
            self.destiny_abyss.append(card)
        elif zone == ABYSS or not player.is_in():
            self.abyss.append(card)
        elif zone == HAND:
            player.receive(card)
        elif zone == PLAYED and self.phase == CONSTRUCTION:
            self.played.append(card)
        else:
            player.history.append(card)

    def restock(self, card: Card, change: i64) -> None:
        left: i64 = self.stock[card.index]
        left += change
        self.stock[card.index] = left
        if left > 0 and not self.closed & card.bit:
            self.on_sale |= card.bit
        else:
            self.on_sale &= ~card.bit

    def enter_phase(self, phase: i64) -> None:
        self.phase = phase
        if phase > CONSTRUCTION and len(self.played) > 0:
            self.active.history += self.played
            self.played = []

    def draw(self, player: Player, count: i64) -> None:
        drawn: i64 = 0
        while drawn < count:
            if len(player.future) == 0:
                if len(player.history) == 0:
                    break
                self._reshuffle(player)
            player.hold(self.cards.cards[player.future.pop()])
            drawn += 1
            if len(player.future) == 0:
                player.show_hand()
        self.revealed = True
        if self.events is not None and drawn:
            seat = player.seat
            public: Json = {"seat": seat, "amount": drawn}
            self.emit(all_but(seat), "draw", "{@seat} draws {amount:a card/# cards}.", public)
            self.emit(
                only(seat), "draw", "{@seat} draws {names}.", public | named(player.hand[-drawn:])
            )

    def _reshuffle(self, player: Player) -> None:
        future = player.future
        for card in player.history:
            future.append(card.index)
        player.history = []
        self.chance.shuffle(future)
        self.reshuffled |= 1 << player.seat
        self.tell("reshuffle", "{@seat} shuffles History into a new Future.", player)
        creature = player.creature
        if creature is not None and (creature.modifies >> EXILED_BY_RESHUFFLE) & 1:
            self.send_creature(player, ABYSS)

    def send_creature(self, player: Player, zone: i64) -> None:
        card = player.remove_creature()
        self.put(player, card, zone)
        self.tell_moved(player, card, zone)

    def tell_moved(self, player: Player, card: Card, zone: i64) -> None:
        if zone == HISTORY:
            self.tell("history", "{@seat}'s {card} goes to History.", player, card)
        elif zone == HAND:
            self.tell("hand", "{@seat} takes {card} into hand.", player, card)
        else:
            self.tell("abyss", "{@seat}'s {card} goes to the Abyss.", player, card)


def named(cards: list[Card]) -> Json:
    """Event data for several cards. Templates use `names`; `cards` is for clients."""
    names = [card.name for card in cards]
    return {"names": names, "cards": ", ".join(names) or "nothing"}
