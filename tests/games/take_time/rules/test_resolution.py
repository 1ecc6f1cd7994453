"""Each resolution rule, with a layout that keeps it and one that breaks it alone."""

import pytest

from chronotable.games.take_time.tools.judge import judge, read_layout
from tests.games.take_time.positions import STANDARD, clock_of, faults

RISING = "S1 / S2 / S3 / S4 / S5 / S6"

# The icons, a layout that passes, one that fails, and what is said about that one.
CASES = {
    "every segment": (
        {},
        RISING,
        "/ S2 / S3 / S4 / S5 / S6",
        "Segment 1: Every segment needs a card",
    ),
    "order": ({}, "S1 / L1 / S3 / S4 / S5 / S6", "S1 / S3 / S2 / S4 / S5 / S6", "2 follows 3"),
    "cap": (
        {},
        "S1 / S2 / S3 / S4 / S5 / S12 L12",
        "S1 / S2 / S3 / S4 / S5 / S12 L12 L1",
        "this one is 25",
    ),
    "n cards": ({"s6": "2 cards"}, f"{RISING} S7", f"{RISING} S7 S8", "it has 3"),
    "n cards everywhere": ({"rules": ["1 card everywhere"]}, RISING, f"{RISING} S7", "it has 2"),
    "only solar": ({"s6": "only solar"}, RISING, f"{RISING} L1", "1 Solar and 1 Lunar"),
    "only lunar": ({"s6": "only lunar"}, RISING.replace("S6", "L6"), RISING, "1 Solar and 0"),
    "solar and lunar": ({"s6": "only solar and lunar"}, f"{RISING} L1", f"{RISING} S7", "2 Solar"),
    "total's top": ({"s6": "total 8..12"}, f"{RISING} L6", f"{RISING} L7", "its total is 13"),
    "total's bottom": ({"s6": "total 8..12"}, f"{RISING} L2", f"{RISING} L1", "its total is 7"),
    "near, where ties pass": ({"s5": "near 6"}, f"{RISING} L1", RISING, "6 is nearer than 5"),
    "no values": ({"s6": "no 1..3"}, f"{RISING} L4", f"{RISING} L3", "holds the value 3"),
    "highest, where ties pass": ({"s5": "highest"}, "S1 / S2 / S3 / S4 / L6 / S6", RISING, "the 6"),
    "lowest": ({"s6": "lowest"}, f"{RISING} L1", f"{RISING} L2", "the 1 lies elsewhere"),
    "two lowest of 1, 1": (
        {"s1": "lowest", "s2": "lowest"},
        "S1 / L1 / S3 / S4 / S5 / S6",
        "S1 L1 / S2 / S3 / S4 / S5 / S6",
        "one of those cards lies elsewhere",
    ),
    "two lowest of 1, 2, 2": (
        {"s1": "lowest", "s2": "lowest"},
        f"{RISING} L2",
        "S1 / L3 / S3 / S4 / S5 / S6 S2 L2",
        "one of those cards lies elsewhere",
    ),
    "lowest solar": (
        {"s2": "lowest solar"},
        "L1 / S2 / S3 / S4 / S5 / S6",
        RISING,
        "the 1 lies elsewhere",
    ),
    "highest solar": ({"s5": "highest solar"}, RISING.replace("S6", "L6"), RISING, "the 6 lies"),
    "lowest lunar": ({"s6": "lowest lunar"}, f"{RISING} L9", RISING, "no such card was played"),
    "highest lunar": (
        {"s2": "highest lunar"},
        "L1 / L2 / S3 / S4 / S5 / S6",
        "S1 / L2 / L3 / S4 / S5 / S6",
        "the 3 lies elsewhere",
    ),
    "order by difference": (
        {"rules": ["order by difference"]},
        "S12 L12 / S9 S10 / L1 L2 / S1 S4 / L3 L7 L5 / S2 S11",
        "S1 S3 / S4 S5 / L1 L9 / L2 L10 / L3 L11 / L4 L12",
        "Differences must never fall, but 1 follows 2",
    ),
    "equal totals": (
        {"rules": ["equal totals 5 and 6"]},
        RISING.replace("S6", "L5"),
        RISING,
        "5 and",
    ),
    "neighbours": (
        {"rules": ["neighbours differ by 2"]},
        "S1 / S3 / S5 / S7 / S9 / S11",
        "S1 / S3 / S5 / S7 / S9 / S10",
        "9 lies beside 10",
    ),
    "neighbours across the Hand": (
        {"rules": ["neighbours differ by 2", "order by difference"]},
        "S1 / S3 / S5 / S7 / S9 / S11",
        "S1 / S3 / S5 / S7 / S9 / S2",
        "2 lies beside 1",
    ),
    "spread": ({"rules": ["spread 5"]}, RISING, f"{RISING} L1", "they are 7 and 1"),
    "first cards": (
        {"s6": "first cards start"},
        "S3 / S4 / S5 / S6 / S7 / L3 S9",
        "S3 / S4 / S5 / S6 / S7 / S9 L3",
        "3 follows 9",
    ),
    "shrinking highs": (
        {"rules": ["shrinking highs"]},
        "L1 L10 / S2 / S3 / S4 / S5 / S10",
        "S1 / S2 / S3 / S4 / S5 / S12 L12",
        "4 follows 5",
    ),
    "must cross": (
        {"rules": ["bird must cross"], "s5": "cloud"},
        "S1@1 / S2@2 / S3@3 / S4@4 / S5@5 / S6@6",
        "S1@1 / S2@2 / S3@3 / S4@4 / S5@6 / S6@5",
        "it crossed 0 times",
    ),
}


