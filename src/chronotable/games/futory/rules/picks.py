"""Effects for which a player picks cards, one at a time."""

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import Cause, queue, resolve
from chronotable.games.futory.rules.bazaar import deliver
from chronotable.games.futory.rules.cards import Card, Effect, indices, take_out
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.war import NOBODY, StackItem, War


@mypyc_attr(serializable=True)
class Pick(StackItem):
    def __init__(self, cause: Cause, effect: Effect, seat: i64, left: i64, moved: i64) -> None:
        self.cause = cause
        self.effect = effect
        self.seat = seat  # whose cards they are
        self.left = left
        self.moved = moved

    def chooser(self) -> i64:
        return self.cause.owner if self.effect.verb == v.TAKE else self.seat

    def is_from_hand(self) -> bool:
        verb = self.effect.verb
        return self.effect.source == v.HAND if verb == v.MOVE else verb in (v.TAKE, v.SWAP, v.COPY)

    def run(self, war: War) -> i64:
        if self.left <= 0 or not war.seats[self.chooser()].is_in():
            self.take(war, m.PASS)
            return NOBODY
        if self.is_from_hand():
            # Only the size of a hand is public, so nothing else about it may skip the question.
            if len(war.seats[self.seat].hand) > 0:
                return self.chooser()
            self.take(war, m.PASS)
            return NOBODY
        moves = self.moves(war)
        if len(moves) > 1:
            return self.chooser()
        self.take(war, moves[0] if moves else m.PASS)
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        if self.effect.is_optional:
            moves.add(m.PASS)
        m.add_each(moves, m.PICK, candidates(war, war.seats[self.seat], self.effect))

    def take(self, war: War, move: i64) -> None:
        if move == m.PASS:
            war.stack.pop()
            for effects in self.effect.branches:
                queue(war, self.cause, effects, self.seat, self.moved)
            return
        war.stack[-1] = Pick(self.cause, self.effect, self.seat, self.left - 1, self.moved + 1)
        player, card, verb = war.seats[self.seat], m.card_of(war.cards, move), self.effect.verb
        if verb == v.MOVE:
            _move(war, player, card, self.effect)
        elif verb == v.TAKE:
            hand_over(war, player, card, war.seats[self.cause.owner])
        elif verb == v.SWAP:
            _swap(war, player, card, war.cards.cards[self.effect.swaps[card.index]])
        elif verb == v.COPY:
            player.show(card)
            war.restock(card, -1)
            war.tell("copy", "{@seat} reveals {card} and gains a copy.", player, card)
            deliver(war, player, card)
        elif verb == v.CLOSE:
            war.closed |= card.bit
            war.restock(card, 0)
            war.tell("close", "{@seat} closes the {card} pile.", player, card)
        elif verb == v.BORROW_SPARK:
            war.tell("play", "{@seat} resolves {card} for free.", player, card)
            resolve(war, player, card, v.BOUGHT, v.NOWHERE)
        else:
            raise v.no_rule("verb", verb)


def candidates(war: War, player: Player, effect: Effect) -> list[Card]:
    verb = effect.verb
    if verb == v.MOVE:
        cards = zone(player, effect.source)
        return cards if effect.only < 0 else [card for card in cards if card.kind == effect.only]
    if verb == v.TAKE:  # sorted, since the order of a hand tells when each card was drawn
        return [war.cards.cards[index] for index in indices(player.hand)]
    if verb == v.SWAP:
        swaps = effect.swaps
        return [
            card
            for card in player.hand
            if card.index in swaps and war.on_sale & war.cards.cards[swaps[card.index]].bit
        ]
    if verb == v.COPY:
        return [c for c in player.hand if war.on_sale & c.bit and not player.has_built(c)]
    open_piles = [card for card in war.cards.wares if war.on_sale & card.bit]
    if verb == v.CLOSE:
        return open_piles
    if verb == v.BORROW_SPARK:
        return [card for card in open_piles if card.kind == v.SPARK]
    raise v.no_rule("verb", verb)


def zone(player: Player, which: i64) -> list[Card]:
    if which == v.HAND:
        return player.hand
    if which == v.HISTORY:
        return player.history
    if which == v.LANDMARKS:
        return player.landmarks
    return [] if player.creature is None else [player.creature]


def hand_over(war: War, player: Player, card: Card, taker: Player) -> None:
    player.release(card)
    taker.receive(card)
    war.tell("take", "{@seat} takes {card} from {@other}.", taker, card, 0, player.seat)


def _move(war: War, player: Player, card: Card, effect: Effect) -> None:
    if effect.source == v.HAND:
        player.release(card)
    elif effect.source == v.HISTORY:
        take_out(player.history, card)
    elif effect.source == v.LANDMARKS:
        player.remove_landmark(card)
    else:
        player.remove_creature()
    war.put(player, card, effect.destination)
    war.tell_moved(player, card, effect.destination)


def _swap(war: War, player: Player, given: Card, taken: Card) -> None:
    player.release(given)
    war.restock(given, 1)
    war.restock(taken, -1)
    player.receive(taken)
    war.tell("return", "{@seat} returns {card} to the Bazaar.", player, given)
    war.tell_moved(player, taken, v.HAND)
