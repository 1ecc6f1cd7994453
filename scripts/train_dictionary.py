"""Trains a dictionary for compressing stored steps, on seeded games of random moves.

    .local/dev/bin/python scripts/train_dictionary.py NUMBER

Rows name their dictionary by its number, so one that has been released must never change.
"""

import random
import sys
from collections.abc import Iterator

import orjson
import zstandard

import chronotable
from chronotable import catalogue
from chronotable.kernel import steps
from chronotable.tables import acts
from chronotable.tables.storage import compression

BYTES = 64_000
STEPS_OF_EACH_GAME = 10_000
LONGEST_GAME = 400


def samples(name: str) -> Iterator[bytes]:
    luck, game = random.Random(1), chronotable.load(name)
    state, _ = steps.set_up(game, 0)
    for number in range(STEPS_OF_EACH_GAME):
        if state.is_over or state.moves_made > LONGEST_GAME:
            state, _ = steps.set_up(game, number)
        seat = luck.choice(state.to_act)
        text = state.notation(seat, luck.choice(state.legal_moves(seat)))
        state, step = steps.make_move(state, seat, text)
        asked = acts.asked_afresh(state, state.moves_made)
        entry = acts.step_entry(state, step, asked, not step["chance"] and not state.revealed)
        if not step["chance"]:
            del entry["generator"]
        entry["request"] = f"{seat} prompt {luck.randbytes(8).hex()}", text
        yield orjson.dumps(entry)


if __name__ == "__main__":
    number = int(sys.argv[1])
    every = [sample for name in catalogue.names() for sample in samples(name)]
    random.Random(1).shuffle(every)
    trained = zstandard.train_dictionary(BYTES, every, k=600, d=8, dict_id=number, level=3)
    with compression.DICTIONARY.with_stem(f"steps-{number}").open("xb") as file:
        file.write(trained.as_bytes())
