"""A printed scenario, played by typing what a group would tap."""

from contextlib import suppress

import pytest

import chronotable
from chronotable import IllegalMove, MalformedMove
from chronotable.kernel import steps
from chronotable.kernel.templates import sentence

NAME = "time-stories-printed"


class Evening:
    """Three agents with 3 dice, resistance 2 and 3 LP, in the red Cellar. The Hall is known."""

    def __init__(self, tu=20):
        self.game = chronotable.load(NAME)
        self.state, first = steps.set_up(self.game, 1)
        self.log = [first]
        self.do("set team 3", f"set tu {tu}", "location new red Cellar", "location new plain Hall")
        for number, name in enumerate(["Ada", "Bo", "Cy"], start=1):
            self.do(f"name {number} {name}", f"set rating {number} 1 3")
        self.do("start", "travel 1", "set captain 1")

    def do(self, *texts):
        for text in texts:
            take = steps.give_command
            with suppress(MalformedMove):
                self.state.parse(0, text)
                take = steps.make_move
            self.state, step = take(self.state, 0, text)
            self.log.append(step)
        return self

    def refuses(self, text):
        with pytest.raises(IllegalMove) as refusal:
            self.do(text)
        return str(refusal.value)

    def fights(self, shields, faces):
        """Ada spends a TU on a test."""
        return self.do(f"test B of=1 agents=1 {shields}", "spend", f"dice 1 B {faces}")

    def __getattr__(self, key):
        return self.state.view(0)[key]

    @property
    def ada(self):
        return self.agents[0]

    @property
    def shields(self):
        return [kind for test in self.tests for kind in test["shields"]]

    @property
    def told(self):
        return [sentence(event, ["Ada"]) for event in self.log[-1]["events"]]
