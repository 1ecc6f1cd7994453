"""The vocabulary of a clock: each phrase that a pack may use, and the icon that it stands for."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from chronotable.kernel.errors import advised, quoted

# The numbers that a phrase may hold, by the letter that stands for them.
RANGES = {"N": (0, 99), "V": (1, 12), "K": (1, 6), "C": (1, 12), "F": (1, 5)}

ON_A_SEGMENT = {
    "C cards": "cards",
    "only solar": "only-solar",
    "only lunar": "only-lunar",
    "only solar and lunar": "only-both",
    "total N..N": "total",
    "near N": "near",
    "no V..V": "no",
    "highest": "highest",
    "highest solar": "highest-solar",
    "highest lunar": "highest-lunar",
    "lowest": "lowest",
    "lowest solar": "lowest-solar",
    "lowest lunar": "lowest-lunar",
    "1st": "1st",
    "2nd": "2nd",
    "3rd": "3rd",
    "last": "last",
    "draw": "draw",
    "turn cw": "turn-cw",
    "turn ccw": "turn-ccw",
    "closed": "closed",
    "cloud": "cloud",
    "bird F cw": "bird-cw",
    "bird F ccw": "bird-ccw",
    "first cards start": "first-cards",
    "second hand": "second-hand",
}

ON_THE_CLOCK = {
    "no cap": "no-cap",
    "C cards everywhere": "everywhere",
    "order by difference": "difference",
    "equal totals K and K": "equal",
    "neighbours differ by N": "apart",
    "spread N": "spread",
    "shrinking highs": "shrinking",
    "no face-up cards": "no-face-up",
    "C fewer reveals": "fewer-reveals",
    "play highest first": "play-highest",
    "play lowest first": "play-lowest",
    "play leftmost first": "play-leftmost",
    "play solar first": "play-solar",
    "hand-over": "hand-over",
    "loose second hand": "loose-second-hand",
    "bird starts on segment K": "bird-start",
    "bird starts anywhere": "loose-bird",
    "bird must cross C times": "must-cross",
    "bird must not cross": "no-cross",
}

_SYNONYMS = [
    (r"[\u2010-\u2015]", "-"),
    (r"(\d) ?(?:\.\.+|…|-|to) ?(\d)", r"\1..\2"),
    (r"^(no|total) (\d+)$", r"\1 \2..\2"),
    (r"\bcard\b", "cards"),
    (r"\b(?:counter|anti)-?clockwise", "ccw"),
    (r"\bclockwise", "cw"),
    (r"must cross(?: once| 1 time)?$", "must cross 1 times"),
    (r"must cross twice$", "must cross 2 times"),
    (r"neighbors", "neighbours"),
]


@dataclass(frozen=True)
class Icon:
    kind: str
    numbers: tuple[int, ...] = ()


def read_icon(phrase: object, vocabulary: dict[str, str]) -> Icon:
    if not isinstance(phrase, str):
        raise ValueError(f"a rule is a phrase, such as '{_example(next(iter(vocabulary)), [])}'")
    text = " ".join(phrase.lower().split())
    for pattern, usual in _SYNONYMS:
        text = re.sub(pattern, usual, text)
    for form, kind in vocabulary.items():
        if match := _matches(form, text):
            return Icon(kind, _numbers(form, match.groups(), phrase))
    if any(_matches(form, text) for form in ON_A_SEGMENT):
        raise ValueError(f"{quoted(phrase)} belongs to one segment: put it under 'segments'")
    if any(_matches(form, text) for form in ON_THE_CLOCK):
        raise ValueError(f"{quoted(phrase)} belongs to the whole clock: put it under 'rules'")
    phrases = examples(vocabulary, re.findall(r"\b\d+\b", text))
    close = get_close_matches(text[:60], phrases, n=1, cutoff=0.5)
    hint = f"did you mean '{close[0]}'?" if close else f"the rules are: {', '.join(phrases)}"
    raise ValueError(advised(f"no rule {quoted(phrase)}", hint))


def examples(vocabulary: dict[str, str], numbers: list[str]) -> list[str]:
    return [_example(form, numbers) for form in vocabulary]


def phrase_of(icon: Icon) -> str:
    form = next(form for form, kind in (ON_A_SEGMENT | ON_THE_CLOCK).items() if kind == icon.kind)
    return _example(form, [str(number) for number in icon.numbers])


def _matches(form: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(re.sub("[A-Z]", r"(\\d{1,6})", re.escape(form)), text)


def _numbers(form: str, digits: tuple[str, ...], phrase: str) -> tuple[int, ...]:
    numbers = tuple(int(each) for each in digits)
    for letter, number in zip(re.findall("[A-Z]", form), numbers, strict=True):
        low, high = RANGES[letter]
        if not low <= number <= high:
            raise ValueError(f"in {quoted(phrase)}, {number} should be from {low} to {high}")
    if ".." in form and numbers[0] > numbers[1]:
        raise ValueError(f"in {quoted(phrase)}, the lower number comes first")
    if " and K" in form and numbers[0] == numbers[1]:
        raise ValueError(f"{quoted(phrase)} should name two different segments")
    return numbers


def _example(form: str, numbers: list[str]) -> str:
    supply = iter([*numbers, *(numbers[-1:] if ".." in form else []), "2", "4"])
    return re.sub("[A-Z]", lambda _: next(supply), form)
