"""What a team agrees on for one clock: ghost cards, and how to play onto them."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from librt.vecs import vec

from chronotable.games.take_time.bots.packing import holds, unpacked
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, VALUES
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.layout import SHRINKS_FROM
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.priors import following
from chronotable.games.take_time.search.weight_layout import WEIGHTS_WITH_GHOSTS

KEEP_TOTAL, KEEP_GAP = -1, 1
_STORED = ("icons", "hand", "ghosts", "shift", "show_from", "openers")


class Ghost(NamedTuple):
    place: int
    """Its segment, counted clockwise from the Hand, so that a plan fits a dial at any angle."""
    value: int
    colour: int = NONE
    low: int = 1
    """In passes, four in five of the cards that cover it, or more, are from `low` to `high`."""
    high: int = VALUES


@dataclass(frozen=True)
class Plan:
    icons: list[str]
    hand: int
    ghosts: tuple[Ghost, ...]
    """In their order of play."""
    shift: int
    show_from: int
    openers: int
    """Start if you hold one of these values, one bit each. With none, anyone may."""
    is_rehearsed: bool = True
    """False for a plan that was made for other icons or pins than those it is used for."""
    unmet: tuple[int, ...] = ()
    """The segments whose pinned targets it does not aim for."""
    practice: bytes = b""
    """What the bots learned by playing it beside followers, if they have."""

    @cached_property
    def weights(self) -> "vec[float]":
        """Shared by all who play the plan, so never to be changed."""
        return unpacked(self.practice) if self.practice else following(self.show_from)

    def segment_of(self, ghost: Ghost) -> int:
        return (ghost.place + self.hand) % SEGMENTS

    def piles(self) -> list[list[int]]:
        """For each segment, its ghosts' values from the first."""
        return [
            [ghost.value for ghost in self.ghosts if self.segment_of(ghost) == segment]
            for segment in range(SEGMENTS)
        ]

    def totals(self, clock: Clock) -> list[int]:
        return [
            sum(value % SHRINKS_FROM for value in pile)
            if clock.shrinking_highs and len(pile) > 1
            else sum(pile)
            for pile in self.piles()
        ]

    def on_dial(self) -> Ghosts:
        ghosts = Ghosts()
        for ghost in self.ghosts:
            ghosts.add(self.segment_of(ghost), ghost.value, ghost.colour)
        ghosts.shift, ghosts.show_from, ghosts.openers = self.shift, self.show_from, self.openers
        ghosts.link()
        return ghosts

    def turned_to(self, hand: int) -> "Plan":
        return self if hand == self.hand else replace(self, hand=hand)

    def to_bytes(self) -> bytes:
        """A line of JSON, and then the practice."""
        heading = json.dumps({name: getattr(self, name) for name in _STORED})
        return heading.encode() + b"\n" + self.practice


def read_plan(data: bytes) -> Plan | None:
    """None for a file that is damaged."""
    line, _, practice = data.partition(b"\n")
    try:
        stored = json.loads(line)
        stored["ghosts"] = tuple(Ghost(*row) for row in stored["ghosts"])
        return Plan(**stored, practice=practice) if holds(practice, WEIGHTS_WITH_GHOSTS) else None
    except (ValueError, KeyError, TypeError):
        return None
