"""A bad clock pack is refused with its file, line and cause."""

import pytest

from chronotable import BadPack
from chronotable.packs.pack import Pack
from tests.games.take_time.positions import BOX, HEADING, STANDARD, clock_of

CLOCK = f"""{HEADING}chapters:
  mine:
    title: Mine
    clocks:
      T-1:
        hand: fixed
"""


def read(text):
    return BOX.content(Pack([{"pack.yaml": text}]))


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("rules: [no capp]", 11, "no rule 'no capp'; did you mean 'no cap'"),
        ("rules: [near 6]", 11, "belongs to one segment: put it under 'segments'"),
        ("rules: [equal totals 2 and 2]", 11, "should name two different segments"),
        ("rules: [{near: 6}]", 11, "a rule is a phrase"),
        ("rule: [no cap]", 11, "no key 'rule'; did you mean 'rules'"),
        ("segments: {1: [no cap]}", 11, "belongs to the whole clock"),
        ("segments: {7: [draw]}", 11, "'7'"),
        ("segments: {1: [no 1..13]}", 11, "13 should be from 1 to 12"),
        ("segments: {1: [total 12..8]}", 11, "the lower number comes first"),
        ("segments: {1: [bird 6 cw]}", 11, "6 should be from 1 to 5"),
        ("segments: {1: [1st], 2: [1st]}", 9, "only one segment for the 1st card"),
        ("segments: {1: [cloud], 2: [cloud]}", 9, "only one Sand Bird"),
        ("segments: {1: [turn cw, turn ccw]}", 9, "only one turn icon on segment 1"),
        ("segments: {1: [bird 2 cw]}", 9, "needs a segment with 'cloud'"),
        ("segments: {1: [cloud, turn cw]}", 9, "needs a Hand that stays put"),
        ("rules: [bird must cross]", 9, "needs a segment with 'cloud'"),
        ("rules: [play highest first, play lowest first]", 9, "only one order of play"),
    ],
)
def test_a_bad_clock(lines, line, cause):
    with pytest.raises(BadPack, match=f"^pack.yaml:{line}: .*{cause}"):
        read(f"{CLOCK}        {lines}\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLOCK.replace("hand: fixed", "title: No hand"), "'hand' is missing"),
        (CLOCK.replace("fixed", "loose"), "'hand' should be 'fixed' or 'free'"),
        (CLOCK + "      t-1: {hand: free}\n", "t-1"),
        (CLOCK + "  more: {title: More, clocks: {t-1: {hand: free}}}\n", "already has a clock t-1"),
        (CLOCK + "    best_after: mime\n", "no chapter 'mime'; did you mean 'mine'"),
        (CLOCK + "tokens: {x: {title: X, rules: [no cap], suggested: T-2}}\n", "no clock 'T-2'"),
        (
            CLOCK + "tokens: {x: {title: X, rules: [bird must cross, bird must not cross]}}\n",
            "token x: a clock",
        ),
        (HEADING, "'chapters' is missing"),
    ],
)
def test_a_bad_pack(text, cause):
    with pytest.raises(BadPack, match=f"^pack.yaml:\\d+: .*{cause}"):
        read(text)


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("Total 8-12", "total 8..12"),
        ("total 8 to 12", "total 8..12"),
        ("NO 1\N{EN DASH}3", "no 1..3"),
        ("total 10", "total 10..10"),
        ("no 7", "no 7..7"),
        ("turn  counter-clockwise", "turn ccw"),
    ],
)
def test_a_phrase_may_be_typed_as_people_type_it(typed, usual):
    assert clock_of(s1=[typed]).picture == clock_of(s1=[usual]).picture


def test_the_base_clocks_keep_the_confidence_of_their_transcription():
    specs = [spec for chapter in STANDARD.chapters.values() for spec in chapter.clocks.values()]
    marks = [spec.confidence for spec in specs]
    assert [marks.count(mark) for mark in ("a", "b", "c", None)] == [16, 8, 16, 4]


def test_our_mirage_clocks_use_all_that_the_expansion_brings():
    specs = STANDARD.chapters["mirage"].clocks.values()
    icons = {(mark.icon.kind, mark.icon.numbers) for spec in specs for mark in spec.marks()}
    kinds = {kind for kind, _ in icons}
    assert {("bird-ccw", (2,)), ("bird-ccw", (5,))} <= icons
    assert {"must-cross", "no-cross", "bird-cw", "cloud"} < kinds
    assert "not the printed" in STANDARD.chapters["mirage"].note


def test_a_token_puts_icons_on_segments():
    token = "tokens: {day: {title: Day, rules: bird starts on segment 1, segments: {3: bird 2 cw}}}"
    assert read(CLOCK + token).clock("T-1", ["day"]).bird_steps == [0, 0, 2, 0, 0, 0]
    with pytest.raises(BadPack, match="token day needs 'rules', 'segments', 'hand' or 'judged'"):
        read(CLOCK + "tokens: {day: {title: Day}}")
