"""What a roll comes to, and what the shields that it leaves standing do to the team."""

from chronotable.games.time_stories.rules import dice
from chronotable.games.time_stories.rules.life import change_lp
from chronotable.games.time_stories.rules.pieces import Agent, Roll
from chronotable.games.time_stories.rules.team import Team
from chronotable.games.time_stories.rules.time_track import add_tu
from chronotable.kernel.events import Json


def count_roll(
    team: Team, agent: Agent, test: int, skill: str, hand: dice.Hand, faces: list[int]
) -> Roll:
    hits = hand.counted_hits(sum(dice.hits_on(face) for face in faces))
    skulls = hand.counted_skulls(faces.count(dice.SKULL_FACE))
    team.roll = thrown = Roll(agent.number, test, faces, hits, skulls, hand.resistance)
    if team.events is not None:
        data: Json = {"skill": skill, "hits": hits, "skulls": skulls}
        template = "{name} rolls {skill}: {hits:# hit/# hits} and {skulls:# skull/# skulls}."
        team.tell_of(agent, "roll", template, data)
    return thrown


def passes_check(team: Team, thrown: Roll, needed: int) -> bool:
    if thrown.hits < needed and team.events is not None:
        team.tell("miss", "That is not the {hits:# hit/# hits} needed.", {"hits": needed})
    return thrown.hits >= needed


def strike(team: Team, row: int) -> int:
    """The row after the spare hits. Those for which the roller must choose a shield stay spare."""
    hits = team.spare_hits
    plain = dice.count(row, dice.NORMAL) + dice.count(row, dice.SKULL)
    must_choose = plain < hits < dice.total(row) and len(dice.last_kinds(row)) > 1
    team.spare_hits = hits - plain if must_choose else 0
    return dice.struck(row, hits - team.spare_hits)


def suffer(team: Team, agent: Agent, row: int, thrown: Roll) -> bool:
    """The riposte, and then the heart and time shields. Whether they kill the agent."""
    dies = False
    if dice.is_riposte(row, thrown.skulls, thrown.resistance):
        if team.events is not None:
            skulls = thrown.skulls + dice.count(row, dice.SKULL)
            data = {"skulls": skulls, "resistance": thrown.resistance}
            team.tell("riposte", "Riposte: {skulls} skulls against resistance {resistance}.", data)
        dies = change_lp(team, agent, -dice.RIPOSTE_LP)
    hearts, time = dice.count(row, dice.HEART), dice.count(row, dice.TIME)
    if hearts:
        if team.events is not None:
            template = "Still standing: {shields:# heart shield/# heart shields}."
            team.tell("penalty", template, {"shields": hearts})
        dies = change_lp(team, agent, -hearts * dice.HEART_LP) or dies
    if time:
        add_tu(team, -time * dice.TIME_TU)
        if team.events is not None:
            template = (
                "Still standing: {shields:# time shield/# time shields}. The group has {tu} TU."
            )
            team.tell("tu", template, {"tu": team.tu, "shields": time})
    return dies
