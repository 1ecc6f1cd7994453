"""Each placement rule: what it allows, and what it refuses with which reason."""

import pytest

from chronotable import IllegalMove
from tests.games.take_time.positions import (
    dealt,
    hand,
    lay,
    offered,
    open_segments,
    pack_of,
    play,
    playable_cards,
    start,
    started,
)

EVERYWHERE = [1, 2, 3, 4, 5, 6]


def refused(state, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(state, text)


def test_the_first_three_cards_go_where_they_are_marked_and_others_may_follow():
    state = started(pack_of(s3="1st", s2="2nd", s5="3rd"))
    refused(state, "play S1 1 down", "The 1st card must go to segment 3")
    for segment in (3, 2, 5):
        assert open_segments(state) == [segment]
        lay(state, segment)
    assert open_segments(state) == EVERYWHERE


def test_the_last_card_goes_where_it_is_marked():
    state = started(pack_of(s4="last"))
    lay(state, 4, *[1] * 10)
    refused(state, "play S12 1 down", "The last card must go to segment 4")
    lay(state, 4)
    assert state.ended_by == "resolution"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_team_shares_one_face_up_card_a_player(players):
    state = started("I-1", players=players)
    for _ in range(players):
        play(state, next(text for text in offered(state) if text.endswith("up")))
    refused(state, offered(state)[0].replace("down", "up"), "no face-up card left")


def test_ii_4_allows_no_face_up_card_even_with_three_bonus_tokens():
    state = started("II-4", bonus=3)
    assert state.view(0)["allowance"] == 0
    refused(state, "play S1 1 up", "no face-up card left")


def test_on_iv_1_a_hand_of_12_12_8_5_may_play_only_a_12():
    state = started("IV-1", "S8 S12 S5 L12")
    assert playable_cards(state) == {"S12", "L12"}
    refused(state, "play S8 2 down", "must play your highest card")


def test_lowest_first():
    state = started("IV-2", "S8 S12 S5 L12")
    assert playable_cards(state) == {"S5"}
    refused(state, "play S8 6 down", "must play your lowest card")


def test_unseen_late_cards_do_not_count_as_highest_until_they_are_picked_up():
    state = started("IV-1", "S1 S2 S3 S4 | L1 L2 L3 L4 | S12 S11 | L12 L11", players=2)
    assert playable_cards(state) == {"S4"}
    lay(state, 2, 2, 2, 2)
    assert playable_cards(state) == {"S12"}


def test_leftmost_first_and_late_cards_join_on_the_right():
    state = started("IV-3", "S8 S2 S9 S4 | L1 L2 L3 L4 | S12 S1 | L12 L11", players=2)
    refused(state, "play S2 1 down", "must play your leftmost card")
    order = []
    while not state.is_over:
        order += playable_cards(state) if state.to_act == [0] else []
        lay(state, 1)
    assert order == ["S8", "S2", "S9", "S4", "S12", "S1"]


def test_a_card_at_a_draw_segment_draws_the_top_card_and_one_elsewhere_does_not():
    state = started("VII-1")
    lay(state, 1, 2)
    assert hand(state, 0) == ["S2", "S3", "S4", "L1"]
    assert hand(state, 1) == ["S6", "S7", "S8"]


def test_on_vii_1_with_every_card_on_draw_24_cards_are_placed():
    state = started("VII-1")
    lay(state, *[1] * 24)
    assert state.is_over
    assert len(state.view(None)["segments"][0]["cards"]) == 24


def test_empty_hands_are_skipped():
    state = started("VII-1")
    lay(state, 1, 2, 2, 1, *[2] * 8)
    assert state.to_act == [0]
    lay(state, 2)
    assert state.to_act == [0]


def test_on_vii_2_the_only_card_left_may_go_where_it_draws_another():
    state = started("VII-2")
    lay(state, *[1] * 11)
    assert open_segments(state) == [3, 4, 6]
    lay(state, *[3] * 12)
    assert state.view(None)["undealt"] == 0
    assert open_segments(state) == [4]


def test_on_viii_1_a_card_at_column_6_moves_the_icons_and_leaves_the_card_and_hand():
    state = started("VIII-1")
    refused(state, "play S1 2 down", "Segment 2 is closed")
    lay(state, 6)
    view = state.view(None)
    assert open_segments(state) == [1, 2, 4, 5, 6]
    assert view["segments"][4]["column"] == 4  # where "total 16..20" is printed
    assert (len(view["segments"][5]["cards"]), view["hand"]) == (1, 1)


def test_resolution_rules_apply_where_the_dial_leaves_them():
    state = started("VIII-1")
    lay(state, 6, *[2] * 11)
    checks = state.view(None)["verdict"]["checks"]
    assert [c["segments"] for c in checks if c["rule"] == "A total from 16 to 20"] == [[5]]


def test_on_viii_4_a_card_at_column_6_turns_the_dial_and_the_hand_back():
    state = started("VIII-4")
    lay(state, 6)
    assert (state.view(None)["dial"], state.view(None)["hand"]) == (-1, 6)
    lay(state, *[2] * 11)
    assert state.view(None)["verdict"]["start"] == 6


def test_on_x_4_the_second_hand_closes_3_and_6_and_then_1_and_4():
    state = started("X-4")
    assert open_segments(state) == [1, 2, 4, 5]
    lay(state, 1)
    assert open_segments(state) == [2, 3, 5, 6]
    refused(state, "play S5 4 down", "The Second Hand closes segment 4")


def test_a_player_with_cards_and_no_legal_move_fails_the_attempt():
    state = started(pack_of(s2=["2nd", "closed"]))
    lay(state, 1)
    assert (state.ended_by, state.returns) == ("stuck", [0, 0, 0])


def test_a_resolution_rule_never_refuses_a_card():
    assert open_segments(started("II-1", "S1 S2 S3 L1")) == EVERYWHERE


def bird(state):
    view = state.view(None)
    return view["bird"], view["crossings"]


def test_a_card_at_the_birds_segment_moves_it_one_clockwise_and_one_elsewhere_does_not():
    state = started(pack_of(s3="cloud"))
    lay(state, 1)
    assert bird(state) == (3, 0)
    lay(state, 3)
    assert bird(state) == (4, 0)


def test_an_icon_moves_the_bird_wherever_it_is():
    state = started(pack_of(s5="cloud", s1="bird 2 ccw"))
    lay(state, 1)
    assert bird(state) == (3, 0)


def test_a_card_at_the_birds_segment_with_5_counterclockwise_moves_it_4():
    state = started(pack_of(s5=["cloud", "bird 5 ccw"]))
    lay(state, 5)
    assert bird(state) == (1, 0)


def test_only_the_net_move_can_cross_the_hand():
    state = started(pack_of("bird must not cross", s6=["cloud", "bird 2 ccw"]))
    lay(state, 6)
    assert bird(state) == (5, 0)


def test_the_bird_crosses_in_either_direction():
    state = started(pack_of(s6="cloud", s3="bird 1 ccw"))
    lay(state, 6)
    assert bird(state) == (1, 1)
    lay(state, 3)
    assert bird(state) == (6, 2)


def test_where_crossing_is_prohibited_a_card_that_would_cross_is_refused():
    state = started(pack_of("bird must not cross", s2="cloud", s4="bird 2 ccw", s5="bird 1 ccw"))
    assert open_segments(state) == [1, 2, 3, 5, 6]
    refused(state, "play S1 4 down", "would send the Sand Bird across the Hand")


def test_a_turning_dial_does_not_carry_the_bird():
    state = started(pack_of(hand="free", s3="cloud", s1="turn cw"))
    lay(state, 1)
    assert bird(state) == (3, 0)


def test_a_clock_with_a_bird_keeps_its_hand_where_it_was_at_the_first_card():
    layout = [3, 3, 4, 4, 5, 5, 6, 6, 1, 1, 2, 2]
    deal = "S1 S4 S7 S10 | S2 S5 S8 S11 | S3 S6 S9 S12"
    outcomes = []
    for segments, where in [({}, 1), ({"s1": "cloud"}, 1), ({"s1": "cloud"}, 3)]:
        state = dealt(pack_of(hand="free", **segments), deal)
        state.command(0, f"hand {where}")
        lay(start(state), *layout)
        outcomes.append(state.returns[0])
    assert outcomes == [1, 0, 1]
