"""Each game as a Gymnasium environment: one learner, with bots in the other seats.

Importing this registers `chronotable/NAME-v0` for every game.
"""

import logging
from collections.abc import Sequence
from typing import Any, Literal, SupportsIndex

from chronotable import catalogue
from chronotable.adapters._draw import Draw, drawn, load_all
from chronotable.kernel.bot import Bot
from chronotable.kernel.errors import BadOption, IllegalMove, quoted, unknown
from chronotable.kernel.extras import needing
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.entrants import Entrant, OwnBot, entrant_named
from chronotable.lab.match import Match

with needing("pettingzoo", "The Gymnasium environment"):
    import gymnasium
    from numpy.typing import NDArray

    from chronotable.adapters._arrays import RENDER_MODES, Arrays
    from chronotable.kernel.arrays import Observation

__all__ = ["Environment", "env"]

_ILLEGAL_REWARD = -1.0
_WAYS = ("lose", "raise")
_SEEDS = 1 << 63


def env(name: str, players: int | None = None, **options: Any) -> "Environment":
    """An environment with no wrapper. It takes Environment's keywords, and the game's options."""
    made = gymnasium.make(_id_of(catalogue.box(name).name), players=players, **options).unwrapped
    assert isinstance(made, Environment)
    return made


class Environment(gymnasium.Env[Observation, SupportsIndex]):
    """`seat=None` draws the learner's seat for each game, and a list of `bots` each other seat's.

    Gymnasium's own tools ignore the mask, so by default an illegal action ends the episode.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        players: int | None = None,
        *,
        bots: str | type[Bot] | Sequence[str | type[Bot]] = "random",
        draw: Draw | None = None,
        seat: int | None = 0,
        illegal: Literal["lose", "raise"] = "lose",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._choices = load_all(name, players, draw, options)
        self.game = self._choices[0]
        if seat is not None and seat not in range(self.game.players):
            raise BadOption(f"'seat' is 0 to {self.game.players - 1} or None, not {quoted(seat)}")
        if illegal not in _WAYS:
            raise BadOption(unknown("way to treat an illegal action", illegal, _WAYS))
        self.render_mode = render_mode
        self._arrays = Arrays(self.game, render_mode)
        self.observation_space = self._arrays.observation_space()
        self.action_space = self._arrays.action_space()
        self.state_space = self._arrays.state_space()
        listed = bots if isinstance(bots, list | tuple) and bots else [bots]
        self._entrants = [_entrant(self.game, each) for each in listed]
        self._wanted_seat, self._illegal = seat, illegal
        self._state: State | None = None
        self._is_done = self._has_warned = False

    @property
    def game_state(self) -> State:
        """The game in progress, secrets and all."""
        if self._state is None:
            raise IllegalMove("Call reset() first.")
        return self._state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self._arrays.refuse_changes(options)
        super().reset(seed=seed)
        seats = range(self.game.players)
        deal, any_seat = (int(each) for each in self.np_random.integers([_SEEDS, len(seats)]))
        self.seat = any_seat if self._wanted_seat is None else int(self._wanted_seat)
        self.game = self._arrays.game = drawn(self._choices, deal)
        seated = [drawn(self._entrants, deal, seat) for seat in seats]
        self.bots = {seat: str(seated[seat]) for seat in seats if seat != self.seat}
        self._match = Match(self.game, seated, deal, 0)
        self._bots = [self._match.bot(seat) for seat in seats]
        has_own = any(isinstance(each, OwnBot) for each in seated)  # ours never read the log
        self._state, self._is_done = self.game.start(deal, log=has_own), False
        self._let_bots_move(self._state)
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        state = self.game_state
        if self._is_done:
            raise IllegalMove("The episode is over: call reset().")
        try:
            if not state.is_over:  # a game can end before the learner's first move
                state.apply(self.seat, action)
        except IllegalMove as error:
            if self._illegal == "raise":
                raise
            self._is_done = True
            self._warn_once(action, error)
            return self._observe(), _ILLEGAL_REWARD, True, False, {"illegal": str(error)}
        self._let_bots_move(state)
        self._is_done = state.is_over
        is_terminal = state.is_over and not state.is_truncated
        return self._observe(), float(state.returns[self.seat]), is_terminal, state.is_truncated, {}

    def action_masks(self) -> NDArray[Any]:
        """The mask alone, under the name that maskable learners ask for."""
        return self._observe()["action_mask"].astype(bool)

    def state(self) -> NDArray[Any]:
        """Every seat's observation in turn, for a centralised critic."""
        return Arrays.joint(self.game, self.game_state)

    def split(self, observation: NDArray[Any]) -> Observation:
        """The fields of docs/observations.md, by name."""
        return self._arrays.split(observation)

    def render(self) -> Any:
        return self._arrays.render(self.game_state, self.seat)

    def _observe(self) -> Observation:
        return self._arrays.observe(self.game_state, self.seat, may_move=not self._is_done)

    def _let_bots_move(self, state: State) -> None:
        while not state.is_over and (seat := state.to_act[0]) != self.seat:
            self._match.let_move(self._bots[seat], state, seat)
        if self.render_mode == "human":
            self.render()

    def _warn_once(self, action: SupportsIndex, error: IllegalMove) -> None:
        if not self._has_warned:
            self._has_warned = True
            logging.getLogger(__name__).warning(
                "Action %s is illegal, which ends the episode with reward %s. %s "
                'Choose from the action mask; illegal="raise" makes this an error.',
                *(action, _ILLEGAL_REWARD, error),
            )


def _entrant(game: Game, bots: object) -> Entrant:
    if isinstance(bots, str):
        found = entrant_named(game, bots)
        # As a plain OwnBot, so that copying an environment never runs the module again.
        return found if isinstance(found, str) else OwnBot(found.name, found.kind)
    if isinstance(bots, type) and issubclass(bots, Bot):
        return OwnBot(f"{bots.__module__}:{bots.__name__}", bots)
    raise BadOption(
        f"'bots' is a level, module:Class, a Bot subclass or a list of them, not {quoted(bots)}"
    )


def _id_of(name: str) -> str:
    return f"chronotable/{name}-v0"


for _name in catalogue.having("observer"):
    gymnasium.register(_id_of(_name), f"{__name__}:Environment", kwargs={"name": _name})
