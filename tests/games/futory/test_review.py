"""A war's Time Points, chances and swings."""

import re
from itertools import pairwise

import chronotable
from chronotable import catalogue
from chronotable.kernel import steps
from tests.golden import bot_game

REVIEWER = catalogue.box("futory").reviewer()
ENDGAME = {"players": [{"time": 6}, {"time": 6}]}


def test_each_point_is_the_war_at_its_move_and_the_largest_swing_is_marked():
    game = chronotable.load("futory", 2, position=ENDGAME)
    end, log = bot_game(game, "easy", 1)
    found = REVIEWER.analyse(game, log)
    points = found["points"]
    assert (points[0]["move"], points[-1]["move"]) == (0, len(log) - 1)
    assert points[-1]["chances"] == end.returns
    for point in points:
        view = steps.replay(game, log[: point["move"] + 1]).view(None)
        assert point["times"] == [player["time"] for player in view["players"]]
        assert point["turn"] == view["turn"]
        assert abs(sum(point["chances"]) - 1) < 0.01
    before, after = max(
        pairwise(points), key=lambda two: abs(two[0]["chances"][0] - two[1]["chances"][0])
    )
    texts = {mark["move"]: mark["text"] for mark in found["marks"]}
    assert 1 <= len(texts) <= 3
    riser = int(after["chances"][1] > before["chances"][1])
    figures = [f"{point['chances'][riser]:.0%}" for point in (before, after)]
    assert re.findall(r"\{\d\}|\d+%", texts[before["move"] + 1]) == [f"{{{riser}}}", *figures]
    assert found["headline"].startswith(f"{{{end.returns.index(1)}}} won")


def test_a_long_war_is_sampled_and_one_that_was_stopped_has_no_winner(monkeypatch):
    monkeypatch.setattr("chronotable.games.futory.review._MOST_POINTS", 5)
    game = chronotable.load("futory", 3, max_turns=14)
    log = bot_game(game, "easy", 1)[1]
    found = REVIEWER.analyse(game, log)
    assert 3 <= len(found["points"]) <= 6
    assert found["points"][-1]["move"] == len(log) - 1
    assert "no winner" in found["headline"]


def test_a_war_conceded_at_once_has_a_start_and_an_end():
    game = chronotable.load("futory", 2)
    state, first = steps.set_up(game, 1)
    found = REVIEWER.analyse(game, [first, steps.give_command(state, 0, "concede")[1]])
    assert [point["times"] for point in found["points"]] == [[24, 24], [0, 24]]


def test_the_open_view_shows_every_hand_and_leaves_the_war_as_it_was():
    war = chronotable.load("futory", 3).start(1)
    hands = [player["hand"] for player in REVIEWER.open_view(war)["players"]]
    assert hands == [war.view(seat)["players"][seat]["hand"] for seat in range(3)]
    assert [player["hand"] for player in war.view(None)["players"]] == [[], [], []]
