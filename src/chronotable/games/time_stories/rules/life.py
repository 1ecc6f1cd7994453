"""LP, death and reintegration."""

from typing import Final

from chronotable.games.time_stories.rules.mission import MOST_LP
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.team import Team

REINTEGRATION_TU: Final = 7


def change_lp(team: Team, agent: Agent, amount: int, may_exceed: bool = False) -> bool:
    """Whether that kills it. The dead neither gain nor lose."""
    most = MOST_LP if may_exceed else max(agent.most_lp, agent.lp)
    change = max(0, min(most, agent.lp + amount)) - agent.lp
    if agent.lp == 0 or change == 0:
        return False
    agent.lp += change
    if team.events is not None:
        template = "{name} regains {amount} LP." if change > 0 else "{name} loses {amount} LP."
        team.tell_of(agent, "lp", template, {"amount": abs(change), "change": change})
    if agent.lp > 0:
        return False
    agent.is_held = False
    agent.back_at = team.tu - REINTEGRATION_TU if team.tu > REINTEGRATION_TU else NONE
    if agent.back_at == NONE:
        team.tell_of(agent, "death", "{name} dies, too late to return.")
    elif team.events is not None:
        data = {"back_at": agent.back_at}
        team.tell_of(agent, "death", "{name} dies, to return at {back_at} TU.", data)
    return True


def has_reached_marker(team: Team, agent: Agent) -> bool:
    return agent.lp == 0 and team.tu <= agent.back_at


def revive(agent: Agent) -> None:
    agent.lp, agent.back_at = agent.most_lp, NONE
