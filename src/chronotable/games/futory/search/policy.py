"""Plays by a shopping plan and rules of thumb. It reads only the deciding seat's own hand."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.futory.rules import measures, payment
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import Targeting, Window
from chronotable.games.futory.rules.bazaar import LAST_CARD_LOSS, is_last, time_landmark_for
from chronotable.games.futory.rules.cards import Card, Effect, Price, covers
from chronotable.games.futory.rules.combat import AfterStrike, Defence
from chronotable.games.futory.rules.effects import Choice, amount_due
from chronotable.games.futory.rules.picks import Pick
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.rules.turn import SKIP_CARDS, Turn
from chronotable.games.futory.rules.war import END_PHASE, STEAM_PHASE, War
from chronotable.games.futory.search.saving_up import can_spare, kept_back, next_goal, saved_for
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, is_kind, owned, worth

NO_MOVE: Final = -1
LONGEST_TURN: Final = 80  # an author's cards may loop; a bot then takes the passive move
_CHEAP: Final = 1
_LEAN_DECK: Final = 9
_ANY_NUMBER: Final = 1000


class Policy:
    """Something that makes moves, for loops that play whole wars."""

    def move(self, war: WarState) -> i64:
        raise NotImplementedError


class Shopper(Policy):
    def __init__(self, plan: ShoppingPlan) -> None:
        self.plan = plan

    def move(self, war: WarState) -> i64:
        return follow(war, self.plan)


def follow(war: WarState, plan: ShoppingPlan) -> i64:
    """The move of the seat that must decide."""
    moves = war.options()
    item = war.stack[-1]
    if len(moves) == 1 or war.turn_moves > LONGEST_TURN:
        return moves[0]
    if isinstance(item, Turn):
        return (
            end_phase_move(war, plan, moves) if war.phase == END_PHASE else _turn(war, plan, moves)
        )
    if isinstance(item, Defence):
        return _defend(war, plan, moves)
    if isinstance(item, Pick):
        return _pick(war, plan, item, moves)
    if isinstance(item, Targeting):
        return _aim(war, item, moves)
    if isinstance(item, Choice):
        return _least_harm(war, item, moves)
    if isinstance(item, AfterStrike):
        return _weakest(war, moves, m.ATTACK, war.active.seat)
    return moves[-1] if isinstance(item, Window) else moves[0]


def _offers(moves: list[int], wanted: i64) -> bool:
    for move in moves:  # noqa: SIM110 - compiled, this beats `in`
        if move == wanted:
            return True
    return False


def _turn(war: War, plan: ShoppingPlan, moves: list[int]) -> i64:
    player = war.active
    purchase = _shop(war, plan, moves)
    card_action = _card_action(war, plan, moves, purchase == NO_MOVE)
    fight = next_in_combat(war, moves)
    is_free = purchase != NO_MOVE and m.card_of(war.cards, purchase).need == 0
    if (
        war.phase == STEAM_PHASE
        and card_action == NO_MOVE
        and fight == NO_MOVE
        and purchase == NO_MOVE
    ):
        overfill = len(player.hand) + SKIP_CARDS - measures.hand_limit(war, player)
        if overfill <= plan.skip_room:
            return m.SKIP
    if is_free or (purchase != NO_MOVE and m.card_of(war.cards, purchase).kind == v.STEAM):
        return purchase
    if card_action != NO_MOVE:
        return card_action
    return purchase if purchase != NO_MOVE else fight if fight != NO_MOVE else m.END


def _shop(war: War, plan: ShoppingPlan, moves: list[int]) -> i64:
    """The plan's next purchase. A free Steam that it wants comes before any other ware."""
    affordable: i64 = 0
    for move in moves:
        if m.act_of(move) == m.BUY:
            affordable |= m.card_of(war.cards, move).bit
    best: i64 = NO_MOVE
    place: i64 = 0
    goal = saved_for(war, plan)
    kept = kept_back(war, plan) if goal is None else None
    while place < len(plan.wants):
        card = plan.wants[place]
        if card is goal and best == NO_MOVE and kept is None:
            step = card if affordable & card.bit else next_goal(war, card)
            if affordable & step.bit and _wants(war, plan, step, _ANY_NUMBER):
                if step.kind == v.STEAM or war.phase != STEAM_PHASE:
                    return m.card_move(m.BUY, step)
                best = m.card_move(m.BUY, step)
            kept = kept_back(war, plan)
        is_open = best == NO_MOVE or card.need == 0
        if (
            affordable & card.bit
            and is_open
            and _wants(war, plan, card, plan.counts[place])
            and (kept is None or _leaves(war.active.purse(), card, kept))
        ):
            best = m.card_move(m.BUY, card)
            if card.kind == v.STEAM or war.phase != STEAM_PHASE:
                break
        place += 1
    return best


