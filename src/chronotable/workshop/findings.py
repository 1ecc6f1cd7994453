"""What a check says about a pack: where, why, and what to do about it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, get_args

from chronotable.kernel.errors import BadPack
from chronotable.kernel.events import Json
from chronotable.packs.problems import Place, Refused

Severity = Literal["error", "warning", "note"]
"""An error is proved and spoils the game. A warning is probably a slip, or could not be settled."""

# The loader's messages are brief. For those with no suggestion, the first that fits is added.
_ADVICE = {
    "is repeated": "remove or rename one of them",
    "is missing": "add it",
    " needs '": "add it",
    " takes no '": "remove it",
    " has no '": "remove it",
    "should ": "change the value",
    "": "change it, or take it out",
}


@dataclass(frozen=True)
class Finding:
    severity: Severity
    place: Place
    cause: str
    suggestion: str = ""

    def __str__(self) -> str:
        advice = f"; {self.suggestion}" if self.suggestion else ""
        return f"{self.place}: {self.severity}: {self.cause}{advice}"

    def rank(self) -> tuple[int, Place, str]:
        return get_args(Severity).index(self.severity), self.place, self.cause

    def to_json(self) -> Json:
        return {
            "severity": self.severity,
            "file": self.place.file,
            "line": self.place.line,
            "cause": self.cause,
            "suggestion": self.suggestion,
        }


def finding(severity: Severity, place: Place, message: str) -> Finding:
    """A message is its cause, a semicolon and its suggestion, as `unknown` writes them."""
    cause, _, suggestion = message.partition("; ")
    return Finding(severity, place, cause, suggestion)


def unread(file: Path) -> Finding:
    advice = "save it as .yaml, .csv or .xlsx, or move it out of the folder"
    return Finding("warning", Place(str(file), 1), "this file is not read", advice)


def refusals(error: BadPack) -> list[Finding]:
    """Why a pack did not load. An error about no line of it, such as its size, is raised again."""
    if not isinstance(error, Refused):
        raise error
    return [_advised(problem.place, problem.cause) for problem in error.problems]


def _advised(place: Place, message: str) -> Finding:
    # These two go on with the cause, and suggest nothing.
    message = message.replace("; it is also ", ", and is also ").replace("; not ", ", not ")
    found = finding("error", place, message)
    advice = next(advice for words, advice in _ADVICE.items() if words in found.cause)
    return replace(found, suggestion=found.suggestion or advice)
