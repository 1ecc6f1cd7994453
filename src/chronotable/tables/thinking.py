"""Asks the workers for one table's moves, plans and hints, and copes with a bot that fails."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from chronotable.kernel.bot import Bot, RandomBot, advise
from chronotable.kernel.errors import ChronotableError
from chronotable.kernel.events import Json
from chronotable.kernel.state import State
from chronotable.tables import metrics
from chronotable.tables.client import CLIENT
from chronotable.tables.errors import NotNow, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.table import Table
from chronotable.workers.pool import Workers
from chronotable.workers.queue import Claim, Work
from chronotable.workers.worker import WorkerFailed

T = TypeVar("T")

LIVE_EFFORT = 20
LEAST_EFFORT = 0.05
MOST_HINTS_WAITING = 50  # from one client
SIMPLE_SECONDS = 300  # for which a bot that failed twice is not asked again
_PLAN_PATIENCE = 3

_log = logging.getLogger(__name__)


class Choice(NamedTuple):
    move: int
    is_first_simple: bool = False
    """Whether the bot has just failed, so that a simpler one plays for a while."""


class Thinking:
    def __init__(self, live: LiveTable, workers: Workers) -> None:
        self._live = live
        self._newest = self._kept = workers
        self._kept_round = 0  # the round that stays with the workers that it began with
        self._seconds: dict[Work, float] = defaultdict(float)
        self._simple_until: dict[str, float] = defaultdict(float)  # by level

    def use(self, workers: Workers, *, from_next_game: bool) -> None:
        self._newest = workers
        if from_next_game:
            self._kept_round = self._live.table.history.round

    @property
    def workers(self) -> Workers:
        return self._kept if self._live.table.history.round == self._kept_round else self._newest

    async def move(self, seat: int, level: str | None, work: Work) -> Choice:
        """With no level, the strongest bot's. There is always a move."""
        table = self._live.table
        state, level = table.state, level or table.strongest_level
        if len(moves := state.legal_moves(seat)) == 1:
            return Choice(moves[0])
        bot, seed = _bot(table, level), table.history.bot_seed
        tries = [(table.game.bot(bot.stand_in, seed), LEAST_EFFORT)]
        if is_asked := time.monotonic() >= self._simple_until[level]:
            tries[:0] = [(bot, LIVE_EFFORT), (bot, LEAST_EFFORT)]
        last_resort = RandomBot(table.game, seed)
        for chooser, effort in tries:
            if (move := await self._try(chooser, effort, state, seat, work)) is not None:
                break
        else:
            chooser, move = last_resort, last_resort.choose(state, seat)
        if chooser is bot:
            return Choice(move)
        metrics.BOT_FALLBACKS.inc()
        if is_asked:
            self._simple_until[level] = time.monotonic() + SIMPLE_SECONDS
        return Choice(move, is_asked)

    async def plan(self, level: str, view: Callable[[], Json], work: Work) -> Json | None:
        """A briefing for the view as it is once a worker is free. A second failure is raised."""

        def prepare() -> Callable[[], Json | None]:
            bot = _bot(self._live.table, level)
            bot.effort = self._full_effort
            return partial(bot.briefing, view())

        async def ask() -> Json | None:
            try:
                return await self._run(self._claim(work), prepare, _PLAN_PATIENCE)
            except WorkerFailed as failure:
                self._log("briefing failed", failure)
                raise

        with suppress(WorkerFailed):
            return await ask()
        return await ask()

    async def debriefing(self, seat: int, work: Work) -> list[str]:
        table = self._live.table
        bot = _bot(table, table.history.seats[seat].level or table.strongest_level)
        tell = partial(bot.debriefing, table.state, seat)
        try:
            return await self._run(self._claim(work), lambda: tell)
        except WorkerFailed as failure:
            self._log("debriefing failed", failure)
            return []

    async def hint(self, table: Table, state: State, seat: int) -> tuple[int, str, str]:
        bot, claim = _bot(table, table.strongest_level), self._claim(Work.QUESTION)
        if self.workers.queue.calls_of(claim) >= MOST_HINTS_WAITING:
            raise TooMany("Many hints are being worked out for your address. Ask again shortly.")

        def prepare() -> Callable[[], tuple[int, str, str]]:
            bot.effort = self._effort(claim)
            return partial(advise, bot, state, seat)

        try:
            return await self._run(claim, prepare)
        except WorkerFailed as failure:
            self._log("hint failed", failure)
            raise NotNow("The bot found no hint in time.") from None

    async def _try(self, bot: Bot, most: float, state: State, seat: int, work: Work) -> int | None:
        claim = self._claim(work)

        def prepare() -> Callable[[], int]:
            bot.effort = min(most, self._effort(claim))
            return partial(bot.choose, state, seat)

        try:
            move = await self._run(claim, prepare)
            state.clone().apply(seat, move)
        except (WorkerFailed, ChronotableError) as failure:
            self._log("bot failed", failure)
            return None
        return move

    async def _run(
        self, claim: Claim, prepare: Callable[[], Callable[[], T]], patience: float = 1
    ) -> T:
        try:
            return await self.workers.run(claim, prepare, patience)
        finally:
            self._seconds[claim.work] = claim.seconds

    def _claim(self, work: Work) -> Claim:
        return CLIENT.get().claim(work, self._seconds[work])

    @property
    def _full_effort(self) -> float:
        return LIVE_EFFORT if self.workers.is_compiled else 1

    def _effort(self, claim: Claim) -> float:
        """It falls faster than the crowd grows, so that a longer queue takes no longer to serve."""
        crowd = 1 if claim.work is Work.UNATTENDED else self.workers.queue.crowd(claim)
        return max(LEAST_EFFORT, self._full_effort / max(1, 3 * crowd - 2))

    def _log(self, message: str, failure: Exception) -> None:
        _log.error(message, extra={"table": self._live.table.id, "cause": str(failure)})


def _bot(table: Table, level: str) -> Bot:
    return table.game.bot(level, table.history.bot_seed)
