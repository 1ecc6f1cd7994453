"""Games worth a look, kept as records that a table can open."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from chronotable.kernel import steps
from chronotable.kernel.bot import Bot
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.templates import sentence
from chronotable.packs.pack import Pack
from chronotable.packs.record import MOST_STEPS, Record

Mover = Callable[[State], tuple[int, str] | None]
"""The next seat to move and its move's text, or None to stop."""


@dataclass(frozen=True)
class KeptGame:
    title: str
    record: Record

    def log(self) -> list[str]:
        events = (event for step in self.record.steps for event in step["events"])
        return [sentence(event, self.record.names) for event in events]

    def to_json(self) -> Json:
        return {"title": self.title, "record": self.record.to_json()}


def film(title: str, pack: Pack, game: Game, seed: int, mover: Mover) -> KeptGame:
    """Plays what `game.start(seed)` would, in the real engine, and writes it down."""
    state, first = steps.set_up(game, seed)
    log = [first]
    while not state.is_over and len(log) <= MOST_STEPS and (turn := mover(state)):
        state, step = steps.make_move(state, *turn)
        log.append(step)
    names = [f"Player {seat + 1}" for seat in range(game.players)]
    return KeptGame(title, Record(game.terms, pack, names, log))


def by_bots(bots: Sequence[Bot]) -> Mover:
    """The same game that `lab.batch.play_out` plays."""

    def move(state: State) -> tuple[int, str]:
        seat = state.to_act[0]
        return seat, state.notation(seat, bots[seat].choose(state, seat))

    return move


def by_script(moves: Iterable[tuple[int, str]]) -> Mover:
    remaining = iter(moves)
    return lambda _: next(remaining, None)
