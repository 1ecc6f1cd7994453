"""Games worth a look, kept as records that a table can open."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from chronotable.kernel import steps
from chronotable.kernel.bot import Bot
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.templates import sentence
from chronotable.packs.pack import Pack
from chronotable.packs.pictures import is_bitmap, picture_of
from chronotable.packs.record import MOST_STEPS, Record

_THUMBNAIL_BYTES = 3_000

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
    light = _with_thumbnails(pack)
    return KeptGame(title, Record(replace(game.terms, pack=light.hash), light, names, log))


@lru_cache(maxsize=2)
def _with_thumbnails(pack: Pack) -> Pack:
    """A record holds its pack, and a report's links hold its records, so those must be short."""
    layers = [dict(layer) for layer in pack.layers]
    for layer in layers:
        for file in filter(is_bitmap, layer):
            if picture := picture_of(file, layer[file]):
                from chronotable.packs.bitmaps import scaled

                layer[file] = scaled(file, picture.body, _THUMBNAIL_BYTES)
    return Pack(layers)


def by_bots(bots: Sequence[Bot]) -> Mover:
    """The same game that `lab.batch.play_out` plays."""

    def move(state: State) -> tuple[int, str]:
        seat = state.to_act[0]
        return seat, state.notation(seat, bots[seat].choose(state, seat))

    return move


def by_script(moves: Iterable[tuple[int, str]]) -> Mover:
    remaining = iter(moves)
    return lambda _: next(remaining, None)
