"""`check` for clocks: dead ends, icons that contradict each other, and how many deals can pass."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from chronotable.games.take_time.content.assembly import Clash, Mark, assemble, with_bird
from chronotable.games.take_time.content.icons import phrase_of
from chronotable.games.take_time.content.model import ClockPack
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.tools import attempts
from chronotable.games.take_time.tools.attempts import USUAL_BOT, Attempts, Solving, difficulty
from chronotable.games.take_time.tools.bounds import is_impossible
from chronotable.games.take_time.tools.dead_ends import DeadEnds, dead_ends
from chronotable.kernel.errors import advised
from chronotable.kernel.state import State
from chronotable.packs.problems import KeyPath
from chronotable.workshop.estimates import Estimate, rate
from chronotable.workshop.findings import Finding
from chronotable.workshop.kept_games import Mover, film
from chronotable.workshop.report import Plot, Report
from chronotable.workshop.tools import Draft, Job

_DEALS = 200
_FIRST_DEALS = 12  # deals that tell whether more are worth the search
_RARE = 0.5
# These change the game and forbid nothing, so they stay while a contradiction is narrowed down.
_SETTING = ("no-cap", "difference", "shrinking", "draw", "turn-", "cloud", "bird-", "loose-bird")


@dataclass(frozen=True)
class _Subject:
    """A clock, or a token on a bare clock."""

    name: str
    path: KeyPath
    loose_hand: bool
    lock_hand: bool
    marks: list[Mark]

    def clock(self) -> Clock:
        clock = assemble(self.name, self.loose_hand, self.marks, {})
        clock.lock_hand = self.lock_hand
        return clock

    def limits(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.icon.kind.startswith(_SETTING)]

    def in_words(self) -> str:
        return " and ".join(
            f"'{phrase_of(icon)}'" + ("" if column == NONE else f" on segment {column + 1}")
            for icon, column, _ in self.limits() or self.marks
        )

    def last_limit(self) -> KeyPath:
        columns = [mark.column for mark in self.limits()] or [NONE]
        return (*self.path, *(["rules"] if columns[-1] == NONE else ["segments", columns[-1] + 1]))


def check(draft: Draft[ClockPack], job: Job) -> Report:
    report = Report(f"Check of {draft.content.title}")
    clocks = attempts.own_clocks(draft)
    players = job.players or attempts.usual_players(draft) or attempts.USUAL_PLAYERS
    games = {name: draft.game(players, clock=name) for name in clocks}
    solvable: dict[str, Estimate] = {}
    for subject in _subjects(draft, clocks):
        ends = dead_ends(subject.clock())
        if ends.outlook.route is not None:
            report.findings.append(_dead_end(draft, subject, ends))
            if subject.name in games and not draft.options.get("position"):
                title = f"{subject.name}: a dead end"
                report.replays.append(film(title, draft.pack, games[subject.name], 0, _into(ends)))
        if ends.outlook.can_finish and is_impossible(subject.clock()):
            proof = "No deal at all can pass"
            report.findings.append(_clash(draft, _narrowed(subject, is_impossible), proof))
        elif ends.outlook.can_finish:
            solvable[subject.name] = _solve(draft, subject, job, report)
    playable = [name for name in clocks if name in solvable and solvable[name].value]
    passes: dict[str, Estimate] = {}
    if playable:
        batch = Attempts([games[n] for n in playable], job.games or _DEALS, USUAL_BOT, job.seed)
        for name, endings in zip(playable, batch.run(job), strict=True):
            passes[name] = rate(sum(not ending.broken for ending in endings), len(endings))
    report.data["clocks"] = about = {}
    for name, share in solvable.items():
        about[name] = {"solvable": share.value}
        fact = f"{name}: {share} of deals can be solved with every card known."
        if name in passes:
            level = difficulty(passes[name].value)
            about[name] |= {"passed": passes[name].value, "difficulty": level}
            fact += f" {players} {USUAL_BOT} bots pass {passes[name]}: difficulty {level} of 5."
        report.facts += [fact] if share.count else []
    report.facts += [
        f"The solver and the bots take it that the judged rule of token {key} is kept."
        for key, token in draft.content.tokens.items()
        if token.judged
    ]
    report.facts += attempts.caveats(USUAL_BOT) if playable else []
    report.figures = [Plot("Deals that can be solved", solvable), Plot("Passed by bots", passes)]
    return report


def _subjects(draft: Draft[ClockPack], clocks: list[str]) -> Iterator[_Subject]:
    pack, lock_hand = draft.content, draft.options.get("lock_hand", False)
    tokens = [pack.tokens[key] for key in draft.options.get("tokens", ())]
    for name in clocks:
        spec = pack.chapters[pack.chapter_of[name]].clocks[name]
        path = ("chapters", pack.chapter_of[name], "clocks", name)
        is_loose = spec.hand == "free" or any(token.hand for token in tokens)
        marks = spec.marks() + [mark for token in tokens for mark in token.marks()]
        yield _Subject(name, path, is_loose, lock_hand, marks)
    for key in () if draft.options.get("clock") else draft.pack.own("tokens") or ():
        marks = with_bird(pack.tokens[key.lower()].marks())
        yield _Subject(f"Token {key}", ("tokens", key), True, lock_hand, marks)


def _dead_end(draft: Draft[ClockPack], subject: _Subject, ends: DeadEnds) -> Finding:
    can_finish, risk, route, why = ends.outlook
    way = " ".join(str(segment + 1) for segment in route or ())
    example = f"{f'After cards at {way}' if way else 'At the start'}, no segment is open. {why}"
    if not can_finish:
        cause = f"{subject.name} can never be finished: every way ends with no legal move"
        return draft.find(
            "error", subject.path, advised(f"{cause}. {example[:-1]}", "drop one of those icons")
        )
    share = f"{risk:.1%}" if risk >= 0.001 else "under 0.1%"
    cause = f"{subject.name} has dead ends, which {share} of random play meets. {example[:-1]}"
    return draft.find("warning", subject.path, advised(cause, "keep it only if the trap is meant"))


def _into(ends: DeadEnds) -> Mover:
    route = iter(ends.outlook.route or ())
    setting = moves.look(ends.hand or NONE, ends.second_hand, ends.bird)

    def move(state: State) -> tuple[int, str]:
        seat = state.to_act[0]
        legal = state.legal_moves(seat)
        if legal[0] < moves.GIVE or moves.PLACE <= legal[0] < moves.START:
            segment = next(route)
            legal = [each for each in legal if moves.segment_in(each) == segment]
        # One start for the Second Hand is no choice.
        fallback = moves.look(ends.hand or NONE, NONE, ends.bird)
        chosen = next((each for each in (setting, fallback) if each in legal), legal[0])
        return seat, state.notation(seat, chosen)

    return move


def _solve(draft: Draft[ClockPack], subject: _Subject, job: Job, report: Report) -> Estimate:
    deals, stage = job.games or _DEALS, f"Solving {subject.name}"
    solving = Solving(subject.clock(), [job.players] if job.players else [3, 2, 4], job.seed)
    answers = list(job.each(stage, solving, min(deals, _FIRST_DEALS)))
    if deals > _FIRST_DEALS and (any(answers) or answers.count(None) <= 1):
        answers += job.each(stage, replace(solving, first=_FIRST_DEALS), deals - _FIRST_DEALS)
    passed, unsettled = answers.count(True), answers.count(None)
    share = rate(passed, len(answers) - unsettled)
    if not passed:
        report.findings.append(_unsolved(draft, subject, solving, answers))
    elif share.value < _RARE:
        cause = f"only {share} of deals of {subject.name} can be solved, even with every card known"
        report.findings.append(
            draft.find("warning", subject.path, advised(cause, "loosen an icon"))
        )
    if passed and unsettled:
        cause = f"the search gave up on {unsettled} of {len(answers)} deals of {subject.name}"
        advice = "the share that can be solved leaves them out"
        report.findings.append(draft.find("note", subject.path, advised(cause, advice)))
    return share


def _unsolved(
    draft: Draft[ClockPack], subject: _Subject, solving: Solving, answers: list[bool | None]
) -> Finding:
    tries = range(min(len(answers), _FIRST_DEALS))
    subject = _narrowed(subject, lambda clock: not any(map(replace(solving, clock=clock), tries)))
    if None not in answers:
        return _clash(draft, subject, f"Each of {len(answers)} deals is proved impossible")
    cause = f"no pass was found for {subject.name} in {len(answers)} deals, but the search gave up "
    cause += f"on {answers.count(None)}, so that is no proof. It is stopped by {subject.in_words()}"
    return draft.find("warning", subject.last_limit(), advised(cause, "loosen an icon"))


def _narrowed(subject: _Subject, fails: Callable[[Clock], bool]) -> _Subject:
    """Drops each icon without which the clock still fails. Those that are left clash."""
    for mark in subject.limits():
        fewer = replace(subject, marks=[each for each in subject.marks if each is not mark])
        with suppress(Clash):
            subject = fewer if fails(fewer.clock()) else subject
    return subject


def _clash(draft: Draft[ClockPack], subject: _Subject, proof: str) -> Finding:
    is_several = len(subject.limits()) > 1
    how = "cannot hold together" if is_several else "cannot hold with the general rules"
    advice = "change or drop one of them" if is_several else "loosen it, or move it"
    cause = f"{subject.name} has contradictory rules: {subject.in_words()} {how}. {proof}"
    return draft.find("error", subject.last_limit(), advised(cause, advice))
