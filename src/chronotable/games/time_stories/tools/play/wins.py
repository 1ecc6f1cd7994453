"""Finds the quickest ways to win, and measures one with real dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from chronotable.games.time_stories.rules.mission import Mission
from chronotable.games.time_stories.rules.pieces import FIRST_CHOICE, FIRST_TEST, READING, SOLVING
from chronotable.games.time_stories.tools.logic.facts import Kind
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node
from chronotable.games.time_stories.tools.play.goal_player import GoalPlayer
from chronotable.games.time_stories.tools.play.survey import Survey, Trial
from chronotable.lab.match import seed_for
from chronotable.workshop.estimates import Estimate, count_mean, rate

_SHORTLIST = 4
_TRIALS = 4


@dataclass(frozen=True)
class Win:
    trial: Trial
    goal_player: GoalPlayer

    @property
    def price(self) -> tuple[int, int]:
        return _price(self.goal_player)

    def in_words(self) -> str:
        runs, tu = self.price
        return f"{tu} TU" + (f" over {runs} runs" if runs > 1 else "")

    def stops(self) -> Iterator[tuple[int, str, str]]:
        """Each visit's run, its location, and what is done there."""
        mission = self.goal_player.w.mission
        told = [(run, deed) for run, deed in self.goal_player.done if self._matters(deed)]
        for (run, place), deeds in groupby(told, key=lambda each: (each[0], each[1].place)):
            title = mission.locations[place].title if place >= 0 else "Anywhere"
            yield run, title, " · ".join(_in_brief(mission, deed) for _, deed in deeds)

    def _matters(self, deed: Deed) -> bool:
        """Idle agents read cards too, and so does whoever comes for a test."""
        is_reading = deed.task is not None and deed.task.deed == READING
        return not is_reading or deed in self.goal_player.planned


@dataclass(frozen=True)
class MeasuredWin:
    """One way to win, at best and on average."""

    best: Win
    games: list[tuple[Trial, GoalPlayer]]

    def tu(self) -> Estimate:
        return count_mean(
            [_price(goal_player)[1] for _, goal_player in self.games if goal_player.w.winners]
        )

    def wins(self, runs: int) -> Estimate:
        won = [
            goal_player.w.winners and len(goal_player.w.past) <= runs
            for _, goal_player in self.games
        ]
        return rate(sum(map(bool, won)), len(won))


def ways_to(survey: Survey, goal: Node, styles: int, seed: int) -> list[Win]:
    """The quickest first. Some goals take a miss or a certain draw, and so real dice."""
    wins: list[Win] = []
    for is_lucky in (True, False):
        for style in range(0 if wins else styles):
            trial = Trial(goal, style, None if is_lucky else seed_for(seed, style))
            if (goal_player := survey.play(trial)).has_reached_goal():
                wins.append(Win(trial, goal_player))
    return sorted(wins, key=lambda win: win.price)


def successes(survey: Survey) -> dict[int, Node]:
    endings = enumerate(survey.graph.mission.endings)
    goals = {n: survey.graph.fact(Kind.ENDED, n) for n, ending in endings if ending.is_success}
    return {number: goal for number, goal in goals.items() if goal in survey.reach}


def measure(survey: Survey, wins: list[Win], games: int, seed: int) -> MeasuredWin:
    """The quickest with the best dice may be a gamble, so a few are tried before one is chosen."""

    def play(win: Win, numbers: range) -> list[tuple[Trial, GoalPlayer]]:
        trials = [win.trial._replace(seed=seed_for(seed, number)) for number in numbers]
        return [(trial, survey.play(trial)) for trial in trials]

    def badness(win: Win) -> tuple[int, int]:
        players = [
            goal_player for _, goal_player in play(win, range(games, games + min(games, _TRIALS)))
        ]
        return sum(not p.w.winners for p in players), sum(_price(p)[1] for p in players)

    distinct: dict[frozenset[Deed], Win] = {}
    for win in sorted(wins, key=lambda win: win.price):
        distinct.setdefault(frozenset(win.goal_player.planned), win)
    chosen = min(list(distinct.values())[:_SHORTLIST], key=badness)
    measured = play(chosen, range(games))
    luckier = [
        Win(trial, goal_player) for trial, goal_player in measured if goal_player.has_reached_goal()
    ]
    return MeasuredWin(min([chosen, *luckier], key=lambda win: win.price), measured)


def _in_brief(mission: Mission, deed: Deed) -> str:
    if deed.task is None:
        return deed.choice.label if deed.choice else deed.words
    card, kind = mission.cards[deed.task.card], deed.task.deed
    labels = {READING: "read", SOLVING: "solve"}
    labels |= {n: test.label for n, test in enumerate(card.tests, FIRST_TEST)}
    labels |= {n: choice.label for n, choice in enumerate(card.choices, FIRST_CHOICE)}
    return f"{mission.pages[card.page].name}: {labels[kind]}"


def _price(goal_player: GoalPlayer) -> tuple[int, int]:
    return len(goal_player.w.past), sum(run.spent for run in goal_player.w.past)
