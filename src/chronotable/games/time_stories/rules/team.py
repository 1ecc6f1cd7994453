"""The agents and their time: what a mission and a printed scenario have in common.

time_track.py, life.py and rolls.py hold the rulebook's rules for a Team, so both play by them.
"""

from mypy_extensions import i64

from chronotable.games.time_stories.rules.mission import SPACE_LETTERS
from chronotable.games.time_stories.rules.pieces import Agent, Roll
from chronotable.games.time_stories.rules.script import NONE
from chronotable.kernel.chance import Chance
from chronotable.kernel.events import EVERYONE, Event, Json
from chronotable.kernel.state import State


class Team(State):
    def __init__(self, players: i64, chance: Chance, events: list[Event] | None) -> None:
        super().__init__(players, chance, events)
        self.agents: list[Agent] = []
        self.captain = 0
        self.tu = 0
        self.spent = 0
        self.roll: Roll | None = None
        self.spare_hits = 0  # of that roll, while the roller chooses shields for them

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.players, self.chance, None

    def copy_team_into(self, twin: "Team") -> None:
        twin.agents = [agent.copy() for agent in self.agents]
        twin.captain = self.captain
        twin.tu = self.tu
        twin.spent = self.spent
        twin.roll = self.roll
        twin.spare_hits = self.spare_hits

    def name(self, agent: Agent) -> str:
        """Its receptacle's."""
        raise NotImplementedError

    def living(self) -> list[Agent]:
        return [agent for agent in self.agents if agent.lp > 0]

    def has_survivor(self) -> bool:
        return any(agent.lp > 0 for agent in self.agents)

    def occupied(self) -> list[int]:
        """The spaces that have a living agent on them."""
        return sorted({agent.space for agent in self.living() if agent.space != NONE})

    def is_held(self) -> bool:
        """A padlock that holds one agent keeps the whole group from leaving."""
        return any(agent.is_held for agent in self.agents)

    def tell(self, kind: str, template: str, data: Json | None = None) -> None:
        self.emit(EVERYONE, kind, template, data)

    def tell_of(self, agent: Agent, kind: str, template: str, data: Json | None = None) -> None:
        """Adds the agent's number to the data, and its receptacle's `name`."""
        if self.events is not None:
            about: Json = {"agent": agent.number, "name": self.name(agent)}
            self.tell(kind, template, about | (data or {}))

    def tell_at(self, agent: Agent, space: int, kind: str, template: str) -> None:
        if self.events is not None:
            self.tell_of(agent, kind, template, {"space": SPACE_LETTERS[space]})
