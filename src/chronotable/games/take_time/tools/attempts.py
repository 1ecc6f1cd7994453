"""Many attempts at an author's clocks: by bots, and by a team that sees every card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chronotable.games.take_time.bots.plan_sources import may_rehearse
from chronotable.games.take_time.content.model import ClockPack
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.resolution import WHOLE_CLOCK, Cap, Filled
from chronotable.games.take_time.rules.state import TakeTimeState, begin
from chronotable.games.take_time.tools.solve import TooHard, passing_play
from chronotable.kernel.bot import Bot
from chronotable.kernel.chance import seeded
from chronotable.kernel.game import Game
from chronotable.kernel.state import is_compiled
from chronotable.lab.batch import play_out, seed_for
from chronotable.packs.pack import Pack
from chronotable.workshop.kept_games import KeptGame, by_bots, film
from chronotable.workshop.tools import Draft, Job

USUAL_BOT = "normal"
USUAL_PLAYERS = 3
STEPS = 2_000_000 if is_compiled() else 200_000  # for the solver, on each deal
_EASIEST = (0.9, 0.75, 0.55, 0.3)  # the least pass rate of difficulties 1 to 4


def difficulty(pass_rate: float) -> int:
    return 1 + sum(pass_rate < least for least in _EASIEST)


def own_clocks(draft: Draft[ClockPack]) -> list[str]:
    """The one that the options name, or else those that are not from the pack that it extends."""
    pack = draft.content
    if draft.options.get("clock"):
        return [pack.clock_id(draft.options["clock"])]
    own = {key.lower() for key in draft.pack.own("chapters") or ()}
    return [name for name, chapter in pack.chapter_of.items() if chapter in own]


def usual_players(draft: Draft[ClockPack]) -> int | None:
    """A position settles the size of the table."""
    return len((draft.options.get("position") or {}).get("hands", ())) or None


def caveats(level: str) -> list[str]:
    if may_rehearse() or level not in ("normal", "strong"):
        return []
    return ["The bots cannot rehearse here, so a new clock looks harder than it is."]


class AttemptResult(NamedTuple):
    broken: tuple[str, ...]
    """The rules that failed. None did in a pass."""
    miss: int


@dataclass(frozen=True)
class Attempts:
    """So many deals of each game, one game after another. All games get the same deals."""

    games: Sequence[Game]
    each: int
    level: str
    seed: int

    def run(self, job: Job) -> list[list[AttemptResult]]:
        self.games[0].bot(self.level, 0)  # an unknown name fails here, before any worker starts
        # Bots cache the plan that they rehearse, so no two workers should start on the same one.
        fresh = {(game.options["clock"], game.players): game for game in self.games}
        first = Attempts(list(fresh.values()), 1, self.level, self.seed)
        list(job.each("Bots rehearse", first, len(fresh)))
        endings = list(job.each("Bots play", self, len(self.games) * self.each))
        return [endings[at : at + self.each] for at in range(0, len(endings), self.each)]

    def __call__(self, number: int) -> AttemptResult:
        game, deal = self.games[number // self.each], number % self.each
        state = play_out(game.start(seed_for(self.seed, deal)), self._bots(game))
        assert isinstance(state, TakeTimeState)
        return _ending(state)

    def replay(self, title: str, pack: Pack, game: Game, deal: int) -> KeptGame:
        return film(title, pack, game, seed_for(self.seed, deal), by_bots(self._bots(game)))

    def _bots(self, game: Game) -> list[Bot]:
        bot = game.bot(self.level, self.seed)
        bot.among_own_kind = True
        return [bot] * game.players


def _ending(state: TakeTimeState) -> AttemptResult:
    if state.ended_by == "stuck":
        return AttemptResult(("No legal move",), 0)
    verdict, clock = state.verdict(), state.face.clock
    what = "Differences" if clock.by_difference else "Totals"
    broken, whole = [f"{what} never fall"] * bool(verdict.disorder), verdict.disorder
    for rule in clock.rules:
        if miss := rule.miss(verdict.layout):
            is_general = isinstance(rule, Filled | Cap) or rule.columns == WHOLE_CLOCK
            broken.append(
                rule.text() if is_general else f"Segment {rule.column + 1}: {rule.text()}"
            )
            whole += miss
    return AttemptResult(tuple(dict.fromkeys(broken)), whole)


@dataclass(frozen=True)
class Solving:
    """Whether a deal can be passed with every card known; None if the search gave up."""

    clock: Clock
    counts: Sequence[int]
    seed: int
    first: int = 0

    def __call__(self, number: int) -> bool | None:
        deal = self.first + number
        players = self.counts[deal % len(self.counts)]
        state = begin(self.clock, players, 0, seeded(seed_for(self.seed, deal)), None)
        try:
            return passing_play(state, STEPS) is not None
        except TooHard:
            return None
