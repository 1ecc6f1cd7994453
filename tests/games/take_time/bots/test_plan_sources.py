from dataclasses import replace

import pytest

from chronotable.games.take_time.bots import plan_sources
from chronotable.games.take_time.bots.deep_plan import read_deep_plan
from chronotable.games.take_time.bots.faces import Brief, faces_of, nearest_plans
from chronotable.games.take_time.bots.plan import read_plan
from chronotable.games.take_time.bots.practice import practised, rehearsal_of
from chronotable.games.take_time.rules.cards import NONE
from tests.games.take_time.bots.test_normal import briefing, finished, passes
from tests.games.take_time.positions import STANDARD, game_of, pack_of

UNUSUAL = pack_of(s1="total 6..9", s2="only lunar", s6="3 cards")


@pytest.fixture
def cache(monkeypatch, tmp_path):
    """Rehearsal is on, and short, with nothing remembered."""
    monkeypatch.delenv("CHRONOTABLE_REHEARSE")
    monkeypatch.setattr(plan_sources, "cache_folder", lambda: tmp_path / "plans")
    monkeypatch.setattr(plan_sources, "GAMES", 60_000)
    monkeypatch.setattr(plan_sources, "DEEP_GAMES", 15_000)
    monkeypatch.setattr(plan_sources, "GAMES_FOR_PINS", 40_000)
    monkeypatch.setattr(plan_sources, "_held", {})
    return tmp_path / "plans"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("shipped", [plan_sources.shipped, plan_sources.shipped_deep])
def test_every_built_in_clock_has_a_shipped_plan_for_its_present_icons(shipped, players):
    plans = shipped(players)
    stale = [
        n for n in STANDARD.chapter_of if nearest_plans(faces_of(STANDARD.clock(n)), plans)[0][0]
    ]
    assert stale == [], "rebuild them with benchmarks/take_time_plans.py"


def test_the_shipped_plans_stay_under_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in plan_sources.SHIPPED.iterdir()) < 5_000_000


@pytest.mark.parametrize(
    ("shipped", "read"),
    [(plan_sources.shipped, read_plan), (plan_sources.shipped_deep, read_deep_plan)],
)
def test_a_plan_survives_its_file_and_a_damaged_file_is_no_plan(shipped, read):
    plan = shipped(3)[0]
    data = plan.to_bytes()
    assert read(data) == plan
    for damaged in (b"", b"[]\n", data[:-9], data[5:], data.replace(b'"hand"', b'"foot"')):
        assert read(damaged) is None


def test_a_plan_that_was_stored_with_its_chart_still_opens():
    plan = plan_sources.shipped_deep(3)[0]
    chart = b'"chart_rows": {"cards": [2, 2, 2, 2, 2, 2]}, "is_rehearsed": true, "hand"'
    assert read_deep_plan(plan.to_bytes().replace(b'"hand"', chart, 1)) == plan


def test_bots_that_cannot_rehearse_use_the_nearest_plan_and_say_so():
    assert "unrehearsed" not in briefing("II-3")["text"]
    shown = briefing("II-3", tokens=["spread-12"])
    assert "unrehearsed" in shown["text"]
    assert [each["total"] for each in shown["segments"]] == [
        each["total"] for each in briefing("II-3")["segments"]
    ]


@pytest.mark.compiled
@pytest.mark.slow
@pytest.mark.parametrize("deep", [False, True])
def test_bots_rehearse_an_authors_clock_and_beat_the_nearest_plan(cache, monkeypatch, deep):
    shown = briefing(UNUSUAL)
    assert "unrehearsed" not in shown["text"]
    assert (shown["segments"][1]["colour"], shown["segments"][5]["cards"]) == ("lunar", 3)
    rehearsed = passes(UNUSUAL, ["normal"] * 3, 100, deep=deep)
    monkeypatch.setenv("CHRONOTABLE_REHEARSE", "0")
    assert rehearsed > passes(UNUSUAL, ["normal"] * 3, 100, deep=deep) + 10


@pytest.mark.compiled
def test_a_rehearsal_is_cached_and_comes_out_the_same_if_the_cache_is_damaged(cache):
    shown = briefing("II-3", tokens=["hand-over"])
    [file] = cache.iterdir()
    written, stamp = file.read_bytes(), file.stat().st_mtime_ns
    plan_sources._held.clear()
    assert briefing("II-3", "strong", tokens=["hand-over"]) == shown
    assert file.stat().st_mtime_ns == stamp
    file.write_bytes(written[:100])
    plan_sources._held.clear()
    assert briefing("II-3", tokens=["hand-over"]) == shown
    assert file.read_bytes() == written


@pytest.mark.compiled
def test_a_cache_that_cannot_be_written_costs_only_time(cache):
    cache.write_text("a file is in the way")
    assert "unrehearsed" not in briefing("I-1", tokens=["solar-first"])["text"]


@pytest.mark.compiled
def test_putting_the_hand_where_the_bots_ask_keeps_the_plan_that_they_showed(cache):
    shown = briefing("III-1", tokens=["night"])
    assert briefing("III-1", "normal", f"hand {shown['hand']}", tokens=["night"]) == shown
    assert len(list(cache.iterdir())) == 1


@pytest.mark.compiled
def test_bots_rehearse_towards_a_pinned_target(cache):
    assert briefing("II-4")["segments"][0]["total"] <= 5
    assert briefing("II-4", "normal", "target 1 9")["segments"][0]["total"] in (8, 9, 10)
    game = game_of("II-4")
    states = [
        finished(game, [game.bot("normal", 1)] * 3, seed, ["target 1 9"]) for seed in range(30)
    ]
    totals = [state.view(None)["verdict"]["totals"][0] for state in states]
    assert sum(abs(total - 9) <= 2 for total in totals) >= 20


@pytest.mark.compiled
def test_practice_makes_bots_better_partners_for_followers():
    clock = STANDARD.clock("II-2")
    brief = Brief(faces_of(clock), 3, list(plan_sources.NO_PINS))
    shipped = plan_sources.plan_for(clock, 3, plan_sources.Setting(None, NONE))
    new = replace(shipped, practice=b"")
    untrained, trained, long_trained = (
        rehearsal_of(plan, brief).evaluate(2_000)[0]
        for plan in (new, practised(new, brief, 40_000), shipped)
    )
    assert untrained + 0.02 < trained < long_trained
