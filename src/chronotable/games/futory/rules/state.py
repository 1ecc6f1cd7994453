"""One war, behind the kernel's contract."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules import measures, view, words
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import InFlight, Pending, trigger_in_play
from chronotable.games.futory.rules.bazaar import Paying
from chronotable.games.futory.rules.cards import Card, CardSet, indices
from chronotable.games.futory.rules.effects import carry_out
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.picks import Pick
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.turn import Turn
from chronotable.games.futory.rules.war import NOBODY, StackItem, War
from chronotable.games.futory.view_types import View
from chronotable.kernel.chance import Chance, mix, seeded
from chronotable.kernel.errors import IllegalMove, MalformedMove, quoted
from chronotable.kernel.events import EVERYONE, Event, Json
from chronotable.kernel.state import State

OPENING_HAND: Final = 3
_MOST_STEPS: Final = 5_000  # with no decision; an author's cards could otherwise hang the server
_TURN: Final = Turn()


class WarState(War):
    def __init__(self, cards: CardSet, seats: list[Player], chance: Chance) -> None:
        super().__init__(cards, seats, chance)
        self._options = MoveList()  # empty until they are asked for

    def play_on(self, floor: i64 = 0) -> None:
        """Runs the stack until a seat must decide, the war is over, or `floor` items are left."""
        self._options.clear()
        items: i64 = 0
        while not self.is_over:
            items += 1
            if items > _MOST_STEPS:
                self.emit(
                    EVERYONE, "truncated", "The war is stopped: the cards run on without end."
                )
                self.finish(0, True)
                return
            for player in self.seats:
                if player.creature is not None:
                    self._fall_if_no_hp(player, player.creature)
            if self.reshuffled:
                self._trigger_reshuffles()
            if len(self.stack) == floor:
                return
            item = self._top()
            if isinstance(item, Pending):
                carry_out(self, item)
                continue
            seat = item.run(self)
            if seat != NOBODY:
                self.acting = 1 << seat
                return

    def _top(self) -> StackItem:
        """Mostly the turn itself. Compiled, an item taken from a list costs a slow type check."""
        return _TURN if len(self.stack) == 1 else self.stack[-1]

    def _trigger_reshuffles(self) -> None:
        """Only once the whole draw is done."""
        for player in self.seats:
            if (self.reshuffled >> player.seat) & 1:
                trigger_in_play(self, player, v.RESHUFFLED)
        self.reshuffled = 0

    def _fall_if_no_hp(self, player: Player, creature: Card) -> None:
        """HP is counted live, so a creature can fall without being struck."""
        if (player.damage != 0 or creature.hp <= 0) and measures.health(self, player) <= 0:
            self.send_creature(player, v.HISTORY)

    def options(self) -> list[int]:
        """The legal moves of the one seat that must decide."""
        self._options.clear()  # search also changes a war in ways that are not moves
        return self._known_options().to_list()

    def _known_options(self) -> MoveList:
        if not self._options.count:
            self._top().add_moves(self, self._options)
        return self._options

    def make(self, move: i64, floor: i64 = 0) -> None:
        self.turn_moves += 1
        self._top().take(self, move)
        self.play_on(floor)

    def decider(self) -> i64:
        seat: i64 = 0
        while self.acting >> (seat + 1):
            seat += 1
        return seat

    def twin(self) -> "WarState":
        twin = self.clone()
        assert isinstance(twin, WarState)
        return twin

    def imagined(self, seat: i64, luck: Chance) -> "WarState":
        """As `resample`, for a search that draws many worlds from one generator."""
        twin = self.twin()
        twin.chance = seeded(luck.below(1 << 30))
        twin._redeal(seat)
        return twin

    def move_count(self) -> int:
        return m.move_count(self.cards)

    def moves_of(self, seat: i64) -> list[int]:
        return self._known_options().to_list()

    def _has_move(self, seat: i64, move: i64) -> bool:
        return self._known_options().has(move)

    def _apply(self, seat: i64, move: i64) -> None:
        self.make(move)

    def _why_not(self, seat: i64, move: i64) -> str:
        return words.refusal(self, move)

    def _notation(self, seat: i64, move: i64) -> str:
        return m.write(self.cards, move)

    def _parse(self, seat: i64, text: str) -> int:
        return m.read(self.cards, text)

    def _label(self, seat: i64, move: i64) -> str:
        return words.label(self, move)

    def topic(self, seat: i64) -> str:
        return f"{self.turn} {len(self.stack)} {words.question(self.stack[-1], self)}"

    def _view(self, viewer: i64) -> View:
        return view.view(self, viewer)

    def _command(self, seat: i64, verb: str, rest: str) -> None:
        player = self.seats[seat]
        said = f"{verb} {rest.lower()}".strip()
        if said not in ("concede", "always-pass on", "always-pass off", "cancel-payment"):
            raise MalformedMove(
                f"Futory Cards has no command {quoted(said)}. "
                "It has 'concede', 'always-pass on', 'always-pass off' and 'cancel-payment'."
            )
        if not player.is_in():
            raise IllegalMove("You are out of the war.")
        if said == "concede":
            self.revealed = True
            self.tell("out", "{@seat} concedes.", player)
            self.eliminate(player)
        elif said == "cancel-payment":
            if not (isinstance(self.stack[-1], Paying) and player is self.active):
                raise IllegalMove("You are not paying for a card.")
            self.stack.pop()
        elif said == "always-pass on":
            player.always_passes = True
            self.tell("setting", "{@seat} will not be asked for responses.", player)
        else:
            player.always_passes = False
            self.tell("setting", "{@seat} will be asked for responses again.", player)
        self.play_on()

    def may_see(self, viewer: i64, art: str) -> bool:
        return True  # every card's face is public

    def secrets(self) -> Json:
        return {
            "hands": [indices(player.hand) for player in self.seats],
            "futures": [player.future.copy() for player in self.seats],
            "destiny": self.destiny.copy(),
        }

    def components(self) -> list[str]:
        cards = self.abyss + self.destiny_abyss + self.played
        face_down = self.destiny.copy()
        for player in self.seats:
            cards += player.hand + player.history + player.landmarks
            cards += [] if player.creature is None else [player.creature]
            face_down += player.future
        for item in self.stack:
            if isinstance(item, InFlight) and item.fate != v.NOWHERE:
                cards.append(item.card)
        for pile in self.cards.piles:
            cards += [pile] * self.stock[pile.index]
        return [card.key for card in cards + [self.cards.cards[index] for index in face_down]]

    def fingerprint(self, seat: i64) -> i64:
        digest = self.turn
        for index in indices(self.seats[seat].hand):
            digest = mix(digest, index)
        for player in self.seats:
            digest = mix(digest, player.time * 256 + len(player.history))
        return digest

    def result(self) -> Json:
        return {"returns": self.returns, "turns": self.turn}

    def _copy(self, chance: Chance) -> State:
        twin = WarState(self.cards, [Player(player.seat, player) for player in self.seats], chance)
        self.copy_into(twin)
        return twin

    def _redeal(self, seat: i64) -> None:
        for player in self.seats:
            player.redeal(self.cards, seat, self.chance)
        self.destiny.sort()
        self.chance.shuffle(self.destiny)
        item = self.stack[-1]
        if isinstance(item, Paying) and seat != self.active.seat:
            self.stack.pop()
        elif isinstance(item, Pick) and item.chooser() != item.seat:
            self.seats[item.seat].show_to(item.chooser())


def lay_out(cards: CardSet, players: i64, chance: Chance, events: list[Event] | None) -> WarState:
    """A full Bazaar and a shuffled Destiny pile, before anyone has a card."""
    war = WarState(cards, [Player(seat) for seat in range(players)], chance)
    war.events = events
    war.stock = [0] * len(cards.piles)
    for card in cards.cards:
        if card.kind == v.DESTINY:
            for _ in range(card.copies):
                war.destiny.append(card.index)
        else:
            war.restock(card, card.copies)
    chance.shuffle(war.destiny)
    war.stack.append(_TURN)
    return war


def deal(war: War, player: Player) -> None:
    player.future = war.cards.deck.copy()
    war.chance.shuffle(player.future)
    war.draw(player, OPENING_HAND)


def begin(cards: CardSet, players: i64, chance: Chance, events: list[Event] | None) -> WarState:
    war = lay_out(cards, players, chance, events)
    for player in war.seats:
        deal(war, player)
    war.active = war.seats[chance.below(players)]
    war.play_on()
    return war
