"""Puts icons together into a Clock, and says in words what each one does."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from chronotable.games.take_time.content.icons import Icon
from chronotable.games.take_time.rules import clock as clocks
from chronotable.games.take_time.rules import resolution
from chronotable.games.take_time.rules.cards import LUNAR, NONE, SEGMENTS, SOLAR, counted
from chronotable.games.take_time.rules.clock import DEALT, FORCED_TURNS, SECOND_HAND_STARTS, Clock
from chronotable.games.take_time.rules.resolution import CAP, Rule
from chronotable.kernel.events import Json

_ORDERS = {
    "play-highest": (clocks.HIGHEST_FIRST, "Always play the highest card in your hand"),
    "play-lowest": (clocks.LOWEST_FIRST, "Always play the lowest card in your hand"),
    "play-leftmost": (clocks.LEFTMOST_FIRST, "Play your cards in the order that they were dealt"),
    "play-solar": (clocks.SOLAR_FIRST, "While you hold a Solar card, you must play one"),
}
_COLOURS = {"": NONE, "solar": SOLAR, "lunar": LUNAR}
_ONLY = {"only-solar": (1, 0), "only-lunar": (0, 1), "only-both": (1, 1)}
_WAYS = {"cw": (1, "clockwise"), "ccw": (-1, "counterclockwise")}


class Mark(NamedTuple):
    """An icon where it is printed: on a column, or with NONE on the whole clock."""

    icon: Icon
    column: int = NONE
    token: str | None = None


class Clash(ValueError):
    """Icons that cannot share a clock."""


def with_bird(marks: list[Mark]) -> list[Mark]:
    """For icons shown on their own: with a Sand Bird, if they need one that a clock would bring."""
    kinds = {mark.icon.kind for mark in marks}
    needs_one = kinds & {"bird-cw", "bird-ccw", "must-cross", "no-cross"}
    has_one = kinds & {"cloud", "bird-start", "loose-bird"}
    return [*marks, Mark(Icon("cloud"), 0)] if needs_one and not has_one else marks


def assemble(name: str, loose_hand: bool, marks: Iterable[Mark], about: Json) -> Clock:
    return _Assembly(Clock(name, loose_hand), list(marks)).finish(about)


class _Assembly:
    def __init__(self, clock: Clock, marks: list[Mark]) -> None:
        self.clock = clock
        self.marks = marks
        self.claimed: set[str] = set()
        self.extremes: dict[str, Rule] = {}

    def finish(self, about: Json) -> Clock:
        clock = self.clock
        clock.judged = about.get("judged", [])
        columns = [1 << column for column in range(SEGMENTS)]
        clock.rules += [resolution.Filled(column) for column in columns]
        clock.has_cap = not self._has("no-cap")
        if clock.has_cap:
            clock.rules += [resolution.Cap(column) for column in columns]
        icons = [
            {
                "kind": mark.icon.kind,
                "numbers": mark.icon.numbers,
                "column": None if mark.column == NONE else mark.column + 1,
                "token": mark.token,
                "text": self._add(mark) + ".",
            }
            for mark in self.marks
        ]
        if self._has("loose-second-hand"):
            self._offer_second_hand()
        self._check_bird()
        loose = {
            "loose_hand": clock.loose_hand,
            "second_hand_starts": [start + 1 for start in clock.second_hand_starts],
        }
        clock.picture = json.dumps(
            {"id": clock.name, "judged": [], **about, **loose, "icons": icons}
        )
        return clock

    def _add(self, mark: Mark) -> str:
        """Gives the clock one icon's rule, and returns that rule in words."""
        if rule := self._resolution_rule(mark):
            if rule not in self.clock.rules:
                self.clock.rules.append(rule)
            return rule.text()
        if mark.column == NONE:
            return self._bird_rule(mark.icon) or self._clock_rule(mark.icon)
        return self._placement_rule(mark.icon, mark.column)

    def _resolution_rule(self, mark: Mark) -> Rule | None:
        here = 0 if mark.column == NONE else 1 << mark.column
        match mark.icon.kind, mark.icon.numbers:
            case "cards", (count,):
                return resolution.Count(here, count)
            case kind, () if kind in _ONLY:
                return resolution.Colours(here, *_ONLY[kind])
            case "total", (low, high):
                return resolution.Between(here, low, high)
            case "near", (target,):
                return resolution.Near(here, target)
            case "no", (low, high):
                return resolution.Banned(here, low, high)
            case kind, () if kind.startswith(("highest", "lowest")):
                return self._extreme(kind)
            case "first-cards", ():
                self._claim("start for the first cards")
                return resolution.FirstCards(mark.column)
            case "equal", (one, other):
                return resolution.Equal(1 << one - 1 | 1 << other - 1)
            case "apart", (gap,):
                return resolution.Apart(gap)
            case "spread", (most,):
                return resolution.Spread(most)
        return None

    def _extreme(self, kind: str) -> Rule:
        end, _, colour = kind.partition("-")
        columns = sum({1 << mark.column for mark in self.marks if mark.icon.kind == kind})
        rule = resolution.Extreme(columns, end == "highest", _COLOURS[colour])
        return self.extremes.setdefault(kind, rule)

    def _clock_rule(self, icon: Icon) -> str:
        clock = self.clock
        match icon.kind, icon.numbers:
            case "no-cap", ():
                return f"Totals may be over {CAP}"
            case "everywhere", (count,):
                clock.rules += [resolution.Count(1 << at, count) for at in range(SEGMENTS)]
                return f"Exactly {counted(count, 'card')} at every segment"
            case "difference", ():
                clock.by_difference = True
                return "Segments are put in order by high card minus low card, not by total"
            case "shrinking", ():
                clock.shrinking_highs = True
                return "A 10, 11 or 12 that shares its segment adds only 0, 1 or 2 to the total"
            case "no-face-up", ():
                clock.face_up = False
                return "No card may be placed face up"
            case "fewer-reveals", (count,):
                clock.fewer_reveals += count
                return f"The team has {counted(count, 'fewer face-up card')}"
            case "hand-over", ():
                clock.hand_over = True
                return "You choose a card and its face; the player on your left chooses its segment"
            case "loose-second-hand", ():
                return self._second_hand([])
        self._claim("order of play")
        clock.play_order, text = _ORDERS[icon.kind]
        return text

    def _bird_rule(self, icon: Icon) -> str | None:
        match icon.kind, icon.numbers:
            case "bird-start", (segment,):
                self.clock.bird_starts_from_hand = True
                where = "just" if segment == 1 else counted(segment, "segment")
                return self._bird(segment - 1, f"{where} after the Hand")
            case "loose-bird", ():
                self.clock.loose_bird = True
                return self._bird(0, "where the team chooses")
            case "must-cross", (times,):
                self._claim("crossing rule")
                self.clock.crossings_needed = times
                self.clock.rules.append(rule := resolution.MustCross(times))
                return rule.text()
            case "no-cross", ():
                self._claim("crossing rule")
                self.clock.may_cross = False
                return "No card may send the Sand Bird across the Hand"
        return None

    def _placement_rule(self, icon: Icon, column: int) -> str:
        clock = self.clock
        match icon.kind.split("-"):
            case ["draw"]:
                clock.draws |= 1 << column
                return "Whoever plays here draws a card"
            case ["closed"]:
                clock.closed |= 1 << column
                return "No card may be played here"
            case ["turn", way]:
                self._claim(f"turn icon on segment {column + 1}")
                clock.dial_steps[column], words = _WAYS[way]
                moving = "the icons" if clock.loose_hand else "the icons and the Hand"
                return f"A card here turns the dial one step {words}: {moving} move, the cards stay"
            case ["bird", way]:
                self._claim(f"bird icon on segment {column + 1}")
                sign, words = _WAYS[way]
                clock.bird_steps[column] = sign * icon.numbers[0]
                return f"A card here moves the Sand Bird {icon.numbers[0]} {words}, wherever it is"
            case ["cloud"]:
                return self._bird(column, "here")
            case ["second", "hand"]:
                return self._second_hand([column % SECOND_HAND_STARTS])
        self._claim(f"segment for the {icon.kind} card")
        if icon.kind == "last":
            clock.last = column
        else:
            clock.forced[FORCED_TURNS.index(icon.kind)] = column
        return f"The {icon.kind} card of the attempt must go here"

    def _bird(self, start: int, where: str) -> str:
        self._claim("Sand Bird")
        self.clock.bird_start = start
        return f"The Sand Bird starts {where}. Each card played at its segment moves it 1 clockwise"

    def _second_hand(self, starts: list[int]) -> str:
        self._claim("Second Hand")
        self.clock.second_hand_starts = starts
        return "The Second Hand closes two opposite segments, and steps clockwise after each turn"

    def _offer_second_hand(self) -> None:
        """The starts that never close a segment on the turn when a card must go there."""
        clock = self.clock
        forced = dict(enumerate(clock.forced)) | ({} if clock.draws else {DEALT - 1: clock.last})
        if clock.dial_turns():
            forced = {0: forced[0]}  # later icons may have moved
        clock.second_hand_starts = [
            start
            for start in range(SECOND_HAND_STARTS)
            if all(
                at == NONE or (at - start - turn) % SECOND_HAND_STARTS
                for turn, at in forced.items()
            )
        ]
        if not clock.second_hand_starts:
            raise Clash(
                "from every start, the Second Hand would close a segment that must be played"
            )

    def _check_bird(self) -> None:
        clock = self.clock
        needs_bird = any(clock.bird_steps) or clock.crossings_needed or not clock.may_cross
        if clock.bird_start == NONE and needs_bird:
            raise Clash("the Sand Bird needs a segment with 'cloud' to start from")
        if clock.bird_start != NONE and clock.dial_turns() and not clock.loose_hand:
            raise Clash(
                "the Sand Bird needs a Hand that stays put, and this one turns with the dial"
            )

    def _has(self, kind: str) -> bool:
        return any(mark.icon.kind == kind for mark in self.marks)

    def _claim(self, what: str) -> None:
        if what in self.claimed:
            raise Clash(f"a clock can have only one {what}")
        self.claimed.add(what)
