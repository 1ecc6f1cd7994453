"""What each verb does."""

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import measures
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import Cause, InFlight, Pending, Window, queue
from chronotable.games.futory.rules.cards import Effect, indices
from chronotable.games.futory.rules.combat import Defence
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.picks import Pick, candidates, hand_over
from chronotable.games.futory.rules.player import ONE_DIE, Player
from chronotable.games.futory.rules.war import END_DRAW, NOBODY, Boon, StackItem, War, named
from chronotable.kernel.events import EVERYONE, only


@mypyc_attr(serializable=True)
class Choice(StackItem):
    """A player picks one of the options that they can carry out."""

    def __init__(self, cause: Cause, effect: Effect, seat: i64) -> None:
        self.cause = cause
        self.effect = effect
        self.seat = seat

    def run(self, war: War) -> i64:
        moves = self.moves(war) if war.seats[self.seat].is_in() else []
        if len(moves) > 1:
            return self.seat
        if moves:
            self.take(war, moves[0])
        else:
            war.stack.pop()
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        player = war.seats[self.seat]
        for place, branch in enumerate(self.effect.branches):
            if _can_do(war, player, branch[0], self.cause.owner):
                moves.add(m.OPTION + place)

    def option(self, move: i64) -> Effect:
        return self.effect.branches[move - m.OPTION][0]

    def take(self, war: War, move: i64) -> None:
        war.stack.pop()
        queue(war, self.cause, self.effect.branches[move - m.OPTION], self.seat, 0)


def amount_due(war: War, player: Player, effect: Effect, owner: i64) -> i64:
    """An effect's amount, for one that depends on no die and on no earlier effect."""
    return effect.amount * measures.count(war, player, effect.per, owner, effect.card)


def _can_do(war: War, player: Player, effect: Effect, owner: i64) -> bool:
    if not measures.holds(war, player, effect, owner):
        return False
    if effect.verb == v.PAY:
        return amount_due(war, player, effect, owner) <= player.time
    if effect.verb == v.REMOVE_COUNTERS:
        return amount_due(war, player, effect, owner) <= war.seats[owner].counters_on(effect.card)
    if effect.source == v.FUTURE:
        return len(player.future) >= amount_due(war, player, effect, owner)
    if effect.verb == v.MOVE and not effect.is_optional:
        return len(candidates(war, player, effect)) >= amount_due(war, player, effect, owner)
    return True


def carry_out(war: War, pending: Pending) -> None:
    """Resolves the effect on top of the stack, or deals it out to the players it touches."""
    war.stack.pop()
    cause, effect, seat = pending.cause, pending.effect, pending.seat
    if not pending.is_dealt and effect.who != v.YOU:
        for touched in reversed(_touched(war, cause, effect.who)):
            war.stack.append(Pending(cause, effect, touched.seat, pending.moved, True))
        return
    player = war.seats[seat]
    if not player.is_in() or not measures.holds(war, player, effect, cause.owner):
        return
    if effect.per == v.D6:
        amount = effect.amount * war.roll(player, cause.card)
    elif effect.per == v.CARDS_MOVED:
        amount = effect.amount * pending.moved
    else:
        amount = amount_due(war, player, effect, cause.owner)
    if war.events is not None:
        _announce(war, cause, effect, player)
    if effect.group == v.MODIFIER:
        war.boons.append(Boon(seat, cause.card, effect, amount, war.turn))
    elif effect.group == v.COUNTING:
        _count_out(war, player, effect.verb, amount)
    elif effect.group == v.ACT:
        _act(war, cause, effect, player, amount)
    elif effect.group == v.ON_ATTACK:
        _act_on_attack(war, cause, effect.verb, player, amount)
    elif effect.source == v.FUTURE:
        _move_from_future(war, cause, effect, player, amount)
    elif effect.group == v.PICKING:
        if effect.verb == v.TAKE:
            _look(war, player, cause.owner)
        war.stack.append(Pick(cause, effect, seat, amount, 0))
    else:
        raise v.no_rule("group", effect.group)


def _announce(war: War, cause: Cause, effect: Effect, player: Player) -> None:
    """Modifiers and the like move nothing, so the log would otherwise miss them."""
    if effect.group == v.MODIFIER or effect.verb in (v.EXTRA_STRIKE, v.EXTRA_TURN, v.END_TURN):
        card = cause.card
        data = {"seat": player.seat, "id": card.key, "card": card.name, "effect": effect.text}
        war.emit(EVERYONE, "effect", "{card}, to {@seat}: “{effect}”.", data)


def _touched(war: War, cause: Cause, subject: i64) -> list[Player]:
    if subject == v.TARGET:
        return [war.seats[cause.target]]
    if subject == v.DEFENDER:
        return [] if war.defender == NOBODY else [war.seats[war.defender]]
    players = war.clockwise()
    if subject == v.EACH:
        return players
    if subject == v.OPPONENTS:
        return [player for player in players if player.seat != cause.owner]
    times: list[int] = [player.time for player in players]
    if subject in (v.MOST_TIME, v.LEAST_TIME):
        extreme = max(times) if subject == v.MOST_TIME else min(times)
        return [player for player in players if player.time == extreme]
    raise v.no_rule("subject", subject)


def _count_out(war: War, player: Player, verb: i64, amount: i64) -> None:
    if verb == v.DRAW:
        if amount > 0:
            war.draw(player, amount)
    elif verb == v.GAIN:
        war.gain_time(player, amount)
    elif verb in (v.LOSE, v.PAY):
        war.lose_time(player, amount)
    elif verb == v.LOSE_DAY_DIE:
        war.lose_time(player, player.time - ONE_DIE)
    else:
        raise v.no_rule("verb", verb)


