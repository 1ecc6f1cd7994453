"""Finds the skill at which each rival plays each strength.

The all-rounder's strengths are the ladder: its rungs are spaced so that each beats the one below
equally often. The top rung is the strong bot, and needs no skill. Another rival has a rung's
strength at the skill where it does as well as that rung against the whole ladder, since a style
may suit or upset any one rung.
"""

import random
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import exp, log

from chronotable.games.futory.bots.rivals import Repertoire
from chronotable.games.futory.bots.rushes import Progress
from chronotable.games.futory.bots.skill import BEGINNER, PRACTISED, THOUGHTFUL
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import begin
from chronotable.kernel.chance import seeded
from chronotable.kernel.rivals import STRENGTHS

Entrant = tuple[Repertoire, float]
"""A rival at a skill."""

_RUNGS = STRENGTHS[:-1]
_LADDER_SKILLS = [THOUGHTFUL * step / 8 for step in range(9)]
_RIVAL_SKILLS = [BEGINNER, 0.5, 0.75, 0.9, PRACTISED, 1.5, THOUGHTFUL]
_MORE_IF_QUICK = 5  # wars in which nobody weighs moves cost little, so more are played
_FIELD = _RUNGS[:-1]  # without the slowest to play
_FINENESS = 20  # the parts of a rung that an estimate tells apart
_LEAST_STEP = 0.1  # in log odds, for a set on which skill hardly tells


class Ladder:
    def __init__(
        self, cards: CardSet, all_rounder: Repertoire, wars: int, seed: int, progress: Progress
    ) -> None:
        """`wars` are played for each measurement."""
        self._cards, self._all_rounder = cards, all_rounder
        self._wars, self._luck = wars, random.Random(seed)
        rises = [0.0]
        for lower, higher in pairwise(_LADDER_SKILLS):
            count = wars * (_MORE_IF_QUICK if higher <= PRACTISED else 1)
            won = self._wins((all_rounder, higher), (all_rounder, lower), count)
            rises.append(_log_odds(won, count))
            progress("Spacing the ladder's rungs", len(rises) - 1, len(_LADDER_SKILLS) - 1)
        heights = list(accumulate(rises))
        self._step = max(heights[-1] / (len(_RUNGS) - 1), _LEAST_STEP)
        strengths = [_RUNGS[0] + height / self._step for height in heights]
        self.skills = {rung: _skill_at(rung, _LADDER_SKILLS, strengths) for rung in _RUNGS}
        self.skills[_RUNGS[-1]] = THOUGHTFUL

    def skills_of(self, rival: Repertoire) -> dict[int, float]:
        """By strength, for those that it can play at. The highest has its best skill."""
        strengths = [self._strength((rival, skill)) for skill in _RIVAL_SKILLS]
        best = strengths.index(max(strengths))
        reached = range(_rung(strengths[0]), _rung(strengths[best]) + 1)
        skills = {rung: _skill_at(rung, _RIVAL_SKILLS, strengths) for rung in reached}
        return skills | {reached[-1]: _RIVAL_SKILLS[best]}

    def _strength(self, entrant: Entrant) -> float:
        count = self._wars // (len(_FIELD) * (1 if entrant[1] <= PRACTISED else 2)) + 1
        rungs = [(self._all_rounder, self.skills[rung]) for rung in _FIELD]
        score = sum(self._wins(entrant, rung, count) for rung in rungs) / count

        def error(strength: float) -> float:
            return abs(sum(1 / (1 + exp(self._step * (n - strength))) for n in _FIELD) - score)

        return min((part / _FINENESS for part in range(_FINENESS * STRENGTHS[-1])), key=error)

    def _wins(self, one: Entrant, other: Entrant, count: int) -> int:
        won = 0
        for _ in range(count):
            chance = seeded(self._luck.getrandbits(64))
            plays = [rival.play(skill, chance, chance) for rival, skill in (one, other)]
            war = begin(self._cards, len(plays), chance, None)
            while not war.is_over:
                war.make(plays[war.decider()].move(war))
            won += war.winners & 1
        return won


def _log_odds(won: int, played: int) -> float:
    return log((won + 0.5) / (played - won + 0.5))


def _rung(strength: float) -> int:
    return min(max(round(strength), _RUNGS[0]), _RUNGS[-1])


def _skill_at(wanted: int, skills: Sequence[float], strengths: Sequence[float]) -> float:
    """The least skill that reaches a strength, on straight lines between those measured."""
    if strengths[0] >= wanted:
        return skills[0]
    for (low, weaker), (high, stronger) in pairwise(zip(skills, strengths, strict=True)):
        if stronger >= wanted:
            return round(low + (high - low) * (wanted - weaker) / (stronger - weaker), 3)
    return skills[strengths.index(max(strengths))]