def clock_for(case):
    icons = dict(CASES[case][0])
    return clock_of(*icons.pop("rules", []), **icons)


@pytest.mark.parametrize("case", CASES)
def test_a_layout_that_keeps_the_rule_passes(case):
    assert faults(clock_for(case), CASES[case][1]) == []


@pytest.mark.parametrize("case", CASES)
def test_a_layout_that_breaks_the_rule_fails_for_that_alone(case):
    [fault] = faults(clock_for(case), CASES[case][2])
    assert CASES[case][3] in fault


def test_no_cap_lifts_the_limit_and_nothing_else():
    assert not faults(clock_of("no cap"), f"{RISING} S12 L12")
    assert faults(clock_of("no cap"), "S1 S12 L12 / S2 / S3 / S4 / S5 / S6")


def test_the_cap_and_near_still_use_totals_when_order_is_by_difference():
    clock = clock_of("order by difference", s1="near 20")
    assert not faults(clock, "S10 L10 / S2 / S3 / S4 / S5 / S6")
    assert faults(clock, "S10 L10 / S2 / S3 / S4 / S5 / S6 S11 S12") == [
        "Segment 6: No total may be over 24, but this one is 29."
    ]


def test_shrinking_highs_changes_totals_only():
    clock = clock_of("shrinking highs", s1="highest")
    report = judge(clock, read_layout("S12 S1 / S3 / S4 / S5 / S11 L10 S6 / L11"))
    assert (report["passed"], report["totals"]) == (True, [3, 3, 4, 5, 7, 11])


def test_a_free_hand_moves_to_any_start_that_works_unless_it_is_locked():
    layout = read_layout("S5 / S6 / S1 / S2 / S3 / S4")
    clock = clock_of(hand="free")
    assert judge(clock, layout, hand=0)["start"] == 3
    clock.lock_hand = True
    assert [judge(clock, layout, hand)["passed"] for hand in range(6)] == [0, 0, 1, 0, 0, 0]
    assert not judge(clock_of(), layout)["passed"]


def test_x_1_holds_with_first_cards_3_4_5_6_7_2_and_breaks_with_8_4_5_6_7_2():
    clock = STANDARD.clock("X-1")
    assert not faults(clock, "S3 / S4 / S5 / S6 / S7 / S2 L9")
    [fault] = faults(clock, "S8 / S4 L4 / S5 L5 / S6 L6 / S7 L7 / S2 L12")
    assert fault.endswith("the first cards laid never fall, but 4 follows 8.")


def test_first_cards_in_order_do_not_excuse_the_totals():
    [fault] = faults(STANDARD.clock("X-1"), "S3 / S4 / S5 / S6 / S7 / S2")
    assert "Totals must never fall" in fault
