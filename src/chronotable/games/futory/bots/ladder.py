"""Finds the skill at which each rival plays each strength.

The all-rounder's strengths are the ladder: its rungs are spaced so that each beats the one below
equally often. The top rung is the strong bot, and needs no skill. Another rival has a rung's
strength at the skill where it wins half its wars against that rung.
"""

import random
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import log
from statistics import fmean

from chronotable.games.futory.bots.rivals import Repertoire
from chronotable.games.futory.bots.rushes import Progress
from chronotable.games.futory.bots.skill import BEGINNER, PRACTISED, THOUGHTFUL
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import begin
from chronotable.kernel.chance import seeded
from chronotable.kernel.rivals import STRENGTHS
from chronotable.lab.statistics import wilson

Entrant = tuple[Repertoire, float]
"""A rival at a skill."""

_RUNGS = STRENGTHS[:-1]
_FIRST_SKILLS = [THOUGHTFUL * step / 8 for step in range(9)]
_PASSES = (0.25, 0.5, 1.5)  # how many wars each plays. The last settles the rungs
_MORE_IF_QUICK = 5  # wars in which nobody weighs moves cost little, so more are played
_EVEN = 0.5
_NEARLY_EVEN = 0.43  # half a step below a rung. A rival that can do no better has its strength
_FIRST_LOOK = 40  # wars. Looks come ever more seldom, since each can mislead


class Ladder:
    def __init__(
        self, cards: CardSet, all_rounder: Repertoire, wars: int, luck: random.Random
    ) -> None:
        """About so many `wars` are played for each measurement."""
        self._cards, self._all_rounder = cards, all_rounder
        self._wars, self._luck = wars, luck

    def rungs(self, progress: Progress) -> dict[int, float]:
        """The all-rounder's skills. Each pass measures the last one's steps, and evens them out."""
        skills = _FIRST_SKILLS
        for done, share in enumerate(_PASSES, start=1):
            tried = sorted(set(skills))
            rises = (self._rise(low, high, share) for low, high in pairwise(tried))
            heights = list(accumulate(rises, initial=0.0))
            steps = len(_RUNGS) - 1
            skills = [_skill_at(heights[-1] * n / steps, tried, heights) for n in range(steps)]
            skills.append(THOUGHTFUL)
            progress("Spacing the ladder's rungs", done, len(_PASSES))
        return dict(zip(_RUNGS, skills, strict=True))

    def skills_of(self, rival: Repertoire, rungs: dict[int, float]) -> dict[int, float]:
        """By strength, for those that it can play at. Every rival has the lowest."""
        skills: dict[int, float] = {}
        least: float = BEGINNER
        for strength, level in rungs.items():
            rung, shares = (self._all_rounder, level), {}
            # Weighing moves harms a style whose cards the evaluation misjudges, so it comes last.
            for most in (PRACTISED, THOUGHTFUL):
                if least < most:
                    shares[most] = self._share((rival, most), rung, self._count(most, level))
                    if shares[most] > _EVEN:
                        break
            if not shares:
                break
            most = max(shares, key=shares.__getitem__)
            if shares[most] > _EVEN:
                least = self._even_skill(rival, max(least, most - 1), most, level)
            elif shares[most] >= _NEARLY_EVEN or not skills:
                least = most
            else:
                break
            skills[strength] = least
        return skills

    def _rise(self, low: float, high: float, share: float) -> float:
        """In log odds. More skill is taken to do no harm."""
        count = round(share * self._count(low, high)) + 1
        won = self._wins((self._all_rounder, high), (self._all_rounder, low), count)
        return max(_log_odds(won, count), 0.0)

    def _even_skill(self, rival: Repertoire, least: float, most: float, level: float) -> float:
        """Stochastic approximation: down after a win and up after a loss, in shrinking steps."""
        rung, skill, tried = (self._all_rounder, level), (least + most) / 2, []
        for number in range(self._count(most, level)):
            skill += (_EVEN - self._wins((rival, skill), rung, 1)) / (number + 10) ** 0.6
            skill = min(max(skill, least), most)
            tried.append(skill)
        return round(fmean(tried[len(tried) // 8 :]), 3)

    def _share(self, one: Entrant, other: Entrant, most: int) -> float:
        """Of the wars that one wins. It stops once they are plainly no match."""
        won = played = 0
        while played < most:
            count = min(max(_FIRST_LOOK, played), most - played)
            won, played = won + self._wins(one, other, count), played + count
            low, high = wilson(won, played)
            if low > _EVEN or high < _NEARLY_EVEN:
                break
        return won / played

    def _count(self, *skills: float) -> int:
        return self._wars * (_MORE_IF_QUICK if max(skills) <= PRACTISED else 1)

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


def _skill_at(wanted: float, skills: Sequence[float], heights: Sequence[float]) -> float:
    """The least skill that reaches a height, on straight lines between those measured."""
    upper = bisect_left(heights, wanted)
    if upper == 0:
        return skills[0]
    part = (wanted - heights[upper - 1]) / (heights[upper] - heights[upper - 1])
    return round(skills[upper - 1] + part * (skills[upper] - skills[upper - 1]), 3)
