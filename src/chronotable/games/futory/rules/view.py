"""What one seat knows, with the consequences of its moves worked out for the board."""

from typing import cast

from mypy_extensions import i64

from chronotable.games.futory import view_types as shown
from chronotable.games.futory.rules import bazaar, measures, payment, previews, words
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import InFlight, Targeting, Window
from chronotable.games.futory.rules.bazaar import Paying
from chronotable.games.futory.rules.cards import Card, indices
from chronotable.games.futory.rules.effects import Choice
from chronotable.games.futory.rules.picks import Pick
from chronotable.games.futory.rules.player import ONE_DIE, Player
from chronotable.games.futory.rules.turn import END_CARDS, SKIP_CARDS
from chronotable.games.futory.rules.war import CREATURE_PHASE, END_DRAW, NOBODY, PHASES, War


def view(war: War, viewer: i64) -> shown.View:
    asked = None if war.is_over else _asked(war, viewer)
    known = previews.as_known(war, viewer) if asked and asked["seat"] == viewer else None
    is_turn = asked is not None and asked["kind"] == "turn"
    is_attack = war.defender != NOBODY and war.active.creature is not None and not war.is_over
    return {
        "turn": war.turn,
        "active": war.active.seat,
        "phase": PHASES[war.phase],
        "players": [_player(war, player, viewer) for player in war.seats],
        "bazaar": {
            card.key: war.stock[card.index]
            for card in war.cards.piles
            if card.copies or war.stock[card.index]
        },
        "closed": [card.key for card in war.cards.piles if war.closed & card.bit],
        "abyss": _keys(war.abyss),
        "destiny": len(war.destiny),
        "destiny_cards": _named(war, sorted(war.destiny)),
        "destiny_abyss": _keys(war.destiny_abyss),
        "extra_turns": war.extra_turns,
        "extra_strikes": war.extra_strikes,
        "resolving": [
            {"card": item.card.key, "seat": item.owner}
            for item in war.stack
            if isinstance(item, InFlight)
        ],
        "attack": _attack(war) if is_attack else None,
        "asked": asked,
        "previews": _previews(known) if known is not None and is_turn else None,
        "times_after": {} if known is None else previews.times_after(known),
        "truncated": war.is_truncated,
        "constants": {
            "die": ONE_DIE,
            "end_draw": END_CARDS,
            "skip_draw": SKIP_CARDS,
            "last_card_loss": bazaar.LAST_CARD_LOSS,
        },
    }


def _keys(cards: list[Card]) -> list[str]:
    return [card.key for card in cards]


def _colour(colour: i64) -> shown.Colour:
    return cast(shown.Colour, v.COLOURS[colour])


def _steam(purse: i64) -> list[shown.Colour]:
    return [_colour(colour) for colour in payment.colours_in(purse)]


def _named(war: War, numbers: list[int]) -> list[str]:
    return [war.cards.cards[index].key for index in numbers]


def _player(war: War, player: Player, viewer: i64) -> shown.Player:
    known = player.known_to(war.cards, viewer)
    creature: shown.Creature | None = None
    if player.creature is not None:
        creature = {
            "card": player.creature.key,
            "hp": measures.health(war, player),
            "damage": player.damage,
            "ready": measures.is_ready(war, player),
            "counters": player.counters_on(player.creature.index),
        }
    is_active = player is war.active
    return {
        "time": player.time,
        "day_die": player.has_day_die(),
        "hand_size": len(player.hand),
        "hand_limit": measures.hand_limit(war, player),
        "hand": _named(war, indices(known)),
        "unseen": _named(war, player.unplaced(known)),
        "future": len(player.future),
        "destiny_due": war.is_destiny_due(player),
        "history": _keys(player.history),
        "played": _keys(war.played) if is_active else [],
        "creature": creature,
        "landmarks": [
            {
                "card": card.key,
                "face_up": player.is_face_up(card),
                "used": is_active and war.used & card.bit != 0,
                "counters": player.counters_on(card.index),
            }
            for card in player.landmarks
        ],
        "boons": [
            {"card": boon.card.key, "text": boon.effect.text}
            for boon in war.boons
            if boon.seat == player.seat
        ],
        "always_passes": player.always_passes,
    }


