"""Buying cards."""

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import payment
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import resolve, trigger
from chronotable.games.futory.rules.cards import Card, bits, coin, covers, held, size
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.war import CONSTRUCTION, NOBODY, STEAM_PHASE, StackItem, War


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
            _purchase(war, self.card, self.spent, self.time)
        else:
            moves = self.moves(war)
            if len(moves) > 1:
                return war.active.seat
            self.take(war, moves[0])
        return NOBODY

    def moves(self, war: War) -> list[int]:
        player = war.active
        purse, time = player.purse() - self.spent, player.time - self.time
        dealer = dealer_for(war, self.card)
        found = payment.payers(purse, self.card.price, self.place, time, dealer)
        return [m.PAY_WITH + colour for colour in range(v.TIME + 1) if (found >> colour) & 1]

    def take(self, war: War, move: i64) -> None:
        spent, time = self.spent, self.time
        if move == m.PAY_WITH + v.TIME:
            time += payment.rate(dealer_for(war, self.card), self.card.price.pips[self.place])
        else:
            spent += coin(move - m.PAY_WITH)
        war.stack[-1] = Paying(self.card, self.place + 1, spent, time)


def dealer_for(war: War, card: Card) -> Card | None:
    """Time Points pay only in Construction, so never for Steam."""
    return None if card.kind == v.STEAM else payment.time_dealer(war)


def add_purchases(war: War, moves: list[int], purse: i64) -> None:
    player = war.active
    if war.phase == STEAM_PHASE:
        _add_affordable(moves, war.cards.steam, war.on_sale, purse, player.time, None)
    dealer = payment.time_dealer(war)
    if dealer is not None or size(purse) >= war.cards.fewest_pips:
        allowed = war.on_sale & ~bits(player.landmarks)
        _add_affordable(moves, war.cards.wares, allowed, purse, player.time, dealer)


def _add_affordable(
    moves: list[int], cards: list[Card], allowed: i64, purse: i64, time: i64, dealer: Card | None
) -> None:
    is_plain = dealer is None and held(purse, v.ANY) == 0  # then one comparison settles a card
    for card in cards:
        if not allowed & card.bit:
            continue
        if (
            covers(purse, card.need)
            if is_plain
            else payment.can_pay(purse, card.price, time, dealer)
        ):
            moves.append(m.card_move(m.BUY, card))
            if payment.has_choice(purse, card.price, time, dealer):
                moves.append(m.card_move(m.PAY_FOR, card))


def buy(war: War, card: Card) -> None:
    """A purchase by auto-pay."""
    purse = war.active.purse()
    spent = payment.steam_due(purse, card.price)
    time: i64 = 0
    if size(spent) < size(card.need):
        time = payment.time_due(purse, card.price, 0, dealer_for(war, card))
    _purchase(war, card, spent, time)


def _purchase(war: War, card: Card, spent: i64, time: i64) -> None:
    player = war.active
    war.enter_phase(CONSTRUCTION)
    war.tell("buy", "{@seat} buys {card}.", player, card)
    payment.spend(war, player, spent)
    dealer = payment.time_dealer(war) if time else None
    if dealer is not None:
        war.used |= dealer.bit
        war.tell("use", "{@seat} pays in Time Points at {card}.", player, dealer)
        war.lose_time(player, time)
    war.restock(card, -1)
    if not war.on_sale & card.bit and not war.is_over:
        war.tell("last-card", "That was the last {card}: everyone loses 1 TP.", player, card)
        for each in war.clockwise():
            war.lose_time(each, 1)
    deliver(war, player, card)


def deliver(war: War, player: Player, card: Card) -> None:
    """Puts a card from the Bazaar where its type belongs."""
    if not player.is_in():
        war.abyss.append(card)
        return
    if card.kind == v.SPARK:
        resolve(war, player, card, v.BOUGHT, v.ABYSS)
        return
    if card.kind == v.LANDMARK:
        player.landmarks.append(card)
    elif card.kind == v.ARTIFACT:
        player.history.append(card)
    else:
        player.receive(card)
    trigger(war, player, card, v.BOUGHT)
