import pytest

import chronotable
from chronotable import catalogue
from chronotable.kernel import steps

HANDS = ["S1 S5 L8 L12", "S3 L4 S9 L10", "L2 S6 L7 S11"]


def game(players=3, clock="I-1", **position):
    return chronotable.load("take-time", players, clock=clock, position=position)


def hand(state, seat):
    return " ".join(f"{c['colour']}{c['value']}" for c in state.view(seat)["seats"][seat]["hand"])


def test_play_goes_on_from_the_cards_that_are_placed():
    state = game(hands=HANDS, placed=["l4 at 2", "S11 at 6 UP"]).start(1)
    assert state.to_act == [0]
    assert [hand(state, seat) for seat in range(3)] == [HANDS[0], "S3 S9 L10", "L2 S6 L7"]
    assert state.view(None)["segments"][5]["cards"][0]["value"] == 11
    assert state.view(None)["allowance"] == 2


def test_cards_that_are_left_out_are_dealt_by_the_seed_and_replay():
    chosen = game(2, hands=[["S12", "L12"]])
    hands = set()
    for seed in range(4):
        state = steps.replay(chosen, [steps.set_up(chosen, seed)[1]])
        state.play(0, "look")
        hands.add(hand(state, 0))
    assert len(hands) == 4
    assert all(each.startswith("S12 L12 ") for each in hands)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hands": ["S1 S13"]}, "no card 'S13'"),
        ({"hands": ["S1", "s1"]}, "S1 is dealt twice"),
        ({"hands": ["S1 S2 S3 S4 S5"]}, "3 hands of 4 cards"),
        ({"hands": HANDS, "placed": ["S2 at 1"]}, "must be in one of 'hands'"),
        ({"hands": ["S1"], "placed": ["S1 at 1"]}, "every hand in full"),
        ({"hands": HANDS, "placed": ["S1 on 1"]}, "'S3 at 4'"),
        ({"hands": HANDS, "placed": ["S1 at 3", "L2 at 2"]}, "seat 1 is to play"),
        ({"hands": HANDS, "placed": ["S1 at 1"]}, "The 1st card must go to segment 3"),
        ({"hand": 2}, "The Hand is printed"),
    ],
)
def test_a_position_that_the_rules_could_not_lead_to_is_refused(position, cause):
    with pytest.raises(chronotable.BadOption, match=cause):
        game(clock="I-3", **position)


def test_a_campaign_takes_no_position_and_the_next_clock_drops_it():
    box = catalogue.box("take-time")
    content, current = box.content(box.open_pack(None)), game(hands=HANDS).options
    offers = box.series(content, [], current)["offers"]
    assert [bool(offer["options"]["position"]) for offer in offers] == [True, False]
    with pytest.raises(chronotable.BadOption, match="free play"):
        box.table_options(content, [], {**current, "campaign": True}, 1)