def _asked(war: War, viewer: i64) -> shown.Asked:
    item = war.stack[-1]
    seat = war.to_act[0]
    if isinstance(item, Paying) and viewer != seat:
        item = war.stack[0]
    asked: shown.Asked = {"seat": seat, "kind": words.question(item, war)}
    if isinstance(item, Paying):
        asked |= {
            "card": item.card.key,
            "pips": [_colour(pip) for pip in item.card.price.pips],
            "paid": item.place,
            "steam": _steam(item.spent),
            "time": item.time,
        }
    elif isinstance(item, Targeting):
        asked |= {"card": item.card.key, "of": None if item.named == NOBODY else item.named}
    elif isinstance(item, Window | Choice):
        landmark = item.cause.landmark
        asked |= {"card": item.cause.card.key, "by": item.cause.owner}
        asked["landmark"] = None if landmark is None else landmark.key
    elif isinstance(item, Pick):
        asked |= {"card": item.cause.card.key, "text": item.effect.text, "of": item.seat}
        asked["picked"] = item.moved
        asked["from_bazaar"] = item.effect.verb in (v.CLOSE, v.BORROW_SPARK)
    elif asked["kind"] == "discard":
        asked["excess"] = measures.excess_cards(war)
    return asked


def _attack(war: War) -> shown.Attack:
    """The attack in progress, and what it would do if it landed now."""
    defender = war.seats[war.defender]
    force = measures.strength(war)
    blocked: shown.Blocked | None = None
    if measures.may_block(war):
        falls = measures.defeats(war, defender, force)
        blocked = {
            "hp": 0 if falls else measures.health(war, defender) - force,
            "time": defender.time_after(measures.spill(war, defender, force)),
        }
    creature = war.active.creature
    assert creature is not None
    return {
        "card": creature.key,
        "defender": defender.seat,
        "strength": force,
        "unblockable": measures.modifier(war, war.active, v.UNBLOCKABLE) > 0,
        "time": defender.time_after(force),
        "blocked": blocked,
    }


def _previews(war: War) -> shown.Previews:
    moves = war.stack[-1].moves(war)
    player = war.active
    for_sale = [card for card in war.cards.piles if m.card_move(m.BUY, card) in moves]
    wanted = [m.card_move(m.BUY, card) for card in war.cards.piles]
    wanted += [m.card_move(m.USE, card) for card in player.landmarks]
    wanted += [m.card_move(m.SUMMON if c.kind == v.CREATURE else m.PLAY, c) for c in player.hand]
    refused = [move for move in wanted if move not in moves]
    return {
        "purchases": {card.key: _purchase(war, card) for card in for_sale},
        "refusals": {m.write(war.cards, move): words.refusal(war, move) for move in refused},
        "attacks": [_attack_on(war, move - m.ATTACK) for move in moves if m.is_attack(move)],
        "destiny": {
            "end": _meets_destiny(war, END_CARDS),
            "skip": _meets_destiny(war, SKIP_CARDS),
        },
    }


def _purchase(war: War, card: Card) -> shown.Purchase:
    spent, time = bazaar.auto_pay(war, card)
    trial = previews.copy_of(war)
    bazaar.pay(trial, card, spent, time)
    return {
        "steam": _steam(spent),
        "time": time,
        "last": bazaar.is_last(war, card),
        "times": [player.time for player in trial.seats],
    }


def _attack_on(war: War, seat: i64) -> shown.Attack:
    trial = previews.copy_of(war)
    trial.enter_phase(CREATURE_PHASE)
    trial.defender = seat
    attack = _attack(trial)
    if unblocked := previews.played_out(war, m.ATTACK + seat):
        attack["time"] = unblocked.seats[seat].time
    if attack["blocked"] and (blocked := previews.played_out(war, m.ATTACK + seat, True)):
        defender = blocked.seats[seat]
        attack["blocked"] = {"hp": measures.health(blocked, defender), "time": defender.time}
    return attack


def _meets_destiny(war: War, drawn: i64) -> bool:
    trial = previews.copy_of(war)
    trial.enter_phase(END_DRAW)
    trial.draw(trial.active, drawn)
    return trial.is_destiny_due(trial.active)
