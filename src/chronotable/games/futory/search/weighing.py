"""Weighs moves by the best way to finish the turn after them, as the evaluation sees it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.futory.rules import measures
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.rules.war import CONSTRUCTION, END_DRAW, END_PHASE
from chronotable.games.futory.search.evaluation import Network
from chronotable.games.futory.search.features import Features
from chronotable.games.futory.search.policy import (
    LONGEST_TURN,
    NO_MOVE,
    Policy,
    end_phase_move,
    follow,
    next_in_combat,
)
from chronotable.games.futory.search.shopping_plan import ShoppingPlan
from chronotable.kernel.chance import Chance

_LINES_PER_MOVE: Final = 30
_IDLE_PRICE: Final = 0.015
_TURN_ALONE: Final = 1  # the stack's height when nothing is resolving


class Weigher(Policy):
    """As a policy, it makes the move that weighs most in one imagined world."""

    def __init__(
        self, cards: CardSet, weights: vec[float], habits: ShoppingPlan, luck: Chance
    ) -> None:
        self.network = Network(weights)
        self.features = Features(cards)
        self.habits = habits  # for the small decisions inside a line
        self.luck = luck
        self.barred: i64 = 0  # the piles that it never buys from, one bit each
        self.lines: i64 = 0  # how many it has weighed in all
        self.ending: WarState | None = None  # where the best line after the last move led
        self._cards = cards
        self._most = 0.0
        self._stop_at: i64 = 0

    def move(self, war: WarState) -> i64:
        moves = [move for move in worth_weighing(war) if not self._is_barred(move)]
        if len(moves) == 1:
            return moves[0]
        seat = war.decider()
        world = war.imagined(seat, self.luck)
        best: i64 = moves[0]
        most = -1.0
        for move in moves:
            weight = self.weigh(world, seat, move)
            if weight > most:
                best, most = move, weight
        return best

    def weigh(self, world: WarState, seat: i64, move: i64) -> float:
        self._stop_at = self.lines + _LINES_PER_MOVE
        after = world.twin()
        if not (move == m.END and world.phase == END_PHASE):
            self.resolve(after, move)
        self._most = -1.0
        self._try_lines(after, seat, _next_purchase(world, move))
        return self._most - reluctance(world, move)

    def resolve(self, war: WarState, move: i64) -> None:
        """Makes a move and resolves all that it sets off, but neither draws nor ends the turn."""
        war.make(move, _TURN_ALONE)
        while len(war.stack) > _TURN_ALONE and not war.is_over:
            war.make(follow(war, self.habits), _TURN_ALONE)

    def chance(self, war: WarState, seat: i64) -> float:
        """A seat's chance of winning, at the end of some turn, from what that seat knows."""
        player = war.seats[seat]
        if war.is_truncated:
            return 0.0
        if war.is_over or not player.is_in():
            return 1.0 if player.is_in() else 0.0
        self.features.read(war, player)
        return self.network.chance(self.features)

    def _is_barred(self, move: i64) -> bool:
        return m.act_of(move) == m.BUY and self.barred & m.card_of(self._cards, move).bit != 0

    def _try_lines(self, war: WarState, seat: i64, first: i64) -> None:
        """Uses `war` up. Purchases are tried in Bazaar order only, from the move `first` on."""
        self.lines += 1
        if war.active.seat == seat and war.phase <= CONSTRUCTION and _is_under_way(war):
            for each in war.options():
                move: i64 = each
                act = m.act_of(move)
                is_card_action = act in (m.PLAY, m.USE, m.TURN_UP)
                if self.lines < self._stop_at and (
                    is_card_action or (act == m.BUY and move >= first and not self._is_barred(move))
                ):
                    after = war.twin()
                    self.resolve(after, move)
                    self._try_lines(after, seat, _next_purchase(war, move))
        self._finish(war)
        chance = self.chance(war, seat)
        if chance > self._most:
            self._most, self.ending = chance, war

    def _finish(self, war: WarState) -> None:
        """Fights by habit and ends the turn, or in the End Phase, discards by habit."""
        while _is_under_way(war) and war.phase < END_DRAW:
            move = next_in_combat(war, war.options())
            self.resolve(war, m.END if move == NO_MOVE else move)
        while _is_under_way(war) and war.phase == END_PHASE:
            move = end_phase_move(war, self.habits, war.options())
            if move == m.END:
                break
            self.resolve(war, move)


def reluctance(war: WarState, move: i64) -> float:
    """A small price on passing up a fight. Without it, three or four players can idle for ever."""
    is_idle = move in (m.END, m.SKIP) and war.phase < END_DRAW
    return _IDLE_PRICE if is_idle and next_in_combat(war, war.options()) != NO_MOVE else 0.0


def _next_purchase(war: WarState, move: i64) -> i64:
    """The first purchase worth trying after a move: another line has the earlier ones first."""
    is_plain = m.act_of(move) == m.BUY and m.card_of(war.cards, move).kind != v.SPARK
    return move if is_plain else 0


def _is_under_way(war: WarState) -> bool:
    return not war.is_over and war.active.is_in() and war.turn_moves <= LONGEST_TURN


def worth_weighing(war: WarState) -> list[int]:
    """The legal moves, with auto-pay standing in for every other way to pay."""
    moves = war.options()
    if war.turn_moves > LONGEST_TURN:
        return moves[:1]
    return [move for move in moves if m.act_of(move) != m.PAY_FOR]


def is_at_rest(war: WarState) -> bool:
    """Whether this is a moment that the evaluation judges: just before or after a turn's draw."""
    if war.is_over or len(war.stack) > _TURN_ALONE or not war.active.is_in():
        return False
    if war.phase == END_PHASE:
        return measures.excess_cards(war) == 0
    return war.phase == END_DRAW
