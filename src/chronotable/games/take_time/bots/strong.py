"""A bot that plays the plan, but first tries its options on deals that fit the play so far."""

from chronotable.games.take_time.bots.normal import NormalBot, imagine
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.search.lookahead import Lookahead, Option
from chronotable.games.take_time.search.reward import Reward
from chronotable.kernel.bot import Knowledge

TURNS = 2_500  # cards placed in imagination, for one decision at an effort of 1
_GRADE = 0.01  # among failures, a near miss is still the better bet


class StrongBot(NormalBot):
    def convention(self) -> str:
        return (
            f"{super().convention()} Before each card I imagine deals that explain your moves, "
            "and I leave the plan when another move clearly passes more of them."
        )

    def choose_card(self, known: Knowledge, lookahead: Lookahead) -> int:
        return lookahead.move(self._search(known, lookahead))

    def reason(self, known: Knowledge, move: int) -> str:
        is_card = moves.kind_of(move) in (moves.PLAY, moves.GIVE, moves.PLACE)
        if not is_card or len(known.moves) == 1:
            return super().reason(known, move)
        lookahead = self.lookahead(imagine(known))
        best, usual = self._search(known, lookahead), lookahead.options[0]
        if lookahead.move(best) != move or not best.deals:
            return super().reason(known, move)
        record = f"passed {best.passes} of the {best.deals} deals that I imagined"
        if best is usual:
            return f"{self.plans_reason(known, move)}, and this {record}."
        return f"This {record}. The plan's usual move passed {usual.passes} of them."

    def _search(self, known: Knowledge, lookahead: Lookahead) -> Option:
        reward = Reward(lookahead.policy.reading.hand, lookahead.world.plan.targets, _GRADE)
        return lookahead.search(known.seat, reward, round(TURNS * self.effort), known.chance)
