"""Looks back on an attempt: could it have been passed, how, and until which move."""

from bisect import bisect_left
from collections.abc import Sequence

from chronotable.box import Reviewer
from chronotable.games.take_time.base_game import BaseGame
from chronotable.games.take_time.bots.second_look import advice
from chronotable.games.take_time.tools.solve import TooHard, passing_play
from chronotable.kernel import steps
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.kernel.state import State, is_compiled
from chronotable.kernel.steps import Step

# For each search, about two seconds. An analysis makes one, and then bisects the moves.
_STEPS = 20_000_000 if is_compiled() else 1_000_000


class TakeTimeReviewer(Reviewer):
    def open_view(self, state: State) -> Json:
        ended = state.clone()
        ended.is_over = True  # which turns every dealt card over
        view, cards = state.view(None), ended.view(None)
        for segment, turned in zip(view["segments"], cards["segments"], strict=True):
            segment["cards"] = turned["cards"]
        return {**view, "seats": cards["seats"], "given": cards["given"]}

    def analyse(self, game: Game, log: Sequence[Step]) -> Json:
        states = [state.clone() for state, _ in steps.retell(game, log)]
        found: Json = {"passable": None, "lost_at": None, "way": None, "advice": None, "marks": []}
        if states[-1].winners:
            return {**found, "passable": True, "headline": "The clock was passed."}
        assert isinstance(game, BaseGame)
        found["advice"] = advice(game, states, log)
        try:
            way = _way_on(states, 0)
        except TooHard:
            return {**found, "headline": "This deal has too many layouts to try them all."}
        if way is None:
            headline = "This deal could not have been passed, even with every card on show."
            return {**found, "passable": False, "advice": None, "headline": headline}
        found |= {"passable": True, "way": way, "headline": "This deal could have been passed."}
        try:
            # A lost attempt stays lost, so the moves can be bisected.
            lost = bisect_left(states, True, 1, key=lambda now: passing_play(now, _STEPS) is None)
            last_way = _way_on(states, lost - 1)
        except TooHard:
            return found
        text = f"After move {lost}, by {{{log[lost]['seat']}}}, no way to pass was left."
        found |= {"lost_at": lost, "marks": [{"move": lost, "text": text}]}
        return {**found, "way": last_way}


def _way_on(states: Sequence[State], move: int) -> Json | None:
    """A passing layout that keeps every card placed by then, and the next step towards it."""
    plays = passing_play(states[move], _STEPS)
    if plays is None:
        return None
    state = states[move].clone()
    seat, first = plays[0]
    instead = {"seat": seat, "label": state.label(seat, state.parse(seat, first))}
    for seat, text in plays:
        state.play(seat, text)
    return {"from": move, "next": instead, "view": state.view(None)}
