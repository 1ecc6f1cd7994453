"""Many games stepped in one call, for self-play. The arrays are made once, and filled in place."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from chronotable.adapters._draw import Draw, drawn, load_all
from chronotable.kernel.errors import BadOption, IllegalMove, MalformedMove, quoted
from chronotable.kernel.extras import needing
from chronotable.kernel.game import Game
from chronotable.kernel.rows import Rows
from chronotable.kernel.state import State, seed_from
from chronotable.lab.match import seed_for

with needing("pettingzoo", "The batched environment"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from chronotable.adapters._arrays import Arrays
    from chronotable.kernel.arrays import Observation

__all__ = ["Environment", "env"]


def env(
    name: str, players: int | None = None, *, count: int, draw: Draw | None = None, **options: Any
) -> "Environment":
    """`count` games at once. The options are those of `chronotable.load`."""
    return Environment(load_all(name, players, draw, options), count)


class Environment:
    """Each row is one game, seen by the lowest seat that owes a decision in it.

    A game that ends is replaced in the same step. Every step overwrites the arrays of the last.
    """

    def __init__(self, games: Sequence[Game], count: int) -> None:
        if not isinstance(count, int | np.integer) or count < 1:
            raise BadOption(f"'count' is a number of games, 1 or more, not {quoted(count)}")
        self._choices = games
        self._arrays = Arrays(games[0], None)
        self.single_observation_space = self._arrays.observation_space()
        self.single_action_space = self._arrays.action_space()
        self.count = int(count)
        self.games: list[Game] = []
        self.game_states: list[State] = []
        self._rows = Rows([], [], 0)
        self._seed: int | None = None
        self._dealt = 0
        cells, actions = len(games[0].observer.blank), int(self.single_action_space.n)
        self._seen: Observation = {
            "observation": np.zeros((count, cells), np.float32),
            "action_mask": np.zeros((count, actions), np.int8),
            "seat": np.zeros(count, np.int64),
        }
        self._rewards = np.zeros((count, games[0].players), np.float32)
        self._terminated = np.zeros(count, np.bool_)
        self._truncated = np.zeros(count, np.bool_)

    def reset(self, seed: SupportsIndex | None = None) -> Observation:
        """With no seed, the deals follow on from the earlier ones."""
        if seed is not None or self._seed is None:
            self._seed, self._dealt = seed_for(seed_from(seed)), 0
        dealt = [self._deal() for _ in range(self.count)]
        self.games = [game for game, _ in dealt]
        self.game_states = [state for _, state in dealt]
        observers = [game.observer for game in self.games]
        self._rows = Rows(self.game_states, observers, int(self.single_action_space.n))
        self._rows.observe()
        return self._fill_arrays()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """The observations, each seat's reward, and which games terminated or were truncated."""
        moves = self._checked(self._started(), actions)
        self._rewards.fill(0)
        self._terminated.fill(False)
        self._truncated.fill(False)
        self._rows.play(moves, self._replace)
        return self._fill_arrays(), self._rewards, self._terminated, self._truncated

    def state(self) -> NDArray[np.float32]:
        """For each game, every seat's observation in turn, in a new array."""
        pairs = zip(self.games, self._started(), strict=True)
        return np.stack([Arrays.joint(game, state) for game, state in pairs])

    def split(self, observation: NDArray[Any]) -> Observation:
        """The fields of docs/observations.md, by name."""
        return self._arrays.split(observation)

    def _started(self) -> list[State]:
        if not self.game_states:
            raise IllegalMove("Call reset() first.")
        return self.game_states

    def _replace(self, row: int) -> None:
        ended = self.game_states[row]
        self._rewards[row] = ended.returns
        (self._truncated if ended.is_truncated else self._terminated)[row] = True
        self.games[row], self.game_states[row] = self._deal()
        self._rows.observers[row] = self.games[row].observer

    def _deal(self) -> tuple[Game, State]:
        seed = (self._seed or 0) + self._dealt
        self._dealt += 1
        game = drawn(self._choices, seed)
        state = game.start(seed)
        if state.is_over:
            raise BadOption(f"with the options {game.options}, a game ended before its first move")
        return game, state

    def _checked(self, states: list[State], actions: ArrayLike) -> list[int]:
        """All are checked before any is made, so that a refusal changes no game."""
        array = np.asarray(actions)
        if array.shape != (self.count,) or array.dtype.kind not in "iu":
            raise MalformedMove(
                f"The actions are whole numbers of shape ({self.count},), "
                f"not {array.dtype} of shape {array.shape}."
            )
        moves: list[int] = array.tolist()
        if (row := self._rows.first_illegal(moves)) is not None:
            try:
                states[row].clone().apply(states[row].to_act[0], moves[row])
            except IllegalMove as error:
                raise IllegalMove(f"Action {moves[row]} is illegal in row {row}. {error}") from None
            raise IllegalMove(f"Action {moves[row]} in row {row} is no action of the mask.")
        return moves

    def _fill_arrays(self) -> Observation:
        """One NumPy call for each array: a call for each game would cost more than the game."""
        seen, rows = self._seen, self._rows
        cells = np.frombuffer(rows.cells.values.getvalue(), np.uint8)
        seen["observation"][:] = cells.reshape(self.count, -1)
        seen["action_mask"].fill(0)
        seen["action_mask"].reshape(-1)[np.frombuffer(rows.legal.getvalue(), "<i8")] = 1
        seen["seat"][:] = np.frombuffer(rows.seats.getvalue(), "<i8")
        return dict(seen)
