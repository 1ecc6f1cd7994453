"""Makes straight for every card, deed and ending, as a team that knows no better might."""

from collections.abc import Iterator
from typing import NamedTuple

from chronotable.games.time_stories.rules.mission import Mission
from chronotable.games.time_stories.rules.pieces import READING
from chronotable.games.time_stories.rules.script import ADD_LP, FOR, NONE, PUT
from chronotable.games.time_stories.tools.logic.facts import Kind, name_of
from chronotable.games.time_stories.tools.logic.graph import Graph
from chronotable.games.time_stories.tools.logic.nodes import Deed, Node
from chronotable.games.time_stories.tools.play.dead_ends import DeadEnds
from chronotable.games.time_stories.tools.play.goal_player import MOST_RUNS
from chronotable.games.time_stories.tools.play.survey import Survey, Trial
from chronotable.lab.match import seed_for
from chronotable.packs.problems import KeyPath
from chronotable.workshop.tools import Job

_LEAST_GAMES = 300
_GAMES_A_STYLE = 75


class Target(NamedTuple):
    goal: Node
    path: KeyPath
    words: str
    page: int = NONE
    is_plain: bool = False
    """A card that does nothing when it is read, and so cannot lead to a dead end."""


def cover(survey: Survey, dead_ends: DeadEnds, styles: int, job: Job) -> tuple[list[Target], int]:
    """Gives those that no game reached, though the graph allows them, and how many were left."""

    def is_found(target: Target) -> bool:
        return target.page in survey.seen or target.goal in survey.done

    targets = [target for target in _targets(survey.graph) if target.goal in survey.reach]
    limit, total = survey.games + max(_LEAST_GAMES, _GAMES_A_STYLE * styles), len(targets)
    for done, target in enumerate(targets):
        job.progress("Cards and endings", done, total)
        if survey.games >= limit:
            del targets[done:]
            break
        for style in range(0 if target.is_plain and is_found(target) else styles):
            trial = Trial(target.goal, style, seed_for(job.seed, style) if style % 2 else None)
            dead_ends.examine(trial, survey.play(trial, min(MOST_RUNS, 2 + style)))
            if is_found(target):
                break
    job.progress("Cards and endings", total, total)
    lost = [target for target in targets if not is_found(target) and not _is_remedy(target.goal)]
    unread = {target.path for target in lost}
    lost = [target for target in lost if not unread & {target.path[:-1], target.path[:-2]}]
    # An ending speaks for the deed that leads to it.
    endings = [target.goal for target in lost if target.goal.fact]
    return [s for s in lost if not any(user in endings for user in s.goal.users)], total - len(
        targets
    )


def is_found_by(survey: Survey, target: Target) -> bool:
    """Tries once with another survey's team."""
    goal = next(own.goal for own in _targets(survey.graph) if own.path == target.path)
    return survey.play(Trial(goal, 0, None)).has_reached_goal()


def _is_remedy(goal: Node) -> bool:
    """The goal player seldom comes to harm, so it may never be able to take one."""
    return isinstance(goal, Deed) and any(
        (e.kind == ADD_LP and e.amount > 0) or (e.kind == PUT and e.amount == 0) or e.kind == FOR
        for e in (goal.effects if goal.choice else ())
    )


def _targets(graph: Graph) -> Iterator[Target]:
    mission = graph.mission
    for deed in graph.deeds:
        if deed.task and deed.task.deed == READING:
            card = mission.cards[deed.task.card]
            seen = graph.fact(Kind.SEEN, card.page)
            yield Target(seen, deed.path, deed.words, card.page, not card.read + card.step)
        elif deed.task or deed.choice:
            yield Target(deed, deed.path, deed.words)
    for number in earned_endings(mission):
        page, goal = mission.endings[number].page, graph.fact(Kind.ENDED, number)
        yield Target(goal, graph.paths[page], f"reaching {name_of(mission, page)}", page)


def earned_endings(mission: Mission) -> list[int]:
    """All but those for dying and for giving up, which the rules supply."""
    frame = mission.frame
    supplied = {frame.all_dead, frame.abandoned} - {frame.out_of_time}
    return [number for number in range(len(mission.endings)) if number not in supplied]
