"""The small parts of a state. Only an Agent changes once it is made."""

from typing import Final

from mypy_extensions import mypyc_attr

from chronotable.games.time_stories.rules.mission import MOST_CHOICES, MOST_TESTS
from chronotable.games.time_stories.rules.script import NONE, Effect

# What can be done at a card.
READING: Final = 0
FIRST_TEST: Final = 1
FIRST_CHOICE: Final = FIRST_TEST + MOST_TESTS
SOLVING: Final = FIRST_CHOICE + MOST_CHOICES


class Agent:
    def __init__(self, number: int, seat: int) -> None:
        self.number = number
        self.seat = seat
        self.body = NONE  # its receptacle
        self.lp = 0
        self.most_lp = 0
        self.space = NONE
        self.card = NONE  # the card that it has read on that space
        self.sent_to = NONE  # the card that it must step onto when the group enters
        self.is_held = False
        self.has_acted = False
        self.back_at = NONE  # once dead, the TU of its return
        self.items: list[int] = []

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.number, self.seat

    def copy(self) -> "Agent":
        twin = Agent(self.number, self.seat)
        twin.body = self.body
        twin.lp = self.lp
        twin.most_lp = self.most_lp
        twin.space = self.space
        twin.card = self.card
        twin.sent_to = self.sent_to
        twin.is_held = self.is_held
        twin.has_acted = self.has_acted
        twin.back_at = self.back_at
        twin.items = self.items.copy()
        return twin


@mypyc_attr(serializable=True)
class Roll:
    def __init__(
        self, agent: int, test: int, faces: list[int], hits: int, skulls: int, resistance: int
    ) -> None:
        self.agent = agent
        self.test = test
        self.faces = faces
        self.hits = hits
        self.skulls = skulls
        self.resistance = resistance


@mypyc_attr(serializable=True)
class Timer:
    def __init__(self, tu: int, effects: list[Effect], agent: int) -> None:
        self.tu = tu
        self.effects = effects
        self.agent = agent


@mypyc_attr(serializable=True)
class Task:
    """One thing to do at one card. The label says it as everybody saw it happen."""

    def __init__(self, card: int, deed: int, label: str = "") -> None:
        self.card = card
        self.deed = deed
        self.label = label

    def same_as(self, other: "Task") -> bool:
        return self.card == other.card and self.deed == other.deed


@mypyc_attr(serializable=True)
class PastRun:
    def __init__(self, ending: int, spent: int, tasks: list[Task], bodies: list[int]) -> None:
        self.ending = ending
        self.spent = spent
        self.tasks = tasks
        self.bodies = bodies


@mypyc_attr(serializable=True)
class Note:
    def __init__(self, number: int, seat: int, text: str) -> None:
        self.number = number
        self.seat = seat
        self.text = text
