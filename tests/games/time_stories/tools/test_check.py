import json
from xml.etree.ElementTree import fromstring

import pytest

from chronotable.authoring import drafts
from chronotable.games.time_stories.box import BOX
from chronotable.games.time_stories.tools.logic.dependencies import milestones
from chronotable.games.time_stories.tools.play.survey import Survey
from chronotable.kernel import steps
from chronotable.kernel.errors import BadOption
from chronotable.packs.record import read_record
from tests.games.time_stories.tools.planting import STARTER, check, line_of, planted, the_one
from tests.workshop.drafts import figure


def starter(**changes):
    return planted(STARTER, {key.replace("__", "."): value for key, value in changes.items()})


def replayed(replay):
    record = read_record(json.dumps(replay.record.to_json()).encode())
    return steps.replay(BOX.reload(record.pack, record.terms), record.steps)


def test_the_route_replays_in_the_engine_with_the_tu_that_is_claimed():
    report = check(starter(), games=8, players=None)
    assert report.findings == []
    assert list(report.data["routes"]) == ["four", "three"]
    for agents, route, replay in zip(
        (4, 3), report.data["routes"].values(), report.replays, strict=True
    ):
        state = replayed(replay)
        assert (state.returns, len(state.agents)) == ([1], agents)
        # The key, the shop, the tower, and the gears with a step to the pendulum.
        assert state.past[0].spent == route["best_tu"] == 4
        assert 6 < route["mean_tu"] < 12


def test_the_best_dice_are_found_on_a_mission_s_own_dice():
    report = check(starter(captain_die=[5, 3, 4], action_die=["blank", "double", "hit"]))
    assert replayed(report.replays[0]).past[0].spent == 4 + 2 * 2


def test_too_little_time_is_proved_where_it_can_be_counted():
    pack = starter(time__four=1, **{"items.brass-key.fleeting": True})
    found = the_one(check(pack).findings, "winning with four")
    assert (
        "proved impossible: its journeys and tests take at least 3 TU, and a run has 1"
        in found.cause
    )
    assert (found.severity, line_of(pack, found)) == ("error", '"four": 1')


def test_what_is_merely_not_found_is_a_warning_and_says_so():
    shields = {"normal": 31, "skull": 31}
    report = check(starter(time__four=3, gears__tests__0__shields=shields))
    assert "not proved impossible" in the_one(report.findings, "winning with four").cause
    assert not report.has_errors
    assert figure(report, "Ways to succeed").rows[0][1] == "not found within the budget"


def test_a_mission_that_takes_two_runs_is_no_dead_end():
    report = check(starter(gears__sealed="run >= 2"))
    assert report.findings == []
    assert report.data["routes"]["four"]["runs"] == 2


def test_a_card_may_be_meant_for_one_size_of_team():
    pack = starter(kettle__sealed="agents = 3")
    assert check(pack, players=None).findings == []
    assert "no way was found" in the_one(check(pack, players=4).findings, "kettle").cause


def test_a_mission_that_must_be_won_in_the_first_run_is_a_dead_end():
    found = the_one(check(starter(gears__sealed="run = 1")).findings, "dead end")
    assert "nobody can ever win if that run fails" in found.cause


def test_a_single_try_that_the_run_depends_on():
    test = {"skill": "deftness", "hits": 5, "retry": False, "success": "set gears-free"}
    found = the_one(check(starter(gears__tests=[test]), games=8).findings, "dead end")
    assert "after a missed roll at the card 'gears', this run cannot be won" in found.cause


def test_the_route_pools_what_agents_can_pass():
    coins = {"title": "Coins", "owner": "agent", "start": 1}
    bribe = {"label": "Bribe him", "cost": "3 coins", "do": "give brass-key"}
    report = check(starter(counters__coins=coins, watchman__tests=[], watchman__choices=[bribe]))
    commands = [step["command"] for step in report.replays[0].record.steps if "command" in step]
    assert [command.split()[:2] for command in commands] == [["pass", "coins"]] * 2
    assert replayed(report.replays[0]).returns == [1]


def test_a_check_starts_from_any_location():
    report = check(starter(), start_at="workshop")
    assert "Location: The clockmaker's shop" in next(
        n for n in report.replays[0].log() if "Loc" in n
    )
    assert check(starter(), start_at="tower").findings == []
    with pytest.raises(BadOption, match="did you mean 'tower'"):
        check(starter(), start_at="towr")


def test_the_chart_tells_what_is_needed_from_what_is_one_way():
    oil = {"label": "Oil them", "needs": "team has oil", "do": "set gears-free"}
    pack = starter(items__oil={"title": "Oil"}, kettle__read="give oil", gears__choices=[oil])
    survey = Survey(drafts.open_draft(pack, {})[1], 4)
    stones = milestones(survey.graph, survey.given)
    assert {(n.title, s.title, sure) for s in stones for n, sure in s.needs.items()} == {
        ("A brass key", "The tower", True),
        ("The tower", "The gears are free", True),
        ("Oil", "The gears are free", False),
        ("The gears are free", "The pendulum", True),
        ("The plaque", "The pendulum", True),
        ("The clockmaker", "The pendulum", True),
        ("The pendulum", "Mission Successful", True),
    }


def test_the_chart_marks_the_impossible_and_keeps_titles_as_text():
    report = check(starter(watchman__tests=[], **{"items.brass-key.title": "<b>Key</b> & co"}))
    drawing = fromstring(figure(report, "dependency chart").svg)
    boxes = [list(box.itertext()) for box in drawing if box.tag.endswith("}g")]
    assert ["item · impossible", "<b>Key</b> & co"] in boxes
    assert ["clue · The square", "The plaque"] in boxes
    assert len({box.get("transform") for box in drawing if box.tag.endswith("}g")}) == len(boxes)
