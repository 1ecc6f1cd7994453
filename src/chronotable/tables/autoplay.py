"""Plays a table's bots, and the turns of people whose time has run out."""

import asyncio
import logging
import time

from chronotable.kernel.templates import Line, line
from chronotable.tables import acts, turns
from chronotable.tables.briefings import Briefings
from chronotable.tables.client import CLIENT, PLAY_BYTES, SECONDS, SERVER
from chronotable.tables.errors import Forbidden, NotNow, StorageDown, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.snapshot_types import Hint
from chronotable.tables.table import Change, Table
from chronotable.tables.thinking import Thinking
from chronotable.workers.pool import Workers
from chronotable.workers.queue import Work

_RETRY_SECONDS = 1.0
_PEOPLES_SHARE = 0.5  # of an address's allowances, which bots that play alone leave unspent
_VISIT_SECONDS = 10  # for which a request about a table counts as watching it

_log = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, live: LiveTable, workers: Workers) -> None:
        self._live = live
        self._thinking = Thinking(live, workers)
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._briefings = Briefings(live, self._thinking)
        self._round = 0
        self._hints: dict[int, tuple[tuple[object, ...], asyncio.Task[Hint]]] = {}  # by seat
        self._client = SERVER  # who last changed the table, and so has its bots work
        self._visited_until = 0.0
        self._is_unattended = False  # as the work in hand was queued
        self._is_failure_untold = False
        live.on_change = self._notice
        self._notice()

    def stop(self) -> None:
        self._live.on_change = lambda: None
        self._drop_work()

    def use(self, workers: Workers) -> None:
        """Changes to better workers: at once, unless people are playing to a plan of the bots'."""
        table, briefings = self._live.table, self._live.briefings.values()
        is_planned = any(each.get("briefing") for each in briefings)
        is_under_way = is_planned and not table.state.is_untouched()
        self._thinking.use(workers, from_next_game=is_under_way)
        if not is_under_way:
            self._briefings.forget()
            self._briefings.withdraw()
            self._live.tell_watchers()
        self._hints.clear()
        self._changed.set()

    def visit(self) -> None:
        """Somebody looks at the table, so its bots stop waiting for spare cores."""
        self._visited_until = time.monotonic() + _VISIT_SECONDS
        if self._is_unattended:
            self._drop_work()
            self._notice()

    async def hint(self, seat: int) -> Hint:
        """Asking again about the same position shares the first answer."""
        table = self._live.table
        if not table.history.settings.hints:
            raise Forbidden("This table is played without hints.")
        prompt = table.prompt_id(seat)
        if prompt is None:
            raise NotNow("You have nothing to decide now.")
        state, position = table.named_state(), (table.state, table.history.seats)

        async def work_out() -> Hint:
            move, reason, instead = await self._thinking.hint(table, state, seat)
            text, label = state.notation(seat, move), state.label(seat, move)
            hint: Hint = {"prompt": prompt, "move": text, "label": label, "reason": reason}
            if instead:
                hint["instead"] = instead
            return hint

        asked, task = self._hints.get(seat, ((), None))
        if task is None or asked != position or (task.done() and task.exception()):
            task = asyncio.create_task(work_out())
            self._hints[seat] = position, task
        return await asyncio.shield(task)

    def _notice(self) -> None:
        history = self._live.table.history
        if CLIENT.get() is not SERVER:
            self._client = CLIENT.get()
        if self._round != history.round:
            self._round = history.round
            self._drop_work()
        self._briefings.withdraw()
        has_bots = history.is_left_to_bots or any(seat.level for seat in history.seats)
        if self._task is None and (history.settings.turn_seconds or has_bots):
            self._task = asyncio.create_task(self._run())
        self._changed.set()

    def _drop_work(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._is_unattended = None, False

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            CLIENT.set(self._client)
            try:
                await self._take_over()
                await self._briefings.renew(self._work)
                seat, delay = self._due()
                if not await self._changes_within(delay):
                    await self._play(seat)
            except (StorageDown, TooMany):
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

    async def _play(self, seat: int) -> None:
        table, started = self._live.table, time.monotonic()
        state, sitter, prompt = table.state, table.history.seats[seat], table.prompt_id(seat)
        work = self._work(Work.MOVE)
        unspent = _PEOPLES_SHARE if self._is_unattended else 0
        if wait := max(
            self._client.wait_for(kind, share=unspent) for kind in (PLAY_BYTES, SECONDS)
        ):
            await self._changes_within(wait)
            return
        choice = await self._thinking.move(seat, sitter.level, work)
        text = state.notation(seat, choice.move)
        self._is_failure_untold |= choice.is_first_simple
        if not state.is_urgent(seat):
            await asyncio.sleep(table.history.settings.pace - (time.monotonic() - started))
        is_told = False

        def play(now: Table) -> Change | None:
            nonlocal is_told
            is_told = False
            if now.state is not state or now.history.seats[seat] != sitter or prompt is None:
                return None  # the table moved on while the bot thought
            change = acts.move(now, seat, prompt, text, timed_out=not sitter.level)
            if change and change.entry["kind"] == "step" and self._is_failure_untold:
                is_told = "news" not in change.entry  # a timer's own news goes first
                change.entry.setdefault("news", _failed(seat))
            return change

        await self._live.act(play)
        self._is_failure_untold &= not is_told

    def _work(self, if_attended: Work) -> Work:
        live = self._live
        is_visited = time.monotonic() < self._visited_until
        self._is_unattended = not (live.table.people or live.watchers or is_visited)
        return Work.UNATTENDED if self._is_unattended else if_attended


def _failed(seat: int) -> Line:
    text = "The bot for {@seat} failed twice to find a move, and plays more simply for a while."
    return line("bot", text, seat=seat)