def _leaves(purse: i64, card: Card, kept: Price) -> bool:
    """Whether buying a card leaves the Steam that is kept back."""
    return can_spare(purse, payment.steam_due(purse, card.price) - card.coin, kept)


def _wants(war: War, plan: ShoppingPlan, card: Card, count: i64) -> bool:
    player = war.active
    if owned(player, card) >= count:
        return False
    cost: i64 = LAST_CARD_LOSS if is_last(war, card) else 0
    purse = player.purse()
    if not covers(purse, card.need):
        due = payment.time_due(purse, card.price, 0, time_landmark_for(war, card))
        if due > 0 and player.time - due < plan.reserve:
            return False
        cost += due
    if cost >= player.time:
        return False
    if card.kind == v.CREATURE and not (card.modifies >> v.HASTE) & 1:
        waiting: i64 = 0
        for each in player.hand:
            if each.kind == v.CREATURE:
                waiting += 1
        return waiting < plan.spares
    return card.kind != v.SPARK or _is_useful(war, player, card)


def _is_useful(war: War, player: Player, spark: Card) -> bool:
    for ability in spark.triggered:
        if ability.target == v.A_LANDMARK:
            return any(len(each.landmarks) > 0 for each in war.seats if each is not player)
    return True


def _card_action(war: War, plan: ShoppingPlan, moves: list[int], is_idle: bool) -> i64:
    """Something to do in Construction that is not a purchase."""
    player = war.active
    for move in moves:
        act = m.act_of(move)
        if act == m.PLAY or act == m.TURN_UP:
            return move
        if act != m.USE or not plan.uses_cards:
            continue
        ability = m.card_of(war.cards, move).action
        if ability is None or ability.when != v.IN_CONSTRUCTION:
            continue
        if ability.target == v.A_WOUNDED_CREATURE:
            if player.damage > 0:
                return move
        elif is_idle or ability.effects[0].verb != v.MOVE:
            return move
    return NO_MOVE


def next_in_combat(war: War, moves: list[int]) -> i64:
    """Attacks if it can. Otherwise it summons: hasty creatures first, so that they chain."""
    player = war.active
    best: i64 = NO_MOVE
    best_score: i64 = 0
    for move in moves:
        if m.is_attack(move):
            return _weakest(war, moves, m.ATTACK, player.seat)
        act = m.act_of(move)
        if act == m.USE and m.card_of(war.cards, move).action_when == v.BEFORE_ATTACK:
            return move
        if act == m.SUMMON:
            card = m.card_of(war.cards, move)
            score = card.hp + measures.printed(war, player, card, v.HP)
            if score > 0 and (card.modifies >> v.HASTE) & 1:
                score += 100
            if score > best_score:
                best, best_score = move, score
    return best


def _weakest(war: War, moves: list[int], first: i64, me: i64) -> i64:
    """The move, of those that name a seat, against the opponent nearest to falling."""
    best: i64 = moves[0]
    least: i64 = 1000
    for player in war.seats[me + 1 :] + war.seats[:me]:
        staying = player.time + measures.health(war, player)
        if staying < least and _offers(moves, first + player.seat):
            best, least = first + player.seat, staying
    return best


def end_phase_move(war: War, plan: ShoppingPlan, moves: list[int]) -> i64:
    last: i64 = moves[-1]
    if m.act_of(last) == m.USE and plan.uses_cards:
        return last
    if moves[0] == m.END:
        return m.END
    kept = kept_back(war, plan)
    if kept is not None:
        spare = _spare(war, moves, m.DISCARD, kept)
        moves = spare if len(spare) > 0 else moves
    return _by_worth(war, moves, m.DISCARD, -1)


