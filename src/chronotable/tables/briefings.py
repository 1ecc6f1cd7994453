"""Keeps what a table's bots say of their plans true of the game as it stands."""

from collections.abc import Callable, Hashable

from chronotable.kernel.bot import Bot
from chronotable.kernel.events import Json
from chronotable.tables import acts
from chronotable.tables.live import LiveTable
from chronotable.tables.table import Change, Table
from chronotable.tables.thinking import Thinking
from chronotable.workers.queue import Work
from chronotable.workers.worker import WorkerFailed


class Briefings:
    """`withdraw` at every change, before anyone is shown it, and `renew` when there is time."""

    def __init__(self, live: LiveTable, thinking: Thinking) -> None:
        self._live = live
        self._thinking = thinking
        self._answered: dict[str, tuple[int, Hashable]] = {}  # by level: its briefing's topic
        self._debriefed: set[int] = set()

    def forget(self) -> None:
        """The same topics may now get other answers."""
        self._answered.clear()

    def withdraw(self) -> None:
        """Takes down each plan that the bots no longer hold."""
        table = self._live.table
        if not table.state.is_over:
            self._debriefed.clear()
            self._live.debriefings.clear()
        for level, bot in _bots(table).items():
            if not _plans(bot):
                self._live.briefings[level] = {"convention": bot.convention(), "briefing": None}
            elif self._is_stale(level, bot):
                self._show(level, bot, None)
                self._live.briefings[level]["planning"] = "thinking"

    async def renew(self, queued_as: Callable[[Work], Work]) -> None:
        # The strongest comes first, since it may set the table up for the others.
        for level, bot in reversed(_bots(self._live.table).items()):
            while _plans(bot) and self._is_stale(level, bot):
                is_first = self._answered.get(level, (0, None))[0] != self._live.table.history.round
                await self._ask(level, bot, queued_as(Work.QUESTION if is_first else Work.STUDY))
        if self._live.table.state.is_over:
            await self._debrief(queued_as)

    def _is_stale(self, level: str, bot: Bot) -> bool:
        table = self._live.table
        if table.state.is_over and level in self._answered:
            return False
        return self._answered.get(level) != _topic(table, bot)

    async def _ask(self, level: str, bot: Bot, work: Work) -> None:
        asked = _topic(self._live.table, bot)

        def view() -> Json:
            nonlocal asked
            asked = _topic(self._live.table, bot)  # changes made during the wait share this plan
            return self._live.table.state.view(None)

        def set_up(now: Table) -> Change | None:
            seats = [at for at, seat in enumerate(now.history.seats) if seat.level == level]
            if briefing is None or not seats or _topic(now, bot) != asked:
                return None
            command = bot.command_for(briefing, now.state.view(None))
            return acts.command(now, seats[0], command, None) if command else None

        try:
            briefing, has_failed = await self._thinking.plan(level, view, work), False
        except WorkerFailed:
            briefing, has_failed = None, True
        if set_up(self._live.table):
            await self._live.act(set_up)
        self._answered[level] = asked
        if not self._is_stale(level, bot):
            self._show(level, bot, briefing)
            if has_failed:
                self._live.briefings[level]["planning"] = "failed"
            self._live.tell_watchers()

    def _show(self, level: str, bot: Bot, briefing: Json | None) -> None:
        self._live.briefings[level] = {"convention": bot.convention(), "briefing": briefing}

    async def _debrief(self, queued_as: Callable[[Work], Work]) -> None:
        table = self._live.table
        state, bots = table.state, _bots(table)
        for at, seat in enumerate(table.history.seats):
            tells = seat.level and type(bots[seat.level]).debriefing is not Bot.debriefing
            if tells and at not in self._debriefed and table.people:
                self._debriefed.add(at)
                told = await self._thinking.debriefing(at, queued_as(Work.QUESTION))
                if told and self._live.table.state is state:
                    self._live.debriefings[at] = told
                    self._live.tell_watchers()


def _bots(table: Table) -> dict[str, Bot]:
    """One of each level at the table, from the weakest."""
    levels = {seat.level for seat in table.history.seats if seat.level}
    if not levels:
        return {}
    ranks = {level: rank for rank, level in enumerate(table.game.bots)}
    in_order = sorted(levels, key=lambda level: ranks.get(level, 0))
    return {level: table.game.bot(level, table.history.bot_seed) for level in in_order}


def _plans(bot: Bot) -> bool:
    return type(bot).briefing is not Bot.briefing


def _topic(table: Table, bot: Bot) -> tuple[int, Hashable]:
    topic = bot.briefing_topic(table.state.view(None))
    return table.history.round, table.history.commanded if topic is None else topic
