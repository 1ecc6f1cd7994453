"""OpenSpiel's own ISMCTS bot against our `strong`, at equal CPU time a move.

    uv run --no-editable python benchmarks/ismcts.py [GAME...] [--deals N] [--times N] [--json]

In Take Time, a team of each plays the same deals, at three players, going round the 40 base clocks.
In Futory Cards they meet, and play each deal both ways round. `strong` has its default budget, and
ISMCTS gets as many random playouts as fit in the same mean time, or `--times` as much. Only
decisions with two or more moves are timed. `--against` seats another level in place of `strong`,
and leaves ISMCTS its time.
"""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from chronotable.adapters.openspiel import Bot
from chronotable.kernel.state import is_compiled
from chronotable.lab.statistics import percent

CHAPTERS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
CLOCKS = [f"{chapter}-{number}" for chapter in CHAPTERS for number in range(1, 5)]
DEALS = {"take-time": 200, "futory": 25}
EXPLORATION = 0.7  # UCT's usual constant, for returns from 0 to 1
FEWEST_SIMULATIONS = 2  # the first only expands the root


class Side:
    def __init__(self, name: str) -> None:
        self.name = name
        self.seconds = 0.0
        self.decisions = self.wins = self.games = 0

    @property
    def pace(self) -> float:
        return self.seconds / max(self.decisions, 1)

    def step(self, state: Any) -> int:
        legal = state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        started = time.process_time()
        action = self.think(state)
        self.seconds += time.process_time() - started
        self.decisions += 1
        return action

    def think(self, state: Any) -> int:
        raise NotImplementedError

    def score(self, won: float) -> None:
        self.games += 1
        self.wins += int(won)

    def to_json(self) -> dict[str, Any]:
        return {"wins": self.wins, "games": self.games, "ms": round(1000 * self.pace, 1)}


class Ours(Side):
    def sit(self, game: Any) -> None:
        self.bot = Bot(game, self.name, self.games)
        self.bot.step(dealt(game, 0))  # loading a plan is no part of a move

    def think(self, state: Any) -> int:
        return self.bot.step(state)


class Searcher(Side):
    def __init__(self, rival: Side, times: float) -> None:
        super().__init__("ismcts")
        self.rival, self.times, self.simulations = rival, times, 0
        self.luck = np.random.RandomState(1)

    def think(self, state: Any) -> int:
        cost = self.seconds / self.simulations if self.simulations else 1
        count = max(FEWEST_SIMULATIONS, round(self.times * self.rival.pace / cost))
        self.simulations += count
        playouts = mcts.RandomRolloutEvaluator(1, self.luck)
        bot = ismcts.ISMCTSBot(
            state.get_game(), playouts, EXPLORATION, count, random_state=self.luck
        )
        return bot.step(state)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"simulations": round(self.simulations / self.decisions, 1)}


def dealt(game: Any, deal: int) -> Any:
    state, luck = game.new_initial_state(), np.random.default_rng(deal)
    while state.is_chance_node():
        state.apply_action(luck.choice(state.legal_actions()))
    return state


def play(game: Any, deal: int, sides: Sequence[Side]) -> list[float]:
    for side in set(sides):
        if isinstance(side, Ours):
            side.sit(game)
    state = dealt(game, deal)
    while not state.is_terminal():
        state.apply_action(sides[state.current_player()].step(state))
    return state.returns()


def measure(name: str, deals: int, times: float, against: str) -> list[Side]:
    strong = Ours("strong")
    ours, searcher = strong if against == "strong" else Ours(against), Searcher(strong, times)
    for deal in range(1, deals + 1):
        if name == "take-time":
            clock = CLOCKS[deal % len(CLOCKS)]
            game = pyspiel.load_game("chronotable_take_time", {"players": 3, "clock": clock})
        else:
            game = pyspiel.load_game("chronotable_futory", {"players": 2})
        if not strong.decisions:
            play(game, 0, [strong] * game.num_players())  # sets the pace
        if name == "take-time":
            for side in (ours, searcher):
                side.score(play(game, deal, [side] * 3)[0])
        else:
            for sides in ([ours, searcher], [searcher, ours]):
                for side, won in zip(sides, play(game, deal, sides), strict=True):
                    side.score(won)
        if deal % max(deals // 10, 1) == 0:
            score = f"{ours.name} {ours.wins}, ismcts {searcher.wins}"
            print(f"{name}: {deal} of {deals} deals, {score}", file=sys.stderr, flush=True)
    return [ours, searcher]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(DEALS)}")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--times", type=float, default=1)
    parser.add_argument("--against", default="strong", metavar="LEVEL")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if set(given.games) - set(DEALS):
        parser.error(f"the games are {', '.join(DEALS)}")
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    results = {}
    for name in given.games or DEALS:
        sides = measure(name, given.deals or DEALS[name], given.times, given.against)
        results[name] = {side.name: side.to_json() for side in sides}
        for side in sides:
            about = side.to_json()
            searched = f", {about['simulations']} playouts" if "simulations" in about else ""
            print(
                f"{name:9} {side.name:6} wins {side.wins} of {side.games}, "
                f"{percent(side.wins, side.games)}, at {about['ms']} ms a move{searched}",
                file=sys.stderr if given.json else sys.stdout,
                flush=True,
            )
    if given.json:
        print(json.dumps({"compiled": is_compiled(), "rows": results}))


if __name__ == "__main__":
    main()
