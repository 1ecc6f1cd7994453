"""The bot that searches, the reason for its hints, and the chances that a review plots."""

from chronotable.games.futory.base_game import BaseGame
from chronotable.games.futory.bots.claims import Claim, odds, purpose
from chronotable.games.futory.bots.learned import learned_for
from chronotable.games.futory.bots.planners import caveat, imagine
from chronotable.games.futory.bots.sure_win import sure_win
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.lookahead import LINES, play_to_rest, weigh_moves
from chronotable.games.futory.search.weighing import Weigher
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
        world = imagine(known)
        # A hint that promised a win must be followed by the hints that bring it.
        if self.is_adviser and (move := sure_win(world, known.seat)) is not None:
            return move
        weights = self._weigh(known, world)
        return max(weights, key=weights.__getitem__)

    def convention(self) -> str:
        return (
            "I imagine the cards that I cannot see, look a round ahead, and judge by what I "
            "learned from many thousands of wars." + caveat(self.game)
        )

    def reason(self, known: Knowledge, move: int) -> str:
        return " ".join(map(str, self.claims(known, move)))

    def claims(self, known: Knowledge, move: int) -> list[Claim]:
        if len(known.moves) == 1:
            return [Claim("only-move")]
        world = imagine(known)
        if sure_win(world, known.seat) == move:
            return [Claim("sure-win")]
        aim, weights = purpose(world, known.seat, move), self._weigh(known, world)
        estimates = odds(world, known.seat, move, weights) if move in weights else []
        return [aim, *estimates] if aim else estimates

    def _weigh(self, known: Knowledge, world: WarState) -> dict[int, float]:
        weigher = weigher_for(self.game, known.chance)
        return weigh_moves(world, known.seat, weigher, round(LINES * self.effort))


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
