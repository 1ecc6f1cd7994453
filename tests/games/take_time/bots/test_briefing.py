"""The plan that is shown is the plan that is played."""

import re
from collections import Counter
from pathlib import Path

import pytest

from chronotable import Knowledge
from chronotable.games.take_time.bots.normal import imagine
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.tools.partners import Exact, Table
from tests.games.take_time.bots.test_normal import briefing
from tests.games.take_time.positions import STANDARD, game_of

MANUAL = (Path(__file__).parents[4] / "docs/take-time.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_chart_sums_up_the_ghosts(players):
    for clock in STANDARD.chapter_of:
        shown = briefing(clock, players=players)
        assert [ghost["order"] for ghost in shown["ghosts"]][:12] == list(range(1, 13))
        for segment, entry in enumerate(shown["segments"], start=1):
            own = [ghost for ghost in shown["ghosts"] if ghost["segment"] == segment]
            assert entry["cards"] == len(own) > 0
            assert entry["total"] == sum(ghost["value"] for ghost in own)
            for ghost in own:
                assert entry["low"] <= ghost["low"] <= ghost["value"] <= ghost["high"]
                assert ghost["high"] <= entry["high"]
                assert ghost["value"] not in ghost["avoid"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_ghosts_are_cards_that_could_be_dealt(players):
    for clock in STANDARD.chapter_of:
        values = Counter(ghost["value"] for ghost in briefing(clock, players=players)["ghosts"])
        assert max(values.values()) <= 2, clock


def test_the_manual_has_every_field():
    shown = briefing("I-1")
    fields = {*shown, *shown["ghosts"][0], *shown["segments"][0]}
    assert fields <= set(re.findall(r"`(\w+)`", MANUAL.split("### The briefing")[1]))


@pytest.mark.parametrize(
    ("clock", "words"),
    [
        ("VI-1", "The gaps matter"),
        ("VIII-3", "the dial ends"),
        ("IX-1", "Segments 3 and 4 must be equal"),
        ("X-1", "The first cards must not fall, so keep close to their ghosts. From segment 6"),
        ("M-1", "the Sand Bird's path is 2, "),
    ],
)
def test_it_says_what_matters_on_a_special_clock(clock, words):
    assert any(words in tip for tip in briefing(clock)["tips"])


@pytest.mark.parametrize(
    ("clock", "options", "opening"),
    [
        ("I-4", {}, []),
        ("II-1", {}, ["target 1 6"]),
        ("III-1", {}, ["look"]),
        ("III-1", {}, ["hand 4"]),
        ("III-1", {"tokens": ["night"]}, ["look"]),
        ("III-3", {"lock_hand": True}, ["look"]),
        ("III-4", {"tokens": ["second-hand"]}, ["second 2"]),
        ("VI-2", {}, []),
        ("VII-4", {}, []),
        ("VIII-4", {}, []),
        ("M-2", {}, []),
    ],
)
def test_a_reader_of_the_briefing_finds_the_move_that_the_bots_call_the_plans(
    clock, options, opening
):
    game = game_of(clock, **options)
    state, bot, reader = game.start(5), game.bot("normal", 1), Exact(game, 1)
    for text in opening:
        state.play(0, text) if text == "look" else state.command(0, text)
    shown = bot.briefing(state.view(None))
    while not state.is_over:
        seat = state.to_act[0]
        known, move = Knowledge(state, seat, 1), reader.choose(state, seat)
        assert bot.briefing(state.view(None)) == shown
        if moves.kind_of(move) == moves.PLAY:
            lookahead, table = (
                bot.lookahead(known, imagine(known)),
                Table(known, shown, shifts=True),
            )
            spots = lookahead.playout.spots
            for spot in (free[0] for free in table.free.values() if free):
                assert spots.wants[spot.segment - 1] == spot.value
                assert spots.next[spot.segment - 1] + 1 == spot.order
            own = lookahead.planned()
            if len({spot.order for spot in table.spots()}) == len(table.spots()):
                assert cost(table, own.move) == cost(table, move)
        state.apply(seat, move)


def cost(table, move):
    _, code, segment, _ = moves.notation(move).split()
    [spot] = [each for each in table.spots() if each.segment == int(segment)]
    return 2 * spot.off({"colour": code[0], "value": int(code[1:])}) + spot.order


@pytest.mark.parametrize(
    ("clock", "pins", "unmet"),
    [
        ("II-4", ["target 1 6"], []),
        ("II-4", ["target 6 30"], [6]),
        ("II-4", ["target 1 20"], [1]),
        ("II-4", ["target 3 12", "target 4 8"], [4]),
        ("I-2", ["target 3 14"], [3]),
    ],
)
def test_it_says_which_pins_it_cannot_meet_and_meets_the_others(clock, pins, unmet):
    shown = briefing(clock, "normal", *pins)
    assert shown["unmet"] == unmet
    for _, segment, target in map(str.split, pins):
        is_met = shown["segments"][int(segment) - 1]["total"] == int(target)
        assert is_met == (int(segment) not in unmet)
