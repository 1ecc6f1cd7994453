"""Reads a command word by word. Each refusal says what was expected, and in what range."""

import re
from collections.abc import Sequence
from typing import Final

from chronotable.games.time_stories.rules.mission import SPACE_LETTERS
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.printed.pieces import GROUP, SLOTS
from chronotable.games.time_stories.rules.printed.tabletop import Tabletop
from chronotable.kernel.errors import IllegalMove, MalformedMove, quoted, unknown

LONGEST_NAME: Final = 40
_WHOLE: Final = re.compile(r"[+-]?[0-9]{1,18}")


def within(what: str, number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise IllegalMove(f"{what} must be from {low} to {high}, not {number}.")
    return number


def whole(what: str, word: str, low: int, high: int) -> int:
    if not _WHOLE.fullmatch(word):
        given = quoted(word) if word else "nothing"
        raise MalformedMove(f"{what} must be a whole number from {low} to {high}, not {given}.")
    return within(what, int(word), low, high)


def named(what: str, text: str, longest: int = LONGEST_NAME) -> str:
    if not 0 < len(text) <= longest:
        raise IllegalMove(f"{what} must have 1 to {longest} characters, not {len(text)}.")
    return text


class Words:
    def __init__(self, t: Tabletop, text: str) -> None:
        self._t = t
        self.left = text

    def word(self) -> str:
        word, _, self.left = self.left.partition(" ")
        return word

    def end(self) -> None:
        if self.left:
            raise MalformedMove(f"The command should end before {quoted(self.left)}.")

    def number(self, what: str, low: int, high: int) -> int:
        return whole(what, self.word(), low, high)

    def one_of(self, kind: str, known: Sequence[str]) -> str:
        word = self.word()
        if word not in known:
            raise MalformedMove(f"There is {unknown(kind, word, known)}")
        return word

    def index(self, kind: str, count: int) -> int:
        """Commands count from 1."""
        if not count:
            raise IllegalMove(f"No {kind} has been named yet.")
        return self.number(f"The {kind}'s number", 1, count) - 1

    def agent(self) -> Agent:
        return self._t.agents[self.index("agent", len(self._t.agents))]

    def characteristic(self) -> int:
        return self.index("characteristic", len(self._t.characteristics))

    def location(self) -> int:
        return self.index("location", len(self._t.locations))

    def resource(self) -> str:
        return self._t.resources[self.index("resource", len(self._t.resources))]

    def space(self) -> int:
        return SPACE_LETTERS.index(self.one_of("space", list(SPACE_LETTERS)))

    def slot(self) -> int:
        return SLOTS.index(self.one_of("test", SLOTS))

    def skip(self, word: str) -> bool:
        """Whether that is the next word, which is then read."""
        is_next = self.left.partition(" ")[0] == word
        if is_next:
            self.word()
        return is_next

    def holder(self) -> int:
        return GROUP if self.skip("group") else self.agent().number

    def settings(self, keys: Sequence[str]) -> dict[str, str]:
        """The rest, as words such as `normal=3`."""
        found: dict[str, str] = {}
        while self.left:
            key, _, value = self.word().partition("=")
            if key not in keys:
                raise MalformedMove(f"There is {unknown('setting', key, keys)}")
            if key in found:
                raise MalformedMove(f"{quoted(key)} is given twice.")
            found[key] = value
        return found
