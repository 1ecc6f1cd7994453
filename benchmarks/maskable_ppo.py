"""An outside learner, sb3-contrib's MaskablePPO, goes from training to a seat at a table.

    uv run --no-editable --with sb3-contrib python benchmarks/maskable_ppo.py [--steps N]

It uses only the public interface. The learner trains at Futory Cards in the Gymnasium environment,
against a bot drawn from `random` and `easy` for each war. Its saved policy then enters
`chronotable tournament`, on deals that training never saw, and `chronotable seat` takes it to a
table on a server that this script starts. Everything is seeded.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from functools import cache
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import chronotable
from chronotable.adapters.gymnasium import env

POLICY = "policy.zip"
BOT = "maskable_ppo:Trained"
COMMAND = [sys.executable, "-m", "chronotable"]

torch.set_num_threads(1)


def features(seen: dict[str, np.ndarray]) -> np.ndarray:
    return np.log1p(seen["observation"])


@cache
def policy() -> MaskablePPO:
    return MaskablePPO.load(POLICY, device="cpu")


class Trained(chronotable.Bot):
    def decide(self, known: chronotable.Knowledge) -> int:
        seen = known.observe()
        action, _ = policy().predict(
            features(seen), action_masks=seen["action_mask"].astype(bool), deterministic=True
        )
        return int(action)


def training_table() -> gymnasium.Env[Any, Any]:
    table = env("futory", players=2, bots=["random", "easy"], seat=None, illegal="raise")
    space = gymnasium.spaces.Box(0, np.log1p(table.observation_space["observation"].high))
    return gymnasium.wrappers.TransformObservation(table, features, space)


def train(steps: int) -> None:
    tables = make_vec_env(training_table, n_envs=32, seed=1)
    learner = MaskablePPO(
        "MlpPolicy",
        tables,
        learning_rate=1e-3,
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        gamma=0.995,
        seed=1,
        device="cpu",
    )
    learner.learn(steps).save(POLICY)


def run(line: str) -> str:
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    environment = os.environ | {"PYTHONPATH": path}
    return subprocess.check_output([*COMMAND, *line.split()], env=environment, text=True)


def play_at_a_table() -> str:
    serve = [*COMMAND, "serve", "--no-browser", "--port", "0", "--db", "sqlite:///tables.db"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            wish = {"game": "futory", "seats": ["open", "bot:random"], "seed": 1}
            with urlopen(Request(f"{url}/api/tables", json.dumps(wish).encode())) as answer:
                table = json.load(answer)
            said = run(f"seat {BOT} {url}/t/{table['id']}#join={table['invite']} --games 1")
        finally:
            server.terminate()
    return said.splitlines()[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=150_000)
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        started = time.process_time()
        train(given.steps)
        print(f"Trained for {given.steps:,} steps, in {time.process_time() - started:.0f} s of CPU")
        print(run(f"tournament futory --bots {BOT},random,easy --games {given.games} --seed 1"))
        print("At a live table, against random.", play_at_a_table())


if __name__ == "__main__":
    main()