def _spare(war: War, moves: list[int], act: i64, kept: Price) -> list[int]:
    """The moves that give up a card from the hand which is not kept back."""
    purse = war.active.purse()
    return [
        move
        for move in moves
        if m.act_of(move) == act and can_spare(purse, m.card_of(war.cards, move).coin, kept)
    ]


def _by_worth(war: War, moves: list[int], act: i64, sign: i64) -> i64:
    """The move for the dearest card, or with a sign of -1, the cheapest."""
    best: i64 = moves[0]
    best_score: i64 = -1000
    for move in moves:
        if m.act_of(move) == act:
            score = sign * worth(m.card_of(war.cards, move))
            if score > best_score:
                best, best_score = move, score
    return best


def _defend(war: War, plan: ShoppingPlan, moves: list[int]) -> i64:
    me = war.seats[war.defender]
    force = measures.strength(war)
    if force == 0:
        return m.PASS
    response = _by_worth(war, moves, m.PLAY, 1 if force > 2 or force >= me.time else -1)
    if response != m.PASS:
        return response
    left = me.time - force
    is_cheap = measures.modifier(war, me, v.FRAGILE) > 0 and force > measures.health(war, me)
    is_pressed = left <= 0 or (left <= plan.caution and left < war.active.time)
    return m.BLOCK if is_cheap or is_pressed else m.PASS


def _aim(war: War, item: Targeting, moves: list[int]) -> i64:
    is_friendly = is_kind(item.ability.effects)
    if m.names_card(moves[0]):
        return _by_worth(war, moves, m.PICK, -1 if item.named == item.owner else 1)
    if is_friendly and _offers(moves, m.AIM + item.owner):
        return m.AIM + item.owner
    return _weakest(war, moves, m.AIM, item.owner)


def _least_harm(war: War, item: Choice, moves: list[int]) -> i64:
    best: i64 = moves[0]
    least: i64 = 10_000
    for move in moves:
        harm = _harm(war, war.seats[item.seat], item.option(move), item.cause.owner)
        if harm < least:
            best, least = move, harm
    return best


def _harm(war: War, player: Player, effect: Effect, owner: i64) -> i64:
    """In half Time Points."""
    is_counted = measures.is_counted(effect)
    amount = amount_due(war, player, effect, owner) if is_counted else effect.amount
    if effect.verb in (v.ADD_COUNTERS, v.REMOVE_COUNTERS):  # taken to be good for their owner
        return -amount if (effect.verb == v.ADD_COUNTERS) == (player.seat == owner) else amount
    if effect.verb in (v.LOSE, v.PAY):
        return 1000 if amount >= player.time else 2 * amount
    if effect.verb in (v.GAIN, v.DRAW):
        return -2 * amount
    if effect.verb == v.MOVE and effect.destination != v.HAND:
        return 2 * measures.health(war, player) + 1 if effect.source == v.CREATURE_ZONE else 2
    return 5 if effect.verb == v.DESTROY else 0


def _pick(war: War, plan: ShoppingPlan, item: Pick, moves: list[int]) -> i64:
    effect, player = item.effect, war.seats[item.seat]
    if effect.verb != v.MOVE or effect.destination == v.HAND:
        return _by_worth(war, moves, m.PICK, 1)
    move = _by_worth(war, moves, m.PICK, -1)
    if not effect.is_optional:
        return move
    if effect.destination == v.ABYSS:
        is_willing = len(player.hand) + len(player.future) + len(player.history) > _LEAN_DECK
    else:
        is_willing = len(effect.branches) > 0
        is_own_hand = player is war.active and effect.source == v.HAND
        kept = kept_back(war, plan)
        if is_willing and is_own_hand and kept is not None and saved_for(war, plan) is not None:
            for each in _spare(war, moves, m.PICK, kept):  # any other Steam may go, for a new card
                if m.card_of(war.cards, each).kind == v.STEAM:
                    return each
            return m.PASS
    return move if is_willing and worth(m.card_of(war.cards, move)) <= _CHEAP else m.PASS
