import random

import pytest

from chronotable import catalogue
from chronotable.games.take_time.content.icons import (
    ON_A_SEGMENT,
    ON_THE_CLOCK,
    Icon,
    phrase_of,
    read_icon,
)
from chronotable.games.take_time.tools import attempts
from chronotable.games.take_time.tools.bounds import is_impossible
from chronotable.games.take_time.tools.dead_ends import dead_ends
from chronotable.kernel import steps
from chronotable.lab.batch import seed_for
from chronotable.packs.pack import Pack
from tests.workshop.drafts import balance, check, clock, figure

BOX = catalogue.box("take-time")
TRAP = "hand: fixed\nrules: [bird must not cross]\nsegments: {3: [cloud], 6: [last]}"


def replayed(replay):
    return steps.replay(BOX.reload(replay.record.pack, replay.record.terms), replay.record.steps)


def test_a_sound_clock_gets_its_share_of_solvable_deals_and_a_difficulty():
    report = check(BOX.open_pack("standard"), games=20, clock="I-1")
    assert report.findings == []
    assert report.data["clocks"]["I-1"]["solvable"] == 1
    assert report.data["clocks"]["I-1"]["difficulty"] <= 2


@pytest.mark.parametrize(
    ("segments", "clash", "line"),
    [
        ({2: "only solar, 2 cards", 4: "no 1"}, "'only solar' on segment 2 and '2 cards' on", 12),
        ({3: "highest", 6: "total 0..5"}, "rules: 'total 0..5' on segment 6 cannot", 13),
        ({1: "no 12", 3: "closed"}, "rules: 'closed' on segment 3 cannot", 13),
        ({1: "total 15..20", 5: "total 9..14"}, "segment 1 and 'total 9..14' on segment 5", 13),
        ({2: "8 cards"}, "'8 cards' on segment 2", 12),
    ],
)
def test_a_contradiction_names_only_the_icons_that_clash(segments, clash, line):
    lines = "".join(f"\n  {at}: [{icons}]" for at, icons in segments.items())
    (found,) = check(clock(f"hand: fixed\nsegments:{lines}"), games=2).findings
    assert (found.severity, found.place.line) == ("error", line)
    assert clash in found.cause
    assert "No deal at all" in found.cause


def test_a_contradiction_that_sums_cannot_show_is_proved_deal_by_deal():
    (found,) = check(clock(TRAP.replace("3:", "2: [no 1], 5:")), games=2).ranked()[:1]
    assert "'bird must not cross'" in found.cause
    assert "no 1" not in found.cause
    assert "Each of 2 deals is proved impossible" in found.cause


def test_no_built_in_clock_is_called_impossible():
    pack = BOX.content(BOX.open_pack("standard"))
    assert [name for name in pack.chapter_of if is_impossible(pack.clock(name))] == []


def test_a_search_that_gives_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(attempts, "STEPS", 3)
    (found,) = check(clock("hand: fixed\nsegments: {1: [no 1]}")).findings
    assert found.severity == "warning"
    assert "no proof" in found.cause


def test_a_clock_that_few_deals_can_pass_is_a_warning():
    segments = "{1: [only solar, total 1..1], 2: [only lunar, total 1..1]}"
    report = check(clock(f"hand: fixed\nsegments: {segments}"), games=30)
    (found,) = report.findings
    assert found.severity == "warning"
    game = BOX.load(clock("hand: fixed"), 3, {})
    deals = [game.start(seed_for(0, deal)).secrets()["deck"][:12] for deal in range(30)]
    with_both_ones = sum({"S1", "L1"} <= set(deal) for deal in deals)
    assert report.data["clocks"]["T-1"]["solvable"] == with_both_ones / 30


def test_a_clock_that_always_sticks_is_an_error():
    (found,) = check(clock("hand: fixed\nsegments: {2: [closed, 2nd]}")).findings
    assert (found.severity, found.place.line) == ("error", 9)
    assert "can never be finished" in found.cause
    assert "The 2nd card must go to segment 2. Segment 2 is closed" in found.cause


@pytest.mark.parametrize("more", ["", ", hand-over"])
def test_a_dead_end_replays_to_a_player_with_no_move(more):
    report = check(clock(TRAP.replace("cross", "cross" + more)), games=2)
    assert "has dead ends" in report.ranked()[0].cause
    assert replayed(report.replays[0]).ended_by == "stuck"


def test_the_risk_of_a_dead_end_is_what_random_play_meets():
    game, luck, stuck = BOX.load(clock(TRAP), 3, {}), random.Random(1), 0
    for seed in range(200):
        state = game.start(seed)
        while not state.is_over:
            state.apply(state.to_act[0], luck.choice(state.legal_moves(state.to_act[0])))
        stuck += state.ended_by == "stuck"
    assert dead_ends(game.clock).outlook.risk == pytest.approx(stuck / 200, abs=0.06)


def test_a_token_is_checked_on_a_bare_clock():
    text = clock("hand: fixed").layers[0]["pack.yaml"]
    text += "\ntokens:\n  triple: {title: Triple, rules: [3 cards everywhere]}"
    (found,) = check(Pack([{"pack.yaml": text}]), games=2).findings
    assert found.place.line == 12
    assert "Token triple has contradictory rules" in found.cause


def test_balance_covers_every_table_and_finds_the_rule_that_fails():
    report = balance(clock("hand: fixed\nrules: [no cap]\nsegments: {4: [total 1..2]}"), 4)
    assert len(figure(report, "pass rates").rows) == 3 * 4
    faults = figure(report, "fail most").rows
    assert faults["Segment 4: A total from 1 to 2"].count == 4
    assert next(iter(faults.values())).value > 0.5


def test_outliers_replay_to_the_result_that_was_counted():
    report = balance(BOX.open_pack("standard"), 30, players=3, clock="II-3", bonus=0)
    results = {replay.title: replayed(replay).returns[0] for replay in report.replays}
    assert results == {"II-3: a pass": 1, "II-3: the nearest miss": 0, "II-3: the worst failure": 0}


def test_the_editor_offers_every_phrase_with_numbers_that_load():
    palette = BOX.workshop().palette()
    for place, vocabulary in (("segment", ON_A_SEGMENT), ("clock", ON_THE_CLOCK)):
        icons = [Icon(stamp["kind"], tuple(stamp["numbers"])) for stamp in palette[place]]
        assert [icon.kind for icon in icons] == list(vocabulary.values())
        assert [read_icon(phrase_of(icon), vocabulary) for icon in icons] == icons
