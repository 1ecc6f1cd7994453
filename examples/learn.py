"""Learns Futory Cards against the random bot, through the Gymnasium environment.

    pip install ".[pettingzoo]" matplotlib
    python examples/learn.py [--rounds N] [--test-games N] [--plot FILE] [--seat LINK]

The policy is a softmax over the legal actions, linear in the observation, trained by REINFORCE.
It is saved as policy.npy in the current folder, and then enters a tournament as `learn:Learner`.
Given the invite link of a table for two, it plays a war there too.
"""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import chronotable
from chronotable.adapters.gymnasium import env

CORES = 2
GAMES_A_ROUND = 64
STEP = 0.01
POLICY = "policy.npy"

table = env("futory", players=2, bots="random", seat=None, illegal="raise")


def features_of(seen: dict[str, np.ndarray]) -> np.ndarray:
    return np.append(np.log1p(seen["observation"]) / 8, np.float32(1))


class Learner(chronotable.Bot):
    """The saved policy as a bot. `known.observe()` gives what the environment gave in training."""

    def __init__(self, game: chronotable.Game, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self.weights = np.load(POLICY)

    def decide(self, known: chronotable.Knowledge) -> int:
        seen = known.observe()
        features = features_of(seen)
        if self.weights.shape != (len(seen["action_mask"]), len(features)):
            raise ValueError(f"{POLICY} was trained for another game, pack or number of players")
        luck = np.random.default_rng(known.chance.below(1 << 30))
        scores = self.weights[known.moves] @ features
        return known.moves[np.argmax(scores + luck.gumbel(size=len(scores)))]


def play(weights: np.ndarray, seeds: range, baseline: float = 0) -> tuple[float, np.ndarray]:
    """The wins in these games, and the gradient that makes wins likelier."""
    wins, gradient = 0.0, np.zeros_like(weights)
    for seed in seeds:
        luck, trace = np.random.default_rng(seed), np.zeros_like(weights)
        seen, _ = table.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            legal = np.flatnonzero(seen["action_mask"])
            features = features_of(seen)
            scores = weights[legal] @ features
            odds = np.exp(scores - scores.max())
            choice = np.argmax(scores + luck.gumbel(size=len(legal)))
            trace[legal] -= np.outer(odds / odds.sum(), features)
            trace[legal[choice]] += features
            seen, reward, terminated, truncated, _ = table.step(legal[choice])
        wins += reward
        gradient += (reward - baseline) * trace
    return wins, gradient


def train(rounds: int, test_games: int) -> tuple[np.ndarray, list[float], float]:
    """The weights, the win rate of each round, and then that on deals which training never saw."""
    cells = table.observation_space["observation"].shape[0]
    weights = np.zeros((table.action_space.n, cells + 1), np.float32)
    power, rates = np.zeros_like(weights), []
    with ProcessPoolExecutor(CORES) as pool:

        def play_on_all_cores(seeds: range, baseline: float) -> tuple[float, np.ndarray]:
            jobs = [pool.submit(play, weights, seeds[n::CORES], baseline) for n in range(CORES)]
            wins, gradients = zip(*(job.result() for job in jobs), strict=True)
            return sum(wins) / len(seeds), sum(gradients)

        for number in range(rounds):
            seeds = range(number * GAMES_A_ROUND, (number + 1) * GAMES_A_ROUND)
            rate, gradient = play_on_all_cores(seeds, np.mean(rates[-5:] or 0.5))
            power += (gradient**2 - power) / min(number + 1, 50)  # RMSProp
            weights += STEP * gradient / (np.sqrt(power) + 0.01)
            rates.append(rate)
            if number % 10 == 0:
                print(f"{seeds.stop:6,} games: {rate:.0%} won", flush=True)
        return weights, rates, play_on_all_cores(range(10**9, 10**9 + test_games), 0)[0]


def plot(rates: list[float], path: str) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    games = GAMES_A_ROUND * np.arange(1, len(rates) + 1)
    axes.plot(games, 100 * np.array(rates), label=f"the learner, in rounds of {GAMES_A_ROUND}")
    axes.axhline(50, color="grey", linestyle="--", label="random play")
    axes.set(title="Futory Cards against the random bot", xlabel="Games played", ylabel="Won (%)")
    axes.set(xlim=0, ylim=(0, 101))
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=110)


def run(*arguments: str) -> None:
    """The `chronotable` command, with this folder on its path so that it finds `learn:Learner`."""
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    command = [sys.executable, "-m", "chronotable", *arguments]
    print("\n$ chronotable", *arguments, flush=True)
    if status := subprocess.run(command, env=os.environ | {"PYTHONPATH": path}).returncode:
        sys.exit(status)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--test-games", type=int, default=1000)
    parser.add_argument("--plot", default="learning.png")
    parser.add_argument("--seat", metavar="LINK")
    given, started = parser.parse_args(), time.monotonic()
    policy, curve, tested = train(given.rounds, given.test_games)
    np.save(POLICY, policy)
    plot(curve, given.plot)
    print(f"It wins {tested:.1%} of {given.test_games:,} new games, where random play wins half.")
    print(f"That took {time.monotonic() - started:.0f} s. The curve is in {given.plot}.")
    games = max(2, given.test_games // 10)
    run(*f"tournament futory --bots learn:Learner,random,easy --games {games} --seed 1".split())
    if given.seat:
        run("seat", "learn:Learner", given.seat, "--games", "1")
