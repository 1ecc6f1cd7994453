"""Looks for a win in this turn that no draw, die, hidden card or answer can prevent."""

from chronotable.games.futory.rules.abilities import Window
from chronotable.games.futory.rules.combat import Defence
from chronotable.games.futory.rules.effects import Choice
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.weighing import worth_weighing

_MOST_OWN_MOVES = 10
_MOST_POSITIONS = 4_000


def sure_win(world: WarState, seat: int) -> int | None:
    """The first move of the shortest one found. Only what the seat knows of `world` is read.

    Asked again after that move and any answer, it searches a part of what it searched
    before, and so finds the rest.
    """
    war = world.twin()
    war.revealed = False
    for player in war.seats:
        player.always_passes = False  # they may turn that off at any time
    proof = _Proof(seat, war.turn)
    for depth in range(1, _MOST_OWN_MOVES + 1):
        proof.is_cut_short = False
        move = proof.winning_move(war, depth)
        if move is not None or not proof.is_cut_short:
            return move
    return None


class _Proof:
    def __init__(self, seat: int, turn: int) -> None:
        self.seat = seat
        self.turn = turn
        self.positions = 0
        self.is_cut_short = False  # whether a line was given up only for its length

    def winning_move(self, war: WarState, depth: int) -> int | None:
        if depth == 0:
            self.is_cut_short = True
            return None
        return next(
            (move for move in worth_weighing(war) if self._wins(war, move, depth - 1)), None
        )

    def _sees(self, war: WarState, seat: int) -> bool:
        player = war.seats[seat]
        return len(player.known_to(war.cards, self.seat)) == len(player.hand)

    def _wins(self, before: WarState, move: int, depth: int) -> bool:
        self.positions += 1
        if self.positions > _MOST_POSITIONS:
            return False
        war = before.twin()
        war.make(move)
        if war.revealed or war.turn != self.turn:
            return False
        if war.is_over:
            return war.returns[self.seat] == 1
        if war.decider() == self.seat:
            return self.winning_move(war, depth) is not None
        return self._knows_answers(war) and all(
            self._wins(war, answer, depth) for answer in war.options()
        )

    def _knows_answers(self, war: WarState) -> bool:
        """Whether an opponent has the same moves in every world."""
        item, player = war.stack[-1], war.seats[war.decider()]
        if not isinstance(item, Window | Defence):
            # A pack is refused if a choice's options depend on hidden cards.
            return isinstance(item, Choice) or self._sees(war, player.seat)
        cards = war.cards
        answers = cards.answers_attack if isinstance(item, Defence) else cards.answers_target
        hidden = player.unplaced(player.known_to(cards, self.seat))
        return self._sees(war, player.seat) or not any(answers >> index & 1 for index in hidden)
