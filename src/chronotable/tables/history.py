"""What a table's entries add up to. It needs no rules, so it is the same in every release.

An entry is one line of a table's log, with a `kind`:

  open   the game, the hashes of the host's token and the invite, the settings and the seats
  seat   a seat changes hands or name
  begin  a game starts: its terms and set-up, and the result of the game before
  step   a move or command
  ask    a seat asks to undo, agrees to, or refuses
  undo   the game goes back to its first `keep` steps
  chat   a message
  pruned the host has deleted the table. It stands alone, and stops a server that still holds it

`begin`, `step` and `undo` also say, in `asked`, which entry issued each seat's pending prompt.
Any entry may add `news` for the log.
"""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from chronotable.box import Played
from chronotable.kernel.events import EVERYONE, Json
from chronotable.kernel.game import Terms
from chronotable.kernel.steps import Step
from chronotable.tables.seats import Seat

LOG_LINES = 300
_CHAT_CARRIED_OVER = 20
_REPEATS_KNOWN = 200


@dataclass(frozen=True)
class Settings:
    pace: float = 0  # the least time that a bot's move takes, so that people can follow it
    hints: bool = False
    turn_seconds: float | None = None
    seeded: bool = False
    continued: bool = False  # its first game began from a record, which shows every hidden card
    daily: str | None = None  # the date of the daily deal that the table began with


class Line(NamedTuple):
    version: int
    audience: int
    shown: Json


class Taken(NamedTuple):
    """A step without its events, and what undoing it needs."""

    step: Step
    generator: list[int]
    is_free: bool


class History:
    terms: Terms

    def __init__(self, opening: Json) -> None:
        self.game: str = opening["game"]
        self.host_hash: str = opening["host"]
        self.invite_hash: str = opening["invite"]
        self.seed: int | None = None if opening["seed"] is None else int(opening["seed"])
        self.settings = Settings(**opening["settings"])
        self.seats = [Seat(**seat) for seat in opening["seats"]]
        self.version = 0  # the number of the last entry
        self.round = 0
        self.began = 0  # the version at which this round did
        self.pack_name = ""
        self.bot_seed = 0
        self.played: list[Played] = []
        self.played_rounds: list[int] = []  # a game that was put away untouched is not played
        self.taken: list[Taken] = []
        self.commanded = 0  # the version of the last command or undo, or of the round's start
        self.asked: list[int | None] = []
        self.agreed: list[int] = []  # to an undo; the seat that asked comes first
        self.log: deque[Line] = deque(maxlen=LOG_LINES)
        self._chat: deque[Line] = deque(maxlen=_CHAT_CARRIED_OVER)
        self.answered: dict[str, str] = {}  # recent requests, so that a repeat changes nothing

    def add(self, version: int, entry: Json) -> None:
        self.version = version
        kind = entry["kind"]
        if kind == "begin":
            self._begin(entry)
        elif kind == "seat":
            self.seats[entry["seat"]] = Seat(**entry["now"])
        elif kind == "undo":
            del self.taken[entry["keep"] :]
        if "step" in entry:
            step: Step = entry["step"]
            self.taken.append(Taken({**step, "events": []}, entry["generator"], entry["free"]))
            for event in step["events"]:
                self._tell(dict(event), event["audience"])
        if "asked" in entry:
            self.asked = entry["asked"]
            if "move" not in entry.get("step", ()):
                self.commanded = version
        if kind != "chat":
            self.agreed = entry.get("agreed", [])
        if "news" in entry:
            self._tell(entry["news"], EVERYONE)
        if kind == "chat":
            self._chat.append(self.log[-1])
        if "request" in entry:
            key, self.answered[key] = entry["request"]
            if len(self.answered) > _REPEATS_KNOWN:
                del self.answered[next(iter(self.answered))]

    def lines(self, after: int) -> list[Line]:
        """The lines of the log that came after a version."""
        found = []
        for line in reversed(self.log):
            if line.version <= after:
                break
            found.append(line)
        return found[::-1]

    def _begin(self, entry: Json) -> None:
        if entry["result"] is not None:
            self.played.append(Played(self.terms.options, entry["result"]))
            self.played_rounds.append(self.round)
        self.terms = Terms(**entry["terms"])
        self.pack_name = entry["pack_name"]
        self.bot_seed = entry["bot_seed"]
        self.round += 1
        self.began = self.version
        self.taken = []
        self.log = deque(self._chat, maxlen=LOG_LINES)

    def _tell(self, event: Json, audience: int) -> None:
        shown = {"kind": event["kind"], "text": event["text"], "data": event["data"]}
        self.log.append(Line(self.version, audience, shown))


def news(kind: str, text: str, **data: object) -> Json:
    return {"kind": kind, "text": text, "data": data}
