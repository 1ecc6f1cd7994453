"""Icons and keys that load, but that can do nothing where they stand."""

from collections.abc import Iterator
from contextlib import suppress

from chronotable.games.take_time.content.assembly import Mark
from chronotable.games.take_time.content.icons import RANGES, phrase_of
from chronotable.games.take_time.content.model import ClockPack
from chronotable.games.take_time.rules.cards import NONE
from chronotable.games.take_time.rules.resolution import CAP
from chronotable.kernel.errors import BadOption, advised
from chronotable.packs.problems import KeyPath

_SET_OFF_BY_A_CARD = ("draw", "turn-cw", "turn-ccw", "bird-cw", "bird-ccw")


def idle_rules(pack: ClockPack) -> Iterator[tuple[KeyPath, str]]:
    for key, chapter in pack.chapters.items():
        if chapter.best_after == key:
            cause = "a chapter cannot be best after itself"
            yield ("chapters", key, "best_after"), advised(cause, "name another")
        for name, spec in chapter.clocks.items():
            has_cap = all(icon.kind != "no-cap" for icon in spec.rules)
            yield from _icons(("chapters", key, "clocks", name), spec.marks(), has_cap)
    for key, token in pack.tokens.items():
        yield from _icons(("tokens", key), token.marks(), False)
        if not any(_takes(pack, name, key) for name in pack.chapter_of):
            cause = f"no clock of this pack can take token {key}"
            yield ("tokens", key), advised(cause, "add what it needs, such as a Sand Bird")
        elif token.suggested and not _takes(pack, pack.clock_id(token.suggested), key):
            cause = f"clock {token.suggested} cannot take token {key}"
            yield ("tokens", key, "suggested"), advised(cause, "suggest another")


def _takes(pack: ClockPack, clock: str, token: str) -> bool:
    with suppress(BadOption):
        return bool(pack.clock(clock, [token]))
    return False


def _icons(path: KeyPath, marks: list[Mark], has_cap: bool) -> Iterator[tuple[KeyPath, str]]:
    for place, mark in enumerate(marks):
        beside = {each.icon.kind for each in marks if each.column == mark.column}
        if why := _why_idle(mark, mark in marks[:place], beside, has_cap):
            here = ("rules",) if mark.column == NONE else ("segments", mark.column + 1)
            cause = f"'{phrase_of(mark.icon)}' does nothing, since {why}"
            yield (*path, *here), advised(cause, "change it, or take it out")


def _why_idle(mark: Mark, is_repeated: bool, beside: set[str], has_cap: bool) -> str:
    kind, numbers = mark.icon.kind, mark.icon.numbers
    most = CAP if has_cap else RANGES["N"][1]
    if kind == "fewer-reveals":  # two of these add up
        return "no card may be face up anyway" if "no-face-up" in beside else ""
    if is_repeated:
        return "it is already there"
    if kind in _SET_OFF_BY_A_CARD and "closed" in beside:
        return "no card can be played on a closed icon"
    is_wide = (kind == "spread" or (kind == "total" and numbers[0] == 0)) and numbers[-1] >= most
    return "it always holds" if is_wide or (kind, numbers) == ("apart", (0,)) else ""
