"""Checks a mission: first what can be proved, and then what play can show."""

from collections.abc import Sized

from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.rules.labels import plural
from chronotable.games.time_stories.tools.appearance import appearance_faults
from chronotable.games.time_stories.tools.dependency_chart import draw_chart
from chronotable.games.time_stories.tools.idle_rules import idle_rules
from chronotable.games.time_stories.tools.logic.dependencies import milestones
from chronotable.games.time_stories.tools.logic.proofs import Fault, Proofs
from chronotable.games.time_stories.tools.logic.time_bound import fewest_tu, most_tu
from chronotable.games.time_stories.tools.play.coverage import cover, earned_endings, is_found_by
from chronotable.games.time_stories.tools.play.dead_ends import DeadEnds
from chronotable.games.time_stories.tools.play.goal_player import MOST_RUNS
from chronotable.games.time_stories.tools.play.solo_game import SoloGame
from chronotable.games.time_stories.tools.play.survey import Survey
from chronotable.games.time_stories.tools.play.wins import (
    MeasuredWin,
    Win,
    measure,
    successes,
    ways_to,
)
from chronotable.games.time_stories.tools.receptacle_balance import labelled
from chronotable.kernel.errors import advised
from chronotable.packs.problems import KeyPath
from chronotable.workshop.artwork import picture_findings
from chronotable.workshop.report import Drawing, Report, ReportTable
from chronotable.workshop.tools import Draft, Job

_GAMES = 32
"""With real dice, for each size of team. The searches grow in step with it."""
_MOST_REPLAYS = 5
_CHART_NOTE = (
    "What the successes need. A solid arrow is needed on every way, and a dashed one on some. "
    "Each box says where it is got. Of the ways to open a location, the nearest is shown. "
    "A wide chart scrolls sideways."
)
_TEAMS = {3: "three", 4: "four"}


def check(draft: Draft[MissionPack], job: Job) -> Report:
    return _Check(draft, job).run()


def _team_sizes(draft: Draft[MissionPack], job: Job) -> list[int]:
    """Both, unless the author asked for one."""
    if job.players is None and "receptacles" not in draft.options:
        return [4, 3]
    return [len(SoloGame(draft.game(1 if job.players is None else job.players), None).w.agents)]


def _size(pack: MissionPack) -> str:
    made = pack.assembly.mission
    counts: dict[str, Sized] = {"location": made.locations, "card": made.cards, "item": pack.items}
    counts |= {"token": pack.tokens, "receptacle": made.receptacles, "ending": made.endings}
    return f"{pack.title}: {', '.join(plural(len(each), n) for n, each in counts.items())}."


