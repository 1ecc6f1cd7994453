"""Each game as an OpenSpiel Python game. Importing this registers `chronotable_NAME`.

A game begins with chance nodes that draw the bytes of its seed, and every shuffle and die follows
from that seed. So a history replays, and `resample_from_infostate` draws future dice afresh.
"""

import json
from collections.abc import Callable
from typing import Any

import chronotable
from chronotable import catalogue
from chronotable.adapters._recall import Recall
from chronotable.box import AnyBox
from chronotable.kernel.errors import BadOption, IllegalMove
from chronotable.kernel.extras import needing
from chronotable.kernel.observation import Observer

with needing("openspiel", "The OpenSpiel game"):
    import numpy as np
    import pyspiel

__all__ = ["Bot"]

_SEED_BYTES = 8
_BYTE = 256
_OUTCOMES = [(byte, 1 / _BYTE) for byte in range(_BYTE)]
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_UNLIMITED = 1_000_000  # the length declared for a game whose own limit is lifted


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """One of our bots, to sit among OpenSpiel's."""

    def __init__(self, game: "Game", level: str, seed: int | None = None) -> None:
        super().__init__()
        self._bot = game.ours.bot(level, seed)

    def step(self, state: "State") -> int:
        return self._bot.choose(state.recall.state, state.current_player())

    def restart_at(self, state: "State") -> None:
        """Our bots keep nothing between moves."""


class Game(pyspiel.Game):  # type: ignore[misc]
    box: AnyBox

    def __init__(self, parameters: dict[str, Any]) -> None:
        box = self.box
        self.ours = chronotable.load(box.name, **_options_in(parameters))
        self.observer = self.ours.observer
        self.longest = min(self.observer.most_moves or _UNLIMITED, 1000 * _UNLIMITED)
        about = pyspiel.GameInfo(
            num_distinct_actions=self.ours.start(0).move_count(),
            max_chance_outcomes=_BYTE,
            num_players=self.ours.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=self.longest,
        )
        super().__init__(_type_of(box), about, parameters)

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Watcher":
        if params:
            raise BadOption("observations take no parameters")
        if not isinstance(kind, pyspiel.IIGObservationType):
            return _Watcher(self.observer, recalls=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadOption("an observation holds the public facts and one player's private ones")
        return _Watcher(self.observer, recalls=kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)


class State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep copies of its attributes, so there are few."""

    recall: Recall

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.seed = b""
        self.player = _CHANCE
        self.moves_left = game.longest

    def current_player(self) -> int:
        return self.player

    def is_terminal(self) -> bool:
        return self.player == _TERMINAL

    def returns(self) -> list[float]:
        if self.player != _TERMINAL:
            return [0.0] * int(self.num_players())
        return [float(won) for won in self.recall.state.returns]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _OUTCOMES.copy() if self.player == _CHANCE else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A world that the player cannot tell from this one. Its `history()` starts empty."""
        if self.player == _CHANCE:
            raise IllegalMove("Nothing is dealt yet.")
        twin = State(self.get_game())
        twin.player, twin.moves_left = self.player, self.moves_left
        twin.recall = self.recall.resample(player, int(sampler() * (1 << 53)))
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.recall.state.legal_moves(player))

    def _apply_action(self, action: int) -> None:
        if self.player == _TERMINAL:
            raise IllegalMove("The game is over.")
        if self.player != _CHANCE:
            self.recall.apply(self.player, action)
            self.moves_left -= 1
        elif 0 <= action < _BYTE:
            self.seed += bytes([action])
            if len(self.seed) < _SEED_BYTES:
                return
            self.recall = Recall.begin(self.get_game().ours, int.from_bytes(self.seed))
        else:
            raise IllegalMove(f"Chance draws a byte of the seed, 0 to {_BYTE - 1}, not {action}.")
        to_act = self.recall.state.to_act
        self.player = to_act[0] if to_act and self.moves_left else _TERMINAL

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"seed byte {action}"
        is_dealt = self.player != _CHANCE
        state = self.recall.state if is_dealt else self.get_game().ours.start(0)
        return str(state.notation(player, action))

    def __str__(self) -> str:
        if self.player == _CHANCE:
            return f"seed {self.seed.hex()}"
        state = self.recall.state
        seen = self.get_game().observer.describe(state, max(self.player, 0))
        return f"{seen}\nsecrets: {json.dumps(state.secrets())}"


class _Watcher:
    """OpenSpiel's observer. With perfect recall there is a string, and no tensor."""

    def __init__(self, observer: Observer, *, recalls: bool) -> None:
        self._observer, self._recalls = observer, recalls
        cells = np.zeros(len(observer.blank), np.float32)
        self.tensor = None if recalls else cells
        self.dict = {
            field.name: cells[field.start : field.stop].reshape(field.shape or [1])
            for field in ([] if recalls else observer.fields)
        }

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is None:
            return
        if state.player == _CHANCE:
            self.tensor[:] = 0
        else:
            cells = self._observer.observe(state.recall.state, player)
            self.tensor[:] = np.frombuffer(cells, np.uint8)

    def string_from(self, state: State, player: int) -> str:
        if state.player == _CHANCE:
            return f"seat: {player}"
        now = self._observer.describe(state.recall.state, player)
        return state.recall.told(player) + now if self._recalls else now


def _load(text: str) -> Any:
    """Unpickling this function imports the module, and so registers the games."""
    return pyspiel.load_game(text)


def _options_in(parameters: dict[str, Any]) -> dict[str, Any]:
    """OpenSpiel has no None and no lists: "" is a default, and "a+b" a list."""
    return {
        key: value.split("+") if key != "pack" and "+" in str(value) else value
        for key, value in parameters.items()
        if value != ""
    }


def _type_of(box: AnyBox) -> Any:
    kinds = pyspiel.GameType
    defaults = {
        name: field.default if isinstance(field.default, int | str) else ""
        for name, field in box.options_model.model_fields.items()
    }
    return kinds(
        short_name=f"chronotable_{box.name.replace('-', '_')}",
        long_name=box.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if box.is_cooperative else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=box.player_counts[-1],
        min_num_players=box.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": box.default_players, "pack": "", **defaults},
    )


for _box in map(catalogue.box, catalogue.having("observer")):
    # OpenSpiel lets go of this after Python has shut down, which only a class survives.
    pyspiel.register_game(_type_of(_box), type(Game.__name__, (Game,), {"box": _box}))
