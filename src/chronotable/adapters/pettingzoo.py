"""Each game as a PettingZoo AEC environment."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from chronotable.adapters._draw import Draw, drawn, load_all
from chronotable.kernel.errors import BadOption, IllegalMove, unknown
from chronotable.kernel.extras import needing
from chronotable.kernel.game import Game
from chronotable.kernel.state import State, seed_from
from chronotable.lab.match import seed_for

with needing("pettingzoo", "The PettingZoo environment"):
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

    from chronotable.adapters._arrays import RENDER_MODES, Arrays
    from chronotable.kernel.arrays import Observation

__all__ = ["Environment", "env"]


def env(
    name: str,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    draw: Draw | None = None,
    **options: Any,
) -> "Environment":
    """An environment for a game. The options are those of `chronotable.load`."""
    return Environment(load_all(name, players, draw, options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """`player_N` sits in seat N. Where several seats owe a decision, the lowest goes first."""

    def __init__(self, game: Game | Sequence[Game], render_mode: str | None = None) -> None:
        super().__init__()
        self._choices = [game] if isinstance(game, Game) else game
        self.game = game = self._choices[0]
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self._arrays = Arrays(game, render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: self._arrays.observation_space() for agent in self._seats}
        self.action_spaces = {agent: self._arrays.action_space() for agent in self._seats}
        self.state_space = self._arrays.state_space()
        self.agents: list[str] = []
        self._state: State | None = None
        self._seed: int | None = None

    @property
    def game_state(self) -> State:
        """The game in progress, secrets and all, for one of our bots to `choose` from."""
        if self._state is None:
            raise IllegalMove("Call reset() first.")
        return self._state

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Deals as `game.start(seed)` does. With no seed, the next deal follows from the last."""
        self._arrays.refuse_changes(options)
        is_next = seed is None and self._seed is not None
        self._seed = seed_for(self._seed or 0) if is_next else seed_from(seed)
        self.game = self._arrays.game = drawn(self._choices, self._seed)
        self._state = self.game.start(self._seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow(self._state)

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises IllegalMove, with the reason, and changes nothing."""
        self._require_agents()
        state = self.game_state
        if not state.is_over:
            state.apply(self._seats[self.agent_selection], action)  # type: ignore[arg-type]
            self._follow(state)
        elif action is not None:
            raise IllegalMove("The game is over, so each agent's last action is None.")
        else:
            self._was_dead_step(None)

    def observe(self, agent: str) -> Observation:
        state = self.game_state
        if agent not in self._seats:
            raise BadOption(unknown("agent", agent, self._seats))
        may_move = agent == self.agent_selection
        return self._arrays.observe(state, self._seats[agent], may_move=may_move)

    def state(self) -> NDArray[Any]:
        """Every seat's observation in turn, for a centralised critic."""
        return Arrays.joint(self.game, self.game_state)

    def last(self, observe: bool = True) -> Any:
        self._require_agents()
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        if self._state is None:
            self._require_agents()
        return super().agent_iter(max_iter)

    def split(self, observation: NDArray[Any]) -> Observation:
        """The fields of docs/observations.md, by name."""
        return self._arrays.split(observation)

    def render(self) -> str | None:
        """What the agent to act knows, and its moves."""
        state = self.game_state
        return self._arrays.render(state, self._seats[self.agent_selection])

    def close(self) -> None:
        """There is nothing to release."""

    def _require_agents(self) -> None:
        if not self.agents:
            raise IllegalMove("No game is in progress: call reset().")

    def _follow(self, state: State) -> None:
        if state.is_over:
            self.rewards = dict(zip(self.agents, map(float, state.returns), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not state.is_truncated)
            self.truncations = dict.fromkeys(self.agents, state.is_truncated)
        else:
            self.agent_selection = self.possible_agents[state.to_act[0]]
        if self.render_mode == "human":
            self.render()
