"""A table as it stands: its history, and the game and state that the history leads to."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

import orjson

from chronotable import catalogue
from chronotable.box import Played, Series
from chronotable.kernel import steps
from chronotable.kernel.chance import Chance
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.packs.pack import Pack
from chronotable.tables.entries import Entry, Proposal
from chronotable.tables.errors import BadToken, Forbidden
from chronotable.tables.history import Finished, History
from chronotable.tables.seats import hashed, isolated
from chronotable.tables.sizes import Sizes
from chronotable.tables.taken import Taken


class LoadedGame(NamedTuple):
    """A game with the pack that it was built from."""

    game: Game
    pack: Pack


class Change(NamedTuple):
    """An entry, and what it leads to. It takes effect only once the entry is stored."""

    entry: Entry
    state: State | None = None
    loaded: LoadedGame | None = None


class Table:
    def __init__(self, name: str, history: History, loaded: LoadedGame, state: State) -> None:
        self.id = name
        self.history = history
        self.box = catalogue.box(history.game)
        self.game, self.pack = loaded
        self.state = state
        self.sizes = Sizes()
        self._series: tuple[tuple[int, bool], Series] | None = None

    def take(self, change: Change, written: int) -> int:
        """Gives the entry's size."""
        self.history.add(self.history.version + 1, change.entry, written)
        self.state = change.state or self.state
        if change.loaded:
            self.game, self.pack = change.loaded
        self.sizes.add(change.entry["kind"], size := len(orjson.dumps(change.entry)))
        return size

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat. The host, and whoever has no token, watch as spectators."""
        return None if token is None else self.seat_with(hashed(token))

    def seat_with(self, digest: str) -> int | None:
        """As `seat_of`, for a token's hash."""
        for number, seat in enumerate(self.history.seats):
            if seat.token_hash == digest:
                return number
        if digest != self.history.roster.host_hash:
            raise BadToken("This link is not for this table, or its seat has been handed on.")
        return None

    def require_seat(self, token: str | None) -> int:
        seat = self.seat_of(token)
        if seat is None:
            raise Forbidden("Only a seated player can do that.")
        return seat

    def require_host(self, token: str | None) -> None:
        if token is None or self.seat_of(token) not in (None, self.history.roster.host_seat):
            raise Forbidden("Only the table's host can do that.")

    def require_member(self, token: str | None) -> None:
        if self.seat_of(token) is None and token is None:
            raise Forbidden("Only the table's players and its host can do that.")

    def prompt_id(self, seat: int) -> str | None:
        issued = self.history.asked[seat]
        if issued is None:
            return None
        return hashlib.blake2b(f"{self.id} {issued} {seat}".encode(), digest_size=8).hexdigest()

    @property
    def strongest_level(self) -> str:
        return list(self.game.bots)[-1]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.history.seats) if seat.kind == "human"]

    @property
    def voters(self) -> list[int]:
        """The people whose agreement is asked for: not those who are out of a running game."""
        state = self.state
        return [seat for seat in self.people if state.is_over or not self.box.is_out(state, seat)]

    @property
    def undo_awaited(self) -> list[int]:
        agreed = self.history.agreed
        return [seat for seat in self.voters if seat not in agreed] if agreed else []

    @property
    def proposal(self) -> Proposal | None:
        proposal = self.history.proposal
        return None if proposal and proposal.what == "end" and self.state.is_over else proposal

    @property
    def finished(self) -> list[Finished]:
        """The finished games of the series, this one included once it is over."""
        if not self.state.is_over:
            return self.history.finished
        return [*self.history.finished, self.history.ended(self.state.result())]

    @property
    def played(self) -> list[Played]:
        return [*self.history.earlier, *(each.played for each in self.finished)]

    def own_seats(self, digests: Iterable[str]) -> list[int | None]:
        """For each finished game, where the holder of these tokens sat as it ended, if at all."""
        people = set(filter(None, map(self.history.roster.people.get, digests)))
        return [
            None
            if each.is_brought_in
            else next((n for n, seat in enumerate(each.seats) if seat.person in people), None)
            for each in self.finished
        ]

    @property
    def caption(self) -> str:
        """What is being played, in a few words that give no secret away."""
        return self.box.caption(
            self.box.content(self.pack), self.state, self.game.options, self.series
        )

    def named_state(self) -> State:
        return self.state.with_names([isolated(seat.name) for seat in self.history.seats])

    @property
    def series(self) -> Series:
        moment = (self.history.round, self.state.is_over)
        if self._series is None or self._series[0] != moment:
            content = self.box.content(self.pack)
            self._series = moment, self.box.series(content, self.played, self.game.options)
        return self._series[1]


def restore(game: Game, taken: Taken, count: int | None = None) -> State:
    """The state after the steps, or so many of them, with the generator as it was then."""
    count = len(taken) if count is None else count
    state = steps.replay(game, taken.steps(0, count))
    state.chance = Chance(*taken.generator_after(count))
    return state
