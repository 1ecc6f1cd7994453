"""Why a bot makes a move, or made one, in words."""

from collections.abc import Iterator

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE, long_name
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.lookahead import Lookahead, Option
from chronotable.kernel.state import is_compiled

_DEALS = 600 if is_compiled() else 60


def for_move(lookahead: Lookahead, move: int) -> str:
    own, chosen = lookahead.options[0], _option(lookahead, move)
    if move in (moves.START, moves.WAIT):
        if len(lookahead.world.legal_moves(lookahead.seat)) == 1:
            return "Everyone else is waiting, so you must start."
        which = "a good" if move == moves.START else "not the best"
        return f"For this plan, yours is {which} hand to open with."
    if chosen is None:
        return "The plan would have this card played otherwise."
    if chosen is own:
        return f"This is the plan's own move: {_aim(lookahead, own)}."
    lookahead.compare([own, chosen], _DEALS)
    if _percent(chosen) <= _percent(own):
        return f"The plan has {_named(own)}. It is a close call, but I lean to this."
    odds = f"{_percent(chosen)}% of the deals that I imagined, against {_percent(own)}%"
    return f"The plan has {_named(own)}, but this passed {odds}."


def for_departure(lookahead: Lookahead, card: int, segment: int, up: bool) -> str:
    """Nothing if this was the plan's own move."""
    own, made = lookahead.options[0], lookahead.option_of(card, segment, up)
    if (own.card, own.segment) == (made.card, made.segment):
        return ""
    lookahead.compare([own, made], _DEALS)
    turn = lookahead.world.face.turn + 1
    opening = f"Card {turn}: the plan had {_named(own)}. I chose {_named(made)}"
    if _percent(made) <= _percent(own):
        return f"{opening}, but it was a close call, and on a second look no better."
    odds = f"{_percent(made)}% of the deals that fitted what I knew, against {_percent(own)}%"
    return f"{opening}, which passes {odds}."


def cards_chosen(ended: TakeTimeState, seat: int) -> Iterator[tuple[TakeTimeState, int, int, bool]]:
    """Each position in which the seat chose a card, with the card, its segment and its face."""
    state = ended.rewound()
    state.looked, state.hand_placed, state.plan = ended.looked, ended.hand_placed, ended.plan
    if ended.slots:
        state.begin_turn(ended.owner_of(ended.slots[0]))
    for slot, segment in zip(ended.slots, ended.segments, strict=True):
        up = ended.shown >> slot & 1 == 1
        if state.current == seat:
            yield state.fork(), ended.deck[slot], segment, up
        state.choose(slot, up)
        state.place(segment)


def _option(lookahead: Lookahead, move: int) -> Option | None:
    return next((option for option in lookahead.options if option.move == move), None)


def _named(option: Option) -> str:
    card = "the card" if option.card == NONE else long_name(option.card)
    return f"{card} at segment {option.segment + 1}"


def _aim(lookahead: Lookahead, option: Option) -> str:
    spots = lookahead.follower.spots
    if (ghost := spots.next[option.segment]) == NONE:
        return "no ghost can be covered now, so a low card does the least harm"
    wanted = spots.wants[option.segment]
    return f"ghost {ghost + 1}, at segment {option.segment + 1}, wants about {wanted}"


def _percent(option: Option) -> int:
    return round(100 * int(option.passes) / max(int(option.deals), 1))
