"""Prints the build's mode, and a digest of seeded games for every set-up."""

import hashlib
import json

from chronotable.kernel.state import is_compiled
from tests.conformance.setups import SETUPS, logged_play, whole


def digest(setup):
    seen = hashlib.sha256()
    for seed, game in enumerate(setup.few_games(3)):
        bots = [game.bot(level, seed) for level in game.bots]
        for number, (state, step) in enumerate(logged_play(game, seed + 2**100, most=120)):
            seen.update(json.dumps(step).encode())
            if number % 30 == 5 and not state.is_over:
                seat = state.to_act[0]
                choices = [bot.choose(state, seat) for bot in bots]
                seen.update(json.dumps([whole(state.resample(seat, seed)), choices]).encode())
    return seen.hexdigest()


if __name__ == "__main__":
    print(json.dumps({"compiled": is_compiled(), "games": {str(s): digest(s) for s in SETUPS}}))
