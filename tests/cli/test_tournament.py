import json

import pytest

from tests.lab.commands import among_bots, run

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(autouse=True)
def _among_bots(tmp_path, monkeypatch):
    among_bots(tmp_path, monkeypatch)


def test_rivals_get_elo_ratings_that_no_number_of_workers_changes():
    line = "tournament futory --bots random,easy --games 16 --seed 1 --json --workers"
    report = run(line, 1).report
    assert run(line, 2).report == report
    assert (report["deals"], report["games"], report["scale"]) == (8, 16, "elo")
    best, worst = report["ratings"]
    assert (best["bot"], worst["bot"]) == ("easy", "random")
    assert worst["rating"] < worst["interval"][1] < best["interval"][0] < best["rating"]


def test_every_pair_plays_each_deal_both_ways_round(tmp_path):
    line = "tournament futory --bots random,easy,mine:First --games 4 --workers 1 -o max_turns=4"
    done = run(line, "--records", "games.jsonl")
    games = [json.loads(each) for each in (tmp_path / "games.jsonl").read_text().splitlines()]
    deals = [str(game["steps"][0]["chance"]) for game in games]
    assert deals == [deals[0]] * 6 + [deals[6]] * 6
    assert deals[0] != deals[6]
    assert len({tuple(game["names"]) for game in games[:6]}) == 6
    assert done.out.count("0 to 0, and 4 reached the game's limit") == 3
    assert done.out.count(" 1500  (") == 3


@pytest.mark.parametrize("players", [3, 4])
def test_at_a_larger_table_a_win_from_any_of_a_bots_seats_counts(players):
    line = "tournament futory --bots easy,random --games 4 --seed 1 --workers 1 --json --players"
    assert run(line, players).report["pairs"][0]["wins"] == 4


def test_partners_are_rated_by_what_they_win_together():
    line = "tournament take-time --bots random,easy --games 40 --seed 1 --workers 1"
    report = run(line, "--json").report
    pairs = {tuple(pair["bots"]): pair for pair in report["pairs"]}
    assert [pair["wins"] + pair["losses"] for pair in pairs.values()] == [20, 40, 20]
    assert pairs["easy", "easy"]["wins"] > pairs["random", "random"]["wins"]
    assert (report["scale"], report["ratings"][0]["bot"]) == ("percent", "easy")
    assert f"easy     {report['ratings'][0]['rating']:.1f}%" in run(line).out


def test_a_forfeit_is_a_win_for_the_rival_and_every_deal_is_played():
    line = "tournament futory --bots random,mine:Crashes --games 40 --seed 4 -o max_turns=2 --json"
    done = run(line)
    (pair,), forfeited = done.report["pairs"], done.report["forfeits"]["mine:Crashes"]
    assert (done.status, done.report["deals"], pair["losses"]) == (2, 20, 0)
    assert pair["wins"] == forfeited["games"] > 0
    assert forfeited["first"] in done.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("futory --bots easy", "two or more bots"),
        ("futory --bots easy,random,easy", "'easy' is entered twice"),
        ("time-stories --players 1", "two or more players"),
        ("futory -o max_trns=3", "did you mean 'max_turns'"),
    ],
)
def test_bad_input_is_named(line, cause):
    done = run(f"tournament {line}")
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
