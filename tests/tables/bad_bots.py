"""Bots at fault. They live in a module of their own, so that a worker process can import them."""

import os
import time

from chronotable.kernel.bot import Bot, RandomBot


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


class Swells(Bot):
    def decide(self, known):
        bytes(3_000_000_000)
        return known.moves[0]


class Cheats(Bot):
    def decide(self, known):
        print("what a bot prints goes nowhere")
        return max(known.moves) + 1


class Hopeless(Raises):
    stand_in = "Raises"


class FailsToSearch(RandomBot):
    def decide(self, known):
        assert self.effort < 1
        return super().decide(known)


class PlansForEver(RandomBot):
    """Once a target is pinned."""

    def briefing(self, view):
        if any(pin["target"] for pin in view["plan"]):
            time.sleep(600)
        return {"clock": view["clock"]}


class CannotPlan(RandomBot):
    def briefing(self, view):
        raise RuntimeError("no plan")


class Sleeps(Bot):
    def decide(self, known):
        time.sleep(600)


class TellsItsEffort(RandomBot):
    def reason(self, known, move):
        return f"{self.effort} {time.monotonic_ns()}"
