"""The bot that searches, the reason for its hints, and the chances that a review plots."""

from chronotable.games.futory.base_game import BaseGame
from chronotable.games.futory.bots.hint_reasons import purpose
from chronotable.games.futory.bots.learned import learned_for
from chronotable.games.futory.bots.planners import caveat, imagine
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.lookahead import LINES, play_to_rest, weigh_moves
from chronotable.games.futory.search.weighing import Weigher, worth_weighing
from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.chance import Chance, seeded

_WORLDS_PER_ESTIMATE = 8


def weigher_for(game: BaseGame, luck: Chance) -> Weigher:
    learned = learned_for(game.digest)
    return Weigher(
        game.cards, learned.weights(game.cards), learned.plan(game.cards, game.players), luck
    )


class StrongBot(Bot):
    game: BaseGame

    def decide(self, known: Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        weights = self._weigh(known, imagine(known), round(LINES * self.effort))
        return max(weights, key=weights.__getitem__)

    def convention(self) -> str:
        return (
            "I imagine the cards that I cannot see, look a round ahead, and judge by what I "
            "learned from many thousands of wars." + caveat(self.game)
        )

    def reason(self, known: Knowledge, move: int) -> str:
        world = imagine(known)
        if worth_weighing(world) == [move]:
            return "It is your only move."
        weights = self._weigh(known, world, LINES)
        if move not in weights:
            return ""
        chance = weights.pop(move)
        if chance >= 1:
            return "It leads to a win this turn."
        rival = max(weights, key=weights.__getitem__)
        own, other = (f"{min(max(each, 0.01), 0.99):.0%}" for each in (chance, weights[rival]))
        label = world.label(known.seat, rival)
        odds = f"{purpose(world, known.seat, move)} You then win about {own} of the time".lstrip()
        if own == other or chance < weights[rival]:
            return f"{odds}. “{label}” is nearly as good."
        return f"{odds}, against {other} after “{label}”."

    def _weigh(self, known: Knowledge, world: WarState, budget: int) -> dict[int, float]:
        return weigh_moves(world, known.seat, weigher_for(self.game, known.chance), budget)


def win_chances(game: BaseGame, state: WarState, seat: int | None) -> list[float]:
    if state.is_over:
        return [float(won) for won in state.returns]
    weigher = weigher_for(game, seeded(0))
    totals = [0.0] * game.players
    for seed in range(_WORLDS_PER_ESTIMATE):
        world = state.resample(state.decider() if seat is None else seat, seed)
        assert isinstance(world, WarState)
        play_to_rest(world, weigher, world.turn)
        totals = [total + weigher.chance(world, each) for each, total in enumerate(totals)]
    return [total / (sum(totals) or 1) for total in totals]
