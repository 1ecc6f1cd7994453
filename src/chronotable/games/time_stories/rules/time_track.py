"""What costs TU: the group's actions, and travel."""

from typing import Final

from chronotable.games.time_stories.rules.mission import MOST_TU
from chronotable.games.time_stories.rules.team import Team

RED_TU: Final = 2


def add_tu(team: Team, amount: int) -> None:
    left = max(0, min(MOST_TU, team.tu + amount))
    team.spent += max(0, team.tu - left)
    team.tu = left


def gain_or_lose_tu(team: Team, amount: int) -> None:
    """As a card orders."""
    add_tu(team, amount)
    if team.events is not None:
        data = {"tu": team.tu, "amount": abs(amount)}
        if amount > 0:
            team.tell("tu", "The group gains {amount} TU, and has {tu}.", data)
        else:
            team.tell("tu", "The group loses {amount} TU, and has {tu}.", data)


def spend_tu(team: Team) -> None:
    """One TU buys one action for each living agent."""
    add_tu(team, -1)
    for agent in team.agents:
        agent.has_acted = False
    if team.events is not None:
        team.tell("spend", "The group spends 1 TU: {tu} left.", {"tu": team.tu})


def leaving_tu(is_red: bool) -> int:
    """What leaving a location costs, on top of the Captain's die."""
    return RED_TU if is_red else 0


def pay_for_travel(team: Team, rolled: int, leaves_red: bool) -> bool:
    """Whether the group arrives: travel that reaches 0 TU fails the run on the way."""
    extra = leaving_tu(leaves_red)
    add_tu(team, -rolled - extra)
    if team.events is not None:
        template = (
            "Travel takes {die} TU, and {red} more for leaving a red location: {tu} left."
            if extra
            else "Travel takes {die} TU: {tu} left."
        )
        team.tell("travel", template, {"die": rolled, "red": extra, "tu": team.tu})
    return team.tu > 0


def pass_captaincy(team: Team, among: int) -> None:
    team.captain = (team.captain + 1) % among
