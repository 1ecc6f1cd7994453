"""verdicts.tsv holds layouts that another Take Time program, OpenBoardGame, has judged."""

import csv
import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from chronotable import BadOption
from chronotable.games.take_time.tools.commands import judge_command
from chronotable.games.take_time.tools.judge import BadLayout, judge, read_layout
from tests.games.take_time.positions import BOX, STANDARD, faults

PASSES_I_1 = "S3 / L3 / L1 L4 / S4 S6 / S8 S5 L7 / S12 L9 L8"


def run(*arguments):
    app = typer.Typer()
    app.command()(judge_command(BOX))
    return CliRunner().invoke(app, arguments)


def test_every_verdict_agrees_with_openboardgame():
    with Path(__file__).with_name("verdicts.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    ours = [judge(STANDARD.clock(row["clock"]), read_layout(row["layout"])) for row in rows]
    assert len(rows) == 312
    assert [report["verdict"] for report in ours] == [row["verdict"] for row in rows]


def test_the_command_says_yes_with_status_0():
    result = run("i-1", PASSES_I_1.lower())
    assert (result.exit_code, result.stdout) == (
        0,
        "pass: totals 3 3 5 10 20 29, read from segment 1\n",
    )


def test_the_command_says_no_with_status_1_and_names_the_rule():
    result = run("II-4", PASSES_I_1, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["faults"] == [
        "Segment 6: No total may be over 24, but this one is 29."
    ]


def test_the_command_takes_tokens_and_a_locked_hand():
    assert run("I-1", PASSES_I_1, "--token", "spread-12").exit_code == 1
    turned = "S7 L7 / S1 L1 / S2 L2 / S3 L3 / S4 L4 / S5 L5"
    assert [run("V-1", turned, "--hand", hand).exit_code for hand in "12"] == [1, 0]


def test_the_command_names_the_nearest_clock():
    error = run("XI-1", PASSES_I_1).exception
    assert isinstance(error, BadOption)
    assert str(error).startswith("no clock 'XI-1'; did you mean")


def test_turns_bring_in_the_placement_rules():
    clock = STANDARD.clock("I-3")
    assert not faults(clock, "S1 / S2 / S3 / S4 / S5 / S12 L12")
    assert not faults(clock, "S1@3 / S2@2 / S3@1 / S4@4 / S5@5 / S12@6 L12@7")
    assert faults(clock, "S1@1 / S2@2 / S3@3 / S4@4 / S5@5 / S12@6 L12@7") == [
        "Turn 1, S1: The 1st card must go to segment 3."
    ]


@pytest.mark.parametrize(
    ("clock", "layout", "message"),
    [
        ("I-1", "", "six piles .* this has 1"),
        ("I-1", "S1 / S2 / S3 / S4 / S5 / S6 / S7", "this has 7"),
        ("I-1", "S1 / S2 / S13 / S4 / S5 / S6", "'S13' in pile 3 is not a card"),
        ("I-1", "S1 / S2 / S3 / 4 / S5 / S6", "'4' in pile 4 is not a card"),
        ("I-1", "S1@ / / / / /", "'S1@' in pile 1 is not a card"),
        ("I-1", "S1 / s1 / / / /", "S1 is in the layout twice"),
        ("I-1", "S1@1 / S2 / / / /", "S2 has no turn"),
        ("I-1", "S1@1 / S2@3 / / / /", "no card has turn 2"),
        ("I-1", "S1@1 / S2@1 / / / /", "no card has turn 2"),
        ("I-1", "S1@2 S2@1 / / / / /", "pile 1 is not listed in the order played"),
        ("VIII-1", "S1 / S2 / S3 / S4 / S5 / S6", "a turning dial, so each card needs its turn"),
        ("M-1", "S1 / S2 / S3 / S4 / S5 / S6", "a Sand Bird, so each card needs its turn"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(clock, layout, message):
    with pytest.raises(BadLayout, match=message):
        faults(STANDARD.clock(clock), layout)


def test_a_printed_hand_cannot_be_put_elsewhere():
    with pytest.raises(BadLayout, match="printed on clock I-1"):
        judge(STANDARD.clock("I-1"), read_layout(PASSES_I_1), hand=2)
