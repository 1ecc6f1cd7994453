"""A pack of clocks and tokens, as docs/clocks.md describes it."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Annotated, Literal

from pydantic import Field, PlainValidator, WithJsonSchema, field_validator

from chronotable.games.take_time.content.assembly import Clash, Mark, assemble, with_bird
from chronotable.games.take_time.content.icons import (
    ON_A_SEGMENT,
    ON_THE_CLOCK,
    Icon,
    examples,
    read_icon,
)
from chronotable.games.take_time.content.position import Position
from chronotable.games.take_time.rules.clock import Clock
from chronotable.kernel.errors import BadOption, unknown
from chronotable.kernel.events import Json
from chronotable.packs.model import AnyCase, Content, Model, Several, Slug
from chronotable.packs.problems import KeyPath, fold


def _suggesting(vocabulary: dict[str, str]) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "examples": examples(vocabulary, [])})


SegmentIcon = Annotated[
    Icon, PlainValidator(partial(read_icon, vocabulary=ON_A_SEGMENT)), _suggesting(ON_A_SEGMENT)
]
ClockIcon = Annotated[
    Icon, PlainValidator(partial(read_icon, vocabulary=ON_THE_CLOCK)), _suggesting(ON_THE_CLOCK)
]
ClockId = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9-]*$", max_length=12)]
Title = Annotated[str, Field(min_length=1, max_length=60)]


class Marked(Model):
    """The icons of a clock, or those that a token adds to one."""

    rules: Several[ClockIcon] = Field(default_factory=list)
    segments: dict[Literal["1", "2", "3", "4", "5", "6"], Several[SegmentIcon]] = Field(
        default_factory=dict
    )

    def marks(self, token: str | None = None) -> list[Mark]:
        on_segments = sorted((int(key) - 1, icons) for key, icons in self.segments.items())
        return [Mark(icon, token=token) for icon in self.rules] + [
            Mark(icon, column, token) for column, icons in on_segments for icon in icons
        ]


class ClockSpec(Marked):
    title: Title | None = None
    hand: AnyCase[Literal["fixed", "free"]]
    """A fixed Hand is printed before segment 1, and turns with the dial."""
    difficulty: int | None = Field(default=None, ge=1, le=5)
    """From 1 to 5, as `chronotable check` reports it. The map of clocks shows it."""
    confidence: AnyCase[Literal["a", "b", "c"]] | None = None
    """How well a transcription is confirmed: by two sources, partly, or by one."""


class Chapter(Model):
    title: Title
    note: str = Field(default="", max_length=200)
    """Shown wherever the chapter's clocks are."""
    any_time: bool = False
    """A campaign may enter this chapter at any point, and can be completed without it."""
    best_after: Slug | None = None
    """A chapter that a group is advised to finish first."""
    clocks: dict[ClockId, ClockSpec] = Field(min_length=1)


class Token(Marked):
    title: Title
    judged: str = Field(default="", max_length=300)
    """A rule in your own words. When a layout passes, the players say whether they kept it."""
    hand: AnyCase[Literal["free"]] | None = None
    """Lets the team place the Hand, on any clock."""
    note: str = Field(default="", max_length=200)
    opens_after: Slug | None = None
    """In a campaign, the chapter to attempt first. By default it is the whole campaign."""
    suggested: ClockId | None = None
    """The clock to try it on first."""

    def in_words(self) -> list[str]:
        """Its rules that have no icon."""
        hand = ["The team places the Hand."] if self.hand else []
        return hand + ([f"For the players to judge: {self.judged}"] if self.judged else [])


class ClockPack(Content):
    chapters: dict[Slug, Chapter] = Field(min_length=1)
    tokens: dict[Slug, Token] = Field(default_factory=dict)

    @cached_property
    def chapter_of(self) -> dict[str, str]:
        """Every clock, in order, with the key of its chapter."""
        return {name: key for key, chapter in self.chapters.items() for name in chapter.clocks}

    def clock_id(self, wanted: str | None) -> str:
        """The pack's own spelling of a clock. With none named, its first."""
        for name in self.chapter_of:
            if wanted is None or fold(name) == fold(wanted):
                return name
        raise BadOption(unknown("clock", wanted, self.chapter_of))

    def clock(self, name: str, tokens: Sequence[str] = ()) -> Clock:
        chapter = self.chapters[self.chapter_of[name]]
        spec = chapter.clocks[name]
        marks = spec.marks()
        for token in tokens:
            if token not in self.tokens:
                raise BadOption(unknown("token", token, self.tokens))
            marks += self.tokens[token].marks(self.tokens[token].title)
        added = [self.tokens[token] for token in tokens]
        about = {
            "title": spec.title,
            "chapter": chapter.title,
            "note": chapter.note,
            "judged": [f"{token.title}: {token.judged}" for token in added if token.judged],
        }
        try:
            is_loose = spec.hand == "free" or any(token.hand for token in added)
            return assemble(name, is_loose, marks, about)
        except Clash as clash:
            with_tokens = f" cannot take {' and '.join(tokens)}" if tokens else ""
            raise BadOption(f"clock {name}{with_tokens}: {clash}") from None

    def token_icons(self, name: str) -> list[Json]:
        """A token's icons, as they would be on a bare clock."""
        marks = self.tokens[name].marks()
        icons: list[Json] = json.loads(assemble(name, True, with_bird(marks), {}).picture)["icons"]
        return icons[: len(marks)]

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        homes: dict[str, str] = {}
        for key, chapter in self.chapters.items():
            if chapter.best_after and chapter.best_after not in self.chapters:
                cause = unknown("chapter", chapter.best_after, self.chapters)
                yield ("chapters", key, "best_after"), cause
            for name in chapter.clocks:
                path = ("chapters", key, "clocks", name)
                if homes.setdefault(fold(name), key) != key:
                    yield path, f"chapter '{homes[fold(name)]}' already has a clock {name}"
                    continue
                try:
                    self.clock(name)
                except BadOption as error:
                    yield path, str(error)
        for key, token in self.tokens.items():
            if not (token.marks() or token.in_words()):
                yield ("tokens", key), f"token {key} needs 'rules', 'segments', 'hand' or 'judged'"
            try:
                self.token_icons(key)
            except Clash as clash:
                yield ("tokens", key), f"token {key}: {clash}"
            if token.opens_after and token.opens_after not in self.chapters:
                cause = unknown("chapter", token.opens_after, self.chapters)
                yield ("tokens", key, "opens_after"), cause
            if token.suggested and fold(token.suggested) not in homes:
                yield (
                    ("tokens", key, "suggested"),
                    unknown("clock", token.suggested, self.chapter_of),
                )


MOST_BONUS = 3


class Options(Model):
    clock: str | None = None
    """By default, the pack's first."""
    tokens: Several[Slug] = Field(default_factory=list)
    """Rebirth tokens."""
    bonus: int = Field(default=0, ge=0, le=MOST_BONUS)
    """Extra face-up cards, earned by failing this clock."""
    lock_hand: bool = False
    """A loose Hand may not move again at resolution."""
    earn_bonus: bool = True
    """At a table, each failure on a clock earns a bonus token."""
    readings: bool = True
    """At a table, the board says what face-down cards stand for, and the likely totals."""
    campaign: bool = False
    """At a table, this attempt counts towards the group's campaign."""
    position: Position | None = None
    """Starts from a chosen deal, or from the middle of an attempt."""

    @field_validator("tokens")
    @classmethod
    def _each_once(cls, tokens: list[str]) -> list[str]:
        return sorted(set(tokens))
