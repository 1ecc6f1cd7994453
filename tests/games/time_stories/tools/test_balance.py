import re

import pytest

from chronotable.authoring import drafts
from chronotable.games.time_stories.box import BOX
from chronotable.games.time_stories.tools.playtests import Playtests
from chronotable.kernel import steps
from chronotable.kernel.errors import BadOption
from chronotable.workshop.tools import Job
from tests.games.time_stories.tools.planting import STARTER, planted
from tests.workshop.drafts import balance, figure

HURTFUL = {
    "gears.tests.0.shields": {"normal": 5, "heart": 1, "time": 1},
    "plaque.step": "lp -1, tu +1",
    "time.four": 11,
}


@pytest.mark.parametrize("players", [1, 3])
def test_a_ledger_agrees_with_the_engine(players):
    pack = planted(STARTER, HURTFUL)
    tests = Playtests(BOX.load(pack, players, {}), "strong", 0)
    for number in range(3):
        ledger, replay = tests.ledger(number), tests.replay("", pack, number)
        state, log = steps.replay(tests.game, replay.record.steps), "\n".join(replay.log())
        assert ledger.tu == ledger.tu_by_place.total() == sum(run.spent for run in state.past)
        assert ledger.rolls.total() == log.count(" rolls ") > 0
        assert ledger.tu_gained == log.count("gains 1 TU") > 0
        assert ledger.lp_by_use["Costs and effects"] == ledger.lp_by_card[1] == ledger.tu_gained
        assert ledger.lp_by_use["Heart shields"] == len(re.findall("1 heart shield", log))


@pytest.fixture(scope="module")
def report():
    weakling = {"title": "Weakling", "skills": {"charm": 1}, "resistance": 1, "lp": 1}
    sealed = {"kettle.sealed": "run >= 9"}
    return balance(planted(STARTER, {**HURTFUL, **sealed, "receptacles.weakling": weakling}), 16)


def test_endings_of_one_title_are_told_apart():
    same = {"result": "success", "title": "Mission Successful", "text": "It strikes."}
    pack = planted(STARTER, {"endings.by-luck": same, "plaque.step": "end by-luck"})
    rows = figure(balance(pack, 4), "How the mission is won").rows
    assert len(rows) == 2
    assert [share.value > 0 for label, share in rows.items() if "by-luck" in label] == [True]


def test_a_weak_receptacle_lags(report):
    assert report.data["lagging"] == ["Weakling"]


def test_a_card_that_is_out_of_the_way_is_rarely_seen(report):
    (rarest, share), *_, (_, usual) = figure(report, "Cards rarely seen").rows.items()
    assert (rarest, share.value, usual.value) == ("The clockmaker's shop: The kettle", 0, 1)


def test_where_tu_and_lp_go(report):
    uses, places = (figure(report, title).rows for title in ("Where TU go", "TU by location"))
    assert sum(e.value for e in uses.values()) == pytest.approx(
        sum(e.value for e in places.values())
    )
    assert min(uses[use].value for use in ("Tests", "Travel", "Time shields")) > 0
    assert {"The square: The plaque", "The tower: The gears"} <= set(figure(report, "LP by").rows)


def test_an_outlier_replays_as_it_is_described(report):
    assert sum(figure(report, "Runs to win").counts.values()) == 16 * report.data["wins"]
    for replay in report.replays:
        state = steps.replay(
            BOX.reload(replay.record.pack, replay.record.terms), replay.record.steps
        )
        assert (
            f": {sum(run.spent for run in state.past)} TU in {len(state.past)} run" in replay.title
        )


def test_less_time_takes_more_runs():
    pack, short = planted(STARTER, {}), planted(STARTER, {"time.four": 7})
    assert drafts.compare(pack, {}, short, {}, Job(games=6, workers=1)).data["runs_change"] > 0.5
    with pytest.raises(BadOption, match="the same"):
        drafts.compare(pack, {}, pack, {}, Job(games=2, workers=1))