def _act(war: War, cause: Cause, effect: Effect, player: Player, amount: i64) -> None:
    verb = effect.verb
    if verb == v.HEAL:
        if player.damage > 0:
            player.damage = 0
            war.tell("heal", "{@seat}'s {card} is healed.", player, player.creature)
    elif verb == v.DESTROY:
        _destroy(war, cause)
    elif verb == v.FACE_DOWN:
        for card in player.landmarks:
            player.face_down |= card.bit
            war.tell("face-down", "{@seat}'s {card} turns face down.", player, card)
    elif verb == v.REGATHER:
        player.future = indices(player.give_up_all(war.cards))
        war.chance.shuffle(player.future)
        war.tell("reshuffle", "{@seat} shuffles all their cards into a new Future.", player)
    elif verb == v.END_TURN:
        war.end_draw = amount
        war.enter_phase(max(war.phase, END_DRAW))
    elif verb == v.EXTRA_TURN:
        war.extra_turns += 1 if player is war.active else 0
    elif verb == v.TAKE_RANDOM:
        _take_at_random(war, player, war.seats[cause.owner])
    elif verb == v.ROLL:
        queue(war, cause, effect.branches[war.roll(player, cause.card) - 1], player.seat, 0)
    elif verb == v.CHOOSE:
        war.stack.append(Choice(cause, effect, player.seat))
    elif verb in (v.ADD_COUNTERS, v.REMOVE_COUNTERS):
        change = amount if verb == v.ADD_COUNTERS else -amount
        war.change_counters(war.seats[cause.owner], cause.card, change)
    else:
        raise v.no_rule("verb", verb)


def _move_from_future(war: War, cause: Cause, effect: Effect, player: Player, amount: i64) -> None:
    """From the top, face up, and with no reshuffle. Nobody picks, since nobody may look."""
    moved: i64 = min(amount, len(player.future))
    for _ in range(moved):
        card = war.cards.cards[player.future.pop()]
        war.put(player, card, effect.destination)
        war.tell_moved(player, card, effect.destination)
        war.revealed = True
    if len(player.future) == 0:
        player.show_hand()
    for effects in effect.branches:
        queue(war, cause, effects, player.seat, moved)


def _destroy(war: War, cause: Cause) -> None:
    owner, landmark = war.seats[cause.target], cause.landmark
    if landmark is not None and owner.has_built(landmark):
        owner.remove_landmark(landmark)
        war.abyss.append(landmark)
        war.tell_moved(owner, landmark, v.ABYSS)


def _take_at_random(war: War, player: Player, taker: Player) -> None:
    if len(player.hand) > 0 and taker.is_in():
        war.revealed = True
        index = indices(player.hand)[war.chance.below(len(player.hand))]
        hand_over(war, player, war.cards.cards[index], taker)


def _look(war: War, player: Player, viewer: i64) -> None:
    if viewer == player.seat:
        return
    player.show_to(viewer)
    war.revealed = True
    war.tell("look", "{@seat} looks at {@other}'s hand.", war.seats[viewer], None, 0, player.seat)
    if war.events is not None:
        hand = [war.cards.cards[index] for index in indices(player.hand)]
        template = "{@seat} holds {names}." if hand else "{@seat} holds nothing."
        war.emit(only(viewer), "seen", template, {"seat": player.seat} | named(hand))


def _act_on_attack(war: War, cause: Cause, verb: i64, player: Player, amount: i64) -> None:
    attacker = war.active
    if verb == v.CANCEL:
        _cancel(war, player)
    elif verb == v.EXTRA_STRIKE:
        war.extra_strikes += amount
    elif attacker.creature is None or war.defender == NOBODY:
        return
    elif verb == v.REDIRECT:
        war.defender = cause.target
        war.reflections += 1
        war.tell(
            "reflect", "{card} is turned on {@other}.", player, attacker.creature, 0, cause.target
        )
    elif verb == v.DEFECT:
        card = attacker.remove_creature()
        war.put(war.seats[war.defender], card, v.HAND)
        war.tell("defect", "{card} deserts to {@other}'s hand.", attacker, card, 0, war.defender)
    elif verb == v.BACKFIRE:
        war.defender = attacker.seat
        force = measures.strength(war)
        war.tell("backfire", "{card} turns on {@seat}.", attacker, attacker.creature)
        war.send_creature(attacker, v.HISTORY)
        war.lose_time(attacker, force)
    else:
        raise v.no_rule("verb", verb)


def _cancel(war: War, player: Player) -> None:
    """Undoes whatever opened the latest chance to respond."""
    stack = war.stack
    top: i64 = len(stack) - 1
    while top > 0 and not isinstance(stack[top], (Window, Defence)):
        top -= 1
    if isinstance(stack[top], Defence):
        if war.active.creature is not None:
            war.tell("cancel", "{@seat} cancels {card}.", player, war.active.creature)
            war.send_creature(war.active, v.HISTORY)
        return
    bottom = top
    while bottom > 0 and not isinstance(stack[bottom], InFlight):
        bottom -= 1
    flight = stack[bottom]
    if isinstance(flight, InFlight):
        war.tell("cancel", "{@seat} cancels {card}.", player, flight.card)
        fate = v.HISTORY if flight.fate == v.PLAYED else flight.fate
        stack[bottom : top + 1] = [InFlight(flight.card, flight.owner, fate)]
