"""A game with its players, options and content settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, SupportsIndex

from chronotable.kernel.bot import Bot, RandomBot
from chronotable.kernel.chance import Chance, seeded
from chronotable.kernel.errors import BadOption, unknown
from chronotable.kernel.events import Event, Json
from chronotable.kernel.observation import Observer
from chronotable.kernel.rivals import Rival, read_rival
from chronotable.kernel.state import State, seed_from


@dataclass(frozen=True)
class Terms:
    """All that a record must say for its game to be set up again."""

    game: str
    revision: int
    players: int
    options: Json
    pack: str


class Game:
    """Starts any number of states. It never changes, and it pickles."""

    bots: ClassVar[Mapping[str, type[Bot]]] = {"random": RandomBot}
    allows_undo: ClassVar[bool] = False

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.name = terms.game
        self.players = terms.players

    @property
    def options(self) -> Json:
        """Every option, defaults included."""
        return dict(self.terms.options)

    def start(self, seed: SupportsIndex | None = None, *, log: bool = False) -> State:
        """A new game. With no seed, the operating system supplies one.

        With `log`, the state keeps its events, for `Knowledge.describe`. Its copies do not.
        """
        return self.set_up(seeded(seed_from(seed)), [] if log else None)

    def bot(self, level: str, seed: SupportsIndex | None = None) -> Bot:
        """One of `bots`, or one of `rivals()` as `KEY` or `KEY-STRENGTH`."""
        if level in self.bots:
            return self.bots[level](self, seed)
        if rival := read_rival(level, self.rivals()):
            return self.rival_bot(*rival, seed)
        raise BadOption(unknown(f"{self.name} bot", level, self.bot_names()))

    def has_bot(self, level: str) -> bool:
        return level in self.bots or read_rival(level, self.rivals()) is not None

    def bot_names(self) -> list[str]:
        return [*self.bots, *self.rivals()]

    @classmethod
    def rivals(cls) -> Mapping[str, Rival]:
        """Its named opponents, by key. A game may leave out this and the next two."""
        return {}

    @classmethod
    def strengths_of_levels(cls) -> Mapping[str, int]:
        """Where its levels stand on the rivals' scale."""
        return {}

    def rival_bot(self, key: str, strength: int, seed: SupportsIndex | None) -> Bot:
        raise NotImplementedError

    def could_be(self, state: object) -> bool:
        """Whether a state is of this kind of game, with as many players."""
        return isinstance(state, self._state_class) and state.players == self.players

    @cached_property
    def _state_class(self) -> type[State]:
        return type(self.start(0))

    @cached_property
    def observer(self) -> Observer:
        """The encoder of what a seat knows, for learners. A game may leave it out."""
        raise BadOption(f"{self.name} has no observations for learners")

    def describe_rules(self) -> str:
        """The rules in brief, for a language model. A game may leave out this and the next."""
        raise BadOption(f"{self.name} has no text for language models")

    def describe_view(self, view: Json, names: Sequence[str]) -> str:
        """A view in words. It is given no state, so it cannot tell a secret."""
        raise BadOption(f"{self.name} has no text for language models")

    def set_up(self, chance: Chance, events: list[Event] | None) -> State:
        """Deals, and plays on to the first decision."""
        raise NotImplementedError
