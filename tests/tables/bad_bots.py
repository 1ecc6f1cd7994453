"""Bots at fault. They live in a module of their own, so that a worker process can import them."""

import os

from chronotable import Bot


class Hangs(Bot):
    def decide(self, known):
        while True:
            pass


class Raises(Bot):
    def decide(self, known):
        raise RuntimeError("no idea")


class Dies(Bot):
    def decide(self, known):
        os._exit(1)


class Cheats(Bot):
    def decide(self, known):
        print("what a bot prints goes nowhere")
        return max(known.moves) + 1
