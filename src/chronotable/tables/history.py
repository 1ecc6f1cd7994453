"""What a table's entries add up to. It needs no rules, so it is the same in every release."""

from collections import deque
from typing import NamedTuple, assert_never

from chronotable.box import Played
from chronotable.kernel.events import EVERYONE
from chronotable.kernel.game import Terms
from chronotable.kernel.steps import Step
from chronotable.kernel.templates import Line, without_audience
from chronotable.tables.entries import Asked, BeginEntry, Entry, OpenEntry, Request, StepFields

LOG_LINES = 300
_CHAT_CARRIED_OVER = 20
_REPEATS_KNOWN = 200


class Logged(NamedTuple):
    version: int
    audience: int
    shown: Line


class Taken(NamedTuple):
    """A step without its events, and what undoing it needs."""

    step: Step
    generator: list[int]
    is_free: bool


class History:
    terms: Terms

    def __init__(self, opening: OpenEntry) -> None:
        self.game = opening["game"]
        self.host_hash = opening["host"]
        self.invite_hash = opening["invite"]
        self.seed = None if opening["seed"] is None else int(opening["seed"])
        self.settings = opening["settings"]
        self.seats = list(opening["seats"])
        self.version = 0  # the number of the last entry
        self.round = 0
        self.began = 0  # the version at which this round did
        self.pack_name = ""
        self.bot_seed = 0
        self.played: list[Played] = []
        self.played_rounds: list[int] = []  # a game that was put away untouched is not played
        self.taken: list[Taken] = []
        self.commanded = 0  # the version of the last command or undo, or of the round's start
        self.asked: Asked = []
        self.agreed: list[int] = []  # to an undo; the seat that asked comes first
        self.log: deque[Logged] = deque(maxlen=LOG_LINES)
        self._chat: deque[Logged] = deque(maxlen=_CHAT_CARRIED_OVER)
        self.answered: dict[str, str] = {}  # recent requests, so that a repeat changes nothing

    def add(self, version: int, entry: Entry) -> None:
        self.version = version
        if entry["kind"] != "chat":
            self.agreed = []
        match entry["kind"]:
            case "begin":
                self._begin(entry)
                self._step(entry)
            case "step":
                self._step(entry)
                self._announce(entry.get("news"))
                self._note(entry.get("request"))
            case "seat":
                self.seats[entry["seat"]] = entry["now"]
                self._announce(entry["news"])
            case "ask":
                self.agreed = entry.get("agreed", [])
                self._announce(entry["news"])
            case "undo":
                del self.taken[entry["keep"] :]
                self.asked, self.commanded = entry["asked"], version
                self._announce(entry["news"])
            case "chat":
                self._announce(entry["news"])
                self._chat.append(self.log[-1])
                self._note(entry.get("request"))
            case "open" | "pruned":
                raise ValueError(f"entry {version} is of the kind '{entry['kind']}'")
            case _:
                assert_never(entry)

    def lines(self, after: int) -> list[Logged]:
        """The lines of the log that came after a version."""
        found = []
        for line in reversed(self.log):
            if line.version <= after:
                break
            found.append(line)
        return found[::-1]

    def _begin(self, entry: BeginEntry) -> None:
        if entry["result"] is not None:
            self.played.append(Played(self.terms.options, entry["result"]))
            self.played_rounds.append(self.round)
        self.terms = entry["terms"]
        self.pack_name = entry["pack_name"]
        self.bot_seed = entry["bot_seed"]
        self.round += 1
        self.began = self.version
        self.taken = []
        self.log = deque(self._chat, maxlen=LOG_LINES)

    def _step(self, entry: StepFields) -> None:
        step = entry["step"]
        self.taken.append(Taken({**step, "events": []}, entry["generator"], entry["free"]))
        for event in step["events"]:
            self.log.append(Logged(self.version, event["audience"], without_audience(event)))
        self.asked = entry["asked"]
        if "move" not in step:
            self.commanded = self.version

    def _announce(self, news: Line | None) -> None:
        if news:
            self.log.append(Logged(self.version, EVERYONE, news))

    def _note(self, request: Request | None) -> None:
        if request:
            key, self.answered[key] = request
            if len(self.answered) > _REPEATS_KNOWN:
                del self.answered[next(iter(self.answered))]
