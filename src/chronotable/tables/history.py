"""What a table's entries add up to. It needs no rules, so it is the same in every release."""

from bisect import bisect_right
from collections import deque
from operator import itemgetter
from typing import NamedTuple, assert_never

from chronotable.box import Played
from chronotable.kernel.events import EVERYONE, Json
from chronotable.kernel.game import Terms
from chronotable.kernel.templates import Line, Told
from chronotable.tables.entries import (
    Asked,
    BeginEntry,
    Entry,
    OpenEntry,
    Proposal,
    Request,
    SeatEntry,
    StepEntry,
    StepFields,
)
from chronotable.tables.log import Log
from chronotable.tables.roster import Roster, Seats
from chronotable.tables.signatures import Signatures
from chronotable.tables.taken import Taken

_CHAT_CARRIED_OVER = 20
_REPEATS_KNOWN = 200


class Finished(NamedTuple):
    """A game that was played to its end, and who sat there then."""

    round: int
    pack_name: str
    played: Played
    seats: Seats
    is_brought_in: bool  # it was over when it came in a record, so it is nobody's result here


class History:
    terms: Terms

    def __init__(self, opening: OpenEntry) -> None:
        self.game = opening["game"]
        self.seed = None if opening["seed"] is None else int(opening["seed"])
        self.settings = opening["settings"]
        self.earlier = opening.get("earlier", [])
        self.roster = Roster(opening)
        self.seatings = [(0, self.seats)]  # the seats from each version on
        self.version = 0  # the number of the last entry
        self.written = 0  # and its time
        self.round = 0
        self.began = 0  # the version at which this round did
        self.pack_name = ""
        self.bot_seed = 0
        self.finished: list[Finished] = []  # a game that was put away untouched is not here
        self._last_movers = self.seats
        self._is_brought_in = False
        self.taken = Taken()
        self.signatures = Signatures()
        self.commanded = 0  # the version of the last command or undo, or of the round's start
        self.asked: Asked = []
        self.asked_at = [0] * len(self.seats)  # when each seat's time began to run
        self.acted = [(0, 0)] * len(self.seats)  # the version and time of each person's last act
        self.late: list[int] = []
        self.timeouts = 0  # since a person last played
        self.is_left_to_bots = False  # whether bots have given a command, having no person to
        self.agreed: list[int] = []  # to an undo; the seat that asked comes first
        self.undo_asked = 0
        self.proposal: Proposal | None = None
        self.proposed = 0
        self.log = Log()
        self._chat: deque[tuple[int, Told]] = deque(maxlen=_CHAT_CARRIED_OVER)
        self.answered: dict[str, str] = {}  # recent requests, so that a repeat changes nothing

    @property
    def seats(self) -> Seats:
        return self.roster.seats

    def seats_at(self, version: int) -> Seats:
        return self.seatings[bisect_right(self.seatings, version, key=itemgetter(0)) - 1][1]

    def ended(self, result: Json) -> Finished:
        """This round, given that its last step ended it."""
        played = Played(self.terms.options, result)
        return Finished(self.round, self.pack_name, played, self._last_movers, self._is_brought_in)

    def add(self, version: int, entry: Entry, written: int) -> None:
        self.version, self.written = version, written
        if entry["kind"] in ("begin", "step", "seat", "undo"):
            self.agreed = []
        match entry["kind"]:
            case "begin":
                self._begin(entry)
                self._step(entry)
            case "step":
                self._step(entry)
                self._played(entry)
                self._announce(entry.get("news"))
                self._note(entry.get("request"))
            case "seat":
                self._seat(entry)
                self._announce(entry["news"])
            case "host":
                self.roster.host(entry)
                self.proposal = None
                self._announce(entry["news"])
            case "invite":
                self.roster.invites[entry["seat"]] = version
            case "proposal":
                self.proposal = entry.get("now")
                if self.proposal and len(self.proposal.agreed) == 1:
                    self.proposed = version
                self._announce(entry["news"])
            case "ask":
                self.undo_asked = self.undo_asked if self.agreed else version
                self.agreed = entry.get("agreed", [])
                self._announce(entry["news"])
            case "undo":
                self.taken.keep_first(entry["keep"])
                for again in entry.get("again", []):
                    self.taken.add(again)
                self._ask(entry["asked"])
                self.commanded, self.late = version, []
                self._announce(entry["news"])
            case "chat":
                self._announce(entry["news"])
                self._chat.append((version, {**entry["news"], "audience": EVERYONE}))
                self._note(entry.get("request"))
                self.acted[entry["news"]["data"]["seat"]] = version, written
            case "open" | "pruned":
                raise ValueError(f"entry {version} is of the kind '{entry['kind']}'")
            case _:
                assert_never(entry)

    def _begin(self, entry: BeginEntry) -> None:
        if entry["result"] is not None:
            self.finished.append(self.ended(entry["result"]))
        self.terms = entry["terms"]
        self.pack_name = entry["pack_name"]
        self.bot_seed = entry["bot_seed"]
        self.round += 1
        self.began = self.version
        self.asked_at = [self.written] * len(self.seats)  # nobody has kept this game waiting yet
        self.taken, self.late, self.proposal = Taken(), [], None
        self.timeouts, self.is_left_to_bots = 0, False
        self.signatures = Signatures()
        self.log = Log()
        for version, said in self._chat:
            self.log.add(version, said)

    def _step(self, entry: StepFields) -> None:
        step, number = entry["step"], len(self.taken)
        for told in step["events"]:
            self.log.add(self.version, told, step=number)
        self.taken.add(entry)
        self._ask(entry["asked"])
        self._last_movers = self.seats
        if "move" not in step:
            self.commanded = self.version
            self.signatures.add(step, self.seats)

    def _played(self, entry: StepEntry) -> None:
        seat = entry["step"]["seat"]
        if entry.get("timed_out"):
            self.timeouts += seat not in self.late
        elif self.seats[seat].level:
            self.is_left_to_bots |= "command" in entry["step"]
        else:
            self.timeouts, self.acted[seat] = 0, (self.version, self.written)
        self.late = entry.get("late", [])
        # Every move made at a table answers a request. A record's steps do not.
        self._is_brought_in = self.settings.continued and self.round == 1 and "request" not in entry

    def _ask(self, asked: Asked) -> None:
        for seat, issued in enumerate(asked):
            if issued == self.version:
                self.asked_at[seat] = self.written
        self.asked = asked

    def _seat(self, entry: SeatEntry) -> None:
        number, before = entry["seat"], self.seats
        self.roster.seat(self.version, entry)
        self.seatings.append((self.version, self.seats))
        if before[number].person != self.seats[number].person:
            self.proposal, self.timeouts = None, 0
            self.late = [seat for seat in self.late if seat != number]
            self.acted[number] = self.version, self.written
            self.asked_at[number] = self.written
        if before[number].kind == "open":  # no time ran while it was
            self.asked_at = [self.written] * len(before)

    def _announce(self, news: Line | None) -> None:
        if news:
            self.log.add(self.version, {**news, "audience": EVERYONE})

    def _note(self, request: Request | None) -> None:
        if request:
            key, self.answered[key] = request
            if len(self.answered) > _REPEATS_KNOWN:
                del self.answered[next(iter(self.answered))]
