"""Buying cards."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import payment
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import resolve, trigger
from chronotable.games.futory.rules.cards import Card, coin, size
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.offers import Offer
from chronotable.games.futory.rules.player import BOTH_DICE, Player
from chronotable.games.futory.rules.war import CONSTRUCTION, NOBODY, STEAM_PHASE, StackItem, War
from chronotable.kernel.events import EVERYONE

LAST_CARD_LOSS: Final = 1  # in Time Points, for everyone


@mypyc_attr(serializable=True)
class Paying(StackItem):
    """A payment chosen pip by pip. Nothing moves, and nobody else is told, until it is whole."""

    def __init__(self, card: Card, place: i64, spent: i64, time: i64) -> None:
        self.card = card
        self.place = place
        self.spent = spent
        self.time = time

    def run(self, war: War) -> i64:
        if not war.active.is_in():
            war.stack.pop()
        elif self.place == len(self.card.price.pips):
            war.stack.pop()
            pay(war, self.card, self.spent, self.time)
            deliver(war, war.active, self.card)
        else:
            payers = self._payers(war)
            if payment.is_several(payers):
                return war.active.seat
            self.take(war, m.PAY_WITH + int(payers).bit_length() - 1)
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        payers = self._payers(war)
        for colour in range(i64(v.TIME + 1)):
            if (payers >> colour) & 1:
                moves.add(m.PAY_WITH + colour)

    def _payers(self, war: War) -> i64:
        player = war.active
        purse, time = player.purse() - self.spent, player.time - self.time
        landmark = time_landmark_for(war, self.card)
        return payment.payers(purse, self.card.price, self.place, time, landmark)

    def take(self, war: War, move: i64) -> None:
        spent, time = self.spent, self.time
        if move == m.PAY_WITH + v.TIME:
            time += payment.rate(
                time_landmark_for(war, self.card), self.card.price.pips[self.place]
            )
        else:
            spent += coin(move - m.PAY_WITH)
        war.stack[-1] = Paying(self.card, self.place + 1, spent, time)


def time_landmark_for(war: War, card: Card) -> Card | None:
    """Time Points pay only in Construction, so never for Steam."""
    return None if card.kind == v.STEAM else payment.time_landmark(war)


def add_purchases(war: War, moves: MoveList) -> None:
    player = war.active
    offer = _offer(war, player.purse())
    allowed = war.on_sale & ~player.built
    if war.phase != STEAM_PHASE:
        allowed &= war.cards.ware_bits
    for place in range(len(offer.moves)):
        move = offer.moves[place]
        if (allowed >> m.pile_of(move)) & 1 and offer.times[place] <= player.time:
            moves.add(move)


def _offer(war: War, purse: i64) -> Offer:
    """Pricing every pile would be the largest cost of a move, so the card set keeps the answers."""
    landmark = payment.time_landmark(war)
    bit = i64(0) if landmark is None else landmark.bit
    offer = war.cards.offers.find(purse, bit)
    if offer is None:
        offer = Offer(purse, bit)
        for card in war.cards.steam + war.cards.wares:
            _price(offer, card, time_landmark_for(war, card))
        war.cards.offers.keep(offer)
    return offer


def _price(offer: Offer, card: Card, landmark: Card | None) -> None:
    if payment.can_pay(offer.purse, card.price, BOTH_DICE, landmark):
        due = payment.time_due(offer.purse, card.price, 0, landmark)
        offer.add(m.card_move(m.BUY, card), due)
        other_way = payment.time_for_another_way(offer.purse, card.price, landmark)
        if other_way <= BOTH_DICE:
            offer.add(m.card_move(m.PAY_FOR, card), max(due, other_way))


def is_last(war: War, card: Card) -> bool:
    return war.stock[card.index] == 1


def auto_pay(war: War, card: Card) -> tuple[i64, i64]:
    """The purse and the Time Points that a card costs a buyer who does not choose."""
    purse = war.active.purse()
    spent = payment.steam_due(purse, card.price)
    if size(spent) == size(card.need):
        return spent, 0
    return spent, payment.time_due(purse, card.price, 0, time_landmark_for(war, card))


def buy(war: War, card: Card) -> None:
    spent, time = auto_pay(war, card)
    pay(war, card, spent, time)
    deliver(war, war.active, card)


def pay(war: War, card: Card, spent: i64, time: i64) -> None:
    """All of a purchase that comes before the card works."""
    player = war.active
    war.enter_phase(CONSTRUCTION)
    if war.events is not None:
        _tell_of_purchase(war, card, spent)
    payment.spend(war, player, spent)
    landmark = payment.time_landmark(war) if time else None
    if landmark is not None:
        war.used |= landmark.bit
        war.tell("use", "{@seat} pays in Time Points at {card}.", player, landmark, time)
        war.lose_time(player, time)
    was_last = is_last(war, card)
    war.restock(card, -1)
    if was_last and not war.is_over:
        template = "That was the last {card}: everyone loses {amount} TP."
        war.tell("last-card", template, player, card, LAST_CARD_LOSS)
        for each in war.clockwise():
            war.lose_time(each, LAST_CARD_LOSS)


def _tell_of_purchase(war: War, card: Card, spent: i64) -> None:
    steam = [v.PIP_LETTERS[colour] for colour in payment.colours_in(spent)]
    data = {"seat": war.active.seat, "id": card.key, "card": card.name, "steam": steam}
    template = "{@seat} buys {card} for {steam}." if steam else "{@seat} buys {card}."
    war.emit(EVERYONE, "buy", template, data)


def deliver(war: War, player: Player, card: Card) -> None:
    """Puts a card from the Bazaar where its type belongs."""
    if not player.is_in():
        war.abyss.append(card)
        return
    if card.kind == v.SPARK:
        resolve(war, player, card, v.BOUGHT, v.ABYSS)
        return
    if card.kind == v.LANDMARK:
        player.build(card)
    elif card.kind == v.ARTIFACT:
        player.history.append(card)
    else:
        player.receive(card)
    trigger(war, player, card, v.BOUGHT)
