"""Numbers that are counted live from the table: modifiers, HP, strength and the hand limit."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, Effect
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.war import NOBODY, War

USUAL_HAND_LIMIT: Final = 5


def count(war: War, player: Player, what: i64, owner: i64, index: i64) -> i64:
    """All is counted of the player whom an effect touches, but its own card's counters."""
    if what == v.ONE:
        return 1
    if what == v.LANDMARKS_OWNED:
        return len(player.landmarks)
    if what == v.ARTIFACTS_IN_HISTORY:
        found: i64 = 0
        for card in player.history:
            if card.kind == v.ARTIFACT:
                found += 1
        return found
    if what == v.CARDS_IN_HAND:
        return len(player.hand)
    if what == v.TIME_POINTS:
        return player.time
    if what == v.COUNTERS:
        return war.seats[owner].counters_on(index)
    is_attack = war.defender != NOBODY
    if what == v.DEFENDER_LANDMARKS:
        return len(war.seats[war.defender].landmarks) if is_attack else 0
    if what == v.ATTACK_STRENGTH:
        return war.hit if is_attack else 0
    if what == v.REFLECTIONS:
        return war.reflections if is_attack else 0
    raise v.no_rule("count", what)


def is_counted(effect: Effect) -> bool:
    """Whether an effect's amount is multiplied by something that lies on the table."""
    return effect.per not in (v.ONE, v.D6, v.CARDS_MOVED)


def holds(war: War, player: Player, effect: Effect, owner: i64) -> bool:
    if effect.test == v.ONE:
        return True
    return effect.least <= count(war, player, effect.test, owner, effect.card) <= effect.most


def modifier(war: War, player: Player, verb: i64) -> i64:
    """The sum over a player's creature, face-up Landmarks and boons."""
    total: i64 = 0
    creature = player.creature
    if creature is not None and (creature.modifies >> verb) & 1:
        total += printed(war, player, creature, verb)
    if player.has_landmark_with(verb):
        for card in player.landmarks:
            if (card.modifies >> verb) & 1 and player.is_face_up(card):
                total += printed(war, player, card, verb)
    for boon in war.boons:
        if boon.effect.verb == verb and boon.seat == player.seat:
            total += boon.amount
    return total


def printed(war: War, player: Player, card: Card, verb: i64) -> i64:
    """What one card's modifiers of a kind come to."""
    total: i64 = 0
    for effect in card.modifiers:
        if effect.verb == verb and holds(war, player, effect, player.seat):
            total += effect.amount * count(war, player, effect.per, player.seat, card.index)
    return total


def hand_limit(war: War, player: Player) -> i64:
    return max(USUAL_HAND_LIMIT + modifier(war, player, v.HAND_LIMIT), 0)


def excess_cards(war: War) -> i64:
    """How many cards the active player would have to discard at the end of the turn."""
    return max(len(war.active.hand) - hand_limit(war, war.active), 0)


def health(war: War, player: Player) -> i64:
    """The HP that a player's creature has left."""
    creature = player.creature
    if creature is None:
        return 0
    return creature.hp + modifier(war, player, v.HP) - player.damage


def strength(war: War) -> i64:
    """The strength of the attack in progress, against its present defender."""
    attacker = war.active
    total = health(war, attacker) + modifier(war, attacker, v.STRENGTH)
    return max(total - modifier(war, war.seats[war.defender], v.SHIELD), 0)


def may_attack(war: War) -> bool:
    player = war.active
    if player.creature is None or modifier(war, player, v.NO_ATTACK) > 0:
        return False
    return is_ready(war, player)


def is_ready(war: War, player: Player) -> bool:
    """Whether a player's creature has waited its round, or need not."""
    return player.is_ready or modifier(war, player, v.HASTE) > 0


def may_block(war: War) -> bool:
    defender = war.seats[war.defender]
    if defender.creature is None or defender is war.active:
        return False
    if not (defender.is_ready or war.cards.block_at_once):
        return False
    return modifier(war, war.active, v.UNBLOCKABLE) <= 0


def spill(war: War, defender: Player, force: i64) -> i64:
    """The damage that passes a blocker."""
    if modifier(war, defender, v.FRAGILE) > 0:
        return 0
    return max(force - health(war, defender), 0)


def defeats(war: War, defender: Player, force: i64) -> bool:
    return force >= health(war, defender) or (force > 0 and modifier(war, defender, v.FRAGILE) > 0)
