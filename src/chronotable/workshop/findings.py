"""What a check says about a pack: where, why, and what to do about it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from chronotable.kernel.errors import Advised, BadPack
from chronotable.kernel.events import Json
from chronotable.packs.pack import Pack
from chronotable.packs.problems import Place, Refused

Severity = Literal["error", "warning", "note"]
"""An error is proved and spoils the game. A warning is probably a slip, or could not be settled."""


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
    if isinstance(message, Advised):
        return Finding(severity, place, message.cause, message.suggestion)
    return Finding(severity, place, message, "change it, or take it out")


def unread(file: Path) -> Finding:
    advice = "save it as .yaml, .csv or .xlsx, or move it out of the folder"
    return Finding("warning", Place(str(file), 1), "this file is not read", advice)


def guesses(pack: Pack) -> list[Finding]:
    return [finding("warning", guess.place, guess.cause) for guess in pack.guesses]


def refusals(error: BadPack) -> list[Finding]:
    """Why a pack did not load. An error about no line of it, such as its size, is raised again."""
    if not isinstance(error, Refused):
        raise error
    return [finding("error", problem.place, problem.cause) for problem in error.problems]
