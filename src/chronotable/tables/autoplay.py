"""Plays a table's bots, and the turns of people whose time has run out."""

import asyncio
import logging
import time

from chronotable.kernel.bot import Bot, RandomBot, advise
from chronotable.kernel.errors import ChronotableError
from chronotable.tables import acts, metrics, turns
from chronotable.tables.errors import Forbidden, NotNow, StorageDown, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.snapshot_types import Briefed, Hint
from chronotable.tables.table import Change, Table
from chronotable.workers.pool import Workers
from chronotable.workers.worker import WorkerFailed

LIVE_EFFORT = 20
MOST_HINTS_WAITING = 50
_RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, live: LiveTable, workers: Workers) -> None:
        self._live = live
        self._newest = self._kept = workers
        self._kept_round = 0  # the round that stays with the workers that it began with
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._briefed: dict[str, int] = {}  # by level: the version that its briefing answers
        live.on_change = self._notice
        self._notice()

    def stop(self) -> None:
        self._live.on_change = lambda: None
        if self._task:
            self._task.cancel()

    def use(self, workers: Workers) -> None:
        """Changes to better workers: at once, unless people are playing to a plan of the bots'."""
        table, briefings = self._live.table, self._live.briefings.values()
        if any(each.get("briefing") for each in briefings) and not table.state.is_untouched():
            self._kept_round = table.history.round
        else:
            self._briefed.clear()
        self._newest = workers
        self._changed.set()

    @property
    def _workers(self) -> Workers:
        return self._kept if self._live.table.history.round == self._kept_round else self._newest

    async def hint(self, seat: int) -> Hint:
        table = self._live.table
        state, prompt = table.named_state(), table.prompt_id(seat)
        if not table.history.settings.hints:
            raise Forbidden("This table is played without hints.")
        if prompt is None:
            raise NotNow("You have nothing to decide now.")
        if self._workers.waiting >= MOST_HINTS_WAITING:
            raise TooMany("The bots are too busy for a hint. Ask again shortly.")
        try:
            move, reason = await self._workers.call(advise, self._bot(None), state, seat)
        except WorkerFailed as failure:
            _log.error("hint failed", extra={"table": table.id, "cause": str(failure)})
            raise NotNow("The bot found no hint in time.") from None
        text, label = state.notation(seat, move), state.label(seat, move)
        return {"prompt": prompt, "move": text, "label": label, "reason": reason}

    def _notice(self) -> None:
        history = self._live.table.history
        has_bots = history.is_left_to_bots or any(seat.level for seat in history.seats)
        if self._task is None and (history.settings.turn_seconds or has_bots):
            self._task = asyncio.create_task(self._run())
        self._changed.set()

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            try:
                await self._take_over()
                await self._brief()
                seat, delay = self._due()
                if not await self._changes_within(delay):
                    await self._play(seat)
            except StorageDown:
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                _log.exception("bots stopped", extra={"table": self._live.table.id})
                await self._changed.wait()

    def _due(self) -> tuple[int, float | None]:
        """The next seat to play for, and how long until then; None is for ever."""
        if ready := turns.ready_bots(self._live.table):
            return ready[0], 0
        if deadlines := turns.deadlines(self._live.table):
            seat = min(deadlines, key=deadlines.__getitem__)
            return seat, max(0, deadlines[seat] - time.time())
        return 0, None

    async def _changes_within(self, delay: float | None) -> bool:
        try:
            async with asyncio.timeout(delay):
                await self._changed.wait()
        except TimeoutError:
            return False
        return True

    async def _take_over(self) -> None:
        """With no person left, bots do what they would have left to one, until one is back."""

        def give(now: Table) -> Change | None:
            seat, command = 0, ""
            if all(each.level for each in now.history.seats):
                command = now.state.command_for_bots()
            elif now.history.is_left_to_bots and now.people:
                seat, command = now.people[0], now.box.command_for_people(now.state)
            return acts.command(now, seat, command, None) if command else None

        if give(self._live.table):
            await self._live.act(give)

    async def _brief(self) -> None:
        table = self._live.table
        for level in {seat.level for seat in table.history.seats if seat.level}:
            if self._briefed.get(level) == table.history.commanded:
                continue
            self._briefed[level] = table.history.commanded
            bot, briefing = self._bot(level), None
            if type(bot).briefing is not Bot.briefing:
                try:
                    briefing = await self._workers.call(bot.briefing, table.state.view(None))
                except WorkerFailed as failure:
                    _log.error("briefing failed", extra={"table": table.id, "cause": str(failure)})
            shown: Briefed = {"convention": bot.convention(), "briefing": briefing}
            if self._live.briefings.get(level) != shown:
                self._live.briefings[level] = shown
                self._live.tell_watchers()

    async def _play(self, seat: int) -> None:
        table, started = self._live.table, time.monotonic()
        state, sitter, prompt = table.state, table.history.seats[seat], table.prompt_id(seat)
        text = state.notation(seat, await self._choose(table, seat, sitter.level))
        if not state.is_urgent(seat):
            await asyncio.sleep(table.history.settings.pace - (time.monotonic() - started))

        def play(now: Table) -> Change | None:
            if now.state is not state or now.history.seats[seat] != sitter or prompt is None:
                return None  # the table moved on while the bot thought
            return acts.move(now, seat, prompt, text, timed_out=not sitter.level)

        await self._live.act(play)

    async def _choose(self, table: Table, seat: int, level: str | None) -> int:
        state = table.state
        moves = state.legal_moves(seat)
        if len(moves) == 1:
            return moves[0]
        try:
            move = await self._workers.call(self._bot(level).choose, state, seat)
            state.clone().apply(seat, move)
        except (WorkerFailed, ChronotableError) as failure:
            _log.error("bot failed", extra={"table": table.id, "cause": str(failure)})
            metrics.BOT_FALLBACKS.inc()
            return RandomBot(table.game, table.history.bot_seed).choose(state, seat)
        return move

    def _bot(self, level: str | None) -> Bot:
        """With no level, the game's strongest."""
        table = self._live.table
        bot = table.game.bot(level or list(table.game.bots)[-1], table.history.bot_seed)
        bot.effort = LIVE_EFFORT if self._workers.is_compiled else 1
        return bot