class _Check:
    def __init__(self, draft: Draft[MissionPack], job: Job) -> None:
        self.draft, self.job = draft, job
        self.report = Report(f"Check: {draft.content.title}")
        self.games = job.games or _GAMES
        self.styles = max(2, self.games // 5)
        self.surveys = [Survey(draft, agents) for agents in _team_sizes(draft, job)]
        self.survey = self.surveys[0]
        self.graph, self.mission = self.survey.graph, self.survey.graph.mission
        self.dead_ends = DeadEnds(self.survey)

    def run(self) -> Report:
        draft = self.draft
        self.report.data = {"routes": {}}
        chart = draw_chart(milestones(self.graph, self.survey.given))
        self.report.figures.append(Drawing("The dependency chart", chart, _CHART_NOTE))
        self.report.facts.append(_size(draft.content))
        proofs = Proofs(draft.content, self.graph, self.survey.given)
        for fault in (*proofs.faults(), *appearance_faults(draft), *idle_rules(draft.content)):
            self._find(fault)
        self.report.findings += picture_findings(draft.pack, draft.content.assembly.pictures)
        if self.graph.victory in self.survey.reach:
            self._tell_of_endings({survey.agents: self._win(survey) for survey in self.surveys})
            self._explore()
        else:
            self.report.facts.append("It is proved that nobody can win, so no game was played.")
        return self.report

    def _find(self, fault: Fault) -> None:
        self.report.findings.append(self.draft.find(*fault))

    def _not_found(self, path: KeyPath, what: str, advice: str) -> None:
        cause = f"{what} is not proved impossible, but no way was found within the budget"
        self._find(("warning", path, advised(cause, f"{advice}, or allow more games")))

    def _win(self, survey: Survey) -> dict[int, list[Win]]:
        team, goals = _TEAMS[survey.agents], successes(survey)
        wins: dict[int, list[Win]] = {}
        for done, (ending, goal) in enumerate(goals.items()):
            self.job.progress(f"Routes for {team}", done, len(goals) + 1)
            wins[ending] = ways_to(survey, goal, self.styles, self.job.seed)
        if found := [win for each in wins.values() for win in each]:
            self._tell(survey, measure(survey, found, self.games, self.job.seed))
        else:
            self._tell_of_defeat(survey)
        self.job.progress(f"Routes for {team}", len(goals) + 1, len(goals) + 1)
        return wins

    def _tell_of_defeat(self, survey: Survey) -> None:
        team, graph = _TEAMS[survey.agents], survey.graph
        path, what = ("time", team), f"winning with {team} receptacles"
        goals = successes(survey).values()
        fewest = min((fewest_tu(graph, survey.given, goal) for goal in goals), default=0)
        self.report.facts.append(f"With {team} receptacles, no winning route was found.")
        if fewest > (most := most_tu(graph, survey.reach)):
            cause = f"its journeys and tests take at least {fewest} TU, and a run has {most:.0f}"
            self._find(
                ("error", path, advised(f"{what} is proved impossible: {cause}", "give more TU"))
            )
        else:
            self._not_found(path, what, "give more TU")

    def _tell(self, survey: Survey, measured: MeasuredWin) -> None:
        team, best, w = _TEAMS[survey.agents], measured.best, measured.best.goal_player.w
        ending = self._title(w.past[-1].ending)
        self.report.facts.append(
            f"A team of {team} that knows everything reaches “{ending}” in {best.in_words()} at "
            f"best, and {measured.tu()} TU on average. Of {self.games} games, it wins "
            f"{measured.wins(1)} in the first run, and {measured.wins(MOST_RUNS)} "
            f"within {MOST_RUNS}."
        )
        pages = [w.mission.pages[w.mission.receptacles[n].page] for n in best.goal_player.team]
        note = f"With the best dice, for {'; '.join(page.title for page in pages)}."
        columns = ("Run", "Location", "What is done")
        self.report.figures.append(
            ReportTable(f"A route for {team}", columns, list(best.stops()), note)
        )
        title = f"A win for {team} in {best.in_words()}"
        self.report.replays.append(best.goal_player.solo.film(title, self.draft.pack))
        self.report.data["routes"][team] = {
            "ending": list(self.draft.content.endings)[w.past[-1].ending],
            "runs": best.price[0],
            "best_tu": best.price[1],
            "mean_tu": measured.tu().value if measured.tu().count else None,
            "first_run_wins": measured.wins(1).value,
        }
        if survey is self.survey:
            for trial, goal_player in measured.games:
                self.dead_ends.examine(trial, goal_player)

    def _title(self, ending: int) -> str:
        return labelled(self.mission, self.mission.endings[ending].page)

    def _tell_of_endings(self, by_team: dict[int, dict[int, list[Win]]]) -> None:
        def best(wins: list[Win] | None) -> str:
            if wins is None:
                return "proved impossible"
            return wins[0].in_words() if wins else "not found within the budget"

        rows = [
            (self._title(number), *(best(wins.get(number)) for wins in by_team.values()))
            for number, ending in enumerate(self.mission.endings)
            if ending.is_success
        ]
        for title, *bests in rows:
            each = (f"with {_TEAMS[n]}, {best}" for n, best in zip(by_team, bests, strict=True))
            self.report.facts.append(f"“{title}” at best: {'; '.join(each)}.")
        columns = ("Ending", *(f"With {_TEAMS[agents]}" for agents in by_team))
        note = "The least that the search found, with the best dice."
        self.report.figures.insert(1, ReportTable("Ways to succeed", columns, rows, note))

    def _explore(self) -> None:
        lost, left = cover(self.survey, self.dead_ends, self.styles, self.job)
        if left:
            cause = f"the budget ran out with {left} cards, deeds and endings still to try"
            self._find(("warning", ("locations",), advised(cause, "allow more games")))
        for other in self.surveys[1:]:  # a card may be meant for one size of team
            lost = [target for target in lost if not is_found_by(other, target)]
        for target in lost:
            self._not_found(target.path, target.words, "see that one team can do it in the TU")
        survey, cards = self.survey, self.mission.cards
        dead_ends = list(self.dead_ends.found.values())
        for dead_end in dead_ends:
            self._find(dead_end.fault)
        for dead_end in dead_ends[:_MOST_REPLAYS]:
            self.report.replays.append(dead_end.solo.film(dead_end.title, self.draft.pack))
        endings = [self.mission.endings[n].page for n in earned_endings(self.mission)]
        ended = sum(page in survey.seen for page in endings)
        read = sum(card.page in survey.seen for card in cards)
        self.report.facts.append(
            f"{survey.games} games read {read} of the {len(cards)} cards, reached {ended} of the "
            f"{len(endings)} endings sought, and met {plural(len(dead_ends), 'dead end')}."
        )
        self.report.data |= {"cards": len(cards), "cards_read": read, "games": survey.games}
