"""A card's ability, from naming its target, through responses, to its last effect."""

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Ability, Card, Effect
from chronotable.games.futory.rules.move_list import MoveList
from chronotable.games.futory.rules.player import Player
from chronotable.games.futory.rules.war import NOBODY, StackItem, War


@mypyc_attr(serializable=True)
class Cause:
    """Whose card is at work, and on what."""

    def __init__(self, card: Card, owner: i64, target: i64, landmark: Card | None) -> None:
        self.card = card
        self.owner = owner
        self.target = target
        self.landmark = landmark


@mypyc_attr(serializable=True)
class InFlight(StackItem):
    """Holds a card while its effects resolve, and then puts it away."""

    def __init__(self, card: Card, owner: i64, fate: i64) -> None:
        self.card = card
        self.owner = owner
        self.fate = fate

    def run(self, war: War) -> i64:
        war.stack.pop()
        if self.fate != v.NOWHERE:
            war.put(war.seats[self.owner], self.card, self.fate)
        return NOBODY


@mypyc_attr(serializable=True)
class Pending(StackItem):
    """An effect that waits its turn. The state resolves it, so this module needs no verb."""

    def __init__(self, cause: Cause, effect: Effect, seat: i64, moved: i64, is_dealt: bool) -> None:
        self.cause = cause
        self.effect = effect
        self.seat = seat
        self.moved = moved
        self.is_dealt = is_dealt  # whether `seat` is already the one that it affects


@mypyc_attr(serializable=True)
class Targeting(StackItem):
    """Names a player, and then, if the ability needs one, a Landmark of theirs."""

    def __init__(self, card: Card, ability: Ability, owner: i64, named: i64) -> None:
        self.card = card
        self.ability = ability
        self.owner = owner
        self.named = named

    def run(self, war: War) -> i64:
        moves = self.moves(war) if war.seats[self.owner].is_in() else []
        if len(moves) > 1:
            return self.owner
        if moves:
            self.take(war, moves[0])
        else:
            war.stack.pop()
            war.tell("idle", "{card} has no target.", war.seats[self.owner], self.card)
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        if self.named != NOBODY:
            player = war.seats[self.named]
            m.add_each(moves, m.PICK, [c for c in player.landmarks if player.is_face_up(c)])
            return
        for player in war.seats:
            if is_target(player, self.ability.target, self.owner):
                moves.add(m.AIM + player.seat)

    def take(self, war: War, move: i64) -> None:
        war.stack.pop()
        owner = war.seats[self.owner]
        if self.named != NOBODY:
            landmark = m.card_of(war.cards, move)
            war.tell("target", "{@seat} targets {@other}'s {card}.", owner, landmark, 0, self.named)
            _launch(war, Cause(self.card, self.owner, self.named, landmark), self.ability)
        elif self.ability.target == v.A_LANDMARK:
            war.stack.append(Targeting(self.card, self.ability, self.owner, move - m.AIM))
        else:
            war.tell(
                "target", "{@seat} aims {card} at {@other}.", owner, self.card, 0, move - m.AIM
            )
            _launch(war, Cause(self.card, self.owner, move - m.AIM, None), self.ability)


@mypyc_attr(serializable=True)
class Window(StackItem):
    """The player whom a card has just targeted may answer it."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause

    def run(self, war: War) -> i64:
        if may_respond(war.seats[self.cause.target], war.cards.answers_target):
            return self.cause.target
        war.stack.pop()
        return NOBODY

    def add_moves(self, war: War, moves: MoveList) -> None:
        add_responses(moves, war.seats[self.cause.target], war.cards.answers_target)

    def take(self, war: War, move: i64) -> None:
        if move == m.PASS:
            war.stack.pop()
        else:
            player = war.seats[self.cause.target]
            play_artifact(war, player, m.card_of(war.cards, move), self.cause.owner)


def is_target(player: Player, kind: i64, owner: i64) -> bool:
    if kind == v.A_LANDMARK:
        return any(player.is_face_up(card) for card in player.landmarks)
    if kind == v.A_WOUNDED_CREATURE:
        return player.damage > 0
    return player.is_in() and (kind == v.A_PLAYER or player.seat != owner)


def has_target(war: War, ability: Ability, owner: i64) -> bool:
    if ability.target == v.NO_TARGET:
        return True
    return any(is_target(player, ability.target, owner) for player in war.seats)


def may_respond(player: Player, answers: i64) -> bool:
    """Public facts alone decide this, so being asked says nothing about a hand."""
    return not player.always_passes and player.might_hold(answers)


def add_responses(moves: MoveList, player: Player, answers: i64) -> None:
    moves.add(m.PASS)
    for card in player.hand:
        if answers & card.bit:
            answers &= ~card.bit
            moves.add(m.card_move(m.PLAY, card))


def play_artifact(war: War, player: Player, card: Card, rival: i64) -> None:
    """`rival` owns the card that this one answers."""
    ability = card.action
    assert ability is not None
    player.release(card)
    war.stack.append(InFlight(card, player.seat, v.HISTORY if ability.is_response else v.PLAYED))
    if ability.is_response:
        war.tell("respond", "{@seat} responds with {card}.", player, card)
    else:
        war.tell("play", "{@seat} plays {card}.", player, card)
    begin(war, card, ability, player.seat, rival)


def resolve(war: War, player: Player, card: Card, when: i64, fate: i64) -> None:
    """Sets off a Spark or a Destiny card, which then meets its fate."""
    war.stack.append(InFlight(card, player.seat, fate))
    trigger(war, player, card, when)


def trigger(war: War, player: Player, card: Card, when: i64) -> None:
    if (card.triggers >> when) & 1:
        for ability in reversed(card.triggered):
            if ability.when == when:
                begin(war, card, ability, player.seat, NOBODY)


def trigger_in_play(war: War, player: Player, when: i64) -> None:
    """Sets off a player's creature, and then their face-up Landmarks in the order built."""
    if player.has_landmark_for(when):
        for card in reversed(player.landmarks):
            if player.is_face_up(card):
                trigger(war, player, card, when)
    if player.creature is not None:
        trigger(war, player, player.creature, when)


def begin(war: War, card: Card, ability: Ability, owner: i64, rival: i64) -> None:
    if ability.target == v.NO_TARGET:
        queue(war, Cause(card, owner, NOBODY, None), ability.effects, owner, 0)
    elif ability.target == v.THE_CARD:
        _launch(war, Cause(card, owner, rival, None), ability)
    else:
        war.stack.append(Targeting(card, ability, owner, NOBODY))


def queue(war: War, cause: Cause, effects: list[Effect], seat: i64, moved: i64) -> None:
    place: i64 = len(effects) - 1
    while place >= 0:
        war.stack.append(Pending(cause, effects[place], seat, moved, False))
        place -= 1


def _launch(war: War, cause: Cause, ability: Ability) -> None:
    queue(war, cause, ability.effects, cause.owner, 0)
    if cause.target != cause.owner and cause.card.kind in (v.ARTIFACT, v.SPARK):
        war.stack.append(Window(cause))
