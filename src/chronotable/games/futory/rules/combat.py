"""An attack: each strike, its responses and its block, and then the creature's retirement."""

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import measures
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import (
    add_responses,
    may_respond,
    play_artifact,
    trigger_in_play,
)
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.war import NOBODY, StackItem, War


@mypyc_attr(serializable=True)
class Defence(StackItem):
    """The defender plays any number of responses, and then blocks or takes the hit."""

    def run(self, war: War) -> i64:
        defender = war.seats[war.defender]
        if war.active.creature is None or not defender.is_in():
            war.stack.pop()
        elif measures.may_block(war) or may_respond(defender, _answers(war)):
            return defender.seat
        else:
            self.take(war, m.PASS)
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        add_responses(moves, war.seats[war.defender], _answers(war))
        if measures.may_block(war):
            moves.add(m.BLOCK)

    def take(self, war: War, move: i64) -> None:
        attacker, defender = war.active, war.seats[war.defender]
        if m.names_card(move):
            play_artifact(war, defender, m.card_of(war.cards, move), attacker.seat)
            return
        war.stack.pop()
        force = measures.strength(war)
        war.hit = force
        trigger_in_play(war, attacker, v.HIT)
        if move == m.PASS:
            template = (
                "{card} hits {@other} for {amount}."
                if force
                else "{card} does no harm to {@other}."
            )
            war.tell("hit", template, attacker, attacker.creature, force, defender.seat)
            war.lose_time(defender, force)
            return
        war.tell("block", "{@seat} blocks with {card}.", defender, defender.creature)
        if measures.defeats(war, defender, force):
            spilled = measures.spill(war, defender, force)
            trigger_in_play(war, defender, v.DEFEATED)
            war.send_creature(defender, v.HISTORY)
            war.lose_time(defender, spilled)
        elif force:
            defender.damage += force
            war.tell("wound", "{card} takes {amount} damage.", defender, defender.creature, force)


@mypyc_attr(serializable=True)
class AfterStrike(StackItem):
    """The creature strikes again if it may, or else retires."""

    def run(self, war: War) -> i64:
        attacker = war.active
        if war.defender != NOBODY:
            war.defender = NOBODY
            war.boons = [boon for boon in war.boons if not boon.effect.is_for_strike]
        elif attacker.creature is not None and war.extra_strikes > 0:
            moves = self.moves(war)
            if len(moves) > 1:
                return attacker.seat
            self.take(war, moves[0])
        else:
            war.stack.pop()
            _retire(war)
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        add_attacks(war, moves)

    def take(self, war: War, move: i64) -> None:
        war.extra_strikes -= 1
        _strike(war, move - m.ATTACK)


def add_attacks(war: War, moves: MoveList) -> None:
    for player in war.seats:
        if player.is_in() and player is not war.active:
            moves.add(m.ATTACK + player.seat)


def attack(war: War, seat: i64) -> None:
    war.stack.append(AfterStrike())
    _strike(war, seat)


def _strike(war: War, seat: i64) -> None:
    attacker = war.active
    war.defender = seat
    war.reflections = 0
    war.tell(
        "attack", "{@seat} attacks {@other} with {card}.", attacker, attacker.creature, 0, seat
    )
    war.stack.append(Defence())
    trigger_in_play(war, attacker, v.STRIKE)


def _retire(war: War) -> None:
    attacker = war.active
    if attacker.creature is not None:
        card = attacker.remove_creature()
        attacker.history.append(card)
        war.tell("retire", "{card} retires to History.", attacker, card)
    war.extra_strikes = 0
    war.may_summon = war.may_summon or war.cards.refill
    for landmark in attacker.landmarks:
        if landmark.action_when == v.BEFORE_ATTACK:
            war.used &= ~landmark.bit


def _answers(war: War) -> i64:
    is_barred = measures.modifier(war, war.active, v.NO_RESPONSE) > 0
    return i64(0) if is_barred else war.cards.answers_attack
