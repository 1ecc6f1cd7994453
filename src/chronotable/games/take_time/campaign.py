"""A group's campaign. It is never stored: it follows from the attempts made so far."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from chronotable.box import Offer, Played, Series
from chronotable.games.take_time.content.model import MOST_BONUS, ClockPack
from chronotable.games.take_time.view_types import Pin
from chronotable.kernel.errors import BadOption


def _passed(attempt: Played) -> bool:
    return bool(attempt.result["returns"][0])


def bonus_earned(played: Sequence[Played], clock: str, campaign: bool) -> int:
    """Failures in a row on this clock. The campaign and free play do not interrupt each other."""
    failures = 0
    for attempt in reversed(played):
        if attempt.options["campaign"] == campaign:
            if attempt.options["clock"] != clock or _passed(attempt):
                break
            failures += 1
    return min(failures, MOST_BONUS)


Standing = Literal["passed", "failed", "sleeve", "next", "locked"]


class Progress(TypedDict):
    """How far a table's campaign has got."""

    clocks: dict[str, Standing]
    """By the clock's id."""
    tokens: list[str]
    """The Rebirth tokens that are open."""
    complete: bool


class CampaignSeries(Series):
    """The snapshot's `series` at a Take Time table."""

    campaign: Progress
    last_plan: list[Pin] | None
    """The pins of the table's last attempt at this clock."""


class Campaign:
    def __init__(self, pack: ClockPack, played: Sequence[Played]) -> None:
        self.pack = pack
        self.played = played
        attempts = [(p.options["clock"], _passed(p)) for p in played if p.options["campaign"]]
        self.attempted = {clock for clock, _ in attempts}
        self.passed = {clock for clock, has_passed in attempts if has_passed}
        latest = attempts[-1][0] if attempts else None
        self.retry = None if latest in self.passed else latest
        self.main = [
            name for name, key in pack.chapter_of.items() if not pack.chapters[key].any_time
        ]

    def next_clocks(self) -> list[str]:
        """The next clock of the main line, and the next of each any-time chapter."""
        lines = [self.main] + [list(c.clocks) for c in self.pack.chapters.values() if c.any_time]
        upcoming = ([name for name in line if name not in self.attempted] for line in lines)
        return [line[0] for line in upcoming if line]

    def sleeve(self) -> list[str]:
        """The Sleeve of Regrets: clocks that were failed and left."""
        failed = self.attempted - self.passed - {self.retry}
        return [name for name in self.pack.chapter_of if name in failed]

    def open_tokens(self) -> list[str]:
        chapters = self.pack.chapters
        return [
            name
            for name, token in self.pack.tokens.items()
            if self.attempted.issuperset(
                chapters[token.opens_after].clocks if token.opens_after else self.main
            )
        ]

    def is_open(self, clock: str) -> bool:
        return clock in self.attempted or clock in self.next_clocks()

    def require_open(self, clock: str, tokens: Sequence[str]) -> None:
        if not self.is_open(clock):
            upcoming = " or ".join(self.next_clocks())
            raise BadOption(
                f"the campaign has not reached clock {clock}: {upcoming} comes next. "
                "Free play has every clock"
            )
        for token in tokens:
            if token in self.pack.tokens and token not in self.open_tokens():
                raise BadOption(f"the campaign has not opened '{token}'. Free play has every token")

    def advice(self, clock: str) -> str:
        first = self.pack.chapters[self.pack.chapter_of[clock]].best_after
        if first is None or self.attempted.issuperset(self.pack.chapters[first].clocks):
            return ""
        return f"Best after you finish {self.pack.chapters[first].title}."

    def offers(self) -> list[Offer]:
        """What the campaign can go on to, the likeliest first."""
        offers = [self._offer("retry", "Try {} again", self.retry)] if self.retry else []
        latest = next(
            (p.options["clock"] for p in self.played[::-1] if p.options["campaign"]), None
        )
        line = None if latest in self.main else self.pack.chapter_of.get(latest or "")
        chapter_of = self.pack.chapter_of
        for clock in sorted(self.next_clocks(), key=lambda name: chapter_of[name] != line):
            chapter = self.pack.chapters[chapter_of[clock]]
            label = f"{chapter.title}: {{}}" if chapter.any_time else "On to {}"
            offers.append(self._offer("next", label, clock))
        offers += [self._offer("sleeve", "From the Sleeve: {}", clock) for clock in self.sleeve()]
        return offers

    def to_json(self) -> Progress:
        return {
            "clocks": {name: self._standing(name) for name in self.pack.chapter_of},
            "tokens": self.open_tokens(),
            "complete": self.passed.issuperset(self.main or self.pack.chapter_of),
        }

    def _offer(self, kind: str, label: str, clock: str) -> Offer:
        notes = [self.advice(clock)]
        if self.retry and kind != "retry":
            notes.append(f"{self.retry} goes into the Sleeve of Regrets.")
        return {
            "kind": kind,
            "label": label.replace("{}", clock),
            "note": " ".join(filter(None, notes)),
            "options": {"clock": clock, "campaign": True, "tokens": []},
        }

    def _standing(self, clock: str) -> Standing:
        if clock in self.attempted:
            return (
                "passed" if clock in self.passed else "failed" if clock == self.retry else "sleeve"
            )
        return "next" if clock in self.next_clocks() else "locked"
