"""Judges a typed answer. Case, spacing and Latin accents do not count; signs and symbols do."""

import re
import unicodedata
from typing import Final

WRONG: Final = 0
NEAR: Final = 1
RIGHT: Final = 2

_SHORTEST_WITH_A_SLIP: Final = 5  # letters. In a shorter word, one letter makes another word
_MOST_SPARE_WORDS: Final = 3
# Letters that Unicode does not split into a plain one and an accent, and signs with several forms.
_PLAIN: Final = {
    **dict(zip("łøđðħŧŋ\u0131", "loddhtni", strict=True)),
    **{"æ": "ae", "œ": "oe", "þ": "th", "\N{FRACTION SLASH}": "/", "\u02bc": "'"},
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\N{MINUS SIGN}", "-"),
    **dict.fromkeys("\ufe0e\ufe0f", ""),  # these only choose between a glyph and an emoji
}
_PROSE: Final = ".,;:!?¡¿'\"`«»\u2018\u2019\u201a“”„。、「」・،؟।"
# In order: a list of numbers, thousands, a decimal comma, a bare decimal, and joined words.
_SPELLINGS: Final = (
    (re.compile(r"\d+([-,])\d+(?:\1\d+)+"), "[-,]", " "),
    (re.compile(r"(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)"), ",", ""),
    (re.compile(r"\d,\d"), ",", "."),
    (re.compile(r"(?<![\w.])\.\d"), r"\.", "0."),
    (
        re.compile(r"(?<=[^\W\d]) ?[-/_] ?(?=[^\W\d])|(?<=[^\W\d])-(?=\d)|(?<=\d)-(?=[^\W\d])"),
        ".",
        " ",
    ),
)
_ARTICLE: Final = re.compile(r"^(?:the |an? (?=[^\W\d]{3}))")


def judge(typed: str, answers: list[str]) -> int:
    """A near miss is an answer with one letter slipped, or among a few other words."""
    said, wanted = _words(typed), [_words(answer) for answer in answers]
    if any(_joined(said) & _joined(words) for words in wanted):
        return RIGHT
    return NEAR if any(_is_near(said, words) for words in wanted) else WRONG


def judge_by_letters(typed: str, answers: list[str]) -> int:
    """The rule of revision 1, in which only letters and digits counted."""
    said = _letters(typed)
    return RIGHT if said and any(said == _letters(answer) for answer in answers) else WRONG


def _letters(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())


def _words(text: str) -> list[str]:
    plain = _unaccented(text)
    if all(unicodedata.category(c)[0] in "PZ" for c in plain):  # such as Morse
        return plain.split()
    for pattern, old, new in _SPELLINGS:
        for found in reversed(list(pattern.finditer(plain))):
            plain = plain[: found.start()] + re.sub(old, new, found[0]) + plain[found.end() :]
    kept = ""
    for at, letter in enumerate(plain):
        is_in_a_number = plain[at - 1 : at].isdigit() and plain[at + 1 : at + 2].isdigit()
        if letter not in _PROSE or is_in_a_number:
            kept += letter
    return kept.split()


def _unaccented(text: str) -> str:
    """Greek loses its accents too, since its capitals are written without them."""
    kept, has_accents = "", False
    for written in text:
        is_raised = unicodedata.decomposition(written).startswith(("<super>", "<sub>"))
        is_small_figure = is_raised and written.isdigit()
        for letter in unicodedata.normalize(
            "NFD" if is_small_figure else "NFKD", written
        ).casefold():
            if unicodedata.category(letter) == "Cf":
                continue
            if not unicodedata.combining(letter):
                has_accents = unicodedata.name(letter, "").startswith(("LATIN", "GREEK"))
            elif has_accents:
                continue
            kept += _PLAIN.get(letter, letter)
    return unicodedata.normalize("NFC", kept)


def _joined(words: list[str]) -> set[str]:
    """With and without an English article."""
    return {"".join(words), _ARTICLE.sub("", " ".join(words)).replace(" ", "")}


def _is_near(said: list[str], wanted: list[str]) -> bool:
    """Never for a code, which could otherwise be felt for at no cost."""
    if not "".join(wanted).isalpha():
        return False
    if len(said) - len(wanted) <= _MOST_SPARE_WORDS and all(len(word) > 2 for word in wanted[:1]):
        for start in range(len(said)):
            if said[start : start + len(wanted)] == wanted:
                return True
    shortest = min(_joined(wanted), key=len)
    return len(shortest) >= _SHORTEST_WITH_A_SLIP and any(
        _is_slip(one, shortest) for one in _joined(said)
    )


def _is_slip(one: str, other: str) -> bool:
    """Whether one letter is added, dropped or changed, or two have changed places."""
    at = 0
    while at < min(len(one), len(other)) and one[at] == other[at]:
        at += 1
    one, other = one[at:], other[at:]
    is_swap = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return is_swap or one[1:] == other or one == other[1:] or one[1:] == other[1:]
