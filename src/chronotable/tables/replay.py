"""A finished game, ready to be shown at any move from any seat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from chronotable import catalogue
from chronotable.kernel import steps
from chronotable.kernel.events import EVERYONE, SPECTATOR, Json, includes
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.steps import Step
from chronotable.kernel.templates import Told, without_audience
from chronotable.packs.pictures import Picture
from chronotable.packs.record import Record
from chronotable.tables.errors import NotFound, NotNow
from chronotable.tables.roster import Seats
from chronotable.tables.signatures import Signatures
from chronotable.tables.snapshot import described, names_then

Viewer = int | Literal["all"]

_STRIDE = 32  # moves between the states that are kept


class Replay:
    """Move 0 is the set-up. Making one plays the whole game, so it is done off the main thread."""

    def __init__(self, record: Record, game: Game, seatings: Sequence[Seats]) -> None:
        self.record = record
        self._seatings = seatings
        self.game = game
        self.box = catalogue.box(game.name)
        self.last = len(record.steps) - 1
        self._reviewer = self.box.reviewer()
        self._about = self.box.describe(self.box.content(record.pack))
        self._kept: list[State] = []
        self._events: list[list[Told]] = []
        self._labels: list[str | None] = [None]
        self._signatures = Signatures()
        for move, (state, step) in enumerate(steps.retell(game, record.steps)):
            self._signatures.add(step, seatings[move])
            self._events.append(step["events"])
            if move % _STRIDE == 0:
                self._kept.append(state.clone())
            if move < self.last:
                self._labels.append(_label(state, record.steps[move + 1]))
        self.end = state

    def story(self, viewer: Viewer) -> Json:
        """What stays the same from move to move, and each move as the viewer was told of it."""
        self._check(viewer)
        return {
            "game": self.game.name,
            "pack": self.record.pack.hash,
            "options": self.game.options,
            "about": self._about,
            "seats": [described(seat) for seat in self._seatings[-1]],
            "moves": [self._told(move, viewer) for move in range(self.last + 1)],
        }

    def position(self, move: int, viewer: Viewer) -> Json:
        self._check(viewer)
        state = self._after(move)
        return {
            "view": self._reviewer.open_view(state) if viewer == "all" else state.view(viewer),
            "signatures": self._signatures.under(self.box.writings(state)),
            "over": state.is_over,
            "to_act": state.to_act,
            "returns": state.returns if state.is_over else None,
        }

    def until(self, move: int) -> Record:
        """The game as far as a move, to be played on."""
        if self._after(move).is_over:
            raise NotNow("The game is over at that move. Choose an earlier one.")
        return replace(self.record, steps=self.record.steps[: move + 1])

    def art(self, name: str) -> Picture | None:
        """A picture that some seat was shown. The rest of the pack stays a secret."""
        is_shown = any(self.end.may_see(seat, name) for seat in range(self.game.players))
        return self.record.pack.art(name) if is_shown else None

    def _after(self, move: int) -> State:
        if not 0 <= move <= self.last:
            raise NotFound(f"This game has moves 0 to {self.last}.")
        state = self._kept[move // _STRIDE].clone()
        for step in self.record.steps[move - move % _STRIDE + 1 : move + 1]:
            steps.redo(state, step)
        return state

    def _check(self, viewer: Viewer) -> None:
        if viewer != "all" and not 0 <= viewer < self.game.players:
            raise NotFound(f"This game has seats 0 to {self.game.players - 1}.")

    def _told(self, move: int, viewer: Viewer) -> Json:
        seat = self.record.steps[move].get("seat")
        names = names_then(self._seatings[move], self._seatings[-1])
        return {
            **({"names": names} if names else {}),
            "seat": seat,
            "label": self._labels[move] if viewer in (seat, "all") else None,
            "log": [
                without_audience(event)
                for event in self._events[move]
                if _hears(viewer, event["audience"])
            ],
        }


def _label(before: State, step: Step) -> str | None:
    """Commands and typed answers have none."""
    if "move" not in step:
        return None
    seat = step["seat"]
    move = before.parse(seat, step["move"])
    return before.label(seat, move) if move in before.legal_moves(seat) else None


def _hears(viewer: Viewer, audience: int) -> bool:
    if viewer != "all":
        return includes(audience, viewer)
    # A line for all but some seats only stands in for the fuller one that those seats get.
    return audience == EVERYONE or not includes(audience, SPECTATOR)
