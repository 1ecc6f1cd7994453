"""Sixty Summers, played to each of its endings. Spoilers throughout."""

import pytest

import chronotable
from chronotable.games.time_stories.rules import answers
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
    square-then: fearless/Give
"""
WAY_AND_ROPE = """
    bazaar-then: ropemaker/Explain
    gallery: wrong-turn/Shut
    square-then: skipping=goat moon bird jug
    gallery: right-turn/Follow
    deep: drop/Shut
    square-then: climbing/Give
"""
SEEKING = """
    deep: knot/Go, daylight/Squeeze
    valley: granddaughter=the jar, found/Say
"""
SLUICE = "garden-now: sons/Serve, sluice/Turn"


def game(ending, *parts, team=TEAM, **options):
    lines = [line for part in parts for line in part.splitlines() if line.strip()]
    return Walkthrough("sixty-summers", team, ending, "\n".join(lines), {"players": 4, **options})


GAMES = {
    "by-law": game("by-law", SCOUTING, DEED, SLUICE),
    "eighth": game("eighth", SCOUTING, FRIEND, DEED, "garden-now: old-bahram/Show"),
    "found-you": game("found-you", SCOUTING, LAMP, WAY_AND_ROPE, SEEKING),
    "all-in": game(
        "all-in",
        SCOUTING,
        LAMP,
        WAY_AND_ROPE,
        "dawdle",
        "base",
        FRIEND,
        "yard-now: sohrab",
        SEEKING.replace("found/Say", "found/Give, found/Say"),
    ),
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
    without_the_gift = LAMP.replace("fearless/Give", "fearless")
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


@pytest.mark.parametrize(
    ("route", "gift"),
    [
        ("square-then: mahi", "lamp"),
        (f"{LAMP}gallery: wrong-turn/Shut\nsquare-then: skipping", "rope"),
    ],
    ids=["lamp", "rope"],
)
def test_mahis_card_does_not_name_a_gift_before_she_is_found_without_it(route, gift):
    view = game("", "base", route).play(0).state.view(0)
    card = view["location"]["spaces"][0]["card"]
    assert (view["location"]["name"], card["read"]) == ("square-then", True)
    assert gift not in str(card["choices"])


def test_a_run_that_ends_in_1006_is_remembered_by_its_old_bodies():
    state = game("", "base", "square-then", "dawdle").play(0).state
    assert state.view(0)["past"][0]["bodies"] == TEAM.split()


def test_thirst_is_warned_of_a_journey_before_it_hurts():
    view = game("", "base", "yard-now").play(0).state.view(0)
    said = [page["text"] for page in view["journal"] if page["id"] in view["said"]]
    assert any("will cost everybody 1 LP" in text for text in said)
    assert all(agent["lp"] == agent["body"]["lp"] for agent in view["agents"])


@pytest.mark.parametrize(
    "typed", ["She is hiding in the huge jar", "A huge jar", "in the pickle jar!", "Lupus", "9-6-0"]
)
def test_a_fair_wording_is_accepted(typed):
    cards = chronotable.load("time-stories", pack="sixty-summers").start(0).mission.cards
    assert answers.RIGHT in [answers.judge(typed, c.puzzle.answers) for c in cards if c.puzzle]
