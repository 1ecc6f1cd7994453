"""Bots of your own. From this folder:

chronotable simulate take-time --bots my_bots:HalfValue -o clock=V-1
chronotable tournament futory --bots my_bots:Rollouts,random,easy --games 20
"""

import chronotable


class HalfValue(chronotable.Bot):
    """Take Time: plays its highest card, at the segment that is half the card's value."""

    def decide(self, known: chronotable.Knowledge) -> int:
        piles = [len(segment["cards"]) for segment in known.view["segments"]]

        def merit(move: int) -> float:
            match known.notation(move).split():
                case ["play", card, segment, _]:
                    value, at = int(card[1:]), int(segment)
                    return value - 2 * abs(at - (value + 0.5) / 2) - 20 * (piles[at - 1] >= 2)
            return 0

        return max(known.moves, key=merit)


class Rollouts(chronotable.Bot):
    """Any game: tries each move in a few imagined worlds, and plays them out at random."""

    def decide(self, known: chronotable.Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        return max(known.moves, key=lambda move: sum(self.wins(known, move) for _ in range(4)))

    def wins(self, known: chronotable.Knowledge, move: int) -> int:
        world = known.sample()
        world.apply(known.seat, move)
        while not world.is_over:
            seat = world.to_act[0]
            moves = world.legal_moves(seat)
            world.apply(seat, moves[known.chance.below(len(moves))])
        return world.returns[known.seat]
