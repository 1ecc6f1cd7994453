"""Nine Days of Knocking, played to each of its endings. Spoilers throughout."""

from dataclasses import replace

import pytest

import chronotable
from chronotable.games.time_stories.rules import answers
from chronotable.lab.batch import play_out
from tests.games.time_stories.missions.walkthrough import Walkthrough, endings, for_every_team

TEAM = "oduya ruiz lind teague"

# A first run that solves both of the station's puzzles.
SCOUTING = """
    base
    mess: vasko, cook, pins
    cabins: bea, crayon, bunk, locker/Get
    listening: anand, brisk, screen=Attic
    pool: hooks, sled=4178
    dawdle
    base
"""
DELAY = "mess: vasko/Tell"
WARMER = "infirmary: cabinet/Take"
OUTWARD = """
    plant: valve/Turn, board/Rewire
    pool: sled=4178, open-sled/Launch
    rafters: race/Take
"""
ANSWER = "attic: huddle=Who's there?, noor/Get"


def game(ending, *parts, **options):
    lines = [line for part in parts for line in part.splitlines() if line.strip()]
    return Walkthrough("knocking", TEAM, ending, "\n".join(lines), {"players": 4, **options})


BEST = game("home", SCOUTING, DELAY, WARMER, OUTWARD, f"{ANSWER}, freed/Warm")
GAMES = {
    "home": BEST,
    "cold": game("cold", SCOUTING, OUTWARD, f"{ANSWER}, freed/Take"),
    "silence": game(
        "silence",
        SCOUTING,
        DELAY,
        f"{WARMER}, undersuit/Fasten",
        OUTWARD.replace("race/Take", "flue/Hold"),
        "attic: torch/Burn, noor/Get, freed/Warm",
    ),
    "out-of-time": game("out-of-time", "base", "dawdle"),
    "flooded": game("flooded", "base", "plant: hatch/Let"),
    "all-dead": game("all-dead", "base", "plant", "stand idle on B"),
}
GAMES |= for_every_team(BEST)


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_to_its_ending(name):
    state = GAMES[name].recorded(name)
    assert endings(state)[-1] == GAMES[name].ending


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("keep", ["all", "agency"])
def test_a_well_informed_second_run_usually_wins_with_little_to_spare(players, keep):
    route = replace(BEST, options={"players": players, "keep_items": keep})
    ends = [route.play(seed).state for seed in range(10)]
    spare = sorted(state.tu for state in ends if state.is_over)
    assert len(spare) >= 6
    assert spare[len(spare) // 2] <= 5


@pytest.mark.parametrize(
    ("route", "halves"),
    [
        ("listening: anand, brisk", ["dull-trace", "sharp-trace"]),
        ("cabins: bunk\npool: hooks", ["sketchbook", "key-tag"]),
    ],
)
def test_no_seat_sees_both_halves_of_a_puzzle(route, halves):
    state = game("", "base", route).play(0).state
    seen = [{page["name"] for page in state.view(seat)["journal"]} for seat in range(4)]
    assert sorted(len(pages.intersection(halves)) for pages in seen) == [0, 0, 1, 1]


@pytest.mark.parametrize("keep", ["all", "agency"])
def test_shortcuts_do_not_send_the_last_run_back_for_clues(keep):
    view = game("", SCOUTING, keep_items=keep).play(0).state.view(0)
    useful = {step["card"] for step in view["known"][0]["steps"] if step["useful"]}
    soup_and_bar = {"A place laid for one", "A locker, taped shut"}
    assert useful - soup_and_bar == {"A yellow sled"}


@pytest.mark.parametrize(
    "typed", ["the Attic", "A T T I C", "4-1-7-8", "4 1 7 8", "whos there", "Who\u2019s there?"]
)
def test_a_fair_wording_is_accepted(typed):
    cards = chronotable.load("time-stories", pack="knocking").start(0).mission.cards
    assert answers.RIGHT in [answers.judge(typed, c.puzzle.answers) for c in cards if c.puzzle]


def test_strong_companions_win_it_by_themselves():
    played = chronotable.load("time-stories", 3, pack="knocking")
    assert play_out(played.start(0), [played.bot("strong", 0)] * 3).returns == [1, 1, 1]
