"""Asks researchers' bots for moves, in a process that can be ended if one hangs."""

import multiprocessing
import threading
import weakref
from collections.abc import Sequence
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from chronotable.kernel.bot import Bot
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.entrants import Entrant
from chronotable.lab.errors import BotFault, WorkLost
from chronotable.lab.match import Match
from chronotable.lab.parallel import become_worker

CONCEDE = "concede"

Act = tuple[int, int | None]
"""A seat and its move. With no move, it concedes."""


class Question(NamedTuple):
    """`acts` are those since the last answer. If `is_whole`, they run from the deal."""

    seating: Sequence[int]
    number: int
    acts: Sequence[Act]
    is_whole: bool


class NoAnswer(Exception):
    """The bot's process hung or died. The message says which, with the bot as its subject."""


class OwnBots:
    """Follows a game on a state of its own, so that a question need carry only the new moves."""

    def __init__(self, game: Game, bots: Sequence[Entrant], seed: int) -> None:
        self._game, self._entrants, self._seed = game, bots, seed
        self._bots: dict[int, Bot] = {}

    def answer(self, question: Question) -> int:
        if question.is_whole:
            seated = [self._entrants[index] for index in question.seating]
            self._match = Match(self._game, seated, self._seed, question.number)
            self._state: State = self._game.start(self._match.deal, log=True)
            self._bots.clear()
        for seat, move in question.acts:
            if move is None:
                self._state.command(seat, CONCEDE)
            else:
                self._state.apply(seat, move)
        seat = self._state.to_act[0]
        if seat not in self._bots:
            self._bots[seat] = self._match.bot(seat)
        return int(self._match.let_move(self._bots[seat], self._state, seat))


class InProcessOfTheirOwn:
    """The process starts with the first question, and afresh after one that it did not answer."""

    def __init__(self, bots: OwnBots, seconds: float) -> None:
        self._bots, self._seconds = bots, seconds
        self._process: Any = None

    def answer(self, question: Question) -> int:
        if self._process is None:
            self._start()
        try:
            self._pipe.send(question)
            if not self._pipe.poll(self._seconds):
                self._end()
                raise NoAnswer(f"made no move in {self._seconds:g} s (see --move-seconds)")
            answer: int | BaseException = self._pipe.recv()
        except (EOFError, OSError):
            raise NoAnswer(f"brought down its process, with exit code {self._end()}") from None
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def _start(self) -> None:
        # A cluster's workers run in threads, where forking is unsafe, and are daemons, which may
        # have no children.
        is_main = threading.current_thread() is threading.main_thread()
        context: Any = multiprocessing.get_context(None if is_main else "spawn")
        multiprocessing.current_process().daemon = False
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._bots, theirs), daemon=True)
        with theirs:
            self._process.start()
        self._kill = weakref.finalize(self, self._process.kill)
        try:
            self._pipe.recv()  # importing a bot's libraries does not count against its time
        except EOFError:
            raise WorkLost(f"the bots' process could not start: exit code {self._end()}") from None

    def _end(self) -> int:
        process, self._process = self._process, None
        self._kill()
        process.join()
        self._pipe.close()
        return int(process.exitcode)


def _serve(bots: OwnBots, pipe: Connection) -> None:
    become_worker()
    multiprocessing.current_process().daemon = False  # so that a bot may start processes too
    pipe.send(None)
    while True:
        try:
            pipe.send(bots.answer(pipe.recv()))
        except EOFError:
            return
        except (BotFault, KeyboardInterrupt) as error:
            pipe.send(error)
