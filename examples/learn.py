"""Learns Futory Cards against the random bot, through the Gymnasium environment.

    pip install ".[pettingzoo]" matplotlib
    python examples/learn.py [--rounds N] [--test-games N] [--plot FILE]

The policy is a softmax over the legal actions, linear in the observation, trained by REINFORCE.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from matplotlib.figure import Figure

from chronotable.adapters.gymnasium import env

CORES = 2
GAMES_A_ROUND = 64
STEP = 0.01

table = env("futory", players=2, bots="random", seat=None, illegal="raise")


def play(weights: np.ndarray, seeds: range, baseline: float = 0) -> tuple[float, np.ndarray]:
    """The wins in these games, and the gradient that makes wins likelier."""
    wins, gradient = 0.0, np.zeros_like(weights)
    for seed in seeds:
        luck, trace = np.random.default_rng(seed), np.zeros_like(weights)
        seen, _ = table.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            legal = np.flatnonzero(seen["action_mask"])
            features = np.append(np.log1p(seen["observation"]) / 8, np.float32(1))
            scores = weights[legal] @ features
            odds = np.exp(scores - scores.max())
            choice = np.argmax(scores + luck.gumbel(size=len(legal)))
            trace[legal] -= np.outer(odds / odds.sum(), features)
            trace[legal[choice]] += features
            seen, reward, terminated, truncated, _ = table.step(legal[choice])
        wins += reward
        gradient += (reward - baseline) * trace
    return wins, gradient


def train(rounds: int, test_games: int) -> tuple[list[float], float]:
    """The win rate of each round, and then on deals that training never saw."""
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
        return rates, play_on_all_cores(range(10**9, 10**9 + test_games), 0)[0]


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--test-games", type=int, default=1000)
    parser.add_argument("--plot", default="learning.png")
    given, started = parser.parse_args(), time.monotonic()
    curve, tested = train(given.rounds, given.test_games)
    plot(curve, given.plot)
    print(f"It wins {tested:.1%} of {given.test_games:,} new games, where random play wins half.")
    print(f"That took {time.monotonic() - started:.0f} s. The curve is in {given.plot}.")
