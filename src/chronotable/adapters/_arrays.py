"""Observations, masks and text, as PettingZoo and Gymnasium both want them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from chronotable.kernel.arrays import Observation, observe
from chronotable.kernel.errors import BadOption, quoted, unknown
from chronotable.kernel.game import Game
from chronotable.kernel.state import State

RENDER_MODES = ["ansi", "human"]


class Arrays:
    def __init__(self, game: Game, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadOption(unknown("render mode", render_mode, RENDER_MODES))
        self.game = game  # a reset may replace it with another of the same layout
        self._render_mode = render_mode
        self._move_count = game.start(0).move_count()

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, self._most(), dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self._move_count,), np.int8),
        )

    def state_space(self) -> spaces.Box:
        return spaces.Box(0, np.tile(self._most(), self.game.players), dtype=np.float32)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self._move_count)

    def observe(self, state: State, seat: int, *, may_move: bool) -> Observation:
        return observe(self.game.observer, state, seat, state.legal_moves(seat) if may_move else [])

    @staticmethod
    def joint(game: Game, state: State) -> NDArray[np.float32]:
        """Every seat's observation in turn: all that any player knows."""
        cells = b"".join([game.observer.observe(state, seat) for seat in range(game.players)])
        return np.frombuffer(cells, np.uint8).astype(np.float32)

    def split(self, cells: NDArray[Any]) -> Observation:
        """Each field by name, in its own shape. Leading axes, as of a batch, are kept."""
        length, shape = len(self.game.observer.blank), np.shape(cells)
        if shape[-1:] != (length,):
            given = "a dict: pass its 'observation'" if isinstance(cells, dict) else f"{shape}"
            raise BadOption(f"an observation has the shape (..., {length}), and this is {given}")
        return {
            field.name: cells[..., field.start : field.stop].reshape(
                (*cells.shape[:-1], *field.shape)
            )
            for field in self.game.observer.fields
        }

    def render(self, state: State, seat: int) -> str | None:
        if self._render_mode is None:
            raise BadOption('to render, make the environment with render_mode="ansi" or "human"')
        moves = [f"{move} ({state.notation(seat, move)})" for move in state.legal_moves(seat)]
        last = f"returns: {state.returns}" if state.is_over else f"moves: {', '.join(moves)}"
        text = f"{self.game.observer.describe(state, seat)}\n{last}\n"
        if self._render_mode == "ansi":
            return text
        print(text)
        return None

    def refuse_changes(self, options: dict[str, Any] | None) -> None:
        """Both libraries' own tests pass meaningless options to `reset`, so those are let by."""
        for key in options or ():
            if key in ("players", "pack", *self.game.options):
                raise BadOption(
                    f"reset cannot change {quoted(key)}: an environment keeps the options "
                    "that it was made with, and draws those that its 'draw' lists"
                )

    def _most(self) -> NDArray[np.float32]:
        most = np.zeros(len(self.game.observer.blank), np.float32)
        for field in self.game.observer.fields:
            most[field.start : field.stop] = field.most
        return most
