"""The Elephant on the Ice, played to each of its endings. Spoilers throughout."""

import pytest

from tests.games.time_stories.missions.walkthrough import Walkthrough, endings, for_every_team

TEAM = "lavinia quashie smut bess"

ELEPHANT = """
    tavern: landlady/Buy
    apothecary: bench/Brew, meakin/Borrow
    menagerie: bucket/Give, slake/Take, boots/Cut, bellandi
    watch-house: cell-door/Take
    crossing: band/Persuade, water-gate/Break, procession/“This
"""
POWDER = """
    stairs: gannet/Admire
    brig: mate/Pipe, powder-room/Work
    tavern: coal-boy
    bridge: wheel-keeper
    watch-house: lost-property/Get
    bridge: arches=Friar, arches/Go
    magazine: mudges/Throw, tench/Shout, kegs/Stave, sluice/Wind
"""
# A first run that finds the flags' alphabet, the meeting place, the diary and the whistle.
SCOUTING = """
    base
    stairs: flags, nan, thrale/Offer
    press: forme=eel pole, devil/Climb, files, platen/Heave
    garret: desk/Spring, machine/Unhook
    brig: mate/Pipe, cabin, powder-room/Work
    dawdle
    base
"""
MEETING = "midstream: stranger=Nan Tolliver, rider=Dunlin"
AS_THE_ELEPHANT = """
    tavern: landlady/Buy
    apothecary: bench/Brew, meakin/Borrow
    menagerie: slake/Take, boots/Cut, bucket/Give, wide-awake/Put
    crossing: band/Persuade, water-gate/Lean, procession/Lead
"""


def game(ending, *parts, team=TEAM, **options):
    lines = [line for part in parts for line in part.splitlines() if line.strip()]
    return Walkthrough("frost-fair", team, ending, "\n".join(lines), {"players": 4, **options})


GAMES = {
    "dry-land": game("dry-land", "base", ELEPHANT, "go home"),
    "wet-powder": game("wet-powder", SCOUTING, POWDER, "go home"),
    "homecoming": game("homecoming", SCOUTING, ELEPHANT, f"{MEETING}, ring/Bring"),
    "overwinter": game("overwinter", SCOUTING, AS_THE_ELEPHANT, f"{MEETING}, sledge/Show"),
    "newgate": game("newgate", SCOUTING, POWDER, f"{MEETING}, runner/Blow"),
    "out-of-time": game("out-of-time", "base", "dawdle"),
    "shot": game("shot", "base", "menagerie: orde/Tell him to shoot"),
    "blown-up": game(
        "blown-up",
        "base",
        "tavern: coal-boy",
        "bridge: arches=Friar, arches/Go",
        "magazine: mudges/Throw, kegs/Use",
    ),
    "all-dead": game("all-dead", "base", "menagerie", "stand idle on E"),
}
GAMES |= for_every_team(game("homecoming", SCOUTING, ELEPHANT, f"{MEETING}, ring/Bring"))


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_to_its_ending(name):
    state = GAMES[name].recorded(name)
    assert endings(state)[-1] == GAMES[name].ending


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("name", ["wet-powder", "homecoming"])
def test_a_well_informed_second_run_usually_wins(name, players):
    assert GAMES[name].wins_in_ten(players=players, keep_items="agency") >= 8


def test_time_running_out_after_the_rescue_is_still_a_success():
    state = game("dry-land", SCOUTING, ELEPHANT, "dawdle").play(1).state
    assert endings(state) == ["out-of-time", "dry-land"]


def test_every_place_visited_is_on_the_plan_in_the_next_run():
    unfinished = POWDER.replace(", sluice/Wind", "")
    state = game("out-of-time", "base", unfinished, "dawdle", "base").play(1).state
    places = {place.name: n for n, place in enumerate(state.mission.locations)}
    visited = [n for n in places.values() if state.seen[state.mission.locations[n].page]]
    assert places["magazine"] in visited
    assert all(state.plan() >> n & 1 for n in visited)


@pytest.mark.parametrize(("name", "is_told"), [("overwinter", True), ("homecoming", False)])
def test_the_ending_notices_an_agent_in_the_elephant(name, is_told):
    state = GAMES[name].recorded(name)
    said = " ".join(state.mission.pages[page].text for page in state.said)
    assert ("come out of the elephant" in said) == is_told
