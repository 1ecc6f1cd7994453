"""A state, with all that each seat has been told and has done: OpenSpiel's perfect recall."""

from chronotable.kernel.chance import seeded
from chronotable.kernel.events import SPECTATOR, Event, includes, only
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.templates import sentence, told


class Recall:
    def __init__(self, state: State, told: list[str], news: list[Event]) -> None:
        self.state = state
        self._told = told  # by seat, and last for a spectator
        self._news = state.events = news  # put into words only if asked for: playouts never ask

    @classmethod
    def begin(cls, game: Game, seed: int) -> "Recall":
        news: list[Event] = []
        return cls(game.set_up(seeded(seed), news), [""] * (game.players + 1), news)

    def apply(self, seat: int, move: int) -> None:
        before = len(self._news)
        self.state.apply(seat, move)
        self._news.insert(before, Event(only(seat), "move", f"Your move: {move}.", {}))

    def told(self, seat: int) -> str:
        if self._news:
            self._catch_up()
        return self._told[seat]

    def resample(self, seat: int, seed: int) -> "Recall":
        """In the new world the other seats recall only what was public, so no secret survives."""
        told = [self.told(seat if each == seat else SPECTATOR) for each in range(len(self._told))]
        return Recall(self.state.resample(seat, seed), told, [])

    def __deepcopy__(self, _: object) -> "Recall":
        return Recall(self.state.clone(), self._told, self._news.copy())

    def _catch_up(self) -> None:
        seats = range(self.state.players)
        names = [f"Player {seat}" for seat in seats]
        lines = [(each.audience, sentence(told(each), names) + "\n") for each in self._news]
        self._told = [
            self._told[viewer] + "".join(line for ears, line in lines if includes(ears, viewer))
            for viewer in [*seats, SPECTATOR]
        ]
        self._news.clear()
