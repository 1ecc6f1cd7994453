"""Why a bot makes a move, or made one, in words."""

from collections.abc import Iterator

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE, long_name
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.lookahead import Lookahead
from chronotable.games.take_time.search.options import Option
from chronotable.kernel.state import is_compiled

_DEALS = 600 if is_compiled() else 30


def for_move(lookahead: Lookahead, move: int) -> str:
    if move in (moves.START, moves.WAIT):
        if len(lookahead.world.legal_moves(lookahead.seat)) == 1:
            return "Everyone else is waiting, so you must start."
        which = "a good" if move == moves.START else "not the best"
        return f"For this plan, yours is {which} hand to open with."
    own, chosen = lookahead.planned(), lookahead.option_for(move)
    if chosen.is_planned:
        return f"This is the plan's own move: {_aim(lookahead, chosen)}."
    lookahead.compare([own, chosen], _DEALS)
    if _percent(chosen) <= _percent(own):
        return f"The plan has {_named(own, chosen)}. It is a close call, but I lean to this."
    odds = f"{_percent(chosen)}% of the deals that I imagined, against {_percent(own)}%"
    return f"The plan has {_named(own, chosen)}, but this passed {odds}."


def for_departure(lookahead: Lookahead, move: int) -> str:
    """Nothing if this was the plan's own move."""
    own, made = lookahead.planned(), lookahead.option_for(move)
    if made.is_planned:
        return ""
    lookahead.compare([own, made], _DEALS)
    turn = lookahead.world.face.turn + 1
    opening = f"Card {turn}: the plan had {_named(own, made)}. I chose {_named(made, own)}"
    if _percent(made) <= _percent(own):
        return f"{opening}, but it was a close call, and on a second look no better."
    odds = f"{_percent(made)}% of the deals that fitted what I knew, against {_percent(own)}%"
    return f"{opening}, which passes {odds}."


def cards_chosen(ended: TakeTimeState, seat: int) -> Iterator[tuple[TakeTimeState, int]]:
    """Each position in which the seat chose a card, with its move."""
    state = ended.rewound()
    state.looked, state.hand_placed, state.plan = ended.looked, ended.hand_placed, ended.plan
    if ended.slots:
        state.begin_turn(ended.owner_of(ended.slots[0]))
    for slot, segment in zip(ended.slots, ended.segments, strict=True):
        up = ended.shown >> slot & 1 == 1
        if state.current == seat:
            card, hand_over = ended.deck[slot], ended.face.clock.hand_over
            yield state.fork(), moves.give(card, up) if hand_over else moves.play(card, up, segment)
        state.choose(slot, up)
        state.place(segment)


def _named(option: Option, other: Option) -> str:
    """With its face, where nothing else tells it from the other."""
    card = "the card" if option.card == NONE else long_name(option.card)
    if (option.card, option.segment) == (other.card, other.segment):
        card += " face up" if option.up else " face down"
    return f"{card} at segment {option.segment + 1}"


def _aim(lookahead: Lookahead, option: Option) -> str:
    spots = lookahead.playout.spots
    if (ghost := spots.next[option.segment]) == NONE:
        return "no ghost can be covered now, so a low card does the least harm"
    wanted = spots.wants[option.segment]
    return f"ghost {ghost + 1}, at segment {option.segment + 1}, wants about {wanted}"


def _percent(option: Option) -> int:
    return round(100 * int(option.passes) / max(int(option.deals), 1))
