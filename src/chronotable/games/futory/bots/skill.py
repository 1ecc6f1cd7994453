"""Play at any skill between a beginner's and a searcher's. No move is ever made at random."""

from dataclasses import dataclass

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.policy import follow
from chronotable.games.futory.search.saving_up import saved_for
from chronotable.games.futory.search.shopping_plan import ShoppingPlan
from chronotable.games.futory.search.weighing import Weigher

BEGINNER, PRACTISED, THOUGHTFUL = range(3)
"""Ways to play a round: by a plain shopping list, by an evolved one, or by weighing each move."""

_GOLDEN = 0.6180339887  # its multiples spread evenly, so lapses do not bunch


@dataclass(frozen=True)
class Play:
    """At a skill of 1.25, a quarter of the rounds are thoughtful and the rest practised."""

    skill: float
    beginners_plan: ShoppingPlan
    weigher: Weigher
    """Its habits are the evolved list."""
    liked: int
    """The piles, one bit each, that it buys from whenever the list says so."""
    phase: float
    """From 0 to 1. It settles which rounds are the better ones."""

    def move(self, war: WarState) -> int:
        way = int(self.skill + (self.phase + _GOLDEN * int(war.turn // war.players)) % 1)
        plan = self.weigher.habits
        # The other ways to play would spend what the list is saving.
        if war.decider() == war.active.seat and saved_for(war, plan):
            return follow(war, plan)
        if way == BEGINNER:
            return follow(war, self.beginners_plan)
        habit = follow(war, plan)
        is_liked = m.act_of(habit) == m.BUY and m.card_of(war.cards, habit).bit & self.liked
        # The evaluation has hardly met a card that must be saved up for, and would leave it idle.
        uses_goal = plan.goal is not None and habit == m.card_move(m.USE, plan.goal)
        return habit if way == PRACTISED or is_liked or uses_goal else self.weigher.move(war)
