"""Sixty Summers, played to each of its endings. Spoilers throughout."""

import pytest

from tests.games.time_stories.missions.walkthrough import Walkthrough, endings, for_every_team

TEAM = "golnar tahir anahid daud"

# A first run that finds the clues, and the log that will prove the deed.
SCOUTING = """
    base
    garden-now: old-bahram
    tower-then: chart, soraya
    tower-now: nails, broken-stair/Call
    yard-then: karim, roya
    bazaar-now: awning
    dawdle
    base
"""
DEED = """
    bazaar-then: potter/Tread
    garden-then: pigeon-tower/Put, gardener/Carry, strongbox=960
    square-then: bare-patch/Bury
    square-now: plane-tree/Dig, judge/Plead
"""
FRIEND = """
    square-then: big-boys/Play
    garden-then: boy/Hand
"""
LAMP = """
    tower-then: yunus=Wolf
    yard-then: new-windlass/Drag
    yard-now: old-windlass/Fetch
    gallery: dark-ledge/Shut
    square-then: mahi/Give
"""
WAY_AND_ROPE = """
    bazaar-then: ropemaker/Explain
    gallery: wrong-turn/Shut
    square-then: skipping=goat moon bird jug
    gallery: right-turn/Follow
    deep: drop/Shut
    square-then: skipping/Give
"""
SEEKING = """
    deep: knot/Go, daylight/Squeeze
    valley: granddaughter=the jar, found/“Found
"""
SLUICE = "garden-now: sons/Serve, sluice/Turn"


def game(ending, *parts, team=TEAM, **options):
    lines = [line for part in parts for line in part.splitlines() if line.strip()]
    return Walkthrough("sixty-summers", team, ending, "\n".join(lines), {"players": 4, **options})


GAMES = {
    "by-law": game("by-law", SCOUTING, DEED, SLUICE),
    "eighth": game("eighth", SCOUTING, FRIEND, DEED, "garden-now: old-bahram/Show"),
    "found-you": game("found-you", SCOUTING, LAMP, WAY_AND_ROPE, SEEKING),
    "all-in": game("all-in", SCOUTING, LAMP, WAY_AND_ROPE, "dawdle", "base", FRIEND, SEEKING),
    "out-of-time": game("out-of-time", "base", "dawdle"),
    "poet": game("poet", "base", "square-now: student/Interest, camel/Put"),
    "buried": game(
        "buried",
        "base",
        "square-now: student/Interest",
        "yard-now: old-windlass/Rig",
        "gallery: prop/Pull",
    ),
    "all-dead": game("all-dead", "base", "square-then", "stand idle on E"),
}
GAMES |= for_every_team(game("found-you", SCOUTING, LAMP, WAY_AND_ROPE, SEEKING))


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_to_its_ending(name):
    state = GAMES[name].recorded(name)
    assert endings(state)[-1] == GAMES[name].ending


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("name", ["by-law", "found-you"])
def test_a_well_informed_second_run_usually_wins(name, players):
    assert GAMES[name].wins_in_ten(players=players, keep_items="agency") >= 8


def bodies(state):
    return [state.mission.pages[state.body(agent).page].name for agent in state.agents]


def test_the_friends_are_children_in_1006_and_old_again_in_1066():
    then = game("", "base", "square-then").play(0).state
    now = game("", "base", "square-then", "yard-now").play(0).state
    assert bodies(then) == [f"young-{name}" for name in TEAM.split()]
    assert bodies(now) == TEAM.split()


def test_what_mahi_is_given_outlasts_the_run():
    without_the_gift = LAMP.replace("mahi/Give", "mahi")
    backs = []
    for first_run in (without_the_gift, LAMP):
        state = game("", "base", first_run, "dawdle", "base", "gallery").play(0).state
        backs.append(state.mission.cards[state.card_at(0)].back)
    assert backs == ["A ledge, where the daylight ends", "A ledge, with nobody on it"]


def test_mahi_takes_no_lamp_until_she_has_been_found_without_one():
    state = game("", "base", "tower-then: yunus=Wolf", "square-then: mahi").play(0).state
    labels = [state.label(seat, move) for seat in range(4) for move in state.legal_moves(seat)]
    assert "The stargazer's lamp" in str(state.view(0))
    assert not any("lamp" in label for label in labels)
