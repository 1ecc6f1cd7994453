"""Which call gets a worker next. Each kind of work has places of its own, shared by client."""

import heapq
import itertools
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# How strongly a client's cheap calls overtake its dear ones. At 1 they would merely keep pace.
_OVERTAKING = 4
_MOST_OVERTAKEN = 3.0  # seconds of others' work
_QUICK_SECONDS = 0.002


class Work(Enum):
    """No kind waits for another but the last, so the system slices the cores among them."""

    MOVE = auto()
    """A move that somebody waits for."""
    QUESTION = auto()
    """A hint, or a game's first plan. Mostly quick."""
    STUDY = auto()
    """A plan that is made anew, or a review's analysis. Often takes seconds."""
    UNATTENDED = auto()
    """For a table of bots that nobody watches."""


@dataclass
class Claim:
    """Whom a call is for, and what it is."""

    work: Work = Work.MOVE
    client: str = ""
    seconds: float = 0
    """The processor time that such a call has taken lately."""
    meter: Callable[[Coroutine[Any, Any, Any]], Coroutine[Any, Any, Any]] = lambda work: work
    """Counts the server's own part of the call, which is to pickle it."""

    def took(self, seconds: float) -> None:
        """One slow call says little: its process may have been filling its caches."""
        self.seconds = min(seconds, 2 * self.seconds + _QUICK_SECONDS)


@dataclass(order=True)
class Ticket(Generic[T]):
    due: float
    number: int
    claim: Claim = field(compare=False)
    holder: T = field(compare=False)


@dataclass
class _Line(Generic[T]):
    """One client's calls of one kind."""

    served: float  # seconds
    admitted: float = 0  # their expected seconds: the clock by which tickets are due
    running: int = 0
    waiting: list[Ticket[T]] = field(default_factory=list)


class Queue(Generic[T]):
    """At most three times `places` calls run at once, and one more."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._lines: dict[Work, dict[str, _Line[T]]] = {work: {} for work in Work}
        self._running: Counter[Work] = Counter()
        self._numbers = itertools.count()
        self.waiting = 0

    def join(self, claim: Claim, holder: T) -> Ticket[T]:
        lines = self._lines[claim.work]
        if claim.client not in lines:  # a newcomer is level with whoever has had the least
            lines[claim.client] = _Line(min((line.served for line in lines.values()), default=0))
        line = lines[claim.client]
        patience = _OVERTAKING * claim.seconds * self.calls_of(claim)
        due = line.admitted + min(_MOST_OVERTAKEN, patience)
        ticket = Ticket(due, next(self._numbers), claim, holder)
        heapq.heappush(line.waiting, ticket)
        self.waiting += 1
        return ticket

    def withdraw(self, ticket: Ticket[T]) -> None:
        waiting = self._line(ticket.claim).waiting
        waiting[:] = [each for each in waiting if each is not ticket]
        heapq.heapify(waiting)
        self.waiting -= 1
        self._tidy(ticket.claim)

    def admit(self) -> Ticket[T] | None:
        """The next call that may start. `finish` gives its place back."""
        for work, lines in self._lines.items():
            ready = (line for line in lines.values() if line.waiting)
            line = min(ready, key=lambda line: (line.running, line.served), default=None)
            if line and self._has_room(work, line):
                line.running += 1
                self._running[work] += 1
                self.waiting -= 1
                ticket = heapq.heappop(line.waiting)
                line.admitted += max(ticket.claim.seconds, _QUICK_SECONDS / 10)
                return ticket
        return None

    def finish(self, claim: Claim, seconds: float) -> None:
        line = self._line(claim)
        line.running -= 1
        line.served += seconds
        self._running[claim.work] -= 1
        self._tidy(claim)

    def calls_of(self, claim: Claim) -> int:
        """How many calls of this kind its client has, waiting or running."""
        line = self._lines[claim.work].get(claim.client)
        return line.running + len(line.waiting) if line else 0

    def crowd(self, claim: Claim) -> float:
        """How many such calls share a place. Another client counts once, whatever it asks for."""
        return len(self._lines[claim.work]) * self.calls_of(claim) / self._places

    def _has_room(self, work: Work, line: _Line[T]) -> bool:
        running, places = self._running, self._places
        if work is Work.UNATTENDED:
            return running.total() < places
        studies = running[Work.STUDY] + running[Work.UNATTENDED]
        taken = {**running, Work.STUDY: studies}
        # A spare place keeps one client's slow calls from holding up a newcomer.
        is_spare_free = max(taken.values()) <= places
        return taken.get(work, 0) < places or (is_spare_free and not line.running)

    def _line(self, claim: Claim) -> _Line[T]:
        return self._lines[claim.work][claim.client]

    def _tidy(self, claim: Claim) -> None:
        if not self.calls_of(claim):
            del self._lines[claim.work][claim.client]
