"""A turn and its four phases. One prompt offers the moves of all the phases that remain."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import abilities, bazaar, combat, measures, payment
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.picks import candidates
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.war import (
    CONSTRUCTION,
    CREATURE_PHASE,
    END_DRAW,
    END_PHASE,
    NOBODY,
    STEAM_PHASE,
    TURN_BEGINS,
    StackItem,
    War,
)
from chronotable.kernel.events import EVERYONE

END_CARDS: Final = 2
SKIP_CARDS: Final = 3


@mypyc_attr(serializable=True)
class Turn(StackItem):
    """The bottom of the stack, for the whole war."""

    def run(self, war: War) -> i64:
        player = war.active
        if not player.is_in():
            _pass_on(war)
        elif war.phase == TURN_BEGINS:
            _begin(war, player)
        elif war.phase < END_DRAW:
            return player.seat
        elif war.phase == END_DRAW:
            war.phase = END_PHASE
            war.draw(player, war.end_draw)
        elif measures.excess_cards(war) or _might_use_landmark(war, player):
            return player.seat
        else:
            _pass_on(war)
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        player = war.active
        if war.phase == END_PHASE:
            if measures.excess_cards(war):
                m.add_each(moves, m.DISCARD, player.hand)
            else:
                moves.add(m.END)
            _add_uses(war, moves, v.IN_END_PHASE)
            return
        moves.add(m.END)
        if war.phase == STEAM_PHASE:
            moves.add(m.SKIP)
        if war.phase <= CONSTRUCTION:
            bazaar.add_purchases(war, moves)
            _add_uses(war, moves, v.IN_CONSTRUCTION)
            if player.face_down and not war.has_turned_up:
                m.add_each(
                    moves, m.TURN_UP, [c for c in player.landmarks if not player.is_face_up(c)]
                )
        if not player.holds_only_steam():
            _add_from_hand(war, moves)
        if measures.may_attack(war):
            _add_uses(war, moves, v.BEFORE_ATTACK)
            combat.add_attacks(war, moves)

    def take(self, war: War, move: i64) -> None:
        player = war.active
        if m.names_card(move):
            _take_with_card(war, player, m.act_of(move), m.card_of(war.cards, move))
        elif m.is_attack(move):
            war.enter_phase(CREATURE_PHASE)
            combat.attack(war, move - m.ATTACK)
        elif war.phase == END_PHASE:
            _pass_on(war)
        elif move == m.SKIP:
            war.end_draw = SKIP_CARDS
            war.enter_phase(END_DRAW)
            war.tell("skip", "{@seat} skips the turn.", player)
            abilities.trigger_in_play(war, player, v.SKIPPED)
        else:
            war.end_draw = END_CARDS
            war.enter_phase(END_DRAW)


def _begin(war: War, player: Player) -> None:
    war.phase = STEAM_PHASE
    player.is_ready = player.creature is not None
    war.tell("turn", "Turn {amount}: {@seat}.", player, None, war.turn)
    abilities.trigger_in_play(war, player, v.TURN_START)
    if war.is_destiny_due(player):
        card = war.cards.cards[war.destiny.pop()]
        war.revealed = True
        war.tell("destiny", "{@seat}'s Future is empty. Destiny: {card}.", player, card)
        abilities.resolve(war, player, card, v.REVEALED, v.DESTINY_ABYSS)


def _pass_on(war: War) -> None:
    if war.turn == war.cards.max_turns:
        war.emit(
            EVERYONE,
            "truncated",
            "The war is stopped after {turns:# turn/# turns}.",
            {"turns": war.turn},
        )
        war.finish(0, True)
        return
    if war.extra_turns > 0 and war.active.is_in():
        war.extra_turns -= 1
    else:
        war.extra_turns = 0
        seat = (war.active.seat + 1) % war.players
        while not war.seats[seat].is_in():
            seat = (seat + 1) % war.players
        war.active = war.seats[seat]
    war.turn += 1
    war.phase = TURN_BEGINS
    if len(war.boons) > 0:
        war.boons = [boon for boon in war.boons if boon.last_turn >= war.turn]
    war.used = 0
    war.turn_moves = 0
    war.has_turned_up = False
    war.may_summon = True
    war.extra_strikes = 0
    war.revealed = True


def _might_use_landmark(war: War, player: Player) -> bool:
    """Whether, by public facts, the player might use a Landmark in the End Phase."""
    if not player.has_landmark_for(v.IN_END_PHASE):
        return False
    for card in player.landmarks:
        if card.action_when == v.IN_END_PHASE and not (war.used | player.face_down) & card.bit:
            ability = card.action
            if ability is None or not _has_counters_for(player, card):
                continue
            if ability.payers == 0 or player.might_hold(ability.payers):
                return True
    return False


def _has_counters_for(player: Player, card: Card) -> bool:
    ability = card.action
    if ability is None or ability.counters == 0:
        return True
    return player.counters_on(card.index) >= ability.counters


def _add_from_hand(war: War, moves: MoveList) -> None:
    player = war.active
    may_summon = war.may_summon and player.creature is None
    seen: i64 = 0
    for card in player.hand:
        if card.kind == v.STEAM or seen & card.bit:
            continue
        seen |= card.bit
        if card.kind == v.CREATURE:
            if may_summon:
                moves.add(m.card_move(m.SUMMON, card))
        elif war.phase <= CONSTRUCTION and (
            not player.has_built(card)
            if card.kind == v.LANDMARK
            else card.action_when == v.IN_CONSTRUCTION
        ):
            moves.add(m.card_move(m.PLAY, card))


def _add_uses(war: War, moves: MoveList, when: i64) -> None:
    player = war.active
    if player.has_landmark_for(when):
        for card in player.landmarks:
            if card.action_when == when and _is_usable(war, player, card):
                moves.add(m.card_move(m.USE, card))


def _is_usable(war: War, player: Player, card: Card) -> bool:
    ability = card.action
    if ability is None or (war.used | player.face_down) & card.bit:
        return False
    if not payment.can_pay(player.purse(), ability.price, 0, None):
        return False
    if not _has_counters_for(player, card):
        return False
    first = ability.effects[0]
    if first.group == v.PICKING and first.who == v.YOU and len(candidates(war, player, first)) == 0:
        return False
    return abilities.has_target(war, ability, player.seat)


def _take_with_card(war: War, player: Player, act: i64, card: Card) -> None:
    if act == m.BUY:
        bazaar.buy(war, card)
    elif act == m.PAY_FOR:
        war.stack.append(bazaar.Paying(card, 0, 0, 0))
    elif act == m.DISCARD:
        player.discard(card)
        war.tell("discard", "{@seat} discards {card}.", player, card)
    elif act == m.SUMMON:
        war.enter_phase(CREATURE_PHASE)
        player.release(card)
        player.creature = card
        war.may_summon = False
        war.tell("summon", "{@seat} summons {card}.", player, card)
        abilities.trigger(war, player, card, v.SUMMONED)
    elif act == m.USE:
        _use(war, player, card)
    else:
        war.enter_phase(CONSTRUCTION)
        if act == m.TURN_UP:
            player.face_down &= ~card.bit
            war.has_turned_up = True
            war.tell("face-up", "{@seat} turns {card} face up.", player, card)
        elif card.kind == v.LANDMARK:
            player.release(card)
            player.build(card)
            war.tell("play", "{@seat} rebuilds {card}.", player, card)
        else:
            abilities.play_artifact(war, player, card, NOBODY)


def _use(war: War, player: Player, card: Card) -> None:
    ability = card.action
    assert ability is not None
    if ability.when != v.IN_END_PHASE:
        war.enter_phase(CREATURE_PHASE if ability.when == v.BEFORE_ATTACK else CONSTRUCTION)
    if ability.is_once:
        war.used |= card.bit
    war.tell("use", "{@seat} uses {card}.", player, card)
    payment.spend(war, player, payment.steam_due(player.purse(), ability.price))
    if ability.counters:
        war.change_counters(player, card, -ability.counters)
    abilities.begin(war, card, ability, player.seat, NOBODY)
