"""Shares a bot's thought among its moves: those that fall behind are dropped."""

from chronotable.games.take_time.search.lookahead import Lookahead
from chronotable.games.take_time.search.options import Option

_BATCH = 8  # deals between two looks at the standings
_MOST_RIVALS = 9
_DEALS_A_RIVAL = 40
_PRACTICE = 8  # deals that practice's opinion counts for
_A_SCORE = 0.01  # the share of deals that it expects one point of score to be worth
_DOUBT = 0.5  # standard errors by which a rival must beat the practised move
_HOPE = 1.8  # standard errors by which a rival may trail and stay in
_LEAST_GAIN = 0.005
_SURE = 32  # deals in a row that the practised move passes


def best_option(lookahead: Lookahead, turns: int) -> Option:
    """`turns` is how many cards may be placed in imagination."""
    own, *others = lookahead.options

    def gain(rival: Option, errors: float) -> float:
        expected = _PRACTICE * _A_SCORE * (rival.score - own.score)
        return (rival.gains + expected + errors * rival.error()) / (int(rival.deals) + _PRACTICE)

    room = 2 + turns // (_DEALS_A_RIVAL * lookahead.turns_for(1))
    rivals = others[: min(room, _MOST_RIVALS)]
    if lookahead.world.face.turn == lookahead.world.dealt - 1:
        # The last card is cheap to try everywhere, and practice may overlook the place that passes.
        tried = {option.segment for option in [own, *rivals]}
        rivals += {it.segment: it for it in reversed(others) if it.segment not in tried}.values()
    while rivals and turns > 0 and not own.passes == own.deals >= _SURE:
        deals = max(_BATCH, own.deals // 4)
        deals = min(deals, 1 + turns // lookahead.turns_for(len(rivals) + 1))
        lookahead.compare([own, *rivals], deals)
        turns -= deals * lookahead.turns_for(len(rivals) + 1)
        bar = max(_LEAST_GAIN, *(gain(rival, -_HOPE) for rival in rivals))
        rivals = [rival for rival in rivals if gain(rival, _HOPE) > bar]
    best = max(rivals, key=lambda rival: gain(rival, -_DOUBT), default=own)
    return best if gain(best, -_DOUBT) > 0 else own
