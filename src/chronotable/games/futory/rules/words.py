"""Prompts, moves and refusals in a player's words."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules import measures, payment
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import Targeting, Window, has_target
from chronotable.games.futory.rules.bazaar import Paying, time_landmark_for
from chronotable.games.futory.rules.cards import Card, bits
from chronotable.games.futory.rules.combat import AfterStrike, Defence
from chronotable.games.futory.rules.effects import Choice, amount_due
from chronotable.games.futory.rules.picks import Pick
from chronotable.games.futory.rules.turn import SKIP_CARDS
from chronotable.games.futory.rules.war import CONSTRUCTION, END_PHASE, STEAM_PHASE, StackItem, War
from chronotable.games.futory.view_types import Question

_ACTS: Final = [
    *("Buy {}", "Choose how to pay for {}", "Play {}", "Use {}", "Turn up {}", "Summon {}"),
    *("Discard {}", "Pick {}"),
]
_PIPS: Final = ["a Fire pip", "a Gold pip", "a Laser pip", "an AllSteam pip"]
_QUESTIONS: Final = {
    "turn": "take your turn",
    "discard": "discard down to your hand limit",
    "end": "use a Landmark or end your turn",
    "pay": "finish paying",
    "target": "name a target",
    "strike": "name the target of the next strike",
    "respond": "respond or pass",
    "defend": "answer the attack",
    "choose": "choose an option",
    "pick": "pick a card",
}


def question(item: StackItem, war: War) -> Question:
    """The kind of decision that an item asks for."""
    if isinstance(item, Paying):
        return "pay"
    if isinstance(item, Targeting):
        return "target"
    if isinstance(item, AfterStrike):
        return "strike"
    if isinstance(item, Window):
        return "respond"
    if isinstance(item, Defence):
        return "defend"
    if isinstance(item, Choice):
        return "choose"
    if isinstance(item, Pick):
        return "pick"
    if war.phase < END_PHASE:
        return "turn"
    return "discard" if measures.excess_cards(war) else "end"


def label(war: War, move: i64) -> str:
    item = war.stack[-1]
    if m.names_card(move):
        return _ACTS[m.act_of(move)].format(m.card_of(war.cards, move).name)
    if isinstance(item, Paying):
        return _payment_label(war, item, move - m.PAY_WITH)
    if isinstance(item, Choice):
        option = item.option(move)
        if option.verb in (v.PAY, v.LOSE) and measures.is_counted(option):
            due = amount_due(war, war.seats[item.seat], option, item.cause.owner)
            return f"{option.label} ({due} TP)"
        return option.label
    if m.is_aim(move):
        return f"Target {war.name_of(move - m.AIM)}"
    if m.is_attack(move):
        return f"Attack {war.name_of(move - m.ATTACK)}"
    if move == m.PASS:
        return {"defend": "Take the hit", "pick": "Done"}.get(question(item, war), "No response")
    if move == m.SKIP:
        return f"Skip turn and draw {SKIP_CARDS}"
    return "End turn" if move == m.END else "Block"


def _payment_label(war: War, item: Paying, colour: i64) -> str:
    pip = item.card.price.pips[item.place]
    if colour == v.TIME:
        return f"Pay {_PIPS[pip]} with {payment.rate(time_landmark_for(war, item.card), pip)} TP"
    name = next(card.name for card in war.cards.steam if card.colour == colour)
    return f"Pay {_PIPS[pip]} with {name}"


def refusal(war: War, move: i64) -> str:
    """Why the seat that must decide cannot make a move. It rests on what that seat knows."""
    asked = question(war.stack[-1], war)
    act = m.act_of(move)
    if asked == "defend" and move == m.BLOCK:
        return _why_no_block(war)
    if asked == "pick" and act == m.PICK:
        return f"{m.card_of(war.cards, move).name} is not among the cards that you may pick."
    if asked == "turn":
        if act in (m.BUY, m.PAY_FOR):
            return _why_no_purchase(war, m.card_of(war.cards, move))
        if act in (m.PLAY, m.USE, m.TURN_UP, m.SUMMON):
            return _why_not_with(war, act, m.card_of(war.cards, move))
        if m.is_attack(move):
            return why_no_attack(war)
        if move == m.SKIP:
            return "A skip is declared before you do anything else in your turn."
    return f"That is not possible now: {_QUESTIONS[asked]}."


def _why_no_block(war: War) -> str:
    defender = war.seats[war.defender]
    if defender is war.active:
        return "A creature cannot block its own attack."
    if defender.creature is None:
        return "You have no creature to block with."
    if measures.modifier(war, war.active, v.UNBLOCKABLE) > 0:
        return "This attack cannot be blocked."
    return f"At this table, {defender.creature.name} must wait a round before it blocks."


def why_no_attack(war: War) -> str:
    creature = war.active.creature
    if creature is None:
        return "You have no creature in your Creature Zone."
    if measures.modifier(war, war.active, v.NO_ATTACK) > 0:
        return "You cannot attack this turn."
    if not measures.may_attack(war):
        return f"{creature.name} must wait until your next turn to attack."
    return "Attack an opponent who is still in the war."


def _why_no_purchase(war: War, card: Card) -> str:
    player = war.active
    if war.closed & card.bit:
        return f"The {card.name} pile is closed."
    if not war.on_sale & card.bit:
        return f"The Bazaar has no {card.name} left."
    if card.kind == v.STEAM and war.phase > STEAM_PHASE:
        return "You may buy one Steam a turn, before anything else."
    if war.phase > CONSTRUCTION:
        return "Your Construction Phase is over."
    if player.has_built(card):
        return f"You already have {card.name} in play."
    if payment.can_pay(player.purse(), card.price, player.time, time_landmark_for(war, card)):
        return f"There is only one way to pay for {card.name}."
    cost = " ".join([v.PIP_LETTERS[pip] for pip in sorted(card.price.pips)])
    return f"{card.name} costs {cost}, and your hand lacks the Steam."


def _why_not_with(war: War, act: i64, card: Card) -> str:
    player = war.active
    if act in (m.USE, m.TURN_UP):
        return _why_no_landmark(war, act, card)
    if not bits(player.hand) & card.bit:
        return f"You have no {card.name} in hand."
    if act == m.SUMMON:
        if card.kind != v.CREATURE:
            return f"{card.name} is not a creature."
        if player.creature is not None:
            return f"Your Creature Zone holds {player.creature.name}."
        return "No more creatures may enter your Creature Zone this turn."
    if card.action_when in v.RESPONSES:
        return f"{card.name} is a response: keep it until an opponent acts against you."
    if card.kind in (v.STEAM, v.CREATURE):
        return f"{card.name} is not played: Steam is spent, and creatures are summoned."
    if player.has_built(card):
        return f"You already have {card.name} in play."
    return "Your Construction Phase is over."


def _why_no_landmark(war: War, act: i64, card: Card) -> str:
    player, ability = war.active, card.action
    if not player.has_built(card):
        return f"You have no Landmark named {card.name}."
    if act == m.TURN_UP:
        if player.is_face_up(card):
            return f"{card.name} is already face up."
        return "You may turn up one Landmark in each Construction Phase."
    if not player.is_face_up(card):
        return f"{card.name} is face down."
    if ability is None:
        return f"{card.name} works by itself."
    if war.used & card.bit:
        return f"You have already used {card.name}."
    if ability.when == v.IN_END_PHASE:
        return f"{card.name} is used in your End Phase, after the draw."
    if ability.when == v.BEFORE_ATTACK and not measures.may_attack(war):
        return why_no_attack(war)
    if ability.when == v.IN_CONSTRUCTION and war.phase > CONSTRUCTION:
        return "Your Construction Phase is over."
    if player.counters_on(card.index) < ability.counters:
        return f"{card.name} has too few counters."
    if not has_target(war, ability, player.seat):
        return f"{card.name} has no target."
    return f"You lack the cards that {card.name} needs."
